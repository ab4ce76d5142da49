"""The money after each round, with each seat's notes and wiped piles."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.venues.rules import Place, Settled, State
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Chart, Ending


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    notes: int
    wiped: int


def ending(events: Sequence[Event[State, None, Place]], _: Seat | None) -> Ending:
    rounds = [event for event in events if isinstance(event.what, Settled)]
    claims = [
        claim for event in rounds for venue in event.before.venues for claim in venue.claims()
    ]
    money = events[-1].after.state.money
    tallies = tuple(
        Tally(
            seat,
            (0, *(event.after.state.money[seat] for event in rounds)),
            sum(claim.owner == seat and claim.note > 0 for claim in claims),
            sum(claim.owner == seat and claim.tied for claim in claims),
        )
        for seat in range(len(money))
    )
    top = money.index(max(money))
    summary = translate("venues", "{name} took {money}, in %n notes.", None, tallies[top].notes)
    return Ending(summary.fill(name=Name(top), money=money[top]), Chart(tallies))
