"""Perfect Shut the Box, in points."""

from dicepeer.bots.house import house_expert
from dicepeer.games.shut_the_box.rules import Box, score
from dicepeer.games.shut_the_box.solver import FOR_POINTS


def scored(box: Box) -> int:
    return score(box.open)


def expected(box: Box) -> float:
    return FOR_POINTS.rolling(box.open, box.dice)


EXPERT = house_expert(scored, expected, FOR_POINTS.worth)
