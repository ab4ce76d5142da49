"""A game's lesson, as data: what is said, what the learner taps, and the dice that then fall.

A script is lines of the referee's notation, separated by semicolons. The learner has seat 0.
"""

from dataclasses import dataclass, field

from dicepeer.rules.about import Options
from dicepeer.rules.text import Text


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that a lesson says: what has just happened, and what to do next."""

    words: Text
    taps: str = ""
    """The ids of the targets to tap, in order, with spaces between.

    The learner's throws are pointed at as they fall due. With nothing to tap, Next is pressed.
    """
    then: str = ""
    """The script of the rolls, and of the other seats' moves, that follow."""


@dataclass(frozen=True, slots=True)
class Lesson:
    beats: tuple[Beat, ...]
    """The last one only sums up."""
    seats: int = 2
    before: str = ""
    """The script that leads to the position at which the lesson begins."""
    options: Options = field(default_factory=dict)


def lines_of(script: str) -> list[str]:
    return [line for line in map(str.strip, script.split(";")) if line]
