"""What is shown is what the rules then do."""

from itertools import pairwise

import pytest

from dicepeer.games.golf.course import Terrain, course
from dicepeer.games.golf.scenery import outline, point
from dicepeer.games.golf.shots import FULL_SWING_YARDS, SHORT_GAME_PERCENT, Ball, Club
from dicepeer.games.golf.view import LOOKS, view
from dicepeer.rules.pages import page_source
from dicepeer.rules.text import render
from dicepeer.rules.view import Tap
from tests.games.golf.rounds import practice


def shown(game):
    return view(game.sight(0), ())


def summaries(game):
    return {slot.club: render(slot.summary) for slot in shown(game).board.bag if slot.pips}


def check_previews(hole, stride):
    """Plays every face of every club from many lies, and gives the clubs and lies that it met."""
    met = set()
    for at in {*range(0, hole.pin + 400, stride), hole.pin - 9, hole.pin + 180, hole.pin - 181}:
        if hole.terrain(at) is Terrain.WATER or abs(hole.pin - at) <= 3:
            continue
        game = practice(at, hole=hole)
        slots = [slot for slot in shown(game).board.bag if slot.pips]
        assert [f"club {slot.club}" for slot in slots] == game.legal
        unit = (1 if abs(hole.pin - at) <= 180 else 3) * (1 if at < hole.pin else -1)
        for slot in slots:
            met |= {slot.club, hole.terrain(at)}
            for face, pip in enumerate(slot.pips, 1):
                ball = game.runner.move(0, slot.club).roll([face]).events[1].after.state.ball
                spot = at + pip.distance * unit
                assert pip.spot[0] == spot
                if pip.ends is Terrain.WATER:
                    assert (ball, hole.terrain(spot)) == (Ball(at, 2), Terrain.WATER)
                else:
                    assert (ball.at, ball.finish or hole.terrain(ball.at)) == (spot, pip.ends)
    return met


def test_the_preview_is_where_the_ball_then_goes():
    assert check_previews(course().holes[2], 47) == {*Club, *Terrain} - {Terrain.WATER}


@pytest.mark.slow
def test_the_preview_is_where_the_ball_then_goes_on_every_hole():
    assert all(check_previews(hole, 19) >= {*Club} for hole in course().holes)


def test_the_bag_says_in_words_how_many_faces_reach_the_green_sand_or_water():
    assert summaries(practice(0))[Club.DRIVER] == "1 sand, 1 water, 4 grass"
    assert summaries(practice(0))[Club.WEDGE] == "6 rough"
    assert summaries(practice(253 * 3))[Club.MID_IRON] == "5 green, 1 fairway"
    assert summaries(practice(1180)) == {Club.PUTTER: "2 holed, 2 conceded, 2 green"}
    preview = shown(practice(0)).targets[0].preview
    assert str(preview) == "140 yd to 295 yd. Of six faces: 1 sand, 1 water, 4 grass."


def test_the_heading_gives_the_lie_and_what_it_takes_off():
    board = shown(practice(735)).board
    assert str(board.lie) == "155 yd to the pin, in the sand"
    assert str(board.terms) == "Each face in yards, 30% shorter from here"
    assert str(shown(practice(1200 - 181)).board.lie).startswith("61 yd")


def test_an_illegal_club_is_a_target_that_names_its_rule():
    refusals = {t.id: str(t.refusal) for t in shown(practice(600)).targets if t.refusal}
    assert refusals == {
        "driver": "The driver is only for the tee.",
        "putter": "The putter is only for the green.",
    }


def test_one_tap_takes_a_club():
    assert view(practice(0).sight(0), [Tap("mid-iron")]).moves == (Club.MID_IRON,)


def test_the_camera_closes_in_and_never_gives_the_roll_away():
    frames = [shown(practice(at)).board.frame for at in (0, 780, 1050, 1190)]
    assert all(a.right - a.left > b.right - b.left for a, b in pairwise(frames))
    runner = practice(1000, lines="club wood").runner
    rolled = [runner.roll([face]).events[0].after for face in range(1, 7)]
    (frame,) = {view(runner.game.sight(after, {}, 0), ()).board.frame for after in rolled}
    assert frame.left <= 1000 < 1000 + 245 * 3 <= frame.right


def test_the_last_shot_stays_marked():
    last = shown(practice(0, 0, lines="club driver; dice 5")).board.last
    assert (last.seat, last.face, last.origin[0], last.pip.spot[0]) == (0, 5, 0, 825)
    assert str(last.outcome) == "275 yd into the water: a penalty stroke."


def encloses(corners, spot):
    x, y = spot
    edges = pairwise([*corners, corners[0]])
    crossings = (a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in edges if (b > y) != (d > y))
    return sum(crossing > x for crossing in crossings) % 2


def test_the_picture_has_each_edge_on_the_very_foot_where_the_rules_do():
    for hole in course().holes:
        for zone in hole.zones:
            corners = outline(hole, zone)
            within = [*range(zone.near, zone.far, 15), zone.far]
            assert all(encloses(corners, point(hole, at)) for at in within), hole.name
            for at in (zone.near - 1, zone.far + 1):
                assert not encloses(corners, point(hole, at)), hole.name


def test_the_ending_counts_putts_and_water_and_finds_the_best_hole():
    game, events = practice(0), []
    to_the_green = "club driver; dice 4; club mid-iron; dice 2; club putter"
    lines = f"club driver; dice 5; {to_the_green}; dice 1; " + f"{to_the_green}; dice 4;" * 2
    for line in filter(None, lines.split(";")):
        events += game.play(line).events
    ending = LOOKS.ending(events, 0)
    assert render(ending.summary, ["Ann"]) == "Ann went round in 12, level with par."
    (tally,) = ending.board.tallies
    assert (tally.putts, tally.best_putt, tally.in_water) == (3, 6, 1)
    assert ending.board.card.rows == ((6, 3, 3),)
    assert render(ending.board.best.caption, ["Ann"]) == "Birdie on Practice, by Ann"
    assert len(ending.board.best.shots) == 3
    assert str(LOOKS.ending(events[:9], 0).summary) == "The round stopped on hole 1."


def test_the_hole_is_read_out_zone_by_zone():
    assert str(shown(practice(0)).board.spoken) == (
        "By yards from the tee, a ball lies on the fairway from 150 to 390, in the sand from 240 "
        "to 250, in the water from 270 to 280, on the green from 380 to 420."
    )


def test_the_rules_page_prints_the_real_faces():
    for faces in (*FULL_SWING_YARDS.values(), *SHORT_GAME_PERCENT.values()):
        assert f"| {render(faces)} |" in page_source("golf")
