"""A layout in the making: ships are picked up, turned, put down and shuffled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from dicepeer.games.fleets import ships
from dicepeer.games.fleets.ships import SIZES, Berth, Heading
from dicepeer.games.fleets.view.parts import refusal
from dicepeer.rules.grid import Cell, read_cell
from dicepeer.rules.text import Text
from dicepeer.rules.tuples import with_item
from dicepeer.rules.view import Tap


@dataclass(frozen=True, slots=True)
class Grip:
    """A ship, held by one of its segments."""

    ship: int
    segment: int
    heading: Heading

    def over(self, cell: Cell) -> Berth:
        """Says where the ship lies when the held segment is on this cell."""
        back = (-self.segment, 0) if self.heading is Heading.ACROSS else (0, -self.segment)
        return Berth(cell.shifted(*back), self.heading, SIZES[self.ship])


@dataclass(frozen=True, slots=True)
class Draft:
    """The ships on the grid always keep the rule for placing. One in hand keeps its old berth."""

    berths: tuple[Berth | None, ...] = (None,) * len(SIZES)
    grip: Grip | None = None
    """The ship that was touched last."""
    in_hand: bool = False

    @property
    def hand(self) -> Grip | None:
        return self.grip if self.in_hand else None

    @property
    def placed(self) -> tuple[Berth, ...]:
        return tuple(filter(None, self.berths))

    def grip_at(self, cell: Cell) -> Grip | None:
        for ship, berth in enumerate(self.berths):
            if berth and cell in berth.cells:
                return Grip(ship, berth.cells.index(cell), berth.heading)
        return None

    def misfit(self, ship: int, berth: Berth) -> Text | None:
        others = (other for index, other in enumerate(self.berths) if other and index != ship)
        return refusal(ships.check_berth, berth, others)

    def put(self, grip: Grip, cell: Cell) -> "Draft":
        return Draft(with_item(self.berths, grip.ship, grip.over(cell)), grip)

    def picked(self, ship: int) -> "Draft":
        """Takes a ship by its middle, or lets go of it."""
        if self.hand and self.hand.ship == ship:
            return Draft(self.berths)
        berth = self.berths[ship]
        heading = berth.heading if berth else Heading.ACROSS
        return Draft(self.berths, Grip(ship, (SIZES[ship] - 1) // 2, heading), in_hand=True)

    def touched(self, cell: Cell) -> "Draft":
        if self.hand:
            return self.put(self.hand, cell)
        return Draft(self.berths, self.grip_at(cell), in_hand=True)

    def turned(self) -> "Draft":
        """Turns the ship that is held.

        A ship at rest turns about the nearest segment that leaves it room, or else is lifted.
        """
        assert self.grip is not None
        grip = replace(self.grip, heading=self.grip.heading.turned)
        if not self.in_hand and (berth := self.berths[grip.ship]):
            for segment in sorted(range(berth.size), key=lambda n: abs(n - grip.segment)):
                pivot, cell = replace(grip, segment=segment), berth.cells[segment]
                if not self.misfit(grip.ship, pivot.over(cell)):
                    return self.put(pivot, cell)
        return Draft(self.berths, grip, in_hand=True)


def draft_after(taps: Sequence[Tap]) -> Draft:
    draft = Draft()
    for tap in taps:
        match tap.id.split("-"):
            case ["shuffle"]:
                draft = Draft(ships.random_layout(Random(tap.number)))
            case ["rotate"]:
                draft = draft.turned()
            case ["ship", ship]:
                draft = draft.picked(int(ship))
            case ["tile", name]:
                draft = draft.touched(read_cell(name))
    return draft
