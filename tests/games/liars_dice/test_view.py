from dicepeer.games.liars_dice.game import GAME
from dicepeer.games.liars_dice.rules import Showdown
from dicepeer.games.liars_dice.view import LOOKS
from dicepeer.rules.view import Tap
from tests.games.liars_dice.test_rules import CUPS, table


def seen(game, seat, *taps):
    return LOOKS.view(game.sight(seat), [Tap(tap) for tap in taps])


def faces(view):
    return [[die.face for die in cup.dice] for cup in view.board.table.cups]


def story(lines):
    game = table()
    return [event for line in lines.split(";") for event in game.play(line).events]


def test_a_seat_sees_only_its_own_dice_and_only_those_of_this_round():
    game = table(f"{CUPS}; bid 4 4")
    assert faces(seen(game, 0)) == [[1, 2, 4, 4, 6], []]
    assert faces(seen(game, None)) == [[], []]
    assert faces(seen(game.play("challenge; dice 6 6 6 6 6"), 1)) == [[], []]


def test_the_chance_of_a_bid_counts_the_dice_that_the_seat_can_see():
    game = table(f"{CUPS}; bid 4 4")
    one_of_five, three_of_five = 1 - (2 / 3) ** 5, (40 + 10 + 1) / 3**5
    percents = [seen(game, seat).board.table.percent for seat in range(2)]
    assert percents == [round(100 * one_of_five), round(100 * three_of_five)]


def test_a_long_shot_is_not_rounded_to_nothing():
    assert [seen(table(f"{CUPS}; bid {n} 4"), 0).board.table.percent for n in (8, 9)] == [1, 0]


def test_a_bid_takes_two_taps():
    assert [*map(GAME.write, seen(table(CUPS), 0, "face-4", "count-3").moves)] == ["bid 3 4"]


def test_taps_reach_every_legal_move_and_no_other():
    game = table("; ".join(["dice 1 2 3 4 5"] * 6) + "; bid 2 5", seats=6)
    reached, paths, shown = set(), [()], set()
    for taps in paths:
        view = seen(game, 1, *taps)
        reached |= {*map(GAME.write, view.moves)}
        if not view.moves and view.board.bidding not in shown:
            shown.add(view.board.bidding)
            paths += [(*taps, target.id) for target in view.targets if not target.refusal]
    assert reached == set(game.legal)


def test_the_dice_that_count_are_numbered_in_the_order_that_the_cups_lift():
    *_, lifted, _ = story(f"{CUPS}; bid 5 4; challenge")
    shown = LOOKS.view(GAME.sight(lifted.after, {}, None), ()).board.table
    assert [[die.number for die in cup.dice] for cup in shown.cups] == [
        [2, 0, 3, 4, 0],
        [0, 0, 0, 1, 0],
    ]
    assert str(shown.result.finding) == "The bid of 5 fours fails: the cups have 4."


def test_the_last_challenge_stays_in_view_through_the_next_round():
    game = table(f"{CUPS}; bid 4 4; challenge; dice 2 2 2 2 2; dice 3 3 3 3; bid 1 3")
    assert str(seen(game, 0).board.table.last.penalty) == "seat 1 challenged it, and lost a die."


def test_the_ending_shows_every_cup_and_who_bluffed():
    events = story(f"{CUPS}; bid 1 3; bid 2 6; challenge")
    assert isinstance(events[-1].what, Showdown)
    [played] = LOOKS.ending(events, 0).board.rounds
    assert [(cup.counted, cup.bluffed) for cup in played.cups] == [((1, 6), False), ((), True)]
