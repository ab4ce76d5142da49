from fractions import Fraction
from itertools import product
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.craps.zones import ZONES
from dicepeer.rules.view import Tap
from tests.games.scripts import Script

STAKE = 60
"""Every payout on it is whole."""


def roll(*totals):
    """Even totals come the easy way where they can."""
    return "; ".join(f"ready; dice {max(1, t - 6)} {t - max(1, t - 6)}" for t in totals)


def craps(lines="", seats=1, **options):
    return Script("craps", lines, seats, **options)


def felt(game, seat=0):
    return {wager.zone.name: wager.amount for wager in game.state.spots[seat].bets.wagers}


def expected_gain(runner):
    """Until the bet is decided. A roll that leaves it as it was only starts the wait again."""
    start, gains = runner.position.state, []
    for dice in product(range(1, 7), repeat=2):
        after = runner.move(0, runner.game.parse("ready")).roll(dice)
        gain, state = after.scores[0] - runner.scores[0], after.position.state
        if gain or not state.bets.wagers:
            gains.append(Fraction(gain))
        elif state.bets != start.bets or (state.point and not start.point):
            gains.append(expected_gain(after))
    return sum(gains) / len(gains)


@pytest.mark.parametrize(
    ("zone", "edge"),
    [
        *product(("pass", "come"), [1.414]),
        *product(("dont-pass", "dont-come"), [1.364]),
        *product(("place-6", "place-8"), [1.515]),
        *product(("place-5", "place-9"), [4]),
        *product(("place-4", "place-10"), [6.667]),
        ("field", 2.778),
        *product(("hard-6", "hard-8"), [9.091]),
        *product(("hard-4", "hard-10", "any-craps", "three", "eleven"), [11.111]),
        *product(("two", "twelve"), [13.889]),
        ("any-seven", 16.667),
    ],
)
def test_the_house_edge_of_each_bet_is_the_published_one(zone, edge):
    game = craps(f"{roll(5) * ('pass' not in zone)}; bet {zone} {STAKE}")
    assert round(float(-100 * expected_gain(game.runner) / STAKE), 3) == edge


@pytest.mark.parametrize("number", [4, 5, 6, 8, 9, 10])
@pytest.mark.parametrize("line", ["pass", "dont-pass", "come", "dont-come"])
def test_odds_have_no_edge(line, number):
    come = "come" in line
    point = roll(5 if number != 5 else 6) * come
    game = craps(f"{point}; bet {line} {STAKE}; {roll(number)}")
    plain = expected_gain(game.runner)
    game.play(f"bet {line}-odds{f'-{number}' * come} {STAKE}")
    assert expected_gain(game.runner) == plain


@pytest.mark.parametrize(
    ("lines", "gain"),
    [
        (f"bet pass 10; {roll(11)}", 10),
        (f"bet pass 10; {roll(12)}", -10),
        (f"bet pass 10; {roll(4, 11, 2, 4)}", 10),
        (f"bet pass 10; {roll(4, 7)}", -10),
        (f"bet dont-pass 10; {roll(3)}", 10),
        (f"bet dont-pass 10; {roll(12)}", 0),
        (f"bet dont-pass 10; {roll(4, 12, 7)}", 10),
        (f"{roll(4)}; bet dont-come 10; {roll(12)}", 0),
        (f"bet pass 10; {roll(4)}; bet pass-odds 10; {roll(4)}", 30),
        (f"bet pass 10; {roll(9)}; bet pass-odds 5; {roll(9)}", 17),
        (f"bet pass 10; {roll(6)}; bet pass-odds 9; {roll(6)}", 20),
        (f"bet dont-pass 10; {roll(10)}; bet dont-pass-odds 21; {roll(7)}", 20),
        (f"bet field 10; {roll(2)}", 20),
        (f"bet field 10; {roll(12)}", 30),
        (f"{roll(4)}; bet hard-8 10; {roll(8)}", -10),
    ],
)
def test_a_decided_bet_is_paid_rounding_down_and_comes_off(lines, gain):
    game = craps(lines)
    assert (game.scores, felt(game)) == ([gain], {})


def test_a_winning_place_or_hardway_bet_stays_and_its_winnings_come_back_at_once():
    game = craps(f"{roll(5)}; bet place-4 10; bet hard-4 10; ready; dice 2 2")
    assert felt(game) == {"place-4": 10, "hard-4": 10}
    assert game.state.purse.chips == 980 + 18 + 70


@pytest.mark.parametrize("dice", ["3 4", "3 3", "2 4"])
def test_place_bets_and_hardways_are_off_on_a_come_out(dice):
    game = craps(f"bet place-6 12; bet hard-6 10; ready; dice {dice}")
    assert (game.scores, felt(game)) == ([0], {"place-6": 12, "hard-6": 10})


@pytest.mark.parametrize(
    ("line", "total", "gain"),
    [("come", 7, -10), ("come", 10, 10), ("dont-come", 7, 20), ("dont-come", 10, -30)],
)
def test_on_a_come_out_come_odds_are_returned_and_dont_come_odds_work(line, total, gain):
    game = craps(f"{roll(4)}; bet {line} 10; {roll(10)}; bet {line}-odds-10 20; {roll(4, total)}")
    assert (game.scores, felt(game)) == ([gain], {})


def test_a_come_bet_moves_to_its_number_as_the_one_there_is_paid():
    game = craps(f"{roll(4)}; bet come 10; {roll(9)}; bet come 25; {roll(9)}")
    assert (game.scores, felt(game)) == ([10], {"come-9": 25})


