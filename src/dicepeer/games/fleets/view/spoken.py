"""One seat's waters in words, for those who cannot see them."""

from collections.abc import Iterable, Iterator

from dicepeer.games.fleets.ships import CELLS, Berth, Fleet, Seen
from dicepeer.games.fleets.waters import Waters
from dicepeer.rules.grid import Cell
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate

_CLEARED = {
    Seen.HULL: translate("fleets", "Hull in sight: {cells}."),
    Seen.DAMAGE: translate("fleets", "Damage in sight: {cells}."),
    Seen.WATER: translate("fleets", "Cleared water: {cells}."),
}


def waters(seat: Seat, known: Waters, fleet: Fleet) -> tuple[Text, ...]:
    """Describes a seat's waters in words. `fleet` is empty for any seat but the listener's own."""
    heading = translate("fleets", "The waters of {name}.").fill(name=Name(seat))
    return (heading, *_ships(fleet), *_known(known))


def _ships(fleet: Fleet) -> Iterator[Text]:
    for ship in (ship for ship in fleet if ship.hearts):
        if ship.damaged:
            text = translate("fleets", "A ship from {first} to {last}, hit at {cells}.")
        else:
            text = translate("fleets", "A ship from {first} to {last}.")
        hit = (ship.berth.cells[segment] for segment in sorted(ship.damaged))
        yield _along(ship.berth, text).fill(cells=_named(hit))


def _known(known: Waters) -> Iterator[Text]:
    for wreck in known.wrecks:
        yield _along(wreck, translate("fleets", "A wreck from {first} to {last}."))
    wrecked = known.wreck_cells
    for seen, text in _CLEARED.items():
        if cells := _named(c for c in CELLS if known.at(c) is seen and c not in wrecked):
            yield text.fill(cells=cells)
    for scan in known.surveys:
        text = translate("fleets", "The scan around {cell} stands at {count}.")
        yield text.fill(cell=str(scan.centre), count=scan.badge)


def _along(berth: Berth, text: Text) -> Text:
    return text.fill(first=str(berth.cells[0]), last=str(berth.cells[-1]))


def _named(cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple(map(str, cells))
