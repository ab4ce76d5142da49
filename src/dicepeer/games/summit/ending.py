"""The cells climbed after each turn, and what each seat lost to busts."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.summit.mountain import TO_WIN
from dicepeer.games.summit.rules import Busted, Move, State, Stopped
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Chart, Ending


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    """The cells climbed at the start, and after each of the seat's turns."""
    busts: int
    lost: int


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    s, tallies = events[-1].after.state, []
    turns = [(e.what, e.after.state) for e in events if isinstance(e.what, Stopped | Busted)]
    for seat in range(len(s.markers)):
        totals = [sum(state.markers[seat]) for what, state in turns if what.seat == seat]
        falls = [what.steps for what, _ in turns if what.seat == seat and isinstance(what, Busted)]
        tallies.append(Tally(seat, (0, *totals), len(falls), sum(falls)))
    if len(s.claimed[s.seat]) >= TO_WIN:
        summary = translate(
            "summit", "{name} claimed columns {columns} in %n turns.", None, s.round
        )
        summary = summary.fill(name=Name(s.seat), columns=s.claimed[s.seat])
    else:
        summary = translate("summit", "Nobody claimed three columns.")
    return Ending(summary, Chart((*tallies,)))
