"""The race to the target, with each seat's best turn and busts."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.waterdice.rules import Banked, Busted, State
from dicepeer.rules.events import Event
from dicepeer.rules.press.turn import Move
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Chart, Ending


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    """The banked points at the start, and after each of the seat's turns."""
    best_turn: int
    busts: int


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    s, tallies = events[-1].after.state, []
    turns = [(e.what, e.after.state) for e in events if isinstance(e.what, Banked | Busted)]
    for seat in range(len(s.banked)):
        own = [(what, state) for what, state in turns if what.seat == seat]
        banks = [what.points for what, _ in own if isinstance(what, Banked)]
        totals = (0, *(state.banked[seat] for _, state in own))
        tallies.append(Tally(seat, totals, max(banks, default=0), len(own) - len(banks)))
    if s.finished:
        summary = translate("waterdice", "{name} was first to {target} points.")
        summary = summary.fill(name=Name(s.finished[0]), target=s.target)
    else:
        summary = translate("waterdice", "Nobody reached {target} points.").fill(target=s.target)
    return Ending(summary, Chart(tuple(tallies), goal=s.target))
