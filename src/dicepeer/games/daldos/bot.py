"""Values a Daldøs play in pegs: those it takes, and those that either side may take next."""

from functools import cache
from itertools import product
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.daldos.boat import DAL, Boat, results
from dicepeer.games.daldos.rules import DIE, State
from dicepeer.rules.due import Sight
from dicepeer.rules.plays import Play

THROWS = tuple(product(DIE.faces, repeat=2))
REACH = range(1, 2 * max(DIE.faces) + 1)

THREAT = 0.5
"""The worth of a capture next turn, which the other side may yet dodge or forestall."""
AWAKE = 0.15
"""The worth of each of the first `CREW` pegs awake: with them, every die has a use."""
CREW = 3
PROGRESS = 0.002
"""The worth of a hole gained, which settles close calls in favour of the hunt."""


@cache
def covering(length: int, *, asleep: bool, alone: bool) -> frozenset[tuple[int, ...]]:
    """Lists the throws that move a peg this far.

    Alone awake, it needs a dal to spend the other die.
    """

    def covers(one: int, other: int) -> bool:
        if one + other == length:
            return not asleep or one == DAL
        return one == length and (not asleep or one == DAL) and (not alone or other == DAL)

    return frozenset(throw for throw in THROWS if covers(*throw) or covers(*throw[::-1]))


def capture_chance(boat: Boat) -> float:
    """Gives the mover's chance to capture.

    It is close, but overlooks how its own pegs may block one another.
    """
    prey, throws = set(map(boat.across, boat.theirs.holes)), set[tuple[int, ...]]()
    for hole in boat.mine.holes:
        asleep, alone = hole in boat.mine.asleep, boat.mine.awake <= {hole}
        for length in REACH:
            if boat.ahead(hole, length) in prey:
                throws |= covering(length, asleep=asleep, alone=alone)
    return len(throws) / len(THROWS)


def worth(boat: Boat) -> float:
    """Gives a position's worth to the side that has just moved."""
    crews = min(CREW, len(boat.mine.awake)) - min(CREW, len(boat.theirs.awake))
    chances = THREAT * capture_chance(boat) - capture_chance(boat.turned())
    return chances - len(boat.theirs.holes) + AWAKE * crews + PROGRESS * max(boat.mine.holes)


def values(sight: Sight[State, None, Play], _: Random) -> list[tuple[Play, float]]:
    s = sight.state
    return [(play, worth(boat)) for boat, play in results(s.boat, s.throw).items()]


JUDGE = Judge(values, blur=0.6)
