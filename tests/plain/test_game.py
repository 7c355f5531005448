import random

import pytest

from baccarat_tui.engine.rule_sets import RULE_SETS
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, run, run_json, run_process

ANN = ("play", "--player", "Ann", "--stack")
WON_300 = ["1. Ann - 1,300 chips - 1/1 = 100% wins", "Banker - 0/1 = 0% wins"]


def ending(done, lines=2):
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()[-lines:]


def test_a_whole_game_from_the_first_question():
    stack = f"{NATURAL_9} {FIVE_AGAINST_SEVEN} 4H 2C 2D 8H 8D"
    done = run("play", "--stack", stack, typed="3\n2\n100\ny\n50\nh\ns\nn\nall\ns\nleave\n")
    assert ending(done, 4) == [
        "1. Player 1 - 1,300 chips - 1/1 = 100% wins",
        "2. Player 2 - 1,050 chips - 1/1 = 100% wins",
        "3. Player 3 - 0 chips - 0/1 = 0% wins",
        "Banker - 1/3 = 33% wins",
    ]
    assert "Player 3 is out of chips" in done.stdout
    assert "Player 3, play again?" not in done.stdout
    assert "The shoe is stacked" in done.stdout
    assert "resume" not in done.stdout
    assert done.stdout.isascii()


def test_decks_are_asked_for_only_if_not_given():
    assert "How many decks" in run(typed="1\n").stdout
    assert "How many decks" not in run("play", "--decks", "2", typed="1\n").stdout


@pytest.mark.parametrize(
    "typed",
    [
        b"100\r\nn\r\n",
        b"\xef\xbb\xbf100\nNO",
        b"\n  \n +1 00\n 100 \n\nLeave\n",
        "１００\nｎ\n".encode(),
        b"12.50\n1e2\n-5\n1001\n\xff\xfe\x00\n" + b"1" * 200_000 + b"\n100\nmaybe\nh\nn\n",
        b"5" + b" " * 1000 + b"\n100\nn\n",
    ],
    ids=["crlf", "bom", "blanks", "full-width", "bad answers", "long line"],
)
def test_untidy_input_gives_the_same_game(typed):
    done = run(*ANN, NATURAL_9, typed=typed)
    assert ending(done) == WON_300
    assert "resume" not in done.stdout


def test_a_bad_answer_gets_a_reason_and_a_blank_line_only_the_question():
    lines = run(*ANN, NATURAL_9, typed="\n12.50\n").stdout.splitlines()
    first = next(n for n, line in enumerate(lines) if "What is your bet" in line)
    question = lines[first]
    reason = '"12.50" is not a whole number. Give a whole number from 1 to 1,000.'
    assert lines[first : first + 4] == [question, question, reason, question]


def test_the_end_of_input_in_mid_hand_takes_no_chips_and_shows_no_hidden_card():
    done = run(*ANN, FIVE_AGAINST_SEVEN, typed="100\nl\n")
    assert ending(done, 4) == [
        "Ann has 1,000 chips, having broken even so far. A hand for 100 is waiting, "
        "and its bet is not yet deducted. Goodbye, Ann.",
        "The game is saved. To go on, run: baccarat-tui resume",
        "1. Ann - 1,000 chips - no hands played",
        "Banker - no hands played",
    ]
    assert "You cannot leave during a hand." in done.stdout
    assert "3S" not in done.stdout
    assert "The banker has 4C 3S and scores 7." in run("resume", typed="n\n").stdout


def test_the_coach_and_cards_in_words():
    said = run(*ANN, f"{FIVE_AGAINST_SEVEN} 4H", "--words", typed="100\nc\ny\nn\n").stdout
    assert "Ann has the two of hearts and the three of diamonds" in said
    assert "Coach: hit. The chance to win is 69%." in said
    assert "Standing is worth +26.7 chips on average, hitting +37.7." in said
    assert "Coach: hit on 5 was best; stand on 9 was best." in said


def test_a_seed_repeats_a_game_through_rebuilt_shoes():
    runs = [run("play", "--player", "Ann", "--seed", "9", typed="1\ns\ny\n" * 45) for _ in "ab"]
    assert runs[0].stdout == runs[1].stdout
    assert runs[0].stdout.count("it was rebuilt") == 2
    assert len(run_json("history", "--format", "json")) == 90


