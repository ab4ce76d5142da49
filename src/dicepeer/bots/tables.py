"""Loads the solved tables and fitted weights that ship. `python -m training GAME` rebuilds them."""

import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from dicepeer.files import bundled
from dicepeer.rules.errors import DamagedTables
from dicepeer.rules.text import translate

Array: TypeAlias = NDArray[np.float64]

_UNREADABLE = (OSError, EOFError, ValueError, RuntimeError, BadZipFile, zlib.error)


def table_path(game_id: str) -> Path:
    return bundled(f"resources/bots/{game_id}.npz")


def _damaged(game_id: str) -> DamagedTables:
    reason = translate(
        "bots", "The expert's file {path} is missing or damaged. Install dicepeer again."
    )
    return DamagedTables(reason.fill(path=str(table_path(game_id))))


class _Tables(dict[str, NDArray[Any]]):
    """The arrays of one game's file, which is damaged if it lacks one that is asked for."""

    def __init__(self, game_id: str, arrays: Mapping[str, NDArray[Any]]) -> None:
        super().__init__(arrays)
        self._game_id = game_id

    def __missing__(self, name: str) -> NDArray[Any]:
        raise _damaged(self._game_id)


def _read(game_id: str) -> dict[str, NDArray[Any]]:
    try:
        with table_path(game_id).open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            return dict(arrays)
    except _UNREADABLE as error:
        raise _damaged(game_id) from error


@cache
def tables(game_id: str) -> Mapping[str, Array]:
    """Gives a game's arrays as floats, however few bits they are stored with."""
    arrays = _read(game_id).items()
    return _Tables(game_id, {name: array.astype(np.float64) for name, array in arrays})


@cache
def stored_tables(game_id: str) -> Mapping[str, NDArray[Any]]:
    """Gives a game's arrays as they are stored, for those too large to hold as floats."""
    return _Tables(game_id, _read(game_id))


def trained(game_id: str, name: str, situation: tuple[int, ...]) -> list[int]:
    """Gives the weight of each move in a mixed strategy, from a row of a game's table."""
    weights: list[int] = stored_tables(game_id)[name][situation].tolist()
    return weights
