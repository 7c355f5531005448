"""What has been typed on the screen that tests a system, and the experiment that it asks for."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from baccarat_tui.engine.betting.experiments import (
    STRATEGIES,
    Experiment,
    check_can_replay,
    usual_strategy,
)
from baccarat_tui.engine.betting.systems import SYSTEMS, Plan
from baccarat_tui.engine.games import Game
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.rule_sets import RULE_SETS
from baccarat_tui.storage.scorecard import Scorecard
from baccarat_tui.text import parsing
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.systems import parse_strategy, parse_system

_RANDOM, _SCORECARD, _FILE = "random", "scorecard", "your-file"
_MOST_HANDS = Plan.sessions * Plan.hands
"""A cap on the hands of all sessions together, so that every answer comes as quickly."""
_SEED = 1
"""A fixed seed, so that two systems are compared on the same cards."""


class SystemForm:
    def __init__(self, scorecard: Scorecard) -> None:
        self.typed = {
            "rules": PUNTO_BANCO.name,
            "strategy": str(usual_strategy(PUNTO_BANCO)),
            "system": "martingale",
            "shoes": _RANDOM,
            "chips": f"{Plan.chips:,}",
            "unit": str(Plan.unit),
            "hands": str(Plan.hands),
            "limit": "",
            "target": "",
            "stop-loss": "",
        }
        self._scorecard, self.rules = scorecard, parsing.parse_rules(self.typed["rules"])
        self._file: Sequence[str] = ()
        self._file_flags: Sequence[str] = ()
        self._strategies: dict[Game, str] = {}
        self._tried: set[tuple[object, ...]] = set()

    def offer_a_file(self, shoes: Sequence[str], flags: Sequence[str]) -> None:
        """Add the shoes of the file that the program was started on, and choose them."""
        self._file, self._file_flags, self.typed["shoes"] = shoes, flags, _FILE

    def fill(self, field: str, text: str) -> None:
        """Set a field. A change of game brings back the strategy last typed for that game."""
        self.typed[field] = text
        with suppress(BadInputError):
            old, self.rules = self.rules, parsing.parse_rules(self.typed["rules"])
            if self.rules.game is not old.game:
                self._strategies[old.game] = self.typed["strategy"]
                usual = str(usual_strategy(self.rules))
                self.typed["strategy"] = self._strategies.get(self.rules.game, usual)

    def choices(self, field: str) -> list[str]:
        """The names that a field can take. A number has none."""
        return {
            "rules": list(RULE_SETS),
            "strategy": list(STRATEGIES[self.rules.game]),
            "system": list(SYSTEMS),
            "shoes": [_RANDOM, _SCORECARD, *([_FILE] if self._file else [])],
        }.get(field, [])

    def parse(self, field: str, text: str) -> object:
        parsers: dict[str, Callable[[str], object]] = {
            "rules": parsing.parse_rules,
            "strategy": partial(parse_strategy, rules=self.rules),
            "system": parse_system,
            "shoes": partial(
                parsing.parse_choice, known=self.choices("shoes"), what="a source of shoes"
            ),
            "chips": parsing.parse_chips,
            "unit": parsing.parse_unit,
            "hands": parsing.parse_session_hands,
            "limit": partial(parsing.zero_for_none, parsing.parse_limit),
            "target": partial(parsing.zero_for_none, parsing.parse_target),
            "stop-loss": partial(parsing.zero_for_none, parsing.parse_stop_loss),
        }
        return parsers[field](text)

    @property
    def is_a_replay(self) -> bool:
        return self._source != _RANDOM

    @property
    def shoe_flags(self) -> Sequence[object]:
        """The words by which a command would read the recorded shoes."""
        return self._file_flags if self._source == _FILE else ("--shoes", self._scorecard.path)

    @property
    def _source(self) -> object:
        with suppress(BadInputError):
            return self.parse("shoes", self.typed["shoes"])
        return _RANDOM

    def experiment(self) -> Experiment:
        """Build the experiment, or raise a `ValueError` or `StorageError` that says why not."""
        typed = self.typed | ({"hands": str(Plan.hands)} if self.is_a_replay else {})
        given: dict[str, Any] = {field: self.parse(field, text) for field, text in typed.items()}
        return Experiment(
            strategies=[given["strategy"]],
            systems=[given["system"]],
            plan=Plan(
                sessions=min(Plan.sessions, _MOST_HANDS // given["hands"]),
                hands=given["hands"],
                chips=given["chips"],
                unit=given["unit"],
                limit=given["limit"] or None,
                target=given["target"] or None,
                stop_loss=given["stop-loss"] or None,
            ),
            rules=self.rules,
            decks=self.rules.game.usual_decks,
            seed=_SEED,
            shoes=self._recorded() if self.is_a_replay else (),
        )

    def note_as_tried(self, experiment: Experiment) -> None:
        if experiment.shoes:
            stops = experiment.plan.target, experiment.plan.stop_loss
            self._tried.add((*experiment.strategies, experiment.systems[0].name, *stops))

    @property
    def best_flatters(self) -> bool:
        """Whether several systems, or several stops, have been tried on recorded shoes."""
        return self.is_a_replay and len(self._tried) > 1

    def _recorded(self) -> Sequence[str]:
        check_can_replay(self.rules)
        if self._source == _FILE:
            return self._file
        if not (shoes := self._scorecard.recorded()):
            raise BadInputError("The scorecard is empty.", "To fill it, press F2 and then c.")
        return shoes
