"""Values a club as a caddie would: by the strokes usually left from where its faces land."""

from math import log
from random import Random
from statistics import fmean

from dicepeer.bots.judge import Judge
from dicepeer.games.golf.course import YARD, Hole, Terrain
from dicepeer.games.golf.rules import State
from dicepeer.games.golf.shots import CONCEDED, Ball, Club, landings, played
from dicepeer.rules.due import Sight

STROKES_A_CHIP = 2.2
YARDS_A_STROKE = 170
STROKES_FOR_LIE = {Terrain.ROUGH: 0.2, Terrain.SAND: 0.45}


def likely_score(hole: Hole, ball: Ball) -> float:
    if ball.finish:
        return ball.strokes
    left, lie = hole.to_pin(ball.at), hole.terrain(ball.at)
    if lie is Terrain.GREEN:
        return ball.strokes + 1 + log(max(1, left / CONCEDED)) / 2.4
    return (
        ball.strokes + STROKES_A_CHIP + left / YARD / YARDS_A_STROKE + STROKES_FOR_LIE.get(lie, 0)
    )


def values(sight: Sight[State, None, Club], _: Random) -> list[tuple[Club, float]]:
    hole, ball = sight.state.hole, sight.state.ball

    def value(club: Club) -> float:
        balls = (played(hole, ball, landing) for landing in landings(hole, ball.at, club))
        return -fmean(likely_score(hole, after) for after in balls)

    return [(club, value(club)) for club in sight.legal()]


JUDGE = Judge(values, blur=0.3)
