from collections import Counter
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import step
from dicepeer.games.gears.board import Fate
from dicepeer.games.gears.rules import Shift
from dicepeer.rules.due import Choose
from dicepeer.rules.runner import Runner
from dicepeer.rules.text import render
from dicepeer.rules.view import Tap
from tests.games.gears.races import car, race

GAME, LOOKS = games.rules("gears"), games.looks("gears")


def view(script, *taps, seat=0):
    return LOOKS.view(script.sight(seat), [*map(Tap, taps)])


def told(script):
    sights = ((e, GAME.sight(e.after, e.secrets, 0)) for e in script.events)
    lines = (line for e, sight in sights for line in GAME.describe(e.what, e.before, sight))
    return [render(line.text, ["Ann", "Bo"]) for line in lines]


def test_a_gear_shows_each_landing_with_its_bill_or_spin():
    shown = view(race(car(6, 4, wear=2), car(15, 1)))
    landings = [(e.rolls, e.position, e.fate, e.bill) for e in shown.board.gears[3].landings]
    assert landings == [
        ((7,), 13, Fate.STOP, 0),
        ((8, 9), 14, Fate.STOP, 0),
        ((10,), 16, Fate.BILL, 2),
        ((11,), 17, Fate.SPIN, 0),
        ((12,), 18, Fate.SPIN, 0),
    ]
    assert str(shown.targets[3].preview) == "50% to bank a stop, 17% to pay wear, 33% to spin."


def assert_previews_come_true(runner):
    """Plays every face of every gear from here, and gives the fates that were foretold."""
    seat, s = runner.position.seat, runner.position.state
    for gear in LOOKS.view(runner.sight(seat), ()).board.gears:
        assert gear.open == (Shift(gear.number) in runner.sight(seat).legal())
        if not gear.open:
            continue
        shifted = runner.move(seat, Shift(gear.number))
        assert LOOKS.view(shifted.sight(None), ()).board.gears[gear.number - 1].landings == (
            gear.landings
        )
        foretold = {roll: landing for landing in gear.landings for roll in landing.rolls}
        for face in shifted.position.dice[0].faces:
            moved, landing = shifted.roll([face]).events[1].after.state, foretold[face]
            driven, spins = moved.cars[seat], landing.fate is Fate.SPIN
            assert moved.last.drive.reached == landing.position
            assert (driven.position < landing.position) == spins
            assert driven.sits_out == 4 * spins
            assert driven.wear == (0 if spins else s.car.wear - gear.cost - landing.bill)
            assert (moved.winner == seat) == (landing.fate is Fate.FLAG)
            yield landing.fate


@pytest.mark.parametrize("track", ["oval", "forest", "harbour"])
@pytest.mark.parametrize("races", [1, pytest.param(12, marks=pytest.mark.slow)])
def test_the_preview_always_equals_what_then_happens(track, races):
    random, seen = Random(races), Counter()
    for _ in range(races):
        runner = Runner.start(GAME, 6, {"track": track, "laps": 1 + (races > 1)}, range(6))
        while not runner.over:
            if isinstance(runner.position, Choose):
                seen.update(assert_previews_come_true(runner))
            runner = step(runner, games.judge("gears"), [Level.EASY] * 6, random)
    assert set(seen) == set(Fate)


def test_each_gear_shows_its_faces_and_what_the_shift_costs():
    gears = view(race(car(1, 4))).board.gears
    assert [gear.cost for gear in gears] == [2, 1, 0, 0, 0]
    assert [face.value for face in gears[1].faces] == [2, 3, 3, 4, 4, 4]


def test_an_illegal_gear_is_a_target_that_names_its_rule():
    refusals = [target.refusal for target in view(race(car(1, 3, wear=0))).targets]
    assert [refusal and str(refusal) for refusal in refusals] == [
        "3rd to 1st costs 1 wear, and you have 0.",
        None,
        None,
        None,
        "Go up at most one gear a turn. You are in 3rd.",
    ]


def test_one_tap_shifts():
    assert view(race(car(1, 2)), "gear-3").moves == (Shift(3),)


@pytest.mark.parametrize(("wear", "suggested"), [(4, ["gear-3"]), (3, [])])
def test_an_enter_from_habit_holds_the_gear_but_never_risks_a_spin(wear, suggested):
    targets = view(race(car(10, 3, wear=wear))).targets
    assert [target.id for target in targets if target.suggested] == suggested


def test_the_board_shows_the_fuse_the_stops_and_the_turns_to_sit_out():
    script = race(car(26, 2, wear=5), car(10, 3, wear=0)).play("gear 2; dice 2; gear 3; dice 8")
    mine, theirs = view(script).board.racers
    assert (mine.wear, mine.stops, mine.stops_needed) == (5, 1, 2)
    assert (theirs.sits_out, str(theirs.note)) == (4, "Out for 4 turns")
    assert str(view(script).prompt.detail).endswith("This corner needs 1 more stop.")


def test_the_last_move_stays_marked():
    last = view(race(car(1, 3)).play("gear 3; dice 7; gear 1")).board.last
    assert (last.seat, last.drive.start, last.drive.car.position) == (0, 1, 8)


def test_the_log_tells_of_a_block_a_bill_and_a_spin_in_that_order():
    script = race(car(12, 5, wear=17), car(32, 1), laps=3).play("gear 5; dice 20")
    assert told(script) == [
        "Ann rolled 20.",
        "Ann was blocked, and dropped back to space 31.",
        "Ann overshot a corner and paid 17 wear.",
        "Ann could not pay 1 wear, and spun to space 30!",
    ]


def test_the_ending_gives_the_margin_and_each_turns_gear():
    script = race(car(57, 2), car(50, 1), laps=1).play("gear 3; dice 4")
    ending = LOOKS.ending(script.events, 0)
    assert render(ending.summary, ["Ann", "Bo"]) == "Ann took the flag, 11 spaces ahead."
    assert [[turn.gear for turn in trace.turns] for trace in ending.board.traces] == [[3], []]
