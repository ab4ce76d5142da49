from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.rules.view import Tap
from tests.games.scripts import Script

FORFEIT = "; ".join(f"dice {'6 ' * n}1; pen none" for n in range(5, 0, -1))


def sheepdog(lines="", seats=2, **options):
    return Script("sheepdog", lines, seats, **options)


def penning(face, count):
    """A whole turn."""
    return f"dice {f'{face} ' * 6}; pen {f'{face} ' * count}" + "; stop" * (count < 5)


def hand(game):
    return game.state.turn.pen.hand.dice


def test_a_roll_allows_some_or_all_of_the_matches_or_one_sum_or_nothing():
    legal = sheepdog("dice 5 5 1 4 4 5").legal
    assert sorted(legal) == ["pen 1 4", "pen 5", "pen 5 5", "pen none"]


@pytest.mark.parametrize("faces", ["1 4 5", "1 2 3 4", "2 3 5", "4"])
def test_two_sums_or_a_sum_with_a_match_are_refused(faces):
    sheepdog("dice 1 2 3 4 5 5").refuses(f"pen {faces}", "one group that adds up")


def test_after_one_penning_a_seat_stops_or_rolls_the_rest_and_the_dog():
    game = sheepdog("dice 3 3 3 1 1 3; pen 3 3")
    game.refuses("pen 3", "one penning")
    assert len(game.play("roll").dice) == 3 + 1


def test_penning_nothing_is_a_move_even_when_forced_and_costs_a_die_and_a_roll():
    game = sheepdog("dice 6 6 6 6 6 1")
    game.refuses("stop", "even if none")
    assert (game.legal, len(game.play("pen none").dice)) == (["pen none"], 4 + 1)


def test_losing_the_last_die_outside_the_pen_forfeits_it():
    game = sheepdog(f"dice 6 6 6 6 1 6; pen 6 6 6 6; roll; dice 3 3; pen none; {penning(1, 1)}")
    assert game.scores == [0, 2]


def test_penning_the_last_die_ends_the_turn_with_the_pen_standing():
    game = sheepdog("dice 6 6 6 6 1 6; pen 6 6 6 6; roll; dice 3 3; pen 3")
    assert (game.seat, game.play(penning(6, 4)).scores) == (1, [2, 1])


def test_only_a_2_under_a_dog_of_2_is_wild():
    six = "dice 6 1 1 1 1 6; pen 6; roll"
    assert hand(sheepdog(f"{six}; dice 2 2 1 1 2; pen 2 2")) == (6, 6, 6)
    assert hand(sheepdog(f"{six}; dice 2 2 1 1 2; pen 1 1")) == (1, 1, 6)
    assert hand(sheepdog(f"{six}; dice 2 2 1 1 3; pen 1 2")) == (6, 2, 1)


def test_a_black_sheep_is_shown_with_the_value_that_it_takes():
    game = sheepdog("dice 4 4 1 1 1 4; pen 4 4; roll; dice 2 3 3 2; pen 2")
    pen = games.looks("sheepdog").view(game.sight(1), []).board.pen
    assert [(sheep.face, sheep.black) for sheep in pen] == [(4, False), (4, False), (4, True)]


def test_pens_earn_n_downward_with_ties_to_the_earlier_turn_and_nothing_for_a_forfeit():
    game = sheepdog(f"{penning(3, 2)}; {FORFEIT}; {penning(3, 2)}", seats=4)
    assert game.scores == [0, 0, 0, 0]
    assert game.play(penning(1, 3)).scores == [3, 0, 2, 4]
    assert (game.seat, game.state.first) == (1, 1)
    assert game.play("; ".join([penning(5, 1)] * 4)).scores == [4, 4, 5, 6]


@pytest.mark.parametrize(("seats", "rounds"), [(2, 6), (3, 6), (4, 8), (5, 5), (6, 6)])
def test_the_usual_rounds_let_each_seat_start_equally_often(seats, rounds):
    game = sheepdog("; ".join([penning(1, 1)] * (seats * rounds - 1)), seats)
    assert (game.places, game.play(penning(1, 1)).places) == (None, [1] * seats)


def test_the_highest_total_wins():
    assert sheepdog(f"{penning(1, 1)}; {penning(3, 1)}", rounds=1).places == [2, 1]


def test_a_leavers_pen_does_not_count():
    game = sheepdog(f"{penning(6, 5)}; leave 0; {penning(1, 1)}; {penning(3, 1)}", seats=3)
    assert game.scores == [0, 1, 2]


def test_the_five_dice_are_always_in_the_pen_in_the_field_or_strayed():
    game, random = sheepdog(seats=6), Random(0)
    while not game.places:
        faces = " ".join(random.choice("123456") for _ in game.dice or ())
        turn = game.play(f"dice {faces}" if faces else random.choice(game.legal)).state.turn
        assert len(turn.pen.white) + turn.pen.black + turn.loose + turn.strayed == 5


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("dice 6 6 6 1 5 6", "pen 6 6 6"),
        ("dice 2 2 1 1 5 2", "pen 2 2"),
        ("dice 6 6 6 6 1 6; pen 6 6 6 6", "stop"),
        ("dice 1 3 3 4 5 1; pen 1", "roll"),
    ],
)
def test_the_normal_bot_does_what_any_player_would(lines, move):
    game = sheepdog(lines)
    chosen = choose(Level.NORMAL, games.judge("sheepdog"), game.sight(0), Random(0))
    assert game.runner.game.write(chosen) == move


def seen(lines, *taps):
    return games.looks("sheepdog").view(sheepdog(lines).sight(0), [*map(Tap, taps)])


def test_tapping_a_sheep_offers_the_sets_that_it_is_in_and_refuses_the_other_sheep():
    view = seen("dice 2 3 5 2 1 5", "die-3")
    offers = {offer.target: offer.places for offer in view.board.offers}
    assert offers == {"pen-23": (1, 3), "pen-122": (0, 3, 4)}
    assert {target.id for target in view.targets if target.refusal} == {"die-2", "gate"}


def test_a_whole_set_goes_through_the_gate():
    assert [move.faces for move in seen("dice 2 3 5 2 1 5", "die-3", "die-1", "gate").moves] == [
        (2, 3)
    ]


@pytest.mark.parametrize(
    ("then", "fresh"),
    [("dice 1 3 6 6 4; pen 1 3", (0, 1)), ("dice 2 2 6 6 2; pen 2 2", (1, 2))],
)
def test_the_sheep_that_were_just_penned_are_marked(then, fresh):
    assert seen(f"dice 5 1 1 1 1 5; pen 5; roll; {then}").board.fresh == fresh
