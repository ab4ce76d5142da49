"""The story of a game for two, as `PlayEnding.qml` draws it: a chart, and figures side by side."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text

SEATS = frozenset({0, 1})


@dataclass(frozen=True, slots=True)
class Course:
    seat: Seat
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Figure:
    label: Text
    by_seat: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Story:
    lines: tuple[Course, ...]
    goal: int
    figures: tuple[Figure, ...]


def courses(standings: Iterable[Iterable[int]]) -> tuple[Course, ...]:
    """Gives each seat's course, from both seats' totals at each moment."""
    return tuple(map(Course, sorted(SEATS), zip(*standings, strict=True)))


def figure(label: Text, count: Callable[[Seat], int]) -> Figure:
    return Figure(label, tuple(map(count, sorted(SEATS))))
