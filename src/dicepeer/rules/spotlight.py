"""An outcome that the board holds up on a card, with the reason for it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from dicepeer.rules.dice import Faces
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text


class Flourish(StrEnum):
    """A big moment. Each names a sound, and an animation in `ui/controls/flourishes/`."""

    SHOWDOWN = auto()
    BLUFF = auto()
    SUNK = auto()
    HOLED = auto()
    JACKPOT = auto()


@dataclass(frozen=True, slots=True)
class Showing:
    """A seat's dice on the card, with what they come to."""

    seat: Seat
    dice: Faces
    name: Text
    best: bool


@dataclass(frozen=True, slots=True)
class Spotlight:
    """Belongs to a line of the log. The card tells that line and the event's later ones."""

    headline: Text
    flourish: Flourish | None = None
    hands: tuple[Showing, ...] = ()
