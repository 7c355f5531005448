import doctest
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/shuffle.md", "docs/api.md"])
def test_the_examples_run(page):
    """We do not depend on pandas, so the lines that need it run only where it is installed."""
    text = (ROOT / page).read_text(encoding="utf-8")
    if not find_spec("pandas"):
        text = text.partition(">>> import pandas")[0]
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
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
