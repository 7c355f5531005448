import doctest
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# A promise: names may be added here, but never taken away.
PUBLIC = {
    "engine": "Action Baccarat Banker CASINO CLASSIC Card Deck Hand IllegalActionError "
    "OutOfCardsError Phase Punter Rank Reason Result Rules Seat Shoe Suit View",
    "deck36": "card_suit card_value cut_deck display_card display_deck init_deck shuffle_deck",
    "odds": "Advice advise",
}


def test_the_readme_example_runs():
    failed, tried = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_every_link_in_the_docs_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


@pytest.mark.parametrize("package", PUBLIC)
def test_the_public_names(package):
    assert (
        sorted(importlib.import_module(f"baccarat_tui.{package}").__all__)
        == PUBLIC[package].split()
    )
