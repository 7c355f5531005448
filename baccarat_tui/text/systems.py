"""Strategies and betting systems, as people write them."""

import re
import unicodedata

from baccarat_tui.engine import Side
from baccarat_tui.engine.betting.experiments import STRATEGIES, AnyStrategy
from baccarat_tui.engine.betting.patterns import MOST_RULES, MOST_WINS, Pattern
from baccarat_tui.engine.betting.systems import (
    MOST_RUNGS,
    SYSTEMS,
    System,
    climbed_on_losses,
    climbed_on_wins,
)
from baccarat_tui.engine.games import GAMES, PUNTO_BANCO_GAME
from baccarat_tui.engine.limits import CHIPS
from baccarat_tui.engine.punto_banco.sides import SIDE_OF_LETTER, letters_of
from baccarat_tui.engine.punto_banco.spellings import letter_of
from baccarat_tui.engine.rule_sets import AnyRules, rule_sets_of
from baccarat_tui.text.parsing import BadInputError, hyphenated, parse_number, quoted
from baccarat_tui.text.wording.by_game import wording_of

_A_PATTERN = (
    "A good pattern is PP=B,BBB=P: Banker after two Player wins, Player after three Banker."
)
_A_LADDER = "A good ladder is loss:1,2,4, climbed after each loss, or win:1,2,4."
_LADDER = re.compile(r"(loss|win)\b\s*:?\s*(.*)", re.DOTALL)
_BETWEEN_RUNGS = re.compile(r"\s*[,;]\s*|\s+|(?<=\d)[-–](?=\d)")
_BARE_NAMES = {name.replace("-", ""): name for name in SYSTEMS} | {
    "labouchère": "labouchere",
    "oscarsgrind": "oscar",
}


def parse_strategy(text: str, rules: AnyRules) -> AnyStrategy:
    is_a_pattern = "=" in (typed := _tidied(text))
    word = "a pattern" if is_a_pattern else hyphenated(text)
    games = (
        [PUNTO_BANCO_GAME] if is_a_pattern else [game for game in GAMES if word in STRATEGIES[game]]
    )
    if rules.game in games:
        return _pattern(typed) if is_a_pattern else STRATEGIES[rules.game][word]
    if games:
        other = f"That needs other rules, such as {rule_sets_of(games[0])[0].name}."
        raise BadInputError(f"Under the {rules.name} rules, {word} is not a strategy.", other)
    raise BadInputError(f"{quoted(text)} is not a strategy.", wording_of(rules).CHOOSE_A_STRATEGY)


def parse_system(text: str) -> System:
    """Parse a ladder or a system's name. Apostrophes and hyphens are optional: dalembert, 1326."""
    if ladder := _LADDER.fullmatch(_tidied(text)):
        return (climbed_on_losses if ladder[1] == "loss" else climbed_on_wins)(_rungs(ladder[2]))
    if name := _BARE_NAMES.get(re.sub(r"[-'’,]", "", hyphenated(text))):
        return SYSTEMS[name]
    raise BadInputError(
        f"{quoted(text)} is not a system.",
        f"Choose {', '.join(SYSTEMS)}, or a ladder such as loss:1,2,4.",
    )


def _tidied(text: str) -> str:
    """Normalise case and width. A raised 2 is left alone, since it must not become a digit."""
    plain = (c if c.isdigit() else unicodedata.normalize("NFKC", c) for c in text)
    return "".join(plain).casefold().strip()


def _pattern(typed: str) -> Pattern:
    written = re.findall(r"[^\s,;]+", "=".join(part.strip() for part in typed.split("=")))
    if len(written) > MOST_RULES:
        raise BadInputError(f"A pattern has at most {MOST_RULES} rules, not {len(written):,}.")
    rules: dict[str, Side] = {}
    for rule in written:
        wins, _, side = rule.upper().partition("=")
        if not (re.fullmatch("[BPT]+", wins) and letter_of(side)):
            raise BadInputError(f"{quoted(rule.upper())} is not a rule.", _A_PATTERN)
        if "T" in wins:
            raise BadInputError("Ties are left out of the wins, so T cannot be one.", _A_PATTERN)
        if len(wins) > MOST_WINS:
            raise BadInputError(f"A rule looks at {MOST_WINS} wins at most, not {len(wins):,}.")
        if wins in rules:
            raise BadInputError(f"There are two rules for {wins}.", _A_PATTERN)
        rules[wins] = SIDE_OF_LETTER[letter_of(side)]
    return Pattern(",".join(f"{wins}={letters_of([side])}" for wins, side in rules.items()), rules)


def _rungs(typed: str) -> list[int]:
    if len(rungs := _BETWEEN_RUNGS.split(typed)) > MOST_RUNGS:
        raise BadInputError(f"A ladder has at most {MOST_RUNGS} rungs, not {len(rungs):,}.")
    try:
        return [parse_number(rung, CHIPS, "A rung") for rung in rungs]
    except BadInputError as error:
        raise BadInputError(error.cause, _A_LADDER) from None