def test_a_name_that_the_encoding_lacks_is_no_crash(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = run_process("play", "--player", "Zoë", typed="l\n")
    assert ending(done)[0].startswith("1. Zo? - 1,000 chips")


def test_r_says_the_table_again():
    said = run(*ANN, FIVE_AGAINST_SEVEN, typed="100\nrepeat\nR\n").stdout
    assert said.count("Ann has 2H 3D and scores 5. The bet is 100.") == 2
    assert said.count("The banker shows 4C, with one card face down.") == 3


def test_a_match_in_plain_mode():
    stack = f"7H KD 4C 3S {NATURAL_9} 8S QD 2C 2D 9D KS 4D 2H"
    done = run(*ANN, stack, "--match", "--hands", "2", "--rivals", "1", typed="301\n100\ny\n10\n")
    for said in (
        "The rules are casino.",
        "Steady bets 150 and has 7H KD; the banker has 4C 3S.",
        "2 hands left. You lead by 150.",
        "The table limit is 300.",
        "Last hand! You lead by 150.",
    ):
        assert said in done.stdout
    assert done.stdout.count("play again?") == 1
    assert ending(done, 5) == [
        "Ann finishes 1st of 2, with 1,330 chips (+330). Congratulations, Ann!",
        "Ann wins the match.",
        "1. Ann - 1,330 chips - 2/2 = 100% wins",
        "2. Steady - 1,150 chips - 1/2 = 50% wins",
        "Banker - 1/4 = 25% wins",
    ]


def test_a_match_resumes_exactly_and_ends_at_once_when_the_last_person_leaves():
    match = ("play", "--player", "Ann", "--match", "--seed", "3")
    whole = run(*match, typed="20\ns\ny\n" * 5 + "l\n")
    run(*match, typed="20\ns\ny\n" * 3)
    rest = run("resume", typed="20\ns\ny\n" * 2 + "l\n")
    assert ending(rest, 6) == ending(whole, 6)
    assert ending(rest, 6)[0].endswith("the match.")
    assert "Ann" not in ending(rest, 6)[0]


def test_too_few_decks_for_the_stack_are_refused_with_the_cause():
    done = run("play", "--rules", "punto-banco", "--stack", "AS AS AS", typed="1\n2\n3\n")
    assert "AS appears 3 times, but 2 decks hold only 2." in done.stdout
    assert (done.returncode, "What are your stakes?" in done.stdout) == (0, True)


def test_a_quit_does_not_say_that_anyone_leaves():
    done = run(*ANN, NATURAL_9, typed="100\n")
    assert "Ann has 1,300 chips, having won 300 so far. Goodbye, Ann." in done.stdout


FLAGS = {
    "--player": ["Ann", "Bob", "Steady", "House", "Player 1", "[/]"],
    "--rules": list(RULE_SETS),
    "--decks": ["2", "3", "100"],
    "--chips": ["1", "2", "19", "1000000000"],
    "--stack": ["AS AS AS", "AS " * 8, NATURAL_9, "KS", ""],
    "--hands": ["1", "2", "3"],
    "--limit": ["1", "5", "1000000000"],
    "--rivals": ["0", "1", "3"],
    "--rival": ["Echo", "Professor", "Countess", "Doubler"],
    "--knockout": ["1", "2"],
    "--match": [],
    "--words": [],
}
ANSWERS = "1|2|3|9|12|13|0|all|b all|t all|p 1 t 1|pass|h|h|s|y|y|n|l|c|r|?|roads||1.5|-1|\0|\udcff"


@pytest.mark.parametrize("seed", range(4))
def test_no_flags_and_answers_lead_to_a_crash(home, seed):
    rng, played = random.Random(seed), 0
    for _ in range(25):
        flags = [
            word
            for flag in rng.choices(list(FLAGS), k=rng.randrange(6))
            for word in (flag, *rng.sample(FLAGS[flag], min(len(FLAGS[flag]), 1)))
        ]
        command = rng.choice([("play", "--seed", "1", *flags)] * 8 + [("resume",), ("tour",)])
        typed = "\n".join(rng.choices(ANSWERS.split("|"), k=30)).encode(errors="surrogateescape")
        done = run(*command, typed=typed)
        assert not (home / "crash.log").exists(), (command, typed)
        played += " wins\n" in done.stdout
    assert played > 5
