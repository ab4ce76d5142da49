"""The rules of a Farkle match, in the order of play."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.farkle.rules import FRESH
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.press.race import Banked, Busted
from dicepeer.rules.press.turn import Decision, Keep, Move, Turn
from dicepeer.rules.seats import Seat, places_by, seat_after
from dicepeer.rules.tuples import with_item


@dataclass(frozen=True, slots=True)
class State:
    target: int
    opening: int
    banked: tuple[int, ...]
    playing: frozenset[Seat]
    last_turns: frozenset[Seat] | None = None
    """Once the target is reached, the seats that have yet to end their last turn."""
    turn: Turn = FRESH
    round: int = 1
    seat: Seat = 0

    @property
    def least_bank(self) -> int:
        """Until a seat has banked once, it may bank no less than the opening."""
        return 0 if self.banked[self.seat] else self.opening

    @property
    def to_beat(self) -> int:
        """Gives the highest score among the others."""
        return max((self.banked[seat] for seat in self.playing - {self.seat}), default=0)


Next: TypeAlias = Due[State, None, Move]


def start(seats: int, options: Options) -> Next:
    target, opening = int(options["target"]), int(options["opening"])
    return roll(State(target, opening, (0,) * seats, frozenset(range(seats))))


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(s.turn.dice_left), landed)


def landed(s: State, faces: Faces) -> Next:
    s = replace(s, turn=replace(s.turn, roll=faces))
    if s.turn.bust:
        return Announce(s, Busted(s.seat, s.turn.points), next_turn)
    return Choose(s, s.seat, moves, keep_or_decide)


def moves(s: State) -> list[Move]:
    return s.turn.moves()


def keep_or_decide(s: State, move: Move) -> Next:
    """A seat that may not bank has no choice, so its next roll is forced."""
    s = replace(s, turn=s.turn.after(move))
    if move is Decision.ROLL or s.turn.points < s.least_bank:
        return roll(s)
    if isinstance(move, Keep):
        return Choose(s, s.seat, moves, keep_or_decide)
    return Announce(s, Banked(s.seat, s.turn.points, closes(s, s.turn.points)), bank)


def closes(s: State, points: int) -> bool:
    """The first seat to reach the target gives every other one last turn. No later seat does."""
    return s.last_turns is None and s.banked[s.seat] + points >= s.target


def bank(s: State) -> Next:
    if closes(s, s.turn.points):
        s = replace(s, last_turns=s.playing)
    banked = with_item(s.banked, s.seat, s.banked[s.seat] + s.turn.points)
    return next_turn(replace(s, banked=banked))


def next_turn(s: State) -> Next:
    s = replace(s, turn=FRESH)
    if s.last_turns is not None:
        s = replace(s, last_turns=s.last_turns - {s.seat})
    if len(s.playing) < 2 or s.last_turns == frozenset():
        return Over(s, places_by(s.banked))
    seat = seat_after(s.seat, s.last_turns or s.playing)
    return roll(replace(s, seat=seat, round=s.round + (seat < s.seat)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = position.state
    s = replace(s, playing=s.playing - seats, last_turns=s.last_turns and s.last_turns - seats)
    return next_turn(s) if s.seat in seats or len(s.playing) < 2 else replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return s.banked
