"""Perfect Shut the Box for any reward: there are only 512 boxes."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from dicepeer.games.shut_the_box.rules import (
    Box,
    Shut,
    Throw,
    Tiles,
    after_shutting,
    may_roll_one,
    score,
    ways_to_shut,
)
from dicepeer.rules.dice import outcomes


class Plan:
    """Plays a box for the most that its final score can bring."""

    def __init__(self, reward: Callable[[int], float]) -> None:
        self._reward = reward
        self.expected = cache(self._expected)

    def _expected(self, open_tiles: Tiles) -> float:
        """Values a box before its dice are chosen."""
        if not open_tiles:
            return self._reward(score(()))
        return max(self.rolling(open_tiles, dice) for dice in dice_allowed(open_tiles))

    def rolling(self, open_tiles: Tiles, dice: int) -> float:
        stuck = self._reward(score(open_tiles))
        return sum(
            chance * max(map(self.expected, boxes), default=stuck)
            for chance, boxes in onward(open_tiles, dice)
        )

    def worth(self, box: Box, move: Shut | Throw) -> float:
        if isinstance(move, Throw):
            return self.rolling(box.open, move.dice)
        return self.expected(after_shutting(box.open, move.tiles))


def dice_allowed(open_tiles: Tiles) -> tuple[int, ...]:
    return (1, 2) if may_roll_one(open_tiles) else (2,)


@cache
def onward(open_tiles: Tiles, dice: int) -> list[tuple[float, list[Tiles]]]:
    """Gives the chance of each total, with the boxes that it may leave."""
    return [
        (chance, [after_shutting(open_tiles, way) for way in ways_to_shut(open_tiles, total)])
        for total, chance in _totals(dice).items()
    ]


@cache
def _totals(dice: int) -> dict[int, float]:
    counts = Counter(sum(roll) for roll, ways in outcomes(dice) for _ in range(ways))
    return {total: ways / counts.total() for total, ways in counts.items()}


FOR_POINTS = Plan(float)
