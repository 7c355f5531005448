import re

import pytest

from baccarat_tui.deck36 import card_value, shuffle_deck
from baccarat_tui.deck36.listing import lines_of, trace
from baccarat_tui.deck36.methods import METHODS
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.tui.lab import screen as lab
from baccarat_tui.tui.lab.piles import Piles
from tests.helpers import FIVE_AGAINST_SEVEN, start


def faces(player):
    return re.findall("[1-9][♣♠♥♦]", player.text)


async def test_each_step_shows_all_36_cards_and_says_what_happens(at):
    sentences = [
        "You chose to cut at 14",
        "14 cards before the cut are top",
        "piles swap",
        "the first 18 cards are top, and the rest bottom",
    ]
    async with at(Walkthrough(1, cuts=[14])) as player:
        await player.press("left")
        for sentence in [*sentences, "The 6 of Spades goes from top[0] to deck[0]."]:
            await player.press("right")
            await player.see(sentence)
            assert len(set(faces(player))) == len(faces(player)) == 36


async def test_the_last_deck_on_screen_is_shuffle_decks(at):
    deck = list(range(36))
    shuffle_deck(deck, 7, Seeded(3))
    async with at(Walkthrough(7, Seeded(3))) as player:
        await player.press("end home end space")
        await player.see("7 rounds done", "before the shuffle", "after it", "Not mixed: 7 random")
        both = [*range(36), *deck]
        assert faces(player) == [f"{card_value(card)}{'♣♠♥♦'[card // 9]}" for card in both]


async def test_rounds_and_cuts_by_hand_are_checked(at):
    async with at(Walkthrough(7)) as player:
        await player.press("n 1 0 0 0 1 enter")
        await player.see("from 0 to 10,000")
        await player.press("2 enter c 2 5 enter")
        await player.see("from 6 to 24")
        await player.press("2 4 enter")
        await player.see("round 1 of 2", "You chose to cut at 24")


async def test_twelve_rounds_without_the_cut(at):
    async with at(Walkthrough(7)) as player:
        await player.press("x end")
        await player.see("12 rounds done, and the deck is back in its starting order!")


async def test_a_clicked_card_is_explained_and_followed(at):
    async with at(Walkthrough(1, cuts=[6])) as player:
        await player.click("7♠")
        await player.see("7 of Spades is card 15: value 15 % 9 + 1 = 7, suit 15 // 9 = 1.", "▼15")
        await player.press("end")
        await player.see("▼18")


async def test_autoplay_pauses_and_runs_to_the_end(at):
    walk = Walkthrough(1)
    async with at(walk) as player:
        await player.press("p")
        await player.see("p Pause")
        await player.press("p")
        await player.see("p Play")
        await player.press("end left left plus plus p")
        await player.see("1 round done.", "Not mixed", "p Play")


@pytest.mark.parametrize(
    ("switches", "sentences"),
    [
        ("s", ["36 coins give", ", whose chance was"]),
        ("s s", ["Place 35 draws from 0 to 35", "Place 34 draws from 0 to 34"]),
        ("s s s", ["Place 0 draws from 0 to 35", "Place 1 draws from 0 to 35"]),
    ],
)
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_other_methods_go_step_by_step(at, switches, sentences, size):
    walk = Walkthrough(2, Seeded(1))
    async with at(walk, size) as player:
        await player.press(switches)
        for sentence in sentences:
            await player.press("right")
            await player.see(sentence)
            assert len(faces(player)) == 36
        assert "Cut" not in player.text
        await player.press("x c end left left down")
        await player.see("2 rounds done")
        assert not walk.method.interleaves


async def test_no_verdict_flatters_the_shuffle(at):
    async with at(Walkthrough(20)) as player:
        await player.press("down " * 5)
        await player.see("1 round done.", "Not mixed: 1 random cut can give only 19 of the")
        await player.press("n 3 2 enter end")
        await player.see("Not mixed: 32 random cuts can give only 8.3×10^40 of the 3.7×10^41")
        await player.press("n 9 9 9 enter end")
        await player.see("Not known to be mixed")
        await player.press("x end")
        await player.see("starting order", "nothing was left to luck")
        await player.press("m")
        await player.see("no: it has no luck", "no number is enough")
        await player.press("tab")
        await player.see("interleave alone · after 12 rounds", "no nearer to random", "0.972222")


