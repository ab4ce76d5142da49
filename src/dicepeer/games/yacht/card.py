"""The thirteen-box card, and what five dice are worth on it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cache

from dicepeer.rules.dice import Faces
from dicepeer.rules.tuples import with_item


class Box(Enum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    THREE_KIND = "three-kind"
    FOUR_KIND = "four-kind"
    FULL_HOUSE = "full-house"
    SMALL_STRAIGHT = "small-straight"
    LARGE_STRAIGHT = "large-straight"
    YACHT = "yacht"
    CHANCE = "chance"


BOXES = tuple(Box)
UPPER = BOXES[:6]
FIXED = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40, Box.YACHT: 50}
BONUS_AT, BONUS = 63, 35
FURTHER_YACHT = 100


def is_yacht(dice: Faces) -> bool:
    return len(set(dice)) == 1


@cache
def points(box: Box, dice: Faces, *, joker: bool = False) -> int:
    """A joker fits any lower box."""
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    counts = sorted(map(dice.count, set(dice)))
    run = max(n for n in range(1, 6) for low in dice if set(range(low, low + n)) <= set(dice))
    fits = {
        Box.THREE_KIND: counts[-1] >= 3,
        Box.FOUR_KIND: counts[-1] >= 4,
        Box.FULL_HOUSE: counts == [2, 3],
        Box.SMALL_STRAIGHT: run >= 4,
        Box.LARGE_STRAIGHT: run == 5,
        Box.YACHT: counts == [5],
        Box.CHANCE: True,
    }
    return FIXED.get(box, sum(dice)) if fits[box] or joker else 0


@dataclass(frozen=True, slots=True)
class Card:
    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    further: int = 0
    """The points for further yachts."""

    def __getitem__(self, box: Box) -> int | None:
        return self.boxes[BOXES.index(box)]

    @property
    def open(self) -> list[Box]:
        return [box for box, filled in zip(BOXES, self.boxes, strict=True) if filled is None]

    @property
    def upper(self) -> int:
        return sum(filter(None, self.boxes[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_AT else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.boxes)) + self.bonus + self.further

    def is_joker(self, dice: Faces) -> bool:
        """Says whether the dice are a yacht, with the yacht box filled with 50 or with 0."""
        return is_yacht(dice) and self[Box.YACHT] is not None

    def allowed(self, dice: Faces) -> list[Box]:
        """A joker must go in its upper box, else in a lower one, else as a zero in an upper one."""
        if not self.is_joker(dice):
            return self.open
        if (own := UPPER[dice[0] - 1]) in self.open:
            return [own]
        return [box for box in self.open if box not in UPPER] or self.open

    def scored(self, box: Box, dice: Faces) -> Card:
        joker, index = self.is_joker(dice), BOXES.index(box)
        worth = points(box, tuple(sorted(dice)), joker=joker)
        further = FURTHER_YACHT if joker and self[Box.YACHT] else 0
        return Card(with_item(self.boxes, index, worth), self.further + further)
