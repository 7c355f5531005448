from baccarat_tui.engine import Banker, Punter

NATURAL_PAYS = {8: 2, 9: 3}
punter, banker = Punter(chips=1000), Banker(decks=2)

while punter.chips and (answer := input(f"You have {punter.chips}. Bet, or Enter to leave: ")):
    if not answer.isdecimal() or not 1 <= (bet := int(answer)) <= punter.chips:
        print(f"Bet a whole number from 1 to {punter.chips}.")
        continue
    if not banker.has_usable_shoe:
        print("The banker shuffles a new shoe.")
        banker.rebuild_shoe()
    punter.hand = banker.deal_initial_hand()
    banker.hand = banker.deal_initial_hand()

    is_natural = punter.score in NATURAL_PAYS
    while not is_natural and len(punter.hand) < 6:
        print(f"You: {punter.hand}, scoring {punter.score}. Banker: {banker.incomplete_hand}.")
        if not input("Another card? (y/n) ").strip().lower().startswith("y"):
            break
        punter.add_card(banker.deal_card())

    # The higher score wins, and then the fewer cards. A full tie goes to the banker.
    wins = (punter.score, -len(punter.hand)) > (banker.score, -len(banker.hand))
    prize = bet * NATURAL_PAYS[punter.score] if is_natural else bet
    punter.adjust_chips(prize if wins else -bet)
    print(f"You: {punter.hand}, scoring {punter.score}. Banker: {banker.hand}, {banker.score}.")
    print(f"You win {prize}." if wins else f"You lose {bet}.")

print(f"You leave with {punter.chips} chips.")
