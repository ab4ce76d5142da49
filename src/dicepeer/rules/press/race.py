"""A race of such turns to a target: what happens in it, its sentences and its chart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from dicepeer.rules.events import Event, Line, Rolled, Tone
from dicepeer.rules.press import turn
from dicepeer.rules.press.turn import Move, Turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.rules.view import Chart


class Race(Protocol):
    """The state of any such race."""

    @property
    def banked(self) -> tuple[int, ...]: ...
    @property
    def turn(self) -> Turn: ...
    @property
    def round(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Busted:
    seat: Seat
    lost: int


@dataclass(frozen=True, slots=True)
class Banked:
    seat: Seat
    points: int
    finished: bool
    """With these points the seat has reached the target."""


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    """The banked points at the start, and after each of the seat's turns."""
    best_turn: int
    busts: int


def describe(what: object, before: Race, after: Race) -> Iterator[Line]:
    """Tells all but a bust, for which each game has its own word."""
    match what:
        case Rolled(int(seat)) if not before.turn.aside:
            heading = translate("press", "{name}, round {round}")
            yield Line.of(seat, heading.fill(round=before.round), Tone.HEADING)
        case Banked(seat, points, finished):
            text = translate("press", "{name} banked {points} and has {total}.")
            yield Line.of(seat, text.fill(points=points, total=after.banked[seat]), Tone.GOOD)
            if finished:
                yield Line.of(seat, translate("press", "{name} reached the target."), Tone.STRONG)
    yield from turn.describe(what, after.turn)


def chart(events: Sequence[Event[Any, None, Move]]) -> Chart:
    s, tallies = events[-1].after.state, []
    turns = [(e.what, e.after.state) for e in events if isinstance(e.what, Banked | Busted)]
    for seat in range(len(s.banked)):
        own = [(what, state) for what, state in turns if what.seat == seat]
        banks = [what.points for what, _ in own if isinstance(what, Banked)]
        totals = (0, *(state.banked[seat] for _, state in own))
        tallies.append(Tally(seat, totals, max(banks, default=0), len(own) - len(banks)))
    return Chart(tuple(tallies), goal=s.target)
