"""Values a play by the chance to win: expectimax, over a network that taught itself the game."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.chances import Floats, Guide, feature_rows, normalised, shipped
from dicepeer.bots.expert import Expert
from dicepeer.bots.search import Branch, Search, Situation, Tree
from dicepeer.games.daldos.boat import Boat, Pegs, results
from dicepeer.games.daldos.bot import REACH, THROWS, covering
from dicepeer.games.daldos.rules import DIE, State
from dicepeer.rules.dice import Faces
from dicepeer.rules.plays import Place, Play

_ROLLS = [
    (dice, len({dice, dice[::-1]}) / len(THROWS))
    for dice in combinations_with_replacement(DIE.faces, 2)
]
_GAPS = range(1, 13)
"""The distances at which a hunter and its prey are noticed."""
_HITS = np.array(
    [
        [throw in covering(length, asleep=asleep, alone=alone) for throw in THROWS]
        for asleep, alone in ((False, False), (False, True), (True, False))
        for length in REACH
    ],
    np.float32,
)


def branches(boat: Boat, dice: Faces) -> list[Branch[Boat]]:
    return [(after.turned(), True) for after in results(boat, dice) or [boat]]


def result(boat: Boat) -> tuple[float, float] | None:
    return None if any(boat.mine) else (0, 1)


@lru_cache(maxsize=4096)
def _bits(holes: frozenset[Place]) -> int:
    return sum(1 << hole for hole in holes)


def _span(first: NDArray[np.int64] | int, last: NDArray[np.int64]) -> NDArray[np.int64]:
    return (2 << last) - (1 << first)


def features(boats: Sequence[Boat]) -> Floats:
    """Describes boats for the network.

    Each side is described alike, on any size of boat. A set of holes is a set of bits.
    """
    sides: list[Pegs] = [pegs for boat in boats for pegs in (boat.mine, boat.theirs)]
    asleep, awake = np.array([[_bits(holes) for holes in pegs] for pegs in sides]).T.reshape(
        2, -1, 2
    )
    size = np.array([boat.size for boat in boats])[:, None]
    circuit = 2 * size + 1
    home, middle = _span(1, size), _span(size + 1, circuit)
    away = home << circuit

    def facing(holes: NDArray[np.int64]) -> NDArray[np.int64]:
        theirs = holes[:, ::-1]
        return np.asarray((theirs & home) << circuit | theirs & middle | (theirs & away) >> circuit)

    def closing(hunters: NDArray[np.int64], prey: NDArray[np.int64]) -> NDArray[np.uint8]:
        """Counts the hunters that have prey at each distance.

        Past the last hole comes the middle row.
        """
        ahead = prey | (prey & middle & _span(1, size + len(_GAPS))) << circuit
        return np.asarray(
            np.bitwise_count(hunters[..., None] & ahead[..., None] >> np.array(_GAPS))
        )

    def count(holes: NDArray[np.int64]) -> Floats:
        return np.bitwise_count(holes).astype(np.float32)

    running, sleeping = facing(awake), facing(asleep)
    chases, raids = closing(awake, running), closing(awake, sleeping)
    ambushes = closing(asleep, running)
    pegs, crew = count(asleep | awake), count(awake)
    near, alone = (chases + raids)[..., : len(REACH)], (crew == 1)[..., None]
    threats = np.concatenate([near * ~alone, near * alone, ambushes[..., : len(REACH)]], axis=2)
    takes = threats @ _HITS
    hunters = np.stack([awake & zone for zone in (home, middle & home << size, middle, away)], 2)
    return feature_rows(
        pegs / 6 - 1,
        np.log(pegs) - 1.5,
        pegs[..., None] <= np.arange(1, 4),
        (pegs[:, 0] - pegs[:, 1]) / np.sqrt(pegs.sum(axis=1)),
        crew[..., None] >= np.arange(1, 5),
        count(asleep) / 6,
        count(hunters) / 2,
        np.log2(awake | 1) / circuit,
        np.log2(asleep | 1) / size,
        chases,
        ambushes[..., : len(REACH)] / 2,
        raids.reshape(len(boats), 2, -1, 4).sum(axis=3) / 4,
        (takes > 0).mean(axis=2) * 2,
        (takes > 1).mean(axis=2) * 2,
        size > 12,
    )


def tree(guide: Guide) -> Tree[Boat, Faces]:
    return Tree(_ROLLS, branches, result, lambda boats: normalised(guide(features(boats))))


def _read(s: State) -> Situation[Boat, Faces]:
    return Situation(s.boat, s.throw, s.seat, s.playing)


EXPERT: Expert[State, None, Play] = Search(tree(shipped("daldos")), _read, widths=(12,)).expert()
