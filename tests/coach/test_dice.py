from random import Random

import pytest

from dicepeer.coach.dice import chi_squared_tail, dice_report, tally
from dicepeer.coach.pairs import usual_counts
from tests.protocol.circle import Circle


def thrown(random, count, weights=(1,) * 6):
    faces = random.choices(range(6), weights, k=count)
    return tuple(faces.count(face) for face in range(6))


@pytest.mark.parametrize(
    ("x", "tail"), [(1.610, 0.9), (11.070, 0.05), (15.086, 0.01), (20.515, 0.001)]
)
def test_the_tail_is_that_of_the_published_table_for_five_degrees_of_freedom(x, tail):
    assert chi_squared_tail(x) == pytest.approx(tail, rel=0.002)


def test_fair_dice_are_called_unusual_and_leave_the_band_about_once_in_a_hundred():
    random, unusual, outside = Random(0), 0, 0
    for _ in range(1000):
        report = dice_report([{who: thrown(random, 300) for who in ("you", "friends", "bots")}])
        unusual += "look fair" not in str(report.conclusion)
        yours = report.samples[0]
        outside += not all(yours.fewest <= count <= yours.most for count in yours.counts)
    assert 2 <= unusual <= 22
    assert 2 <= outside <= 22


def test_loaded_dice_are_named():
    random = Random(0)
    tallies = [{"you": thrown(random, 600)}, {"bots": thrown(random, 600, (1, 1, 1, 1, 1, 2))}]
    assert str(dice_report(tallies).conclusion).startswith("The bots' dice are more uneven")


def test_a_few_dice_say_nothing():
    assert "Too few" in str(dice_report([{"you": (0, 0, 0, 0, 0, 29)}]).conclusion)


def test_each_die_counts_for_whoever_threw_it():
    circle = Circle("waterdice", [2, 1])
    circle.run()
    log, faces = circle.players[0].log, {"P00": [], "P01": [], "P10": []}
    for event in (event for step in log.steps for event in step.events):
        faces[log.chairs[event.before.seat].name] += getattr(event.what, "faces", ())
    counts = [tuple(faces[name].count(face) for face in range(1, 7)) for name in faces]
    assert [tally(log, 0)[who] for who in ("you", "bots", "friends")] == counts


def test_throws_of_two_dice_are_counted_by_their_totals_and_as_doubles():
    circle = Circle("backgammon", [1, 1])
    circle.run()
    log = circle.players[0].log
    own = [s.roll.faces for s in log.steps if s.roll and s.roll.seat in log.seats_of(0)]
    pairs = dice_report([tally(log, 0), {"you": (1,) * 6}]).samples[0].pairs
    assert pairs.totals == tuple([*map(sum, own)].count(total) for total in range(2, 13))
    assert pairs.doubles == sum(first == second for first, second in own) > 0


@pytest.mark.parametrize(
    ("tries", "surprise", "band"), [(0, 0.01, (0, 0)), (20, 0.05, (6, 14)), (100, 0.01, (37, 63))]
)
def test_a_band_is_that_of_the_sign_tests_published_table(tries, surprise, band):
    assert usual_counts(tries, 0.5, surprise) == band
