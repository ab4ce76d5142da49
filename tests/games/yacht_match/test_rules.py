from dicepeer import games
from dicepeer.games.yacht.card import BOXES
from tests.games.scripts import Script

POOR = "dice 1 1 2 4 6"
"""It scores 2 + 2 + 4 + 6 in the upper boxes, 14 in Chance, and nothing else."""


def all_but(*boxes, seats=2):
    """Every seat has filled every other box with the same poor dice."""
    turns = (f"{POOR}; score {box.value}" for box in BOXES if box.value not in boxes)
    return Script("yacht-match", "; ".join(turn for turn in turns for _ in range(seats)), seats)


def test_seats_take_turns_with_no_bet():
    game = Script("yacht-match", "dice 3 3 5 1 2; hold 3 3; dice 3 6 6; score full-house", seats=3)
    assert (game.scores, game.seat, len(game.dice)) == ([25, 0, 0], 1, 5)
    game.play(POOR).refuses("bet 100", "is not a move")


def test_the_highest_card_wins_once_every_card_is_full():
    game = all_but("chance", seats=3).play("dice 6 6 6 5 5; score chance; " * 2)
    assert game.places is None
    game.play("dice 6 6 6 6 5; score chance")
    assert (game.scores, game.places) == ([42, 42, 43], [2, 2, 1])


def test_a_score_counts_the_bonus_and_further_yachts():
    game = Script("yacht-match")
    for face, box in ((6, "yacht"), (6, "sixes"), (5, "fives"), (4, "fours")):
        game.play(f"dice{f' {face}' * 5}; score {box}; {POOR}; score {box}")
    assert game.scores[0] == 50 + 30 + 25 + 20 + 35 + 300


def test_the_others_play_on_when_the_mover_leaves():
    game = Script("yacht-match", f"{POOR}; score chance; {POOR}; leave 1", seats=3)
    game.play(f"{POOR}; score ones")
    assert (game.seat, game.state.round) == (0, 2)
    assert game.play("leave 0").places == [2, 3, 1]


def test_the_ending_says_by_how_much():
    game = all_but("chance").play(f"dice 6 6 6 5 5; score chance; {POOR}; score chance")
    summary = games.looks("yacht-match").ending(game.events, 0).summary
    assert str(summary) == "seat 0 scored 42, and won by 14."
