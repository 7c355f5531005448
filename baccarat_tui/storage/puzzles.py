"""Each name's tally on each topic of the puzzles."""

from contextlib import suppress

from baccarat_tui.engine.limits import COUNT, require
from baccarat_tui.engine.puzzles.progress import TOPICS, Tally, Topic
from baccarat_tui.storage.database import Database
from baccarat_tui.text.names import name_key
from baccarat_tui.text.puzzles import topic_name


def tallies_of(database: Database, name: str) -> dict[Topic, Tally]:
    tallies, topics = dict.fromkeys(TOPICS, Tally()), {topic_name(each): each for each in TOPICS}
    with database.transaction() as cursor:
        query = "SELECT topic, answered, run, best_run FROM puzzles WHERE name_key = ?"
        for topic, *counts in cursor.execute(query, (name_key(name),)):
            with suppress(ValueError, KeyError):  # one damaged row should not spoil the others
                tallies[topics[topic]] = Tally(*(require(n, COUNT, "A count") for n in counts))
    return tallies


def save_tally(database: Database, name: str, topic: Topic, tally: Tally) -> bool:
    """Store a tally, unless another terminal has stored as many answers. Say whether it did."""
    with database.transaction(write=True) as cursor:
        key = name_key(name), topic_name(topic)
        query = (
            "SELECT 1 FROM puzzles WHERE name_key = ? AND topic = ?"
            " AND typeof(answered) = 'integer' AND answered >= ?"
        )
        if cursor.execute(query, (*key, tally.answered)).fetchone():
            return False
        cursor.execute("REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?)", (*key, *tally))
    return True
