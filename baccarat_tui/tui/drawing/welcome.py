"""The welcome screen's banner and form."""

from collections.abc import Sequence

from baccarat_tui.engine import Card, Seat
from baccarat_tui.engine.macao.rules import RULE_SETS
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.text.names import NAME_COLUMNS
from baccarat_tui.text.wording import rules
from baccarat_tui.text.wording.numbers import count, when
from baccarat_tui.tui.canvas import Canvas, Span, fitting, shortened
from baccarat_tui.tui.drawing import cards
from baccarat_tui.tui.field import refusal_within
from baccarat_tui.tui.setup_form import CHIPS, CONTINUE, DECKS, NEW_GAME, RULES, SEATS, SetupForm

_LOGO = (
    "█▄ ▄█  ▄▀▀▀▄  ▄▀▀▀▀  ▄▀▀▀▄  ▄▀▀▀▄",
    "█ ▀ █  █▄▄▄█  █      █▄▄▄█  █   █",
    "█   █  █   █  ▀▄▄▄▄  █   █  ▀▄▄▄▀",
)
_ASCII_LOGO = ("", "M   A   C   A   O".center(len(_LOGO[0])), "")
_SHOWN = tuple(map(Card.parse, ("9H", "KS", "8C", "10D")))
_WIDTH, _VALUES, _NAMES_ACROSS = 80, 12, 3
_HINTS = {
    SEATS: "1 to 12, taking turns at this keyboard",
    DECKS: "2 to 100",
    CHIPS: "each, to start",
}


def draw_banner(canvas: Canvas) -> None:
    look, lines = canvas.look, rules.IN_THREE_LINES
    logo = _ASCII_LOGO if look.ascii else _LOGO
    size = cards.largest(len(_SHOWN), canvas.width - len(_LOGO[0]) - 10, canvas.height - 6)
    with_cards = canvas.height >= size.height + len(lines) + 2
    art = size.height if with_cards else len(logo)
    top = (canvas.height - art - len(lines)) // 2
    left = (canvas.width - len(_LOGO[0])) // 2
    for y, line in enumerate(logo, start=top + (art - len(logo)) // 2):
        canvas.put(left, y, (line, look.accent))
    if with_cards:
        step, right = size.width + 1, left + len(_LOGO[0]) + 4
        places = (left - 3 - 2 * step, left - 3 - step, right, right + step)
        for x, card in zip(places, _SHOWN, strict=True):
            cards.draw_card(canvas, x, top, size, card)
    for y, line in enumerate(lines, start=top + art + 1):
        canvas.centre(y, line)


def form_height(form: SetupForm, screen_height: int) -> int:
    needed = 8 + form.can_continue + _name_rows(form) + len(RULE_SETS) - 1
    return needed + max(0, screen_height - 30) // 2


def draw_form(canvas: Canvas, form: SetupForm, offer: GameSummary | None) -> None:
    look, left = canvas.look, (canvas.width - _WIDTH) // 2
    x, y = left + _VALUES, 1 + (canvas.height - form_height(form, 0)) // 2

    def label(text: str, item: str, focused: bool) -> None:
        style = look.accent if focused else look.page
        canvas.put(left + 1, y, (f"{'▶' if focused else ' '} {text}", style, f"point({item!r})"))

    def field(item: str, width: int) -> list[Span]:
        focused, click = form.focused == item, f"point({item!r})"
        return form.fields[item].spans(look, width, focused=focused, action=click)

    def number(item: str) -> None:
        label(item, item, form.focused == item)
        end = canvas.put(x, y, *field(item, 14)) + 1
        room, refusal = left + _WIDTH - end, form.refusals.get(item)
        if refusal:
            canvas.put(end, y, (refusal_within(room, refusal), look.bad))
        else:
            canvas.put(end, y, (_HINTS[item], look.quiet))

    buttons = {NEW_GAME: "with these choices:"}
    if offer:
        played = f" · {when(offer.updated)}"
        buttons = {CONTINUE: who(offer.seats, _WIDTH - 16 - len(played)) + played, **buttons}
    for item, about in buttons.items():
        focused = form.focused == item
        button = f" {item} ", look.chosen if focused else look.bar, f"enter_on({item!r})"
        canvas.put(left + 1, y, ("▶" if focused else " ", look.accent), button, " ", about)
        y += 1

    number(SEATS)
    y += 1
    label("Names", form.names[0], form.focused in form.names)
    for place, name in enumerate(form.names):
        row, column = divmod(place, _NAMES_ACROSS)
        mark = "!" if name in form.refusals else " ", look.bad
        canvas.put(
            x - 1 + column * (NAME_COLUMNS + 3), y + row, mark, *field(name, NAME_COLUMNS + 1)
        )
    y += _name_rows(form)
    if refused := [
        name for name in (form.focused, *form.names) if name in form.names and name in form.refusals
    ]:
        reason = f"{refused[0]}: {form.refusals[refused[0]]}"
        canvas.put(x, y, (shortened(reason, _WIDTH - _VALUES), look.bad))
    for item in (DECKS, CHIPS):
        y += 1
        number(item)

    y += 1
    label(RULES, RULES, form.focused == RULES)
    for name, rule_set in RULE_SETS.items():
        chosen = rule_set is form.rules
        style = (look.chosen if form.focused == RULES else look.strong) if chosen else look.quiet
        canvas.put(x, y, (f"{'●' if chosen else '○'} {name}", style, f"choose({name!r})"))
        canvas.put(x + 11, y, (rules.bankers_play(rule_set), look.page if chosen else look.quiet))
        y += 1
    canvas.put(x, y, (rules.edge(form.rules), look.accent))


def who(seats: Sequence[Seat], width: int) -> str:
    """As many names and chips as fit."""
    ways = [
        ", ".join(f"{seat.name} ({seat.chips:,})" for seat in seats[:named])
        + (f", +{len(seats) - named}" if named < len(seats) else "")
        for named in range(len(seats), 0, -1)
    ]
    first = seats[0].name + (f" +{len(seats) - 1}" if len(seats) > 1 else "")
    return fitting(width, *ways, first, count(len(seats), "punter"))


def _name_rows(form: SetupForm) -> int:
    return -(-len(form.names) // _NAMES_ACROSS)
