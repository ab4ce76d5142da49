"""The totals after each die, and the dice that each seat knocked out."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.knucklebones.grid import (
    in_hand,
    total,
)
from dicepeer.games.knucklebones.rules import Knocked, Place, State
from dicepeer.rules.events import Event, Moved
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Chart, Ending


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    """At the start, and after every seat's every turn."""
    knocked_out: int


def ending(events: Sequence[Event[State, None, Place]], _: Seat | None) -> Ending:
    s = events[-1].after.state
    turns = [*(event.before for event in events if isinstance(event.what, Moved)), s]
    knocks = [event.what for event in events if isinstance(event.what, Knocked)]
    tallies = (
        Tally(
            seat,
            tuple(total(state.grids[seat]) for state in turns),
            sum(len(hit.rows) for knock in knocks if knock.seat == seat for hit in knock.hits),
        )
        for seat in range(len(s.grids))
    )
    if in_hand(s.grids[s.seat]):
        summary = translate("knucklebones", "Nobody filled a board.")
    else:
        summary = translate("knucklebones", "{name} filled a board in round {round}.")
    return Ending(summary.fill(name=Name(s.seat), round=s.round), Chart((*tallies,)))
