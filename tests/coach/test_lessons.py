"""Runs every lesson through its game's rules and view, as a learner's taps would."""

import pytest

from dicepeer import games
from dicepeer.coach.lessons import THROW, LessonPlayer
from dicepeer.protocol.terms import SeatTerms
from dicepeer.rules.view import Tap

SEATS = [SeatTerms(f"Seat {seat}", "owl") for seat in range(6)]
PROMISED = {
    "craps": (25 + 25 + 30,),
    "farkle": (125 - 100 - 100,),
    "farkle-match": (150 + 600, 0),
    "farmers": (8 + 4 + 8, 8 + 1 - 8),
    "fleets": (2, 0),
    "golf": (3,),
    "knucklebones": (22, 0),
    "liars-dice": (5, 4),
    "minefield": (5, 0),
    "poker-dice": (40, -40),
    "push-your-luck": (44 - 100,),
    "routes": (4 + 3 + 1,),
    "royals-die": (3, 2, 3),
    "sheepdog": (2, 1),
    "ship-captain-crew": (10, -10),
    "shut-the-box": (111 - 100,),
    "shut-the-box-match": (45 - 2 - 4, 1 + 2),
    "summit": (1, 0),
    "venues": (170, 60, 50),
    "waterdice": (550, 0),
    "yacht-match": (25, 30),
}
"""The scores that a lesson's words add up to."""


def play(game):
    lesson = LessonPlayer(games.rules(game), games.lesson(game), SEATS)
    view, taps = games.looks(game).view, []
    while not lesson.is_last:
        if lesson.beat_is_played:
            lesson.next_beat()
        elif lesson.awaits_next:
            lesson.press_next()
        elif (pointer := lesson.pointer) == THROW:
            lesson.note_tap()
            lesson.throw()
        else:
            sight = lesson.runner.sight(0)
            allowed = [target.id for target in view(sight, taps).targets if not target.refusal]
            assert pointer in allowed, f"in beat {lesson.number}"
            lesson.note_tap()
            taps.append(Tap(pointer))
            if moves := view(sight, taps).moves:
                lesson.choose(moves)
                taps = []
    return lesson


@pytest.mark.parametrize("game", games.IDS)
def test_a_lesson_keeps_to_the_rules_and_scores_what_it_says(game):
    lesson = play(game)
    assert (lesson.beat.taps, lesson.beat.then) == ("", "")
    assert not lesson.runner.over
    if game in PROMISED:
        assert tuple(lesson.log.game.scores(lesson.runner.position.state)) == PROMISED[game]


@pytest.mark.parametrize("game", games.IDS)
def test_a_lesson_can_be_read_in_about_a_minute(game):
    words = sum(len(str(beat.words).split()) for beat in games.lesson(game).beats)
    assert 50 < words < 160
