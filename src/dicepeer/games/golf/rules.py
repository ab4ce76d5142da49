"""The rules of Golf, in the order of play. What a single stroke does is in `shots`."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.golf.course import Feet, Hole, course
from dicepeer.games.golf.shots import (
    Ball,
    Club,
    Landing,
    clubs_for,
    landings,
    played,
    rule_against,
)
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, places_by
from dicepeer.rules.tuples import with_item


@dataclass(frozen=True, slots=True)
class Shot:
    seat: Seat
    club: Club
    face: int
    origin: Feet
    landing: Landing

    @property
    def carry(self) -> Feet:
        return abs(self.landing.at - self.origin)


@dataclass(frozen=True, slots=True)
class Scored:
    """A seat is done with the hole."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class NextHole:
    """Every seat is done with the hole, and there is another to play."""


@dataclass(frozen=True, slots=True)
class State:
    holes: tuple[Hole, ...]
    playing: frozenset[Seat]
    cards: tuple[tuple[int, ...], ...]
    """Each seat's strokes on each hole that it has finished."""
    balls: tuple[Ball, ...]
    number: int = 1
    seat: Seat = 0
    club: Club | None = None
    """The club in hand, from its choice until the ball comes to rest."""
    face: int | None = None
    """What its die shows, while the ball is in the air."""
    last: Shot | None = None

    @property
    def hole(self) -> Hole:
        return self.holes[self.number - 1]

    @property
    def ball(self) -> Ball:
        return self.balls[self.seat]


Next: TypeAlias = Due[State, None, Club]


def start(seats: int, options: Options) -> Next:
    holes = course().holes[: int(options["holes"])]
    return next_shot(State(holes, frozenset(range(seats)), ((),) * seats, (Ball(),) * seats))


def next_shot(s: State) -> Next:
    s = replace(s, club=None, face=None)
    if out := [seat for seat in s.playing if not s.balls[seat].finish]:
        seat = farthest_from_the_pin(s, out)
        return Choose(replace(s, seat=seat), seat, clubs, take_club)
    if s.playing and s.number < len(s.holes):
        return Announce(s, NextHole(), tee_up)
    return Over(s, places_by([-strokes for strokes in scores(s)]))


def farthest_from_the_pin(s: State, seats: list[Seat]) -> Seat:
    """A tie goes to fewer strokes on this hole, then on each one before: golf's honour."""

    def order(seat: Seat) -> tuple[int, ...]:
        ball = s.balls[seat]
        return (-s.hole.to_pin(ball.at), ball.strokes, *reversed(s.cards[seat]), seat)

    return min(seats, key=order)


def clubs(s: State) -> list[Club]:
    return clubs_for(s.hole, s.ball.at)


def take_club(s: State, club: Club) -> Next:
    if rule := rule_against(s.hole, s.ball.at, club):
        raise Illegal(rule)
    return Roll(replace(s, club=club), s.seat, d6(1), swing)


def swing(s: State, faces: Faces) -> Next:
    s = replace(s, face=faces[0])
    return Announce(s, shot_in_the_air(s), come_to_rest)


def shot_in_the_air(s: State) -> Shot:
    assert s.club is not None
    assert s.face is not None
    landing = landings(s.hole, s.ball.at, s.club)[s.face - 1]
    return Shot(s.seat, s.club, s.face, s.ball.at, landing)


def come_to_rest(s: State) -> Next:
    shot = shot_in_the_air(s)
    balls = with_item(s.balls, s.seat, played(s.hole, s.ball, shot.landing))
    s = replace(s, balls=balls, last=shot, club=None, face=None)
    return mark_card(s) if s.ball.finish else next_shot(s)


def mark_card(s: State) -> Next:
    cards = with_item(s.cards, s.seat, (*s.cards[s.seat], s.ball.strokes))
    return Announce(replace(s, cards=cards), Scored(s.seat), next_shot)


def tee_up(s: State) -> Next:
    """A seat that has left keeps its ball, so that its last strokes still count."""
    balls = tuple(Ball() if seat in s.playing else ball for seat, ball in enumerate(s.balls))
    return next_shot(replace(s, number=s.number + 1, balls=balls, last=None))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    return next_shot(s) if s.seat in seats else replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return tuple(
        sum(card) + (0 if ball.finish else ball.strokes)
        for card, ball in zip(s.cards, s.balls, strict=True)
    )
