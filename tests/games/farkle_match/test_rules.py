import pytest

from dicepeer import games
from dicepeer.rules.errors import Illegal
from dicepeer.rules.view import Tap
from tests.games.scripts import Script

FARKLE = "dice 2 2 3 3 4 6"
HUNDRED = "dice 1 2 3 3 4 6; keep 1"
THOUSAND = "dice 1 1 1 2 3 4; keep 1 1 1; bank"
RUN = "dice 1 2 3 4 5 6; keep 1 2 3 4 5 6; bank"


def test_banking_adds_the_turn_and_a_farkle_adds_nothing():
    game = Script("farkle-match", f"{THOUSAND}; {FARKLE}; {HUNDRED}; roll; dice 2 3 3 4 6")
    assert (game.scores, game.seat) == ([1000, 0], 1)


def test_under_the_opening_the_next_roll_is_forced():
    game = Script("farkle-match", HUNDRED)
    assert len(game.dice) == 5
    game.refuses("bank", "A roll is due")
    assert game.play("dice 4 4 4 2 3; keep 4 4 4").legal == ["roll", "bank"]


def test_once_a_seat_has_banked_it_may_bank_any_points():
    game = Script("farkle-match", f"{THOUSAND}; {FARKLE}; {HUNDRED}; bank; {HUNDRED}")
    assert (game.scores, game.legal) == ([1100, 0], None)


def test_an_opening_of_0_allows_any_bank():
    assert Script("farkle-match", f"{HUNDRED}; bank", opening=0).scores == [100, 0]


def test_the_board_refuses_an_early_bank_and_sends_only_the_keep():
    sight, view = (
        Script("farkle-match", "dice 1 2 3 3 4 6").sight(0),
        games.looks("farkle-match").view,
    )
    targets = {target.id: target for target in view(sight, [Tap("die-0")]).targets}
    assert str(targets["bank"].refusal) == "Your first bank needs 500 points. Roll on."
    assert targets["roll"].suggested
    moves = view(sight, [Tap("die-0"), Tap("roll")]).moves
    assert [*map(games.rules("farkle-match").write, moves)] == ["keep 1"]


def test_every_other_seat_has_one_last_turn_and_passing_the_target_adds_none():
    game = Script("farkle-match", f"{FARKLE}; {THOUSAND}; {RUN}", seats=3, target=1000)
    assert (game.places, game.seat) == (None, 0)
    assert game.play(THOUSAND).places == [2, 2, 1]


@pytest.mark.parametrize(
    ("leaving", "places"),
    [(f"leave 0; {RUN}; {FARKLE}", [3, 1, 2]), (f"leave 2; {RUN}", [2, 1, 3])],
)
def test_the_last_turns_go_on_without_a_leaver(leaving, places):
    assert Script("farkle-match", f"{THOUSAND}; {leaving}", seats=3, target=1000).places == places


@pytest.mark.parametrize(("key", "value", "least"), [("opening", -50, 0), ("target", 0, 1)])
def test_an_option_out_of_range_is_refused_by_name(key, value, least):
    with pytest.raises(Illegal, match=f"{key} is a whole number from {least} to"):
        Script("farkle-match", **{key: value})
