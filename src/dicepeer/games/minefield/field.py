"""All that is known of a field, and exact counts of the layouts of mines that agree with it.

The count goes cell by cell. Partial layouts that leave the clues *wanting* the same numbers of
mines have the same futures, so they are counted together. Two packings into Python's integers
keep that quick:

- What the clues want is five bits a clue. The top bit is a guard, which a borrow clears, so one
  subtraction compares every clue at once.
- A *tally* holds one count for each number of mines laid. Laying a mine shifts it by a slot, and
  multiplying two tallies joins the two halves of a layout.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final, Literal, TypeAlias

from dicepeer.rules.dice import Die
from dicepeer.rules.grid import Cell, all_cells
from dicepeer.rules.tuples import with_item

SIZE = 6
CELLS = all_cells(SIZE)
AROUND = {c: frozenset(near for near in c.block() if near.within(SIZE)) - {c} for c in CELLS}

MINE: Final = "mine"
Find: TypeAlias = int | Literal["mine"]
"""What a dig turns up: a mine, or the count of mines around the cell."""

_CLUE_BITS, _GUARD = 5, 16
_SLOT = 40
"""Bits, which is room for any count: 36 cells have fewer than 2**37 layouts."""


@dataclass(frozen=True, slots=True)
class Field:
    mines: int
    finds: tuple[Find | None, ...] = (None,) * len(CELLS)
    """For each of `CELLS`. None until it is dug."""

    @property
    def dug(self) -> dict[Cell, Find]:
        return {c: find for c, find in zip(CELLS, self.finds, strict=True) if find is not None}

    @property
    def covered(self) -> list[Cell]:
        return [cell for cell, find in zip(CELLS, self.finds, strict=True) if find is None]

    @property
    def buried(self) -> int:
        """Counts the mines that nobody has struck."""
        return self.mines - self.finds.count(MINE)

    @property
    def cleared(self) -> bool:
        return self.finds.count(None) == self.buried

    def with_find(self, cell: Cell, find: Find) -> "Field":
        at = CELLS.index(cell)
        return replace(self, finds=with_item(self.finds, at, find))


@dataclass(frozen=True, slots=True)
class _Stage:
    """Deciding one cell. Each way is what was wanted before, 1 for a mine, and what is after."""

    cell: Cell
    ways: tuple[tuple[int, int, int], ...]


@lru_cache(maxsize=8)
def _stages(field: Field) -> tuple[int, list[_Stage]]:
    """Gives what the clues want at first, and every way of going on until they want nothing."""
    dug = field.dug
    clues = {cell: find for cell, find in dug.items() if find != MINE}
    bit = {clue: 1 << _CLUE_BITS * number for number, clue in enumerate(clues)}
    touches = {cell: sum(bit.get(near, 0) for near in AROUND[cell]) for cell in CELLS}
    first = sum(count * bit[clue] for clue, count in clues.items())
    first -= sum(touches[cell] for cell in dug.keys() - clues.keys())
    guards = _GUARD * sum(bit.values())
    room = sum(touches[cell] for cell in field.covered)
    stages, wants = [], {first}
    for cell in sorted(field.covered, key=lambda cell: bool(touches[cell])):
        touch = touches[cell]
        room -= touch
        ways = [(w, 0, w) for w in wants if (guards + room - w) & guards == guards]
        ways += [(w, 1, w - touch) for w in wants if (guards + w - touch) & guards == guards]
        stages.append(_Stage(cell, tuple(ways)))
        wants = {after for *_, after in ways}
    return first, stages


def _forward(field: Field, shifts: Mapping[Cell, int], slots: int) -> Iterator[dict[int, int]]:
    """Gives the tallies before each stage and after the last.

    A mine shifts a tally by so many slots.
    """
    first, stages = _stages(field)
    tallies, kept = {first: 1}, (1 << slots * _SLOT) - 1
    for stage in stages:
        yield tallies
        earlier, tallies, shift = tallies, defaultdict(int), shifts[stage.cell] * _SLOT
        for before, mine, after in stage.ways:
            tallies[after] += (earlier[before] << shift) & kept if mine else earlier[before]
    yield tallies


def _backward(field: Field) -> list[dict[int, int]]:
    """Gives, for each stage, the tallies of the ways to finish after it."""
    endings: list[dict[int, int]] = [defaultdict(int, {0: 1})]
    for stage in reversed(_stages(field)[1]):
        endings.append(defaultdict(int))
        for before, mine, after in stage.ways:
            endings[-1][before] += endings[-2][after] << mine * _SLOT
    return endings[-2::-1]


def _count(tally: int, slot: int) -> int:
    return tally >> slot * _SLOT & (1 << _SLOT) - 1 if slot >= 0 else 0


def dig_die(field: Field, cell: Cell) -> Die[Find]:
    """Makes a die of each find, weighted by the layouts that agree with the field and give it.

    Here a tally has a row of slots for each number of mines: one for each count around the cell,
    and as many again for when the cell is itself a mine.
    """
    counts = len(AROUND[cell]) + 1
    row = 2 * counts
    shifts = {other: row + (other in AROUND[cell]) for other in CELLS} | {cell: row + counts}
    *_, last = _forward(field, shifts, row * (field.buried + 1))
    found = [_count(last[0], row * field.buried + slot) for slot in range(row)]
    struck = sum(find == MINE for near, find in field.dug.items() if near in AROUND[cell])
    weights: dict[Find, int] = {MINE: sum(found[counts:])}
    weights |= {struck + around: ways for around, ways in enumerate(found[:counts])}
    possible = {find: ways for find, ways in weights.items() if ways}
    return Die(tuple(possible), tuple(possible.values()))


def risks(field: Field) -> dict[Cell, float]:
    """Gives the chance of a mine under each covered cell."""
    *starts, last = _forward(field, dict.fromkeys(CELLS, 1), field.buried + 1)
    layouts, chances = _count(last[0], field.buried), {}
    for stage, start, end in zip(_stages(field)[1], starts, _backward(field), strict=True):
        mined = sum(start[before] * end[after] for before, mine, after in stage.ways if mine)
        chances[stage.cell] = _count(mined, field.buried - 1) / layouts
    return chances


@lru_cache(maxsize=16)
def a_layout(field: Field) -> frozenset[Cell]:
    """Says where the buried mines could be.

    Any will do, so all apps take the same from the list.
    """
    want, stages = _stages(field)
    *_, last = _forward(field, dict.fromkeys(CELLS, 1), field.buried + 1)
    rank, mines = _count(last[0], field.buried) * 5 // 13, set[Cell]()
    for stage, end in zip(stages, _backward(field), strict=True):
        for _, mine, after in (way for way in stage.ways if way[0] == want):
            layouts = _count(end[after], field.buried - len(mines) - mine)
            if rank < layouts:
                want, mines = after, (mines | {stage.cell}) if mine else mines
                break
            rank -= layouts
    return frozenset(mines)
