"""What happens in a game, as everyone may see it, and the lines that tell of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Generic

from dicepeer.rules.dice import Face
from dicepeer.rules.due import Due, M, P, S
from dicepeer.rules.seats import Seat
from dicepeer.rules.spotlight import Spotlight
from dicepeer.rules.text import Name, Text


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: Seat | None
    faces: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class RolledInSecret:
    seat: Seat
    count: int


@dataclass(frozen=True, slots=True)
class Moved:
    seat: Seat
    move: object


@dataclass(frozen=True, slots=True)
class Hid:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Opened:
    """The moves that were made at once."""

    moves: tuple[Moved, ...]


@dataclass(frozen=True, slots=True)
class MovedInSecret:
    seat: Seat
    fact: object


@dataclass(frozen=True, slots=True)
class Told:
    seat: Seat
    fact: object


@dataclass(frozen=True, slots=True)
class Whispered:
    seat: Seat
    to: Seat


@dataclass(frozen=True, slots=True)
class Left:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Event(Generic[S, P, M]):
    """One happening, with the state before it and the position after it.

    `what` is one of the classes above, or whatever a game announced; it is always public.
    `secrets` are those that the runner held afterwards.
    """

    what: object
    before: S
    after: Due[S, P, M]
    secrets: Mapping[Seat, P]


class Tone(StrEnum):
    PLAIN = auto()
    STRONG = auto()
    GOOD = auto()
    BAD = auto()
    HURTS = auto()
    """The line's seat has gained, at the cost of whoever reads it."""
    HEADING = auto()


@dataclass(frozen=True, slots=True)
class Line:
    """A line for the log, the terminal and screen readers, about `seat` if there is one."""

    text: Text
    seat: Seat | None = None
    tone: Tone = Tone.PLAIN
    spotlight: Spotlight | None = None

    @staticmethod
    def of(
        seat: Seat, text: Text, tone: Tone = Tone.PLAIN, spotlight: Spotlight | None = None
    ) -> "Line":
        """Makes a line in which the seat's name fills the blank `{name}`."""
        return Line(text.fill(name=Name(seat)), seat, tone, spotlight)
