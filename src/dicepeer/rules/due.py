"""Positions. Each is a frozen request: a state, what is due, and the function that goes on.

`S` is a game's public state, the same in every app. `P` is one seat's secret, and `M` a move.
`F` is a fact: the part of a secret that the rules let out.

No `then` is ever given a secret, so public play cannot depend on one, and all that leaves a seat
is the fact that its `play` or `say` returns. A peer's fact is untrusted: it is built from the
annotation of the function that takes it, and that function must check all that is public.

Name module-level functions here, never lambdas, so that positions compare, hash and pickle.
`legal` may give a sample; the judge of a move is `then` or `play`, which raises `Illegal`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from dicepeer.rules.dice import Die, Face
from dicepeer.rules.seats import Places, Seat

S = TypeVar("S")
P = TypeVar("P")
M = TypeVar("M")
F = TypeVar("F")
FaceT = TypeVar("FaceT", bound=Face)


@dataclass(frozen=True, slots=True)
class Due(Generic[S, P, M]):
    state: S


@dataclass(frozen=True, slots=True)
class Roll(Due[S, P, M], Generic[S, P, M, FaceT]):
    """A roll in the open, thrown by one seat or, if `seat` is None, by the table."""

    seat: Seat | None
    dice: tuple[Die[FaceT], ...]
    then: Callable[[S, tuple[FaceT, ...]], Due[S, P, M]]


@dataclass(frozen=True, slots=True)
class Deadline(Generic[M]):
    """When the seconds run out, the mover's own app sends this move. Nobody else can enforce it."""

    seconds: int
    move: M


@dataclass(frozen=True, slots=True)
class Choose(Due[S, P, M]):
    """A move in the open."""

    seat: Seat
    legal: Callable[[S], Sequence[M]]
    then: Callable[[S, M], Due[S, P, M]]
    deadline: Deadline[M] | None = None


@dataclass(frozen=True, slots=True)
class Together(Due[S, M | None, M], Generic[S, M, F]):
    """Several seats move at once. Each move is its seat's secret until all are sealed and opened.

    `play` judges one move and says what it comes to, and `then` is given that for every seat.
    """

    seats: tuple[Seat, ...]
    legal: Callable[[S, Seat], Sequence[M]]
    play: Callable[[S, Seat, M], F]
    then: Callable[[S, Mapping[Seat, F]], Due[S, M | None, M]]
    sealed: frozenset[Seat] = frozenset()

    @property
    def opening(self) -> bool:
        """Says whether every seat has sealed its move, so that the apps open them by themselves."""
        return self.sealed.issuperset(self.seats)

    def without(self, leavers: Collection[Seat], state: S) -> Together[S, M, F]:
        return replace(self, state=state, seats=tuple(s for s in self.seats if s not in leavers))


@dataclass(frozen=True, slots=True)
class Announce(Due[S, P, M]):
    """Something that follows from the rules alone, such as a bust. It is shown, never sent."""

    event: object
    then: Callable[[S], Due[S, P, M]]


@dataclass(frozen=True, slots=True)
class Over(Due[S, P, M]):
    """The end. The runner moves any seat that left to the bottom of these places."""

    places: Places


@dataclass(frozen=True, slots=True)
class Hide(Due[S, P, M]):
    """Several seats each make a move at once, which becomes their secret."""

    seats: tuple[Seat, ...]
    legal: Callable[[S, Seat], Sequence[M]]
    play: Callable[[S, Seat, M], P]
    then: Callable[[S], Due[S, P, M]]


@dataclass(frozen=True, slots=True)
class SecretRoll(Due[S, P, M], Generic[S, P, M, FaceT]):
    """A roll that only its seat sees."""

    seat: Seat
    dice: tuple[Die[FaceT], ...]
    keep: Callable[[P, tuple[FaceT, ...]], P]
    then: Callable[[S], Due[S, P, M]]


@dataclass(frozen=True, slots=True)
class SecretChoose(Due[S, P, M], Generic[S, P, M, F]):
    """A move of which the others learn only a fact."""

    seat: Seat
    legal: Callable[[S, P], Sequence[M]]
    play: Callable[[S, P, M], tuple[P, F]]
    then: Callable[[S, F], Due[S, P, M]]


@dataclass(frozen=True, slots=True)
class Tell(Due[S, P, M], Generic[S, P, M, F]):
    """A seat states, to all, a fact that follows from its secret."""

    seat: Seat
    say: Callable[[S, P], tuple[P, F]]
    then: Callable[[S, F], Due[S, P, M]]


@dataclass(frozen=True, slots=True)
class Whisper(Due[S, P, M], Generic[S, P, M, F]):
    """A seat states a fact to one other seat, whose `keep` is the only judge of it."""

    seat: Seat
    to: Seat
    say: Callable[[S, P], tuple[P, F]]
    keep: Callable[[P, F], P]
    then: Callable[[S], Due[S, P, M]]


def past_announcements(position: Due[S, P, M]) -> Due[S, P, M]:
    while isinstance(position, Announce):
        position = position.then(position.state)
    return position


def movers(position: Due[S, P, M]) -> tuple[Seat, ...]:
    """Gives the seats that have a move to choose."""
    match position:
        case Choose(seat=seat) | SecretChoose(seat=seat):
            return (seat,)
        case Hide(seats=seats):
            return seats
        case Together(seats=seats, sealed=sealed):
            return tuple(seat for seat in seats if seat not in sealed)
    return ()


def is_automatic(position: Due[S, P, M]) -> bool:
    """Says whether what is due follows from fixed secrets, so that nobody decides or throws."""
    return isinstance(position, Tell | Whisper) or (
        isinstance(position, Together) and position.opening
    )


def thrower(position: Due[S, P, M]) -> Seat | None:
    """Gives the seat that has dice to throw."""
    return position.seat if isinstance(position, Roll | SecretRoll) else None


def awaited(position: Due[S, P, M]) -> tuple[Seat, ...]:
    """Gives the seats that the table is waiting on, for a move, a throw or a tell."""
    if isinstance(position, Roll | SecretRoll | Tell | Whisper) and position.seat is not None:
        return (position.seat,)
    if isinstance(position, Together) and position.opening:
        return position.seats
    return movers(position)


@dataclass(frozen=True, slots=True)
class Sight(Generic[S, P, M]):
    """All that one seat knows, and all that a view or a bot is given. A spectator has no seat."""

    position: Due[S, P, M]
    seat: Seat | None
    secret: P

    @property
    def state(self) -> S:
        return self.position.state

    @property
    def announced(self) -> object:
        """Gives the event that is about to be shown, if that is what is due."""
        return self.position.event if isinstance(self.position, Announce) else None

    @property
    def to_move(self) -> bool:
        return self.seat in movers(self.position)

    def legal(self) -> Sequence[M]:
        """Gives this seat's legal moves, or a sample where the game says so."""
        match self.position:
            case Choose(state, seat, legal) if seat == self.seat:
                return legal(state)
            case SecretChoose(state, seat, legal_in_secret) if seat == self.seat:
                return legal_in_secret(state, self.secret)
            case Hide() | Together() if self.seat is not None and self.to_move:
                return self.position.legal(self.state, self.seat)
        return ()
