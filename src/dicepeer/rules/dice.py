"""Dice with integer weights, and the arithmetic of plain six-sided ones."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, combinations, combinations_with_replacement
from math import factorial, prod
from random import Random
from typing import Generic, TypeAlias, TypeVar

Face: TypeAlias = int | str
Faces: TypeAlias = tuple[int, ...]
FaceT = TypeVar("FaceT", bound=Face, covariant=True)


@dataclass(frozen=True)
class Die(Generic[FaceT]):
    """The order of the faces and their exact weights are part of a game's rules version."""

    faces: tuple[FaceT, ...]
    weights: tuple[int, ...]

    @cached_property
    def total(self) -> int:
        return sum(self.weights)

    @cached_property
    def _bounds(self) -> tuple[int, ...]:
        return tuple(accumulate(self.weights))

    def face_at(self, point: int) -> FaceT:
        """Gives the face that owns this point of `range(total)`."""
        return self.faces[bisect_right(self._bounds, point)]


def even_die(faces: Iterable[FaceT]) -> Die[FaceT]:
    listed = tuple(faces)
    return Die(listed, (1,) * len(listed))


D6 = even_die(range(1, 7))


def d6(count: int) -> tuple[Die[int], ...]:
    return (D6,) * count


def throw(dice: Sequence[Die[FaceT]], random: Random) -> tuple[FaceT, ...]:
    """Rolls the dice for a simulation. At a table, rolls are made jointly instead."""
    return tuple([die.face_at(random.randrange(die.total)) for die in dice])


@cache
def outcomes(count: int) -> tuple[tuple[Faces, int], ...]:
    """Lists each sorted roll of this many d6, with how many of the 6**count rolls give it."""
    return tuple(
        (faces, factorial(count) // prod(map(factorial, Counter(faces).values())))
        for faces in combinations_with_replacement(D6.faces, count)
    )


@cache
def selections(faces: Faces) -> tuple[Faces, ...]:
    """Lists each distinct way to pick some of these dice, from none to all, sorted."""
    ordered = sorted(faces)
    picks = (pick for size in range(len(faces) + 1) for pick in combinations(ordered, size))
    return tuple(dict.fromkeys(picks))


def contains(faces: Faces, picked: Faces) -> bool:
    return all(picked.count(face) <= faces.count(face) for face in picked)


def without(faces: Faces, picked: Faces) -> Faces:
    rest = list(faces)
    for face in picked:
        rest.remove(face)
    return tuple(rest)
