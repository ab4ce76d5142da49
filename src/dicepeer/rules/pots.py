"""Chips that move between seats through a pot, and so always add up to nothing."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from dicepeer.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Part:
    amount: int
    seats: tuple[Seat, ...]
    """Those who can win it."""

    def shares(self) -> dict[Seat, int]:
        """Splits the part equally, with all the odd chips to the first seat."""
        share, odd = divmod(self.amount, len(self.seats))
        return {seat: share + odd * (seat == self.seats[0]) for seat in self.seats}


@dataclass(frozen=True, slots=True)
class Pot:
    scores: tuple[int, ...]
    """What each seat has won or lost in finished hands."""
    put: tuple[int, ...]
    """What each has put in during this hand. It stays there if the seat leaves."""

    @staticmethod
    def empty(seats: int) -> Pot:
        return Pot((0,) * seats, (0,) * seats)

    @property
    def total(self) -> int:
        return sum(self.put)

    def fed(self, seats: Collection[Seat], amount: int) -> Pot:
        put = (each + amount * (seat in seats) for seat, each in enumerate(self.put))
        return Pot(self.scores, tuple(put))

    def parts(self, live: Sequence[Seat], all_in: Collection[Seat]) -> list[Part]:
        """Lists the main pot, and a side pot above each all-in. The last takes whatever is over."""
        parts, floor = [], 0
        caps = sorted({self.put[seat] for seat in live if seat in all_in})
        for cap in [*caps, max(self.put)]:
            amount = sum(max(0, min(put, cap) - floor) for put in self.put)
            seats = tuple(s for s in live if s not in all_in or self.put[s] > floor)
            if amount and seats:
                parts.append(Part(amount, seats))
            elif amount and parts:
                parts[-1] = Part(parts[-1].amount + amount, parts[-1].seats)
            floor = cap
        return parts

    def paid(self, winnings: Mapping[Seat, int]) -> Pot:
        """Finishes the hand."""
        assert sum(winnings.values()) == self.total
        scores = (score - self.put[s] + winnings.get(s, 0) for s, score in enumerate(self.scores))
        return Pot(tuple(scores), (0,) * len(self.put))
