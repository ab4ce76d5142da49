"""Values a placement by the chance to win: expectimax, over networks that taught themselves."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import TypeAlias

import numpy as np

from dicepeer.bots.chances import Floats, Guide, feature_rows, normalised, shipped
from dicepeer.bots.expert import Expert
from dicepeer.bots.search import Branch, Search, Situation, Tree
from dicepeer.games.knucklebones.grid import (
    HAND,
    ROW_MULTIPLIERS,
    SIZE,
    Grid,
    column_score,
    in_hand,
    open_columns,
    total,
    with_die,
    without_face,
)
from dicepeer.games.knucklebones.rules import Place, State
from dicepeer.rules.dice import D6
from dicepeer.rules.seats import seats_from

Board: TypeAlias = tuple[Grid, ...]
"""The grids in play, the roller's first."""

NETWORKS = {2: "two_", 3: "three_"}

_COLUMNS = [dice for height in range(SIZE + 1) for dice in product(D6.faces, repeat=height)]
_NUMBERS = {dice: number for number, dice in enumerate(_COLUMNS)}
_FACES = np.array([dice + (0,) * (SIZE - len(dice)) for dice in _COLUMNS], np.int8)
_HEIGHTS = np.array([*map(len, _COLUMNS)])
_SCORES = np.array([*map(column_score, _COLUMNS)], np.float32)
_COUNTS = np.array([[dice.count(face) for face in D6.faces] for dice in _COLUMNS], np.float32)
_GAINS = (2 * _COUNTS + 1) * np.array(D6.faces, np.float32) * (_HEIGHTS < SIZE)[:, None]
"""What one more die of each face would add to a column."""
_LOSSES = _COUNTS**2 * np.array(D6.faces, np.float32)


def branches(board: Board, face: int) -> list[Branch[Board]]:
    mine, *others = board
    return [
        ((*[without_face(grid, at, face) for grid in others], with_die(mine, at, face)), True)
        for at in open_columns(mine)
    ]


def result(board: Board) -> list[float] | None:
    if in_hand(board[-1]):
        return None
    totals = [*map(total, board)]
    return [(points == max(totals)) / totals.count(max(totals)) for points in totals]


def features(boards: Sequence[Board]) -> Floats:
    numbers = [_NUMBERS[dice] for board in boards for grid in board for dice in grid]
    columns = np.array(numbers).reshape(len(boards), -1, SIZE)
    faces, heights, scores = _FACES[columns], _HEIGHTS[columns], _SCORES[columns]
    left, right = faces[:, :, 0] == faces[:, :, 1], faces[:, :, 1] == faces[:, :, 2]
    runs = ROW_MULTIPLIERS[2] * (left ^ right) + ROW_MULTIPLIERS[3] * (left & right)
    totals = scores.sum(axis=2) + (runs * faces[:, :, 1]).sum(axis=2)
    room, dice = heights < SIZE, heights.sum(axis=2)
    exposed = scores * (room.sum(axis=1, keepdims=True) > room)
    gains, losses = _GAINS[columns], _LOSSES[columns]
    knocks = (losses.sum(axis=1, keepdims=True) - losses) * room[..., None]
    leads = totals - np.roll(totals, 1, axis=1)
    return feature_rows(
        heights / 1.5 - 1,
        room.sum(axis=2) / 2 - 1,
        exposed.sum(axis=2) / 30,
        gains.mean(axis=3) / 4 - 1,
        knocks.mean(axis=3) / 3,
        (gains + knocks).max(axis=2).mean(axis=2) / 8 - 1,
        dice[..., None] >= np.arange(HAND - 4, HAND),
        totals / 30 - 1,
        leads / 15,
        np.tanh(leads / 6),
    )


def tree(guides: Mapping[int, Guide]) -> Tree[Board, int]:
    """Makes the search tree, with a guide for each number of seats."""
    rolls = [(face, 1 / D6.total) for face in D6.faces]
    return Tree(
        rolls, branches, result, lambda boards: normalised(guides[len(boards[0])](features(boards)))
    )


def _read(s: State) -> Situation[Board, int]:
    board = tuple(s.grids[seat] for seat in seats_from(s.seat, s.playing))
    return Situation(board, s.face, s.seat, s.playing, len(s.grids))


_TREE = tree({seats: shipped("knucklebones", name) for seats, name in NETWORKS.items()})
EXPERT: Expert[State, None, Place] = Search(_TREE, _read, widths=(60, 6, 2)).expert()
