"""What the parts of an experiment mean, and the command that runs it."""

from collections.abc import Sequence

from baccarat_tui.engine.betting.experiments import Experiment
from baccarat_tui.engine.betting.systems import Plan
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text.invocation import command_line
from baccarat_tui.text.wording.by_game import wording_of

ABOUT = (
    "A strategy chooses how to play: in Punto Banco, the side to stake on. A system chooses how "
    "much to stake, in units. Change anything, and the test runs again, on the same cards.",
    "A pattern is a strategy of your own. PP=B,BBB=P stakes on Banker after two Player wins, and "
    "on Player after three Banker wins. If no rule fits, it passes the coup.",
    "A ladder is a system of your own. loss:1,2,4 goes up a rung after each loss, and win:1,2,4 "
    "after each win. The opposite result, or the top of the ladder, sends it back to the start. "
    "A tie changes nothing.",
    "With shoes of your own, each shoe is one session. The picture then shows the total that "
    "it wins on random shoes of the same lengths, with yours marked among them.",
)
_FIELDS = {
    "rules": "The game, and what it pays.",
    "system": "Your own ladder: loss:1,2,4 climbs after each loss, and win:1,2,4 after each win. "
    "The opposite result, or the top rung, restarts it. A tie changes nothing.",
    "shoes": "Many sessions on random shoes, or one on each of your own.",
    "chips": "What each session starts with.",
    "unit": "The chips in one unit of the system.",
    "hands": "The most that one session lasts.",
    "limit": "The table's largest stake. A system that wants more stakes only this.",
    "target": "A session stops once it holds so many chips.",
    "stop-loss": "A session stops once it is down by so many chips.",
}
_OR_YOUR_OWN = {
    "strategy": "Or type a pattern of your own, such as PP=B,BBB=P.",
    "system": "Or type a ladder of your own, such as loss:1,2,4 or win:1,3,2.",
}
_NAMES = {
    "banker": "Always stakes on Banker.",
    "player": "Always stakes on Player.",
    "tie": "Always stakes on Tie.",
    "follow": "Stakes on the side that won last.",
    "opposite": "Stakes against the side that won last.",
    "flat": "Stakes one unit every time.",
    "martingale": "Doubles after a loss, and goes back to one unit after a win.",
    "paroli": "Doubles after a win, until it has won three times running.",
    "fibonacci": "Goes one step up 1, 1, 2, 3, 5 after a loss, and two steps back after a win.",
    "dalembert": "Stakes one unit more after a loss, and one fewer after a win.",
    "1-3-2-6": "Stakes 1, 3, 2 and 6 units for as long as it wins.",
    "labouchere": "Stakes the ends of 1, 2, 3, 4. A win strikes them out; a loss adds the stake.",
    "oscar": "Stakes one unit more after a win, and aims to end each series one unit up.",
}


def meaning(field: str, typed: str, rules: AnyRules) -> str:
    """What a field of the form is for, or what the name in it does."""
    if typed in _NAMES and field in _OR_YOUR_OWN:
        return f"{_NAMES[typed]}\n{_OR_YOUR_OWN[field]}"
    return wording_of(rules).ABOUT_STRATEGIES if field == "strategy" else _FIELDS[field]


def command_for(experiment: Experiment, shoe_flags: Sequence[object]) -> str:
    """The `simulate` command that repeats an experiment, leaving out flags at their defaults.

    `shoe_flags` name the recorded shoes, if there are any.
    """
    plan, usual = experiment.plan, Plan()
    numbers = {
        "sessions": (plan.sessions, usual.sessions),
        "hands": (plan.hands, usual.hands),
        "chips": (plan.chips, usual.chips),
        "bet": (plan.unit, usual.unit),
        "limit": (plan.limit, usual.limit),
        "target": (plan.target, usual.target),
        "stop-loss": (plan.stop_loss, usual.stop_loss),
        "seed": (experiment.seed, None),
    }
    flags = [
        *(("strategy", strategy) for strategy in experiment.strategies),
        *(("system", system.name) for system in experiment.systems),
        *((flag, number) for flag, (number, default) in numbers.items() if number != default),
    ]
    shoes = shoe_flags if experiment.shoes else ("--rules", experiment.rules.name)
    rest = (word for flag, value in flags for word in (f"--{flag}", value))
    return command_line("simulate", *shoes, *rest)
