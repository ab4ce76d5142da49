"""What the expert tells apart in a round, and the plays that it chooses among.

There are far too many positions to learn each, so it sees a *situation*: the size of the table, how
far the bid stands above what it expects, and how its own dice suit that face and its best other.
A *play* is a challenge, or a raise of the same face or of its best, second best ... other face.
All of this works on many rounds at once, for the trainer and for the expert's own rollouts.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicepeer.games.liars_dice import MOST_DICE, MOST_SEATS
from dicepeer.games.liars_dice.bids import WILD

Ints: TypeAlias = NDArray[np.int64]
Bids: TypeAlias = tuple[Ints, Ints]
"""A count and a face for each of some rounds. A count of 0 is a challenge."""

FACES = np.arange(1, 7)
RAISES = np.array(
    [
        *((0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1)),
        *((3, 0), (4, 0), (4, 1), (4, 2), (5, 0)),
    ]
)
"""Each play but the first, which is the challenge: a rank of face, and a count above its least."""
PLAYS = 1 + len(RAISES)
TIE_ORDERS = np.array([(way * FACES + turn) % 5 for way in (1, -1) for turn in range(5)])
"""Equally good faces are ranked by one of these, drawn afresh for each move."""

OPENING, ONES, FRESH, OWN, BACKED = range(5)
"""Whether there is a bid, and who has bid its face before: nobody, the mover, or only others."""
DUELS = MOST_DICE**2
SHAPE = (DUELS + (MOST_SEATS - 1) * MOST_DICE - 1, 5, 7, 5, 5, 2)
"""The table; the kind of bid; its excess; its support; the best other face's excess; and whether
that face can be bid without a higher count."""
SITUATIONS = prod(SHAPE)
_NEVER = 99


def legal_plays() -> NDArray[np.bool_]:
    """Marks the plays that are legal in each situation.

    An opener can neither challenge nor raise the same face.
    """
    opening = np.unravel_index(np.arange(SITUATIONS), SHAPE)[1] == OPENING
    return np.asarray(~opening[:, None] | np.append(False, RAISES[:, 0] > 0))


def support(tallies: Ints) -> Ints:
    """Works out how many dice count for each face, from how many show each."""
    return np.asarray(tallies + tallies[..., :1] * (FACES != WILD))


@dataclass(slots=True)
class Rounds:
    """Rounds in play. The first axis is the round, and its seats have dice up to `seats`."""

    seats: Ints
    total: Ints
    dice: Ints
    """By seat."""
    support: Ints
    """By seat and face."""
    named: Ints
    """By face, a bit for each seat that has bid it before the bid that stands."""
    mover: Ints
    count: Ints
    """0 before the first bid."""
    face: Ints

    @staticmethod
    def opening(dice: Ints, tallies: Ints) -> Rounds:
        mover, count, face = np.zeros((3, len(dice)), np.int64)
        seats, named = (dice > 0).sum(axis=1), np.zeros((len(dice), len(FACES)), np.int64)
        return Rounds(seats, dice.sum(axis=1), dice, support(tallies), named, mover, count, face)

    def bid(self, rounds: Ints, count: Ints | int, face: Ints | int) -> None:
        earlier = rounds[self.count[rounds] > 0]
        self.named[earlier, self.face[earlier] - 1] |= 1 << self._bidder(earlier)
        self.count[rounds], self.face[rounds] = count, face
        self.mover[rounds] = (self.mover[rounds] + 1) % self.seats[rounds]

    def losers(self, rounds: Ints) -> Ints:
        """Gives who loses a die if the mover challenges."""
        found = self.support[rounds, :, self.face[rounds] - 1].sum(axis=1)
        return np.where(found >= self.count[rounds], self.mover[rounds], self._bidder(rounds))

    def play_out(self, rounds: Ints, player: Callable[[Ints], Bids]) -> Ints:
        """Plays these rounds to their challenges, and gives the loser of every round."""
        while len(rounds):
            count, face = player(rounds)
            rounds = rounds[raised := count > 0]
            self.bid(rounds, count[raised], face[raised])
        return self.losers(np.arange(len(self.seats)))

    def least_counts(self, rounds: Ints) -> Ints:
        """Gives the least raise of each face."""
        count, face = self.count[rounds, None], self.face[rounds, None]
        least = np.where(face == WILD, 2 * count + 1, np.maximum(1, count + (face >= FACES)))
        least[:, :1] = np.where(face == WILD, count + 1, (count + 1) // 2)
        return least

    def outlook(self, rounds: Ints, tie_order: Ints) -> Outlook:
        """Gives what the mover of each round makes of it."""
        each, mover = np.arange(len(rounds)), self.mover[rounds]
        count, face, total = self.count[rounds], self.face[rounds], self.total[rounds]
        own, held = self.dice[rounds, mover], self.support[rounds, mover]
        unseen, opening, standing = total - own, count == 0, (each, face - 1)
        named, own_bit = self.named[rounds], 1 << mover[:, None]
        by_mover, by_others = named & own_bit > 0, named & ~own_bit > 0

        least = np.maximum(self.least_counts(rounds), _floors(total))
        needed = least - held
        needed[:, 0] *= 2  # a 1 is half as likely
        needed[least > total[:, None]] = _NEVER
        merit = 16 * needed - 8 * by_others + TIE_ORDERS[tie_order]
        merit[each, np.maximum(face, WILD) - 1] = -16 * _NEVER
        ranked = merit.argsort(axis=1, kind="stable")
        best = each, ranked[:, 1]

        earlier = np.where(by_mover[standing], OWN, np.where(by_others[standing], BACKED, FRESH))
        excess = count - held[standing] - unseen // np.where(face == WILD, 6, 3)
        backing = np.where(opening, held[each, ranked[:, 2]], held[standing])
        features = (
            np.where(self.seats[rounds] == 2, (own - 1) * MOST_DICE + unseen, DUELS + unseen - 1)
            - 1,
            np.where(opening, OPENING, np.where(face == WILD, ONES, earlier)),
            np.where(opening, held[:, 0], excess + 3),
            backing - (own + 1) // 3 + 2,
            needed[best] - unseen // 3 + np.where(opening, 4, 2),
            (least[best] <= count).astype(np.int64),
        )
        situation = np.asarray(np.ravel_multi_index(features, SHAPE, mode="clip"))
        return Outlook(situation, ranked, least, total, opening)

    def _bidder(self, rounds: Ints) -> Ints:
        return np.asarray((self.mover[rounds] - 1) % self.seats[rounds])


@dataclass(frozen=True, slots=True)
class Outlook:
    situation: Ints
    ranked: Ints
    """The faces, from 0: that of the bid, and then the others, the best first."""
    least: Ints
    """By face."""
    total: Ints
    opening: NDArray[np.bool_]

    def bids(self, plays: Ints) -> Bids:
        """Gives the bid of each play. A challenge stands in for a raise that is too high."""
        each, (rank, more) = np.arange(len(self.total)), RAISES[plays - 1].T
        face = self.ranked[each, rank]
        count = self.least[each, face] + more
        count = np.where(self.opening, np.minimum(count, self.total), count)
        return np.where((plays == 0) | (count > self.total), 0, count), face + 1


def _floors(total: Ints) -> Ints:
    """Gives, by face, the count below which a bid would only waste the table's time."""
    floor = np.maximum(1, total // 3 - 1 - total // 15)[:, None]
    return np.asarray(np.where(FACES == WILD, (floor + 1) // 2, floor))
