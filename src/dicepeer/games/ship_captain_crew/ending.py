"""The scores after each hand, with each seat's pots and best cargo."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.ship_captain_crew.rules import Move, Sailed, State, Won
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Chart, Ending


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    """The seat's score at the start, and after each hand."""
    pots: int
    best_cargo: int


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    wins = [(e.what.seat, e.after.state.pot.scores) for e in events if isinstance(e.what, Won)]
    sailings = [event.what for event in events if isinstance(event.what, Sailed)]
    tallies = tuple(
        Tally(
            seat,
            (0, *(scores[seat] for _, scores in wins)),
            sum(winner == seat for winner, _ in wins),
            max((each.cargo for each in sailings if each.seat == seat), default=0),
        )
        for seat in range(len(events[-1].after.state.pot.scores))
    )
    top = max(tallies, key=lambda tally: tally.totals[-1])
    summary = translate("ship-captain-crew", "{name} took {pots} of %n pots.", None, len(wins))
    return Ending(summary.fill(name=Name(top.seat), pots=top.pots), Chart(tallies))
