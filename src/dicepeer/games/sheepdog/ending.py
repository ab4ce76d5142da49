"""The points of each round, and each seat's best pen."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.sheepdog.rules import Ended, Move, Ranked, State
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Chart, Ending


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    best: Text | None


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    rounds = [event.after.state.scores for event in events if isinstance(event.what, Ranked)]
    turns = (event.what for event in events if isinstance(event.what, Ended))
    hands = [(turn.pen.hand, turn.seat) for turn in turns if turn.pen.hand]

    def tally(seat: Seat) -> Tally:
        best = max((hand for hand, holder in hands if holder == seat), default=None)
        return Tally(seat, (0, *(scores[seat] for scores in rounds)), best.name if best else None)

    summary = translate("sheepdog", "Not a sheep was penned.")
    if hands:
        hand, holder = max(hands, key=lambda each: each[0])
        summary = translate("sheepdog", "The best pen was {name}'s: {hand}.")
        summary = summary.fill(name=Name(holder), hand=hand.name)
    return Ending(summary, Chart(tuple(map(tally, range(len(events[-1].after.state.scores))))))
