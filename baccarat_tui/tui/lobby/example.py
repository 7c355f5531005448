"""One deal, drawn and explained, for the help."""

from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.macao import scored_sum
from baccarat_tui.tui.drawing import cards
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture

_GAP = 6


class ExampleHand(Picture[AnyRules]):
    """Two hands side by side, each over its sum, and then what happened."""

    def draw(self, canvas: Canvas, rules: AnyRules) -> None:
        look, (hands, story) = canvas.look, wording_of(rules).EXAMPLE
        count = sum(map(len, hands.values()))
        size = cards.largest(
            look, (canvas.width - _GAP) // count - 1, canvas.height - len(story) - 2
        )
        pitch = size.width + 1
        x = (canvas.width - count * pitch - _GAP + 1) // 2
        for title, hand in hands.items():
            canvas.put(x, 0, (title, look.accent))
            for position, card in enumerate(hand):
                canvas.paint(x + position * pitch, 1, cards.card(canvas, size, card))
            canvas.put(x, size.height + 1, (scored_sum(hand), look.strong))
            x += len(hand) * pitch + _GAP
        for y, line in enumerate(story, start=size.height + 2):
            canvas.centre(y, line)
