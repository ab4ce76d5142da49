from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.rules.view import Tap
from tests.games.scripts import Script

STOCK = "dice 10; dice 30; dice 20; dice 50; dice 60; dice 70; dice 80; dice 90"
"""Venue 1 holds 30, 20 and 10, and the others 50 to 90."""


def venues(lines="", seats=3):
    return Script("venues", f"{STOCK}; {lines}", seats)


def put(face, count, of=8):
    """Rolls this many of a face, with the other dice 6s, and places them."""
    return f"dice {f'{face} ' * count}{'6 ' * (of - count)}; place {face}"


def weights(game):
    [die] = game.dice
    return dict(zip(die.faces, die.weights, strict=True))


def test_notes_are_drawn_from_a_deck_of_54_by_the_table():
    game = Script("venues")
    deck = {10: 6, 20: 8, 30: 8, 40: 6, 50: 6, 60: 5, 70: 5, 80: 5, 90: 5}
    assert (weights(game), game.seat) == (deck, None)
    game.play("; ".join(["dice 90"] * 5))
    game.refuses("dice 90", "no face")
    assert sum(weights(game).values()) == 49


def test_each_venue_draws_until_it_holds_50():
    notes = [venue.notes for venue in venues().state.venues]
    assert notes == [(30, 20, 10), (50,), (60,), (70,), (80,), (90,)]


def test_all_dice_of_a_face_that_was_rolled_are_placed():
    game = venues("dice 1 1 1 2 2 3 3 3")
    assert game.legal == ["place 1", "place 2", "place 3"]
    game.refuses("place 4", "rolled no 4")
    assert len(game.play(f"place 1; {put(2, 1)}; {put(2, 1)}").dice) == 5


def test_piles_take_notes_largest_first_and_the_lowest_are_left_over():
    game = venues(f"{put(1, 8)}; {put(1, 3)}; {put(2, 8)}")
    assert (game.seat, game.scores) == (1, [0, 0, 0])
    assert game.play(put(6, 5, 5)).scores == [30, 20 + 90, 50]


def test_equal_piles_are_removed_and_a_smaller_one_takes_the_best_note():
    assert venues(f"{put(1, 8)}; {put(1, 8)}; {put(1, 1)}; {put(2, 7, 7)}").scores == [0, 0, 80]


def test_a_tie_can_be_broken_and_made_again():
    tie = f"{put(5, 4)}; {put(5, 4)}; {put(2, 8)}; {put(5, 4, 4)}"
    assert venues(f"{tie}; {put(5, 4, 4)}").scores == [0, 0, 50]
    assert venues(f"{tie}; {put(3, 4, 4)}").scores == [80, 60, 50]


def test_four_rounds_each_with_a_whole_deck_and_the_next_opener():
    game, a_round = venues(), f"{put(2, 8)}; {put(3, 8)}; {put(4, 8)}"
    for opener in (1, 2, 0):
        assert sum(weights(game.play(a_round)).values()) == 54
        assert game.play(STOCK).seat == opener
    assert (game.play(a_round).scores, game.places) == ([230, 240, 250], [3, 2, 1])


def test_with_two_seats_neutral_dice_are_rolled_last_and_form_one_pile_that_ties():
    game = venues("dice 5 5 5 5 5 5 5 5 5 5 5 5; place 5; dice 5 6 6 6 6 6 6 6 5 5 5 5", seats=2)
    assert game.play(f"place 5; {put(2, 7, 7)}").scores == [0, 80 + 50]


def test_a_seat_plays_on_with_only_neutral_dice_and_their_note_is_gone():
    game = venues("dice 2 2 2 2 2 2 2 2 6 6 6 6; place 2; dice 3 3 3 3 3 3 3 3 3 3 3 3; place 3", 2)
    assert (game.seat, len(game.dice)) == (0, 4)
    assert game.play(put(6, 4, 4)).scores == [50, 60]


def test_a_leavers_pile_stays_and_earns_for_nobody():
    game = venues(f"{put(1, 8)}; leave 0; {put(1, 7)}; {put(2, 8)}; {put(6, 1, 1)}")
    assert game.scores == [0, 110, 50]


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_previews_equal_what_the_move_then_does_and_dice_are_conserved(seats):
    game, random, looks, seen = (
        Script("venues", seats=seats),
        Random(seats),
        games.looks("venues"),
        set(),
    )
    while not game.places:
        if game.dice:
            game.play("dice " + " ".join(str(random.choice(die.faces)) for die in game.dice))
            continue
        seat, sight = game.seat, game.sight(game.seat)
        for move in sight.legal():
            shown = looks.view(sight, [Tap(f"key-{move.face}")]).board.venues[move.face - 1]
            after = game.runner.move(seat, move).events[0].after.state
            venue = after.venues[move.face - 1]
            mine, neutral = venue.piles[seat], venue.piles[-1]
            level = {size for size in venue.piles if size and venue.piles.count(size) > 1}
            ahead = sum(size > mine and size not in level for size in venue.piles)
            note = (*venue.notes, *[0] * 6)[ahead] if mine and mine not in level else 0
            wipes = mine in level or (not note and shown.key.neutral > 0 and neutral in level)
            assert (shown.key.note, shown.key.wipes) == (note, wipes)
            flags = {pile.claim.owner: (pile.claim.dice, pile.claim.tied) for pile in shown.piles}
            sizes = zip([*range(seats), -1], venue.piles, strict=True)
            assert flags == {owner: (size, size in level) for owner, size in sizes if size}
            assert sum(pile.dashed for pile in shown.piles) == shown.key.own + shown.key.neutral
            placed = sum(sum(each.piles) for each in after.venues)
            left = sum(each.own + each.neutral for each in after.unplaced)
            assert placed + left == seats * (12 if seats == 2 else 8)
            seen.add("wipes" if wipes else bool(note))
        game.play(random.choice(game.legal))
    assert seen == {"wipes", True, False}


def test_a_key_previews_and_a_second_tap_places():
    view, sight = games.looks("venues").view, venues("dice 1 1 1 2 2 3 3 3").sight(0)
    assert not view(sight, [Tap("key-1"), Tap("key-2")]).moves
    for second in ("key-2", "place"):
        assert view(sight, [Tap("key-2"), Tap(second)]).moves[0].face == 2


def test_the_normal_bot_takes_a_rich_venue_cheaply():
    game = venues("dice 1 1 1 1 2 2 2 6")
    assert choose(Level.NORMAL, games.judge("venues"), game.sight(0), Random(0)).face == 6


def test_a_die_selects_its_face_and_only_the_venue_places_it():
    view, sight = games.looks("venues").view, venues("dice 3 3 3 2 2 1 1 1").sight(0)
    twice = view(sight, [Tap("die-3"), Tap("die-4")])
    assert (twice.board.selected, twice.moves) == (2, ())
    assert view(sight, [Tap("die-3"), Tap("key-2")]).moves[0].face == 2


def test_the_last_placing_stays_marked():
    sight = venues(f"{put(2, 3)}; {put(4, 1)}; dice 1 1 1 1 1 1 1 1").sight(2)
    shown = games.looks("venues").view(sight, []).board.venues
    assert [venue.placed_by for venue in shown] == [None, None, None, 1, None, None]
