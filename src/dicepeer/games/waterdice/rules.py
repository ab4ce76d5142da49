"""The rules of Waterdice, in the order of play."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.waterdice.scoring import WaterScoring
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
    play_on: bool
    banked: tuple[int, ...]
    playing: frozenset[Seat]
    turn: Turn
    finished: tuple[Seat, ...] = ()
    """Those who have reached the target, in order."""
    round: int = 1
    seat: Seat = 0


Next: TypeAlias = Due[State, None, Move]


def start(seats: int, options: Options) -> Next:
    state = State(
        target=int(options["target"]),
        play_on=bool(options["play_on"]),
        banked=(0,) * seats,
        playing=frozenset(range(seats)),
        turn=Turn(WaterScoring(int(options["high_run"]))),
    )
    return roll(state)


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
    s = replace(s, turn=s.turn.after(move))
    if isinstance(move, Keep):
        return Choose(s, s.seat, moves, keep_or_decide)
    return roll(s) if move is Decision.ROLL else Announce(s, banking(s), bank)


def banking(s: State) -> Banked:
    return Banked(s.seat, s.turn.points, s.banked[s.seat] + s.turn.points >= s.target)


def bank(s: State) -> Next:
    if banking(s).finished:
        s = replace(s, playing=s.playing - {s.seat}, finished=(*s.finished, s.seat))
    banked = with_item(s.banked, s.seat, s.banked[s.seat] + s.turn.points)
    return next_turn(replace(s, banked=banked))


def next_turn(s: State) -> Next:
    s = replace(s, turn=Turn(s.turn.scoring))
    if len(s.playing) < 2 or (s.finished and not s.play_on):
        return end(s)
    seat = seat_after(s.seat, s.playing)
    return roll(replace(s, seat=seat, round=s.round + (seat < s.seat)))


def end(s: State) -> Next:
    """Seats rank as they reached the target, and the rest by score."""
    lead = {seat: len(s.finished) - order for order, seat in enumerate(s.finished)}
    return Over(s, places_by([(lead.get(seat, 0), score) for seat, score in enumerate(s.banked)]))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    if s.seat in seats or len(s.playing) < 2:
        return next_turn(s)
    return replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return s.banked
