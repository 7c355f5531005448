"""The choices for a new game."""

from dataclasses import replace
from functools import partial

from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, RadioSet

from baccarat_tui.engine.games import GAMES, Game
from baccarat_tui.engine.limits import CHIPS, DECKS, PUNTERS
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.rule_sets import EDGES, RULE_SETS, AnyRules, rule_sets_of
from baccarat_tui.engine.setup import default_names, renamed
from baccarat_tui.engine.table.terms import FREE_PLAY, RIVALS, Terms
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.slips.slip import next_round_figure
from baccarat_tui.text import parsing
from baccarat_tui.text.names import parse_name
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.tui.destinations import Table
from baccarat_tui.tui.lobby.banner import SHOWN
from baccarat_tui.tui.lobby.match_terms import MatchTerms
from baccarat_tui.tui.lobby.rival_picker import RivalPicker
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.widgets.card_row import CardRow
from baccarat_tui.tui.widgets.controls import Choices, LineButton
from baccarat_tui.tui.widgets.fields import Field, Stepper
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_KINDS = {"free": "free play, until everyone leaves", "match": "a match"}


class SetupScreen(Page):
    TITLE = "Set up a game"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter", "next", "Next", priority=True, tooltip="at the end, start"),
        Binding("enter", "start", "Start", priority=True),
        Binding("down,tab", "move(1)", "Down", False, priority=True, tooltip="or Tab"),
        Binding("up,shift+tab", "move(-1)", "Up", priority=True, tooltip="or Shift+Tab"),
        Binding("escape", "back", "Back", tooltip="keeping these values"),
    ]

    game = getters.query_one("#which-game", Choices)
    kind = getters.query_one("#kind", Choices)
    start = getters.query_one("#start", LineButton)

    def __init__(self, lobby: Lobby, name_so_far: str = "") -> None:
        super().__init__(lobby)
        setup, self._name_so_far = lobby.setup, name_so_far
        self._as_it_was, self._rules = setup, setup.rules
        names = setup.names + default_names(PUNTERS[-1], setup.rules)[len(setup.names) :]
        self.punters = Field(str(len(setup.names)), self._parse_punters, name="punters")
        self.names = [
            Field(name, partial(self._parse_name, seat), name="names")
            for seat, name in enumerate(names)
        ]
        self.decks = Field(str(setup.decks), self._parse_decks, name="decks")
        self.chips = Field(f"{setup.chips:,}", parsing.parse_chips, name="chips")
        terms = setup.terms if setup.terms.is_match else STANDARD_MATCH
        self.match_terms = MatchTerms(terms, self.chips)
        self.rivals = RivalPicker(terms.rival_names)
        self._rule_sets = {game.name: _rule_sets_for(game, setup.rules) for game in GAMES}

    def compose(self) -> ComposeResult:
        setup = self.lobby.setup
        yield TitleBar()
        yield CardRow().showing(SHOWN)
        with VerticalScroll(id="form", can_focus=False):
            yield from _row(
                "Punters", Stepper(self.punters, PUNTERS), "taking turns at this keyboard"
            )
            yield from _row("Names", Grid(*self.names))
            yield from _row("Decks", Stepper(self.decks, DECKS), "in the shoe")
            yield from _row(
                "Chips", Stepper(self.chips, CHIPS, next_round_figure), "each, to start"
            )
            games = {game.name: game.name for game in GAMES}
            yield from _row("Game", Choices(games, setup.rules.game.name, id="which-game"))
            yield from _row("Rules", VerticalGroup(*self._rule_sets.values()))
            kinds = Choices(_KINDS, "match" if setup.terms.is_match else "free", id="kind")
            yield from _row("Play", VerticalGroup(kinds, self.match_terms))
            yield from _row("Rivals", self.rivals)
            yield HorizontalGroup(LineButton("Start the game", id="start", action="screen.start"))
        yield KeyHints()

    def on_mount(self) -> None:
        if self._name_so_far:
            self.names[0].select_on_focus = False
            self.names[0].value = self._name_so_far
        self.set_focus(self.names[0] if self._name_so_far else self.punters)
        self._follow_the_form()

    @property
    def rule_set(self) -> Choices:
        """The choice among the chosen game's rule sets."""
        return self._rule_sets[self.game.chosen]

    def table_in_view(self) -> tuple[AnyRules, int]:
        return self.lobby.setup.rules, self.lobby.setup.decks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next" or self.focused is not self.start

    async def action_back(self) -> None:
        if self._name_so_far and self.names[0].value == self._name_so_far:  # only a stray key
            self.lobby.choose(self._as_it_was)
        await self.app.run_action("back")

    def action_next(self) -> None:
        if not (isinstance(self.focused, Field) and self._refuse(self.focused)):
            self.action_move(1)

    def action_move(self, step: int) -> None:
        stops: list[Widget] = [
            *self._main_fields,
            self.game,
            self.rule_set,
            self.kind,
            *self._match_fields,
            *([self.rivals.marked] if self._match_fields else []),
            self.start,
        ]
        here = stops.index(self.focused) if self.focused in stops else 0
        self.set_focus(stops[(here + step) % len(stops)])

    def action_start(self) -> None:
        if self._has_too_many_rivals:
            self.set_focus(self.rivals.marked)
        elif not any(map(self._refuse, self._fields)):
            self.visit(Table(self.lobby.start_as_chosen()), afresh=True)

    @on(Input.Blurred)
    def _check_on_leaving(self, blurred: Input.Blurred) -> None:
        """Check a field when it is left, so that half-typed text is not scolded."""
        blurred.input.select_on_focus = True
        if isinstance(blurred.input, Field):
            self._explain(blurred.input.name)

    @on(Input.Changed)
    @on(RadioSet.Changed)
    @on(Checkbox.Changed)
    @on(events.DescendantFocus)
    def _follow_the_form(self) -> None:
        """Update the form. If it is sound, hand the lobby its setup, so that Esc loses nothing."""
        for choices in self._rule_sets.values():
            choices.display = choices is self.rule_set
        self._change_rules(rule_set := RULE_SETS[self.rule_set.chosen])
        if punters := self.punters.parsed:
            for seat, name in enumerate(self.names):
                name.display = seat < punters
        self._show_the_terms()
        for field in self._fields:
            if not field.is_valid:
                self._explain(field.name)
        self.query_one("#rules", Label).update(EDGES[rule_set])
        names = [name.parsed for name in self.names if name.display]
        decks, chips = self.decks.parsed, self.chips.parsed
        is_sound = all(field.parsed is not None for field in self._fields)
        if decks and chips and is_sound and not self._has_too_many_rivals:
            chosen = replace(
                self.lobby.setup,
                names=(*map(str, names),),
                decks=decks,
                chips=chips,
                rules=rule_set,
                terms=self._terms,
            )
            self.lobby.choose(chosen)

    def _show_the_terms(self) -> None:
        about, name = self.query_one("#rivals", Label), str(self.rivals.marked.name)
        for widget in (
            self.match_terms,
            self.rivals.query_ancestor(HorizontalGroup),
            about,
        ):
            widget.display = bool(self._match_fields)
        about.set_class(not self._has_too_many_rivals, "-calm")
        if self._has_too_many_rivals:
            about.update(f"There are seats for {RIVALS[-1]} rivals. Unseat one.")
        else:
            about.update(f"Up to {RIVALS[-1]}. {name} {RIVALS_BY_NAME[name].habit}.")

    @property
    def _has_too_many_rivals(self) -> bool:
        return bool(self._match_fields) and len(self.rivals.chosen) not in RIVALS

    def _change_rules(self, new: AnyRules) -> None:
        """Take new rules, and their own decks and names where those were left at the defaults."""
        old, self._rules = self._rules, new
        if new is old:
            return
        if self.decks.parsed == old.game.usual_decks:
            self.decks.value = str(new.game.usual_decks)
        names = renamed([name.value for name in self.names], old, new)
        for field, name in zip(self.names, names, strict=True):
            field.value = name
        self._explain("names")

    @property
    def _fields(self) -> list[Field[int] | Field[str]]:
        return self._main_fields + self._match_fields

    @property
    def _match_fields(self) -> list[Field[int] | Field[str]]:
        return [*self.match_terms.fields] if self.kind.chosen == "match" else []

    @property
    def _terms(self) -> Terms:
        """The terms as filled in so far. Free play keeps a limit that was given by flag."""
        if not self._match_fields:
            return FREE_PLAY if self._as_it_was.terms.is_match else self._as_it_was.terms
        return self.match_terms.against(tuple(self.rivals.chosen[: RIVALS[-1]]))

    @property
    def _main_fields(self) -> list[Field[int] | Field[str]]:
        return [self.punters, *(n for n in self.names if n.display), self.decks, self.chips]

    def _refuse(self, field: Field[int] | Field[str]) -> bool:
        """If the field is refused, say why and go to it."""
        if refused := bool(field.refusal()):
            self._explain(field.name)
            self.set_focus(field)
            field.select_all()
        return refused

    def _explain(self, row: str | None) -> None:
        refusals = (field.refusal() for field in self._fields if field.name == row)
        self.query_one(f"#{row}", Label).update(next(filter(None, refusals), ""))

    def _parse_name(self, seat: int, text: str) -> str:
        return parse_name(
            text, [name.value for name in self.names[:seat]], self._terms, self._rules
        )

    def _parse_punters(self, text: str) -> int:
        return parsing.parse_punters(text, self._terms)

    def _parse_decks(self, text: str) -> int:
        return parsing.parse_decks(text, self.lobby.setup.stack)


def _rule_sets_for(game: Game, chosen: AnyRules) -> Choices:
    offered = rule_sets_of(game)
    width = max(len(each.name) for each in offered)
    labels = {
        each.name: f"{each.name:{width}}  {wording_of(each).bankers_play(each)}" for each in offered
    }
    return Choices(labels, (chosen if chosen in offered else offered[0]).name)


def _row(label: str, control: Widget, hint: str = "") -> ComposeResult:
    """A labelled control, over a line for what there is to say about its value."""
    hints = [Label(hint, classes="hint")] if hint else []
    yield HorizontalGroup(Label(label, classes="label"), control, *hints)
    yield Label(id=label.lower(), classes="refusal", markup=False)
