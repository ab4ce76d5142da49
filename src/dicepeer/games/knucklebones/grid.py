"""One seat's three columns of dice, and what they score. Columns and rows count from 0."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import TypeAlias

from dicepeer.rules.dice import Faces
from dicepeer.rules.tuples import with_item

SIZE = 3
HAND = SIZE * SIZE
MARKS = "✕◯▲"
ROW_MULTIPLIERS = {2: 2, 3: 6}

Grid: TypeAlias = tuple[Faces, ...]
"""Each column from the bottom up, so that dice slide down when one below them goes."""

EMPTY: Grid = ((),) * SIZE


@dataclass(frozen=True, slots=True)
class Run:
    """Equal dice that touch in a row, from this column rightwards."""

    row: int
    column: int
    length: int
    face: int
    multiplier: int


def in_hand(grid: Grid) -> int:
    return HAND - sum(map(len, grid))


def open_columns(grid: Grid) -> list[int]:
    return [column for column, dice in enumerate(grid) if len(dice) < SIZE]


def with_die(grid: Grid, column: int, face: int) -> Grid:
    return with_item(grid, column, (*grid[column], face))


def without_face(grid: Grid, column: int, face: int) -> Grid:
    return with_item(grid, column, tuple(die for die in grid[column] if die != face))


@cache
def column_score(dice: Faces) -> int:
    return sum(face * dice.count(face) ** 2 for face in set(dice))


def runs(grid: Grid) -> tuple[Run, ...]:
    found = []
    for row in range(SIZE):
        column = 0
        for face, equal in groupby(dice[row] if row < len(dice) else None for dice in grid):
            length = len([*equal])
            if face and length in ROW_MULTIPLIERS:
                found.append(Run(row, column, length, face, ROW_MULTIPLIERS[length]))
            column += length
    return tuple(found)


def row_score(grid: Grid) -> int:
    return sum(run.face * run.multiplier for run in runs(grid))


@lru_cache(maxsize=4096)
def total(grid: Grid) -> int:
    return sum(map(column_score, grid)) + row_score(grid)
