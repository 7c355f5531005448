from contextlib import suppress

import pytest

from baccarat_tui.engine import CASINO
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.settings import Settings
from tests.helpers import run, unexpected


def test_choices_are_remembered_but_a_seed_is_not_and_flags_ignore_them(home):
    settings = Settings(home, unexpected)
    settings.choose("theme", "light")
    settings.remember(Setup(names=("Zoë", "Bob"), decks=8, chips=5, rules=CASINO, seed=1))
    again = Settings(home, unexpected)
    assert again["theme"] == "light"
    assert again.last_setup == Setup(names=("Zoë", "Bob"), decks=8, chips=5, rules=CASINO)
    assert "1. Player 1 - 1,000 chips" in run("play", typed="1\n2\n").stdout


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ('{"pace": "none", "theme": "neon"}', 'theme cannot be "neon"'),
        ('{"pace": "none", "theme": 7}', 'theme cannot be "7"'),
        ('{"pace": "none", "volume": 11}', '"volume" is unknown'),
        ('{"pace": "none", "last_setup": {"names": ["Banker"]}}', "last_setup cannot be"),
        ('{"pace": "none", "last_setup": {"names": [1]}}', "last_setup cannot be"),
        ("{", "cannot be read"),
        ("[]", "cannot be read"),
    ],
)
def test_a_broken_setting_falls_back_with_a_notice_and_the_file_is_kept(home, text, notice):
    home.mkdir()
    (home / "settings.json").write_text(text)
    told = []
    settings = Settings(home, told.append)
    assert [notice in each for each in told] == [True]
    assert (settings["theme"], settings.last_setup) == ("felt", Setup())
    assert settings["pace"] == ("none" if "pace" in text else "quick")
    settings.choose("suits", "four-colour")
    assert (home / "settings.json.old").read_text() == text
    assert Settings(home, unexpected)["suits"] == "four-colour"


def test_a_file_saved_by_notepad(home):
    home.mkdir()
    (home / "settings.json").write_bytes('{\r\n"theme": " Dark"\r\n}'.encode("utf-8-sig"))
    assert Settings(home, unexpected)["theme"] == "dark"


def test_a_setting_that_cannot_be_saved_still_applies(home):
    home.write_text("a file in the way")
    settings = Settings(home, unexpected)
    with pytest.raises(StorageError, match="cannot be saved"):
        settings.choose("theme", "dark")
    assert settings["theme"] == "dark"


def test_only_what_changed_is_written(home):
    here, there = Settings(home, unexpected), Settings(home, unexpected)
    there.choose("theme", "light")
    here.remember(Setup(decks=8))
    again = Settings(home, unexpected)
    assert (again["theme"], again.last_setup.decks) == ("light", 8)


def test_a_link_stays_a_link(home, tmp_path):
    home.mkdir()
    (kept := tmp_path / "dotfiles.json").write_text("{}")
    with suppress(OSError):
        (home / "settings.json").symlink_to(kept)
    if not (home / "settings.json").is_symlink():
        pytest.skip("this user may not make links")
    Settings(home, unexpected).choose("theme", "dark")
    assert "dark" in kept.read_text()


def test_a_limit_from_a_flag_does_not_stick_to_free_play(home):
    Settings(home, unexpected).remember(Setup(terms=Terms(limit=50)))
    assert Settings(home, unexpected).last_setup == Setup()
