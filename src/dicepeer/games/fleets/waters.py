"""What both seats know of one seat's waters, and which answers that knowledge rules out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from dicepeer.games.fleets.ships import CELLS, GRID, HEARTS, SIZES, Berth, Seen, berths
from dicepeer.rules.dice import without
from dicepeer.rules.errors import Illegal
from dicepeer.rules.grid import Cell
from dicepeer.rules.text import translate

_TARGETS = (None, Seen.HULL)


class Strike(Enum):
    MISS = "miss"
    HIT = "hit"
    OLD_DAMAGE = "old-damage"


@dataclass(frozen=True, slots=True)
class Report:
    """The answer to a shot or a salvo: a strike for each tile that could be shot, in order."""

    strikes: tuple[Strike, ...]
    sunk: tuple[Berth, ...]


@dataclass(frozen=True, slots=True)
class Sighting:
    """A watched tile that a reposition changed."""

    cell: Cell
    seen: Seen


@dataclass(frozen=True, slots=True)
class Survey:
    """A scan's result. It is not updated when ships move."""

    centre: Cell
    count: int
    hits_since: int = 0
    stale: bool = False
    """A ship has moved since, somewhere."""

    @property
    def badge(self) -> int:
        return max(0, self.count - self.hits_since)

    def after(self, hits: set[Cell]) -> "Survey":
        return replace(self, hits_since=self.hits_since + len(hits & {*self.centre.block()}))


@dataclass(frozen=True, slots=True)
class Waters:
    tiles: tuple[Seen | None, ...] = (None,) * len(CELLS)
    """Row by row; None is fog."""
    wrecks: tuple[Berth, ...] = ()
    surveys: tuple[Survey, ...] = ()
    hearts_lost: int = 0
    slides: int = 0
    wake: frozenset[Cell] = frozenset()
    """The watched tiles that a ship has been seen to leave."""

    def at(self, cell: Cell) -> Seen | None:
        return self.tiles[_place(cell)]

    def can_be_shot(self, cell: Cell) -> bool:
        return self.at(cell) in _TARGETS

    @property
    def afloat(self) -> tuple[int, ...]:
        """Gives the sizes of the ships not yet sunk."""
        return without(SIZES, tuple(wreck.size for wreck in self.wrecks))

    @property
    def wreck_cells(self) -> set[Cell]:
        return {cell for wreck in self.wrecks for cell in wreck.cells}


def _place(cell: Cell) -> int:
    return cell.row * GRID + cell.column


def _require(possible: bool) -> None:
    if not possible:
        raise Illegal(translate("fleets", "That answer contradicts what both seats have seen."))


def _showing(waters: Waters, changes: dict[Cell, Seen]) -> Waters:
    tiles = [*waters.tiles]
    for cell, seen in changes.items():
        tiles[_place(cell)] = seen
    return replace(waters, tiles=tuple(tiles))


def _checked(waters: Waters) -> Waters:
    """Holds for any real fleet. The last check is why every game ends."""
    hearts, afloat = HEARTS - waters.hearts_lost, waters.afloat
    _require(len(afloat) <= hearts <= sum(afloat))
    _require(waters.tiles.count(Seen.HULL) <= hearts)
    _require(waters.tiles.count(Seen.DAMAGE) <= waters.hearts_lost)
    _require(all(waters.at(cell) in (None, Seen.DAMAGE) for cell in waters.wreck_cells))
    if afloat and not any(seen in waters.tiles for seen in _TARGETS):
        raise Illegal(translate("fleets", "A ship is afloat, so some tile must be left to shoot."))
    return waters


def after_fire(waters: Waters, cells: Sequence[Cell], report: Report) -> Waters:
    """Only a shot clears fog. A sinking tells the ship's cells, but clears none."""
    _require(len(report.strikes) == len(cells))
    strikes = dict(zip(cells, report.strikes, strict=True))
    hits = {cell for cell, strike in strikes.items() if strike is Strike.HIT}
    _require(all(cell in hits for cell in cells if waters.at(cell) is Seen.HULL))
    _require(hits.isdisjoint(waters.wreck_cells))
    for wreck in report.sunk:
        _require(wreck.size in waters.afloat and wreck in berths(wreck.size))
        _require(not hits.isdisjoint(wreck.cells) and waters.wreck_cells.isdisjoint(wreck.cells))
        waters = replace(waters, wrecks=(*waters.wrecks, wreck))
    if hits:
        surveys = tuple(survey.after(hits) for survey in waters.surveys)
        waters = replace(waters, surveys=surveys, hearts_lost=waters.hearts_lost + len(hits))
    seen = {
        c: Seen.WATER if strike is Strike.MISS else Seen.DAMAGE for c, strike in strikes.items()
    }
    return _checked(_showing(waters, seen))


def after_scan(waters: Waters, centre: Cell, count: int) -> Waters:
    """A new scan of the same tiles takes the place of the old one."""
    tiles = [waters.at(cell) for cell in {*centre.block()} - waters.wreck_cells]
    sighted = tiles.count(Seen.HULL)
    _require(sighted <= count <= min(sighted + tiles.count(None), HEARTS - waters.hearts_lost))
    others = (survey for survey in waters.surveys if survey.centre != centre)
    return replace(waters, surveys=(*others, Survey(centre, count)))


def after_slide(waters: Waters, sightings: Sequence[Sighting]) -> Waters:
    changes = {sighting.cell: sighting.seen for sighting in sightings}
    _require([sighting.cell for sighting in sightings] == [c for c in CELLS if c in changes])
    _require(all(waters.at(cell) not in (None, seen) for cell, seen in changes.items()))
    _require(len(changes) <= 2 * max(waters.afloat))
    _require(HEARTS - waters.hearts_lost > len(waters.afloat))  # some ship is not crippled
    surveys = tuple(replace(survey, stale=True) for survey in waters.surveys)
    wake = waters.wake | {cell for cell, seen in changes.items() if seen is Seen.WATER}
    waters = replace(waters, surveys=surveys, slides=waters.slides + 1, wake=wake)
    return _checked(_showing(waters, changes))
