"""The keys that work now, at the foot of every screen.

Textual's `Footer` builds new widgets whenever the keys change, which here is every move.
"""

from typing import Any, NamedTuple

from rich.style import Style
from textual.binding import ActiveBinding, Binding
from textual.screen import Screen

from baccarat_tui.tui.drawing.canvas import Canvas, Span, shortened, width_of
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_STEPS = Style(meta={"steps": True})
"""Marks a hint on which every click of a double click counts."""
_KEY_NAMES = {
    "escape": "Esc",
    "backspace": "Bksp",
    "question_mark": "?",
    "plus": "+",
    "minus": "-",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "shift+tab": "S-Tab",
}


def key_name(binding: Binding, look: Look) -> str:
    """The name of the binding's first key."""
    key = binding.key.split(",")[0]
    if key in _ARROWS and not look.ascii:
        return _ARROWS[key]
    return _KEY_NAMES.get(key, key if len(key) == 1 else key.title())


def _binding_order(active: ActiveBinding) -> int:
    actions = [each.action for each in active.node.BINDINGS if isinstance(each, Binding)]
    return actions.index(active.binding.action) if active.binding.action in actions else 0


class Hint(NamedTuple):
    binding: Binding
    action: str


class Hints(NamedTuple):
    own: tuple[Hint, ...] = ()
    shared: tuple[Hint, ...] = ()
    warning: str = ""
    nudge: str = ""
    note: str = ""
    held_back: bool = False


class KeyHints(Picture[Hints]):
    """A row of hints that can be clicked, under a row for a lasting warning or a nudge."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._follow, immediate=True)

    def warn(self, warning: str) -> None:
        self.subject = self._hints._replace(warning=warning)

    def nudge(self, why: str) -> None:
        """Light up the hints, because a key did nothing; or with no reason, stop."""
        self.subject = self._hints._replace(nudge=why, note="")

    def say(self, note: str) -> None:
        """Show a sentence above the hints, until the next nudge."""
        self.subject = self._hints._replace(nudge="", note=note)

    def hold_back(self, held_back: bool) -> None:
        """Hide the screen's own hints while they would give something away. Its keys still act."""
        self.subject = self._hints._replace(held_back=held_back)

    @property
    def _hints(self) -> Hints:
        return self.subject or Hints()

    def _follow(self, screen: Screen[Any]) -> None:
        own: dict[str, Hint] = {}
        shared: dict[str, Hint] = {}
        shown = (active for active in screen.active_bindings.values() if active.binding.show)
        for active in sorted(shown, key=_binding_order):
            hint = Hint(active.binding, self._action_of(active))
            (shared if active.node is self.app else own).setdefault(hint.action, hint)
        self.subject = self._hints._replace(own=(*own.values(),), shared=(*shared.values(),))

    def _action_of(self, active: ActiveBinding) -> str:
        action = active.binding.action
        owner = {self.app: "app", self.screen: "screen"}.get(active.node, "focused")
        return action if action.startswith(("app.", "focused.")) else f"{owner}.{action}"

    def draw(self, canvas: Canvas, hints: Hints) -> None:
        look = canvas.look

        def spans(hint: Hint, lit: bool) -> list[Span]:
            key, words = look.chosen if lit else look.accent, look.text
            if hint.binding.key.split(",")[0] in _ARROWS:
                key, words = key + _STEPS, words + _STEPS
            return [
                (key_name(hint.binding, look), key, hint.action),
                (f" {hint.binding.description}", words, hint.action),
            ]

        self._draw_top_row(canvas, hints)
        end = canvas.width - 1
        for hint in reversed(hints.shared):
            end = canvas.right(end, canvas.height - 1, *spans(hint, False)) - 2
        own = [spans(hint, bool(hints.nudge)) for hint in hints.own if not hints.held_back]
        gap = 3 if sum(width_of(*hint) + 3 for hint in own) < end else 2
        x = y = 1
        for each in own:
            if x + width_of(*each) >= canvas.width and y < canvas.height - 1:
                x, y = 1, y + 1
            x = canvas.put(x, y, *each) + gap

    def _draw_top_row(self, canvas: Canvas, hints: Hints) -> None:
        look, x = canvas.look, 1
        said, ink = hints.note, look.accent
        if hints.nudge:
            keys = (hint.binding for hint in (hints.own or hints.shared)[:2])
            ways = " or ".join(f"{key_name(key, look)} ({key.description})" for key in keys)
            said, ink = f"{hints.nudge} Try {ways}.", look.quiet
        if hints.warning:
            warning = hints.warning.partition(".")[0] if said else hints.warning
            badge = shortened(f" {warning} ", canvas.width - 2), look.badge("bad")
            x = canvas.put(x, 0, badge, " " if said else "")
        if said:
            canvas.put(x, 0, (shortened(said, canvas.width - x - 1), ink))
