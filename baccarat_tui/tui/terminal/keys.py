"""What a key or a paste means, put so that Textual's bindings and fields lose none of it."""

import unicodedata

from textual import events

from baccarat_tui.text.parsing import safe_to_show


def as_meant(event: events.Event) -> events.Event:
    if isinstance(event, events.Paste):
        # A field would keep only the first line. Marked, the rest is seen and refused.
        return events.Paste(safe_to_show(event.text.strip()))
    if not isinstance(event, events.Key):
        return event
    if event.key == "ctrl+j":  # Enter, if it was typed before the terminal left line mode
        return events.Key("enter", None)
    character = event.character
    if character is None or unicodedata.category(character[0]) == "Cc":
        return event
    if not character.isprintable():
        # A field would drop it: the no-break space of a number, the joiner of an emoji.
        return events.Paste(safe_to_show(character))
    return events.Key(character.lower(), character) if character.isalpha() else event