@pytest.mark.parametrize(
    ("line", "point", "most"),
    [("pass", 10, 30), ("pass", 5, 40), ("pass", 8, 50), ("dont-pass", 4, 60)],
)
def test_odds_are_limited_in_all(line, point, most):
    game = craps(f"bet {line} 10; {roll(point)}; bet {line}-odds 5")
    game.refuses(f"bet {line}-odds {most - 4}", f"{most} in all")
    assert felt(game.play(f"bet {line}-odds {most - 5}"))[f"{line}-odds"] == most


@pytest.mark.parametrize(
    ("lines", "move", "because"),
    [
        (roll(4), "bet pass 10", "only on a come-out"),
        (roll(4), "bet dont-pass 10", "only on a come-out"),
        ("", "bet come 10", "only with a point on"),
        ("", "bet dont-come 10", "only with a point on"),
        (roll(4), "bet come-6 10", "only from Come"),
        ("bet pass 10", "bet pass-odds 10", "has its number"),
        (roll(4), "bet come-odds-6 10", "has its number"),
        ("bet field 995", "bet pass 10", "you have 5"),
        ("", "bet field 0", "at least 1"),
        ("", "bet place-7 10", "is no zone"),
        ("", "take field", "no chips there"),
        (f"bet pass 10; {roll(4)}", "take pass", "must ride"),
        (f"bet pass 10; {roll(4)}", "finish", "cannot finish"),
        (f"{roll(4)}; bet come 10; {roll(6, 4)}", "take come-6", "must ride"),
        (f"{roll(4)}; bet come 10; {roll(6, 4)}", "finish", "cannot finish"),
    ],
)
def test_what_is_refused_and_why(lines, move, because):
    craps(lines).refuses(move, because)


def test_any_other_bet_can_be_taken_down_with_its_odds_and_finishing_takes_all():
    game = craps(f"bet dont-pass 10; {roll(4)}; bet dont-pass-odds 20; bet come 5; bet place-6 6")
    assert felt(game.play("take dont-pass; take come")) == {"place-6": 6}
    assert (game.play("finish").scores, game.places) == ([0], [1])


def test_all_share_each_roll_and_the_shooter_changes_only_on_a_seven_out():
    game = craps("bet field 10; ready; bet field 20", seats=2)
    shooters = []
    for dice in ("2 2", "2 2", "3 4", "2 2", "3 4", "1 1"):
        shooters.append(game.play("ready").seat)
        game.play(f"dice {dice}; ready")
    assert (shooters, game.scores) == ([0, 0, 0, 0, 0, 1], [10, 20])


def test_a_seat_is_out_only_once_it_has_nothing_in_hand_or_on_the_felt():
    game = craps(f"bet pass 1000; {roll(4)}")
    assert game.legal == ["ready"]
    assert (game.play(roll(7)).scores, game.places) == ([-1000], [1])


def test_a_leaver_loses_what_is_on_the_felt_and_the_dice_pass_on():
    game = craps("bet pass 100; ready; ready; leave 0", seats=2)
    assert (game.scores, game.seat, len(game.dice)) == ([-100, 0], 1, 2)


def test_a_bot_that_is_due_to_finish_bets_no_more_and_finishes_once_it_may():
    game, made = craps(), []
    for dice in (None, "2 2", "1 1", "2 2", None):
        move = choose(Level.RANDOM, games.judge("craps"), game.sight(0), Random(0), rounds=1)
        made.append(game.runner.game.write(move))
        game.play(made[-1] + (f"; dice {dice}" if dice else ""))
    assert made == ["bet pass 100", "ready", "ready", "ready", "finish"]


def test_random_play_on_every_zone_keeps_each_purse_equal_to_its_felt():
    game, random, used = craps(seats=2, stake=1_000_000), Random(1), set()
    for _ in range(4000):
        if game.dice:
            game.play(f"dice {random.randint(1, 6)} {random.randint(1, 6)}")
        else:
            moves = [move for move in game.legal if move != "finish"]
            game.play("ready" if random.random() < 0.25 else random.choice(moves))
        for seat, purse in enumerate(game.state.bank.purses):
            assert purse.riding == sum(felt(game, seat).values())
            used |= felt(game, seat).keys()
    assert len(used) > len(ZONES) - 8


def view(lines, *taps):
    return games.looks("craps").view(craps(lines).sight(0), [*map(Tap, taps)])


def sent(lines, *taps):
    return [*map(games.rules("craps").write, view(lines, *taps).moves)]


def test_taps_lay_out_bets_that_are_sent_together():
    taps = "zone-pass", "zone-pass", "chip-5", "zone-field", "zone-two", "take", "zone-two"
    assert sent("", *taps) == []
    assert sent("", *taps, "ready") == [
        "bet pass 50",
        "bet field 5",
        "bet two 5",
        "take two",
        "ready",
    ]


def test_one_tap_repeats_the_bets_that_came_off():
    lines = f"{roll(5)}; bet place-6 12; bet field 7; {roll(6)}"
    assert sent(lines, "again", "ready") == ["bet field 7", "ready"]


def test_each_bet_shows_its_result_after_the_roll():
    zones = view(f"bet dont-pass 10; bet field 10; bet two 5; {roll(12)}").board.zones
    results = {name: zone.result for name, zone in zones.items() if zone.result is not None}
    assert results == {"dont-pass": 0, "field": 30, "two": -5}


def test_bets_are_told_in_words_and_those_since_the_roll_are_marked():
    board = view(f"bet pass 10; {roll(4)}; bet place-6 12").board
    assert [*map(str, board.layouts)] == ["seat 0 has 10 on Pass, 12 on Place 6."]
    assert [name for name, zone in board.zones.items() if zone.fresh] == ["place-6"]
