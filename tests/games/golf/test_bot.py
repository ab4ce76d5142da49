"""The plain choices that any caddie would make."""

from random import Random

import pytest

from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.golf.bot import JUDGE
from dicepeer.games.golf.course import course
from dicepeer.games.golf.shots import Club
from tests.games.golf.rounds import PRACTICE, practice


@pytest.mark.parametrize(
    ("hole", "yards", "club"),
    [
        (course().holes[0], 0, Club.DRIVER),
        (course().holes[12], 0, Club.WOOD),
        (PRACTICE, 285, Club.SHORT_IRON),
        (PRACTICE, 245, Club.WOOD),
    ],
    ids=["drives an open hole", "lays up", "aims at the green", "takes more club from sand"],
)
def test_the_normal_bot(hole, yards, club):
    sight = practice(3 * yards, hole=hole).sight(0)
    assert choose(Level.NORMAL, JUDGE, sight, Random(0)) is club
