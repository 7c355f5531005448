"""What surrounds every screen: its title, its key hints, and notices."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.geometry import Size

from baccarat_tui.tui.canvas import Canvas, Span, width_of, wrap

SMALLEST = Size(80, 24)


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def title(canvas: Canvas, name: str, *details: str) -> int:
    rest = "".join(f" · {detail}" for detail in details if detail)
    return canvas.put(1, 0, (name, canvas.look.accent), rest)


def key_name(binding: Binding) -> str:
    return binding.key_display or binding.key


def hints(canvas: Canvas, own: Sequence[Binding], shared: Sequence[Binding], *, lit: bool) -> None:
    """From the second row on: the screen's keys at the left, the app's at the bottom right."""
    look = canvas.look

    def spans(binding: Binding, lit: bool) -> list[Span]:
        click = f"press({binding.key!r})"
        return [
            (key_name(binding), look.chosen if lit else look.accent, click),
            (f" {binding.description}", look.page, click),
        ]

    end = canvas.width - 1
    for binding in reversed(shared):
        end = canvas.right(end, canvas.height - 1, *spans(binding, lit and not own)) - 2

    widths = [width_of(*spans(binding, lit)) for binding in own]
    gap = 3 if sum(widths) + 3 * len(own) < end else 2
    x = y = 1
    for binding, width in zip(own, widths, strict=True):
        if x + width >= canvas.width and y < canvas.height - 1:
            x, y = 1, y + 1
        x = canvas.put(x, y, *spans(binding, lit)) + gap


def nudge(bindings: Sequence[Binding]) -> str:
    ways = " or ".join(f"{key_name(each)} ({each.description})" for each in bindings[:2])
    return f"That key does nothing here. Try {ways}."


def notice_lines(notices: Sequence[str], width: int) -> list[str]:
    return [line for notice in notices for line in wrap(notice, width - 2)]


def too_small(canvas: Canvas, size: Size) -> None:
    needed, found = f"{SMALLEST.width}×{SMALLEST.height}", f"{size.width}×{size.height}"
    lines = [
        *wrap(f"Macao needs {needed}; this terminal is too small, at {found}.", canvas.width),
        "",
        *wrap("Enlarge it to go on where you were, or quit with Ctrl+Q.", canvas.width),
    ]
    for y, line in enumerate(lines, start=max(0, (canvas.height - len(lines)) // 2)):
        canvas.centre(y, line)
