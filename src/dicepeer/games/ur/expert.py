"""Values a move by the chance to win: expectimax, over a network that taught itself the game."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from dicepeer.bots.chances import Floats, Guide, feature_rows, normalised, shipped
from dicepeer.bots.expert import Expert
from dicepeer.bots.search import Branch, Search, Situation, Tree
from dicepeer.games.ur.bot import CHANCES
from dicepeer.games.ur.path import HOME, PIECES, REFUGE, ROSETTES, SHARED, Pieces, moved, origins
from dicepeer.games.ur.rules import Move, State

Board: TypeAlias = tuple[Pieces, Pieces]

_SQUARES = np.arange(HOME + 1)
_REACH = sum(chance * np.eye(HOME + 1, k=roll) for roll, chance in enumerate(CHANCES) if roll)
"""The chance of the roll that leads from one square to another."""
_UNSAFE = [square for square in SHARED if square != REFUGE]


def branches(board: Board, roll: int) -> list[Branch[Board]]:
    found = []
    for origin in origins(*board, roll):
        after = moved(*board, origin, origin + roll)
        found.append((after, False) if origin + roll in ROSETTES else (after[::-1], True))
    return found or [(board[::-1], True)]


def result(board: Board) -> tuple[float, float] | None:
    """Gives the chances in a game that has ended.

    Home is no rosette, so the dice have passed from whoever has finished.
    """
    return (0, 1) if board[1][0] == HOME else None


def features(boards: Sequence[Board]) -> Floats:
    pieces = np.frombuffer(b"".join(bytes(own + other) for own, other in boards), np.uint8)
    slots = np.arange(len(pieces)) // PIECES * len(_SQUARES) + pieces
    counts = np.bincount(slots, minlength=2 * len(boards) * len(_SQUARES))
    counts = counts.reshape(len(boards), 2, -1)
    held = counts > 0
    to_go = counts @ (HOME - _SQUARES) + 4 * (PIECES - counts[..., HOME])
    risks = (held * (held[:, ::-1] @ _REACH))[..., _UNSAFE]
    return feature_rows(
        held[..., :HOME],
        counts[..., [0, HOME]] / 3 - 1,
        counts[..., HOME, None] >= np.arange(4, PIECES),
        to_go / 40 - 1.5,
        (to_go[:, 0] - to_go[:, 1]) / np.sqrt(to_go.sum(axis=1)),
        risks * 2,
        risks @ _SQUARES[_UNSAFE] / 4,
    )


def tree(guide: Guide) -> Tree[Board, int]:
    rolls = [*enumerate(CHANCES)]
    return Tree(rolls, branches, result, lambda boards: normalised(guide(features(boards))))


def _read(s: State) -> Situation[Board, int]:
    return Situation((s.own, s.other), s.roll, s.seat, s.playing)


EXPERT: Expert[State, None, Move] = Search(tree(shipped("ur")), _read, widths=(60, 8, 4)).expert()
