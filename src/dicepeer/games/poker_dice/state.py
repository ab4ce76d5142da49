"""All that is public of a match of Poker Dice."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum

from dicepeer.rules.dice import Faces
from dicepeer.rules.pots import Part, Pot
from dicepeer.rules.seats import Seat, seats_from


class Action(Enum):
    CHECK = "check"
    BET = "bet"
    CALL = "call"
    RAISE = "raise"
    FOLD = "fold"


class Street(IntEnum):
    """The steps of a hand. Each goes round from the opener."""

    DEAL = 0
    FIRST_BETS = 1
    REROLL = 2
    SECOND_BETS = 3
    SHOWDOWN = 4


@dataclass(frozen=True, slots=True)
class State:
    hands: int
    stake: int
    ante: int
    pot: Pot
    playing: frozenset[Seat]
    hand: int = 1
    opener: Seat = 0
    live: frozenset[Seat] = frozenset()
    """Those in the hand who have not folded."""
    street: Street = Street.DEAL
    queue: tuple[Seat, ...] = ()
    """Those who have yet to act in this street."""
    opened: tuple[int, ...] = ()
    """What each seat had put in as this street began."""
    price: int = 0
    """What a seat must put in during this street, to stay."""
    bets: int = 0
    """In this street: the bet, and the raises."""
    bettors: tuple[Seat, ...] = ()
    """In this hand, one for each bet and raise."""
    rerolled: tuple[tuple[Seat, int], ...] = ()
    shown: tuple[tuple[Seat, Faces], ...] = ()
    latest: tuple[Seat, Action] | None = field(default=None, compare=False)
    """The last move, if it was one of betting. Nothing that follows depends on it."""

    @property
    def seat(self) -> Seat:
        return self.queue[0]

    @property
    def order(self) -> tuple[Seat, ...]:
        return seats_from(self.opener, self.live)

    @property
    def betting(self) -> bool:
        return self.street in (Street.FIRST_BETS, Street.SECOND_BETS)

    @property
    def unit(self) -> int:
        """Gives the size of a bet or a raise: one ante in the first round, two in the second."""
        return self.ante * (2 if self.street is Street.SECOND_BETS else 1)

    @property
    def parts(self) -> list[Part]:
        return self.pot.parts(self.order, [seat for seat in self.live if not self.chips(seat)])

    def chips(self, seat: Seat) -> int:
        return self.stake + self.pot.scores[seat] - self.pot.put[seat]

    def in_front(self, seat: Seat) -> int:
        return self.pot.put[seat] - self.opened[seat]

    def owes(self, seat: Seat) -> int:
        """Gives what a call costs a seat, or as much of that as it has."""
        return min(self.price - self.in_front(seat), self.chips(seat))

    def has_a_rival_with_chips(self, seat: Seat) -> bool:
        return any(self.chips(other) for other in self.live - {seat})
