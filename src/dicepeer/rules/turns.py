"""A seat's own play, such as a card or a box, which is the same at a house table and in a match."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeAlias, TypeVar

from dicepeer.rules.due import Due
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text
from dicepeer.rules.tuples import with_item
from dicepeer.rules.view import Target

T = TypeVar("T")

Next: TypeAlias = Due[Any, None, Any]
Step: TypeAlias = Callable[[Any], Next]


@dataclass(frozen=True, slots=True)
class Turns(Generic[T]):
    """All that the rules of a turn know of the table at which it is played."""

    take_turn: Step
    end_turn: Step
    """Goes on from a turn that is over, as this kind of table does."""
    plays: tuple[T, ...]
    """By seat. One that has ended stays until the seat begins another."""
    seat: Seat

    @property
    def play(self) -> T:
        return self.plays[self.seat]

    def with_play(self, play: T) -> Self:
        return replace(self, plays=with_item(self.plays, self.seat, play))


@dataclass(frozen=True, slots=True)
class Drawn:
    """What a game makes of a play. All but the board count only for the seat that is to move."""

    board: object
    advice: Text | None = None
    targets: tuple[Target, ...] = ()
    moves: tuple[object, ...] = ()
