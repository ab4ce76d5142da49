"""Whole plays: moves of several steps, each of which spends dice to take one piece somewhere.

A game subclasses `Turn` to say which single steps its pieces allow, and where a play may stop.
Judging a whole play, and finding the steps that belong to one, follow from that.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self, TypeAlias, TypeVar

from dicepeer.rules.dice import Faces, without
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text

Place: TypeAlias = int
"""Numbered along the path of the piece's owner. Place 0 is off the board."""


class Hop(NamedTuple):
    start: Place
    end: Place


Play: TypeAlias = tuple[Hop, ...]


class Step(NamedTuple):
    hop: Hop
    dice: Faces
    captures: bool


class Piece(NamedTuple):
    seat: Seat
    place: Place
    rank: int = 0
    """How many of its seat's pieces came to this place before it."""
    asleep: bool = False


@dataclass(frozen=True, slots=True)
class Blocked:
    """The event of a throw that allows no play."""

    seat: Seat


@dataclass(frozen=True)
class Turn(ABC):
    """A turn, part of the way through. A subclass adds the position from which it began."""

    seat: Seat
    dice: Faces
    """Every die that the throw gave to spend, whether spent yet or not."""
    done: tuple[Step, ...]

    @abstractmethod
    def steps(self) -> Iterable[Step]:
        """Lists what the unspent dice allow next, whether or not a whole play could follow."""

    @abstractmethod
    def unfinished(self) -> Text | None:
        """Gives the rule that forbids stopping here, if one does."""

    @abstractmethod
    def pinned(self, place: Place) -> Text:
        """Says why no step starts from this place."""

    @abstractmethod
    def forbids(self, hop: Hop) -> Text:
        """Says why no step, and no run of steps, makes this hop."""

    @abstractmethod
    def pieces(self) -> Iterable[Piece]:
        """Lists every seat's pieces as they stand now, those off the board included."""

    @cached_property
    def next_steps(self) -> tuple[Step, ...]:
        """Gives `steps`, found once, since a view asks for them at every place."""
        return tuple(self.steps())

    @cached_property
    def unspent(self) -> Faces:
        return without(self.dice, tuple(die for step in self.done for die in step.dice))

    @property
    def play(self) -> Play:
        return tuple(step.hop for step in self.done)

    def after(self, *steps: Step) -> Self:
        return replace(self, done=self.done + steps)

    def rewound(self, count: int = 0) -> Self:
        """Gives the turn as it was after this many steps."""
        return replace(self, done=self.done[:count])


T = TypeVar("T", bound=Turn)


def follow(turn: T, hops: Iterable[Hop]) -> T:
    """Takes one step for each hop, in order, or raises `Illegal`."""
    for hop in hops:
        step = next((step for step in turn.steps() if step.hop == hop), None)
        if step is None:
            raise Illegal(turn.forbids(hop))
        turn = turn.after(step)
    return turn


def complete(turn: T, play: Play) -> T:
    """Gives the turn at the end of a whole play. Raises `Illegal` for anything less."""
    turn = follow(turn, play)
    if rule := turn.unfinished():
        raise Illegal(rule)
    return turn


def dead_end(turn: Turn) -> Text | None:
    """Gives the rule that every way of going on would break, or None if one way is legal."""
    if not (rule := turn.unfinished()):
        return None
    for step in turn.steps():
        if not (rule := dead_end(turn.after(step))):
            return None
    return rule


def runs(turn: Turn, start: Place) -> Iterator[tuple[Step, ...]]:
    """Lists each series of steps that the piece here could take, sound or not."""
    for step in turn.next_steps:
        if step.hop.start == start:
            yield (step,)
            yield from ((step, *rest) for rest in runs(turn.after(step), step.hop.end))


@lru_cache(maxsize=256)
def routes(turn: Turn, start: Place) -> dict[Place, tuple[Step, ...]]:
    """Finds where a piece can go as part of a legal whole play, each by the plainest way there."""
    found: dict[Place, tuple[Step, ...]] = {}
    for run in sorted(runs(turn, start), key=lambda run: (len(run), captures(run))):
        if not dead_end(turn.after(*run)):
            found.setdefault(run[-1].hop.end, run)
    return found


def captures(steps: Iterable[Step]) -> int:
    return sum(step.captures for step in steps)


def write_play(play: Play, name: Callable[[Place], str] = str) -> str:
    return " ".join(f"{name(hop.start)}/{name(hop.end)}" for hop in play)


def write_steps(steps: Iterable[Step], name: Callable[[Place], str] = str) -> str:
    """Writes steps for people to read, with a star on each capture."""
    return " ".join(
        write_play((step.hop,), name) + ("*" if step.captures else "") for step in steps
    )
