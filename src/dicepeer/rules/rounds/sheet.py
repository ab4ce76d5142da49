"""The rounds of a match, and the sheet on which each turn's points are written down.

A game supplies only a seat's play: its state `T`, `take_turn`, and `end_turn`, which goes on to
`write_down`.
"""

from dataclasses import dataclass, replace

from dicepeer.rules.due import Over
from dicepeer.rules.seats import Seat, places_by, seat_after
from dicepeer.rules.tuples import with_item
from dicepeer.rules.turns import Next, Step, T, Turns


@dataclass(frozen=True, slots=True)
class Rounds(Turns[T]):
    rounds: int
    sheet: tuple[tuple[int, ...], ...]
    """By seat, the points of each turn that it has played."""
    playing: frozenset[Seat]
    round: int = 1

    def turns_left(self, seat: Seat) -> int:
        """Counts the turn in play too."""
        return self.rounds - len(self.sheet[seat])


def begin(fresh: T, take_turn: Step, end_turn: Step, seats: int, rounds: int) -> Next:
    plays, sheet, playing = (fresh,) * seats, ((),) * seats, frozenset(range(seats))
    return take_turn(Rounds(take_turn, end_turn, plays, 0, rounds, sheet, playing))


def write_down(s: Rounds[T], points: int) -> Next:
    return pass_turn(replace(s, sheet=with_item(s.sheet, s.seat, (*s.sheet[s.seat], points))))


def pass_turn(s: Rounds[T]) -> Next:
    """Passes to the next seat. The match ends after the last round, or with one seat left."""
    seat = seat_after(s.seat, s.playing)
    if len(s.playing) < 2 or not s.turns_left(seat):
        return Over(s, places_by(scores(s)))
    return s.take_turn(replace(s, seat=seat, round=len(s.sheet[seat]) + 1))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    return pass_turn(s) if s.seat in seats or len(s.playing) < 2 else replace(position, state=s)


def in_play(s: Rounds[T]) -> frozenset[Seat]:
    return s.playing


def scores(s: Rounds[T]) -> tuple[int, ...]:
    return tuple(map(sum, s.sheet))
