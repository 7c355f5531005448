"""What is typed to choose a puzzle: a principle, or the others in a position of one's own."""

import re

from baccarat_tui.engine.limits import CHIPS
from baccarat_tui.engine.puzzles.positions import Opponent
from baccarat_tui.engine.puzzles.progress import TOPICS, Topic
from baccarat_tui.text.parsing import BadInputError, parse_choice, parse_number, quoted, readable
from baccarat_tui.text.stakes import parse_stakes

_EXAMPLE = 'Give their chips and then their stakes, as in "1170 b150" or "900 p50 t10".'
_CHIPS_AND_STAKES = re.compile(r"(\D*\d[\d\W_]*?)[\s,;:]*([^\W\d_].*)", re.DOTALL)


def topic_name(topic: Topic) -> str:
    return topic.value if topic else "mixed"


TOPIC_NAMES = {topic_name(topic): topic for topic in TOPICS}


def parse_topic_name(text: str) -> str:
    return parse_choice(text, TOPIC_NAMES, "a principle")


def parse_opponent(text: str) -> Opponent:
    """Parse chips and then stakes. The chips end at the first letter, so each side comes first."""
    if not (parts := _CHIPS_AND_STAKES.fullmatch(readable(text).strip())):
        raise BadInputError(f"{quoted(text)} lacks the chips or the stakes.", _EXAMPLE)
    try:
        chips = parse_number(parts[1], CHIPS, "The number of chips")
        return Opponent(chips, parse_stakes(parts[2], chips))
    except BadInputError as error:
        raise BadInputError(f"In {quoted(text, 20)}: {error.cause}", _EXAMPLE) from None
