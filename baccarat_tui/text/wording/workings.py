"""What the coach says in a match. Every sentence is read straight off the figures."""

from baccarat_tui.engine.matches.situation import HANDS_WITH_A_CHANCE, Situation
from baccarat_tui.engine.matches.workings import CardChances, Row, Workings
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import chance_in_percent, listed


def too_early(situation: Situation) -> str:
    last = f"{HANDS_WITH_A_CHANCE} {situation.rules.game.deal}s"
    return f"Coach: I work out your chance to win in the last {last}."


def advice(own: Workings | None, best: Workings) -> list[str]:
    """The best bet beside the punter's own, and any guess that the figures rest on."""
    said = f"Coach: {bet_in_full(best)} gives you a chance of {chance_in_percent(best.chance)}"
    if own and own.bet != best.bet:
        said += f"; yours, {chance_in_percent(own.chance)}"
    return [f"{said}.", *filter(None, [guess(best.situation)])]


def guess(situation: Situation) -> str:
    """Which of the people's bets the figures have had to guess."""
    names = [situation.seats[index].name for index in situation.yet_to_stake]
    has_friends = not all(map(situation.terms.is_rival, situation.others))
    if len(names) > 2:
        return f"The stakes of the {len(names)} punters after you are guessed."
    if names:
        return f"What {listed(names)} will stake is guessed."
    is_guessing = has_friends and not situation.is_the_last_bet
    return "Your friends' later bets are guessed." if is_guessing else ""


def hit_or_stand(chances: CardChances) -> list[str]:
    hit, stand = chance_in_percent(chances.hit), chance_in_percent(chances.stand)
    advice = close_call(chances) if chances.is_close else f"{chances.best.value}."
    return [
        f"Coach: {advice}",
        f"Your chance in the match is {hit} with a hit, and {stand} without.",
    ]


def worths(chances: CardChances) -> tuple[str, str]:
    return f"Hit {chance_in_percent(chances.hit)}", f"Stand {chance_in_percent(chances.stand)}"


def beside_the_worths(chances: CardChances, helpful_cards: str) -> tuple[str, ...]:
    """Ways to say what those figures are, longest first."""
    if chances.is_close:
        return (f"to win the match: {close_call(chances)}",)
    return f"to win the match. {helpful_cards}", "to win the match."


def close_call(chances: CardChances) -> str:
    return f"no clear difference. For chips, {chances.best.value}."


def bet_in_full(workings: Workings) -> str:
    return wording_of(workings.situation.rules).bet_in_full(workings.bet) + _aim(workings)


def bet_in_brief(workings: Workings) -> str:
    return wording_of(workings.situation.rules).bet_in_brief(workings.bet) + _aim(workings)


def _aim(workings: Workings) -> str:
    if not workings.aim:
        return ""
    return f" (played for {'any win' if workings.aim == 1 else f'{workings.aim}x'})"


def what_is_left(workings: Workings, row: Row) -> str:
    """In a word: the end of the match where this deal decides it, or else the chance left."""
    if not workings.situation.is_the_last_bet:
        return chance_in_percent(row.chance)
    return "shares" if workings.is_shared(row) else "wins" if row.chance else "loses"


def in_sentences(workings: Workings) -> list[str]:
    """The workings for plain mode: a line for each row, and then what they add up to."""
    rows = (_row_in_words(workings, row) for row in workings.rows)
    in_all = f"  In all, the chance is {chance_in_percent(workings.chance)}."
    return [f"With {bet_in_full(workings)}:", *rows, in_all]


def _row_in_words(workings: Workings, row: Row) -> str:
    situation = workings.situation
    chips = f"{situation.punter.name} has {row.chips[situation.turn]:,}"
    if (other := workings.to_beat(row)) is not None:
        chips += f", and the one to beat is {situation.seats[other].name} with {row.chips[other]:,}"
    left = f"The chance is then {what_is_left(workings, row)}"
    if situation.is_the_last_bet:
        left = f"{situation.punter.name} {what_is_left(workings, row)} the match"
    happens = wording_of(situation.rules).outcome_in_full(row.outcome, situation.rules)
    return f"  If {happens} ({chance_in_percent(row.likelihood)}), {chips}. {left}."
