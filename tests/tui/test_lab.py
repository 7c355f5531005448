import re

from baccarat_tui.deck36 import card_value, shuffle_deck
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.randomness import Seeded
from tests.helpers import FIVE_AGAINST_SEVEN, start


def faces(player):
    return re.findall("[1-9][♣♠♥♦]", player.text)


async def test_each_step_shows_all_36_cards_and_says_what_happens(at):
    sentences = ["This time it is 14", "14 cards before the cut", "piles swap", "18 and 18"]
    async with at(Walkthrough(1, cuts=[14])) as player:
        await player.press("left")
        for sentence in [*sentences, "The 6 of Spades goes from the first half to place 0."]:
            await player.press("right")
            await player.see(sentence)
            assert len(set(faces(player))) == len(faces(player)) == 36


async def test_the_last_deck_on_screen_is_shuffle_decks(at):
    deck = list(range(36))
    shuffle_deck(deck, 7, Seeded(3))
    async with at(Walkthrough(7, Seeded(3))) as player:
        await player.press("end home end space")
        await player.see("7 rounds done", "100%", "49%")
        assert faces(player) == [f"{card_value(card)}{'♣♠♥♦'[card // 9]}" for card in deck]


async def test_rounds_and_cuts_by_hand_are_checked(at):
    async with at(Walkthrough(7)) as player:
        await player.press("n 1 0 0 0 1 enter")
        await player.see("from 0 to 10,000")
        await player.press("2 enter c 2 5 enter")
        await player.see("from 6 to 24")
        await player.press("2 4 enter")
        await player.see("round 1 of 2", "This time it is 24")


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
        await player.see("the shuffle is finished", "p Play")


async def test_the_mixing_view(at):
    async with at(Walkthrough(7)) as player:
        await player.press("m right right")
        await player.see("after 3 rounds", "0.003349", "0.901214", "Fisher-Yates", "about 20")
        assert player.text.count("▀" * 36) == 18


async def test_a_visit_from_the_table_leaves_the_game_as_it_was(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("enter")
        before = player.view
        await player.press("f2 l space s h escape")
        await player.see("another card?")
        assert player.view == before
