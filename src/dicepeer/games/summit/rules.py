"""The rules of Summit, in the order of play."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from dicepeer.games.summit.mountain import (
    DICE,
    FOOT,
    HEIGHTS,
    TO_WIN,
    Cells,
    Climb,
    Obstacle,
    Sums,
    sums,
)
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces, contains, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import write_faces
from dicepeer.rules.seats import Seat, places_by, seat_after
from dicepeer.rules.text import Text, translate
from dicepeer.rules.tuples import with_item


@dataclass(frozen=True, slots=True)
class Advance:
    columns: Sums


class Decision(Enum):
    ROLL = "roll"
    STOP = "stop"


Move: TypeAlias = Advance | Decision


@dataclass(frozen=True, slots=True)
class State:
    markers: tuple[Cells, ...]
    playing: frozenset[Seat]
    claimed: tuple[tuple[int, ...], ...]
    """Each seat's columns."""
    round: int = 1
    seat: Seat = 0
    runners: Cells = FOOT
    roll: Faces = ()
    """The dice of this turn's latest roll."""
    played: Sums = ()
    """What was played of them, once something has been."""

    @property
    def climb(self) -> Climb:
        return Climb(self.markers[self.seat], self.runners, frozenset().union(*self.claimed))


@dataclass(frozen=True, slots=True)
class Busted:
    seat: Seat
    steps: int


@dataclass(frozen=True, slots=True)
class Stopped:
    seat: Seat
    steps: int
    claimed: tuple[int, ...]


Next: TypeAlias = Due[State, None, Move]

OBSTACLES = {
    Obstacle.CLOSED: translate("summit", "Column {column} is claimed, and closed to everyone."),
    Obstacle.AT_THE_TOP: translate("summit", "Your runner on {column} is at the top already."),
    Obstacle.NO_RUNNER: translate("summit", "All three runners are out, and none is on {column}."),
}


def start(seats: int, _: Options) -> Next:
    return roll(State((FOOT,) * seats, frozenset(range(seats)), ((),) * seats))


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(DICE), landed)


def landed(s: State, faces: Faces) -> Next:
    s = replace(s, roll=faces, played=())
    if not advances(s):
        return Announce(s, Busted(s.seat, s.climb.steps), next_turn)
    return Choose(s, s.seat, advances, advance)


def advances(s: State) -> list[Move]:
    climb = s.climb
    return [*dict.fromkeys(Advance(play) for pair in sums(s.roll) for play in climb.plays(pair))]


def refusal(s: State, columns: Sums) -> Text | None:
    climb, pairs = s.climb, dict.fromkeys(sums(s.roll))
    pair = next((pair for pair in pairs if contains(pair, columns)), None)
    if pair is None:
        reason = translate("summit", "Play one pairing of the dice: {pairs}.")
        return reason.fill(pairs=tuple(map(write_faces, pairs)))
    if columns in climb.plays(pair):
        return None
    for column in columns:
        if obstacle := climb.obstacle(column):
            return OBSTACLES[obstacle].fill(column=column)
    if columns != pair:
        reason = translate("summit", "Both sums can be played, so both must be: {low} and {high}.")
    elif pair[0] == pair[1]:
        reason = translate("summit", "Column {low} has only one cell left.")
    else:
        reason = translate("summit", "Only one runner is spare, so pick {low} or {high}.")
    return reason.fill(low=pair[0], high=pair[1])


def advance(s: State, move: Move) -> Next:
    if not isinstance(move, Advance):
        raise Illegal(translate("summit", "Play a pairing of these dice first."))
    if reason := refusal(s, move.columns):
        raise Illegal(reason)
    s = replace(s, runners=s.climb.after(move.columns).runners, played=move.columns)
    return Choose(s, s.seat, decisions, roll_or_stop)


def decisions(_: State) -> list[Move]:
    return [*Decision]


def roll_or_stop(s: State, move: Move) -> Next:
    if isinstance(move, Advance):
        raise Illegal(translate("summit", "These dice have been played. Now roll or stop."))
    if move is Decision.ROLL:
        return roll(s)
    return Announce(s, Stopped(s.seat, s.climb.steps, s.climb.topped), make_camp)


def make_camp(s: State) -> Next:
    """Markers move up to the runners, and only now is a top cell a claim."""
    camp = tuple(map(max, s.markers[s.seat], s.runners))
    tops = tuple(column for column, top in HEIGHTS.items() if camp[column] == top)
    markers, claimed = with_item(s.markers, s.seat, camp), with_item(s.claimed, s.seat, tops)
    return next_turn(replace(s, markers=markers, claimed=claimed))


def next_turn(s: State) -> Next:
    s = replace(s, runners=FOOT, roll=(), played=())
    if not s.playing or len(s.claimed[s.seat]) >= TO_WIN:
        return Over(s, places_by(scores(s)))
    seat = seat_after(s.seat, s.playing)
    return roll(replace(s, seat=seat, round=s.round + (seat <= s.seat)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    """The game can be played alone, so the last seat plays on. A leaver's columns stay closed."""
    s = replace(position.state, playing=position.state.playing - seats)
    return next_turn(s) if s.seat in seats else replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return tuple(map(len, s.claimed))
