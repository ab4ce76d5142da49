"""Cells of a square grid, named by a column letter and a row number from `a1` at the top left."""

import re
from functools import lru_cache
from typing import NamedTuple

from dicepeer.rules.errors import Malformed
from dicepeer.rules.text import translate

_NAME = re.compile(r"([a-z])([0-9]{1,2})")


class Cell(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    def shifted(self, columns: int, rows: int) -> "Cell":
        return Cell(self.column + columns, self.row + rows)

    def within(self, size: int) -> bool:
        return 0 <= self.column < size and 0 <= self.row < size

    def block(self) -> tuple["Cell", ...]:
        """Gives the 3×3 with this cell at its centre."""
        return _block(self)


@lru_cache(maxsize=512)
def _block(centre: Cell) -> tuple[Cell, ...]:
    columns, rows = (range(middle - 1, middle + 2) for middle in centre)
    return tuple(Cell(column, row) for row in rows for column in columns)


def all_cells(size: int) -> tuple[Cell, ...]:
    """Lists the cells row by row, from the top."""
    return tuple(Cell(column, row) for row in range(size) for column in range(size))


def read_cell(word: str) -> Cell:
    found = _NAME.fullmatch(word)
    if not found:
        reason = translate("rules", "“{word}” is not a cell. Write a letter and a number, like c4.")
        raise Malformed(reason.fill(word=word))
    return Cell(ord(found[1]) - ord("a"), int(found[2]) - 1)
