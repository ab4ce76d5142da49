"""What each seat has at a house table. Wins come from the dealer, and losses go to it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Places, Seat, places_by
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item

USUAL_BET = 100


@dataclass(frozen=True, slots=True)
class Finish:
    """The move that ends a seat's session."""


@dataclass(frozen=True, slots=True)
class Broke:
    """A seat is left with nothing, and so has finished."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Purse:
    stake: int
    chips: int
    """In hand."""
    riding: int = 0
    """Bet, and not yet decided."""
    rounds: int = 0
    """Played to their end."""

    @property
    def score(self) -> int:
        return self.chips + self.riding - self.stake

    @property
    def empty(self) -> bool:
        return not (self.chips or self.riding)

    def betting(self, amount: int) -> Purse:
        """Raises `Illegal`."""
        if amount < 1:
            raise Illegal(translate("house", "A bet is at least 1."))
        if amount > self.chips:
            reason = translate("house", "You cannot bet {amount}: you have {chips}.")
            raise Illegal(reason.fill(amount=amount, chips=self.chips))
        return replace(self, chips=self.chips - amount, riding=self.riding + amount)

    def paid(self, bet: int, payout: int) -> Purse:
        """Settles a bet. A payout includes the bet: paying 100 on a bet of 100 is breaking even."""
        return replace(self, chips=self.chips + payout, riding=self.riding - bet)

    def after_a_round(self) -> Purse:
        return replace(self, rounds=self.rounds + 1)


@dataclass(frozen=True, slots=True)
class Bank:
    purses: tuple[Purse, ...]
    playing: frozenset[Seat]
    round: int = 1

    @staticmethod
    def opened(stakes: Sequence[int]) -> Bank:
        return Bank(tuple(Purse(stake, stake) for stake in stakes), frozenset(range(len(stakes))))

    @property
    def places(self) -> Places:
        return places_by([purse.score for purse in self.purses])

    def with_purse(self, seat: Seat, purse: Purse) -> Bank:
        return replace(self, purses=with_item(self.purses, seat, purse))

    def without(self, seats: Collection[Seat]) -> Bank:
        """Takes these seats out. Whatever they still have riding is lost."""
        purses = (replace(p, riding=0) if s in seats else p for s, p in enumerate(self.purses))
        return replace(self, purses=tuple(purses), playing=self.playing.difference(seats))


class AtTheHouse(Protocol):
    """The state of any house game."""

    @property
    def bank(self) -> Bank: ...


def in_play(s: AtTheHouse) -> frozenset[Seat]:
    return s.bank.playing


def scores(s: AtTheHouse) -> list[int]:
    return [purse.score for purse in s.bank.purses]
