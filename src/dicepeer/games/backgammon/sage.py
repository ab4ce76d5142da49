"""Asks the network of the `bgsage` engine about positions, on a computer that can run it."""

import logging
import platform
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.tables import Array
from dicepeer.games.backgammon.board import BAR, OFF, PLACES, Sides

GAMMON = 0.001
"""A gammon counts for nothing here. This much settles the plays of a game that is decided."""


def counts(boards: Sequence[Sides]) -> NDArray[np.int8]:
    """Gives the counts of checkers by board, side and place."""
    joined = b"".join(side for sides in boards for side in sides)
    return np.frombuffer(joined, np.int8).reshape(len(boards), 2, len(PLACES))


def _processor_fits() -> bool:
    """Says whether this processor can run the engine.

    On x86 the engine needs AVX2, and without it would kill the process rather than raise.
    """
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return True
    simd = np.show_config(mode="dicts")["SIMD Extensions"]
    return "X86_V3" in (*simd.get("baseline", ()), *simd.get("found", ()))


@cache
def engine() -> Any:
    """Gives the engine, or None where it cannot run.

    At one ply it only evaluates, and starts no threads.
    """
    try:
        if _processor_fits():
            from bgsage import BgBotAnalyzer

            return BgBotAnalyzer(eval_level="1ply", cubeful=False)
        reason = "the processor lacks AVX2"
    except (ImportError, OSError, RuntimeError) as error:
        reason = str(error)
    logging.getLogger(__name__).info("Backgammon's expert plays without bgsage: %s", reason)
    return None


def as_moved(boards: Sequence[Sides]) -> list[list[int]]:
    """Gives boards as the engine takes them.

    They are seen by the side that has just moved, with the roller's bar first.
    """
    roller, mover = counts(boards).swapaxes(0, 1)
    points = mover - roller[:, ::-1]
    points[:, OFF], points[:, BAR] = roller[:, BAR], mover[:, BAR]
    listed: list[list[int]] = points.tolist()
    return listed


def chances(boards: Sequence[Sides]) -> Array:
    """Gives the chances to win: the roller's, and then the other side's."""
    evaluate = engine().post_move_analytics
    odds = [evaluate(board).probs for board in as_moved(boards)]
    wins, gammons = np.array([(o.win, o.gammon_win - o.gammon_loss) for o in odds]).T
    moved = (1 - 2 * GAMMON) * wins + GAMMON * (1 + gammons)
    return np.stack([1 - moved, moved], axis=1)
