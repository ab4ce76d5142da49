"""The rules of Sheepdog, in the order of play."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from dicepeer.games.sheepdog.pen import FLOCK, Pen, ways_to_pen
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.hands import Hand
from dicepeer.rules.reroll import the_others
from dicepeer.rules.seats import Seat, places_by, seat_after, seats_from
from dicepeer.rules.text import translate

FEWEST_ROUNDS = 5


@dataclass(frozen=True, slots=True)
class Penning:
    faces: Faces


class Decision(Enum):
    ROLL = "roll"
    STOP = "stop"


Move: TypeAlias = Penning | Decision


@dataclass(frozen=True, slots=True)
class Turn:
    pen: Pen
    loose: int = FLOCK
    strayed: int = 0
    flock: Faces = ()
    """The loose dice as they were last rolled, until one strays."""
    dog: int = 0
    penned: Faces = ()
    """From the latest roll."""


@dataclass(frozen=True, slots=True)
class Ended:
    """A turn. A forfeit has an empty pen."""

    seat: Seat
    pen: Pen


@dataclass(frozen=True, slots=True)
class Ranked:
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class State:
    rounds: int
    scores: tuple[int, ...]
    playing: frozenset[Seat]
    turn: Turn
    round: int = 1
    first: Seat = 0
    seat: Seat = 0
    ended: tuple[Ended, ...] = ()

    @property
    def yet_to_play(self) -> list[Seat]:
        done = [each.seat for each in self.ended]
        return [seat for seat in seats_from(self.first, self.playing) if seat not in done]

    @property
    def hands(self) -> list[tuple[Seat, Hand]]:
        """Lists the hands, best first. Of equal hands, the earlier turn comes first."""
        held = ((e.seat, e.pen.hand) for e in self.ended if e.pen.hand and e.seat in self.playing)
        return sorted(held, key=lambda each: each[1], reverse=True)

    @property
    def points(self) -> dict[Seat, int]:
        """With n seats, the pens earn n, n - 1 and so on."""
        return {seat: len(self.playing) - place for place, (seat, _) in enumerate(self.hands)}


Next: TypeAlias = Due[State, None, Move]


def start(seats: int, options: Options) -> Next:
    even = -(-FEWEST_ROUNDS // seats) * seats
    rounds = even if options["rounds"] == "auto" else int(options["rounds"])
    return roll(State(rounds, (0,) * seats, frozenset(range(seats)), Turn(Pen())))


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(s.turn.loose + 1), landed)


def landed(s: State, faces: Faces) -> Next:
    s = replace(s, turn=replace(s.turn, flock=faces[:-1], dog=faces[-1], penned=()))
    return Choose(s, s.seat, pennings, pen)


def pennings(s: State) -> list[Penning]:
    return [*map(Penning, ways_to_pen(tuple(sorted(s.turn.flock)), s.turn.dog)), Penning(())]


def pen(s: State, move: Move) -> Next:
    turn = s.turn
    if not isinstance(move, Penning):
        raise Illegal(translate("sheepdog", "First say which dice you pen, even if none."))
    if not move.faces:
        return stray(s)
    flock = the_others(turn.flock, move.faces)
    if move not in pennings(s):
        reason = translate(
            "sheepdog", "Pen dice that show the Dog's {dog}, or one group that adds up to it."
        )
        raise Illegal(reason.fill(dog=turn.dog))
    turn = replace(turn, pen=turn.pen.taking(move.faces, turn.dog), loose=len(flock), flock=flock)
    s = replace(s, turn=replace(turn, penned=move.faces))
    return Choose(s, s.seat, decisions, roll_or_stop) if flock else end_turn(s, turn.pen)


def stray(s: State) -> Next:
    """A roll without penning costs a white die. If that was the last, the pen is forfeit."""
    turn = replace(s.turn, loose=s.turn.loose - 1, strayed=s.turn.strayed + 1, flock=(), penned=())
    s = replace(s, turn=turn)
    return roll(s) if turn.loose else end_turn(s, Pen())


def decisions(_: State) -> list[Decision]:
    return [*Decision]


def roll_or_stop(s: State, move: Move) -> Next:
    if not isinstance(move, Decision):
        raise Illegal(translate("sheepdog", "A roll allows one penning. Now roll again or stop."))
    return roll(s) if move is Decision.ROLL else end_turn(s, s.turn.pen)


def end_turn(s: State, standing: Pen) -> Next:
    ended = Ended(s.seat, standing)
    return Announce(replace(s, ended=(*s.ended, ended)), ended, next_turn)


def next_turn(s: State) -> Next:
    if s.yet_to_play:
        return roll(replace(s, seat=s.yet_to_play[0], turn=Turn(Pen())))
    points = tuple(s.points.get(seat, 0) for seat in range(len(s.scores)))
    return Announce(s, Ranked(points), next_round)


def next_round(s: State) -> Next:
    s = replace(s, scores=tuple(n + s.points.get(seat, 0) for seat, n in enumerate(s.scores)))
    if s.round == s.rounds:
        return Over(s, places_by(s.scores))
    return next_turn(replace(s, round=s.round + 1, first=seat_after(s.first, s.playing), ended=()))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    if len(s.playing) < 2:
        return Over(s, places_by(s.scores))
    return next_turn(s) if s.seat in seats else replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return s.scores