async def test_a_cut_chosen_in_mid_round_says_where_it_went_and_what_the_figures_assume(at):
    async with at(Walkthrough(7)) as player:
        await player.press("right")
        await player.see("drawn at random", "equally likely")
        await player.press("right c")
        await player.see("The cut of round 2")
        await player.press("9 enter")
        await player.see("Round 1 had been cut already", "round 2 of 7")
        await player.press("end")
        await player.see("7 rounds done", "Not mixed: 6 random cuts")
        await player.press("m tab")
        await player.see("if the cuts were random")


async def test_cards_slide_where_there_is_room_and_any_key_lands_them(at, monkeypatch):
    monkeypatch.setitem(lab._SECONDS_TO_SLIDE, "quick", 10**6)
    for size, slides in (((80, 24), False), ((120, 40), True)):
        async with at(Walkthrough(1, cuts=[6]), size, pace="quick") as player:
            await player.press("right right right")
            await player.see("The piles swap")
            piles = player.app.screen.query_one(Piles)
            assert bool(piles.subject.sliding_from) == slides
            await player.press("minus")
            assert not piles.subject.sliding_from


@pytest.mark.parametrize("size", [(80, 24), (80, 28), (119, 33), (120, 24), (120, 28), (200, 55)])
@pytest.mark.parametrize("method", METHODS)
async def test_the_algorithm_is_there_if_it_fits_and_on_a_key(at, method, size):
    walk = Walkthrough(1, Seeded(1), method=method)
    async with at(walk, size) as player:
        assert (lines_of(method)[0] in player.text) == (size[1] >= 28)
        await player.press("a")
        assert (lines_of(method)[0] in player.text) == (size[1] < 28)
        await player.press("a" * (size[1] >= 28))
        for keys in ("right", "right f", "end" + " left" * 24, "end"):
            await player.press(keys)
            lit, values = trace(walk.step, walk.cut)
            await player.see(*lines_of(method), *(f"{a} = {b}" for a, b in values.items()))
            styles = {
                line: player.app.screen.get_style_at(*player.find(line))
                for line in lines_of(method)
            }
            assert [line for line, style in styles.items() if style.reverse] == [lit]


async def test_the_mixing_view_is_found_by_name_and_opens_on_the_verdict(at):
    async with at() as player:
        await player.press("ctrl+p m i x i n g")
        await player.see("how well each shuffle mixes")
        await player.press("enter")
        await player.see("at least 2 (a bound", "below 0.01")
        assert [" ".join(line.split()) for line in player.lines[4:8]] == [
            "cut and interleave never exactly at least 33 (a bound: it may need more)",
            "riffle never exactly exactly 12",
            "Fisher-Yates yes, exactly exactly 1",
            "naive swap never exactly at least 2 (a bound: it may need more)",
        ]
        await player.press("shift+tab")
        await player.see("Distance to perfect: the whole deck")


async def test_the_mixing_view_compares_the_methods_round_by_round(at):
    async with at(Walkthrough(7)) as player:
        await player.press("m tab")
        await player.see("0.472222", "0.829861", "0.074127", "Here 612")
        await player.press("right right")
        await player.see("after 3 rounds", "0.003349", "┬──▲─┬")
        await player.press("tab")
        await player.see("a pair", "0.901214")
        await player.press("tab" + " right" * 17)
        await player.see("the whole deck", "9.8×10^15", "cut, at least")
        await player.click("riffle")
        await player.press("home" + " right" * 7)
        await player.see("riffle · after 7 rounds", "0.192500", "about 60")


async def test_opposite_chances_are_not_drawn_as_fair_in_ascii(at, lobby):
    lobby.settings.choose("drawing", "ascii")
    async with at(Walkthrough(7)) as player:
        await player.press("m tab home")
        await player.see("after 0 rounds", " 0 %%....", "% both")
        assert "".join(line[:40] for line in player.lines).count("=") == 1  # in the legend


async def test_a_visit_from_the_table_leaves_the_game_as_it_was(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("enter")
        before = player.view
        await player.press("f2 l space h escape")
        await player.see("another card?")
        assert player.view == before


async def test_a_double_click_follows_the_card_too(at):
    async with at(Walkthrough(1)) as player:
        await player.click("7♠", times=2)
        await player.see("7 of Spades is card 15", "▼15")


async def test_esc_leads_to_the_welcome_when_the_lab_came_first(at):
    async with at(Walkthrough(1)) as player:
        await player.press("escape")
        await player.see("Welcome to Macao")
