"""The zones of the felt: what each pays, and what a roll does to a bet on it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from dicepeer.rules.dice import Faces

NUMBERS = (4, 5, 6, 8, 9, 10)
CRAPS = (2, 3, 12)
NATURALS = (7, 11)


class Sort(Enum):
    PASS = "pass"
    DONT_PASS = "dont-pass"
    COME = "come"
    DONT_COME = "dont-come"
    PASS_ODDS = "pass-odds"
    DONT_PASS_ODDS = "dont-pass-odds"
    COME_ODDS = "come-odds"
    DONT_COME_ODDS = "dont-come-odds"
    PLACE = "place"
    HARD = "hard"
    FIELD = "field"
    ANY_SEVEN = "any-seven"
    ANY_CRAPS = "any-craps"
    TWO = "two"
    THREE = "three"
    ELEVEN = "eleven"
    TWELVE = "twelve"


BEHIND = {
    Sort.PASS_ODDS: Sort.PASS,
    Sort.DONT_PASS_ODDS: Sort.DONT_PASS,
    Sort.COME_ODDS: Sort.COME,
    Sort.DONT_COME_ODDS: Sort.DONT_COME,
}
"""The bet that each sort of odds stands behind."""
DONTS = (Sort.DONT_PASS, Sort.DONT_COME, Sort.DONT_PASS_ODDS, Sort.DONT_COME_ODDS)
_LINES = (Sort.PASS, Sort.DONT_PASS, Sort.PASS_ODDS, Sort.DONT_PASS_ODDS)
_OFF_ON_A_COME_OUT = (Sort.PLACE, Sort.HARD, Sort.COME_ODDS)

ONE_ROLL = {
    Sort.FIELD: {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3},
    Sort.ANY_SEVEN: {7: 4},
    Sort.ANY_CRAPS: dict.fromkeys(CRAPS, 7),
    Sort.TWO: {2: 30},
    Sort.THREE: {3: 15},
    Sort.ELEVEN: {11: 15},
    Sort.TWELVE: {12: 30},
}
"""What each winning total pays to one."""
# These go by the lower of the two numbers that are equally likely: 4 stands for 10 too.
_TRUE_ODDS = {4: Fraction(2), 5: Fraction(3, 2), 6: Fraction(6, 5)}
_PLACE = {4: Fraction(9, 5), 5: Fraction(7, 5), 6: Fraction(7, 6)}
_HARD = {4: Fraction(7), 6: Fraction(9)}
_MOST_ODDS, _MOST_LAID = {4: 3, 5: 4, 6: 5}, 6


class Fate(Enum):
    STANDS = auto()
    WINS = auto()
    LOSES = auto()
    RETURNED = auto()
    MOVES = auto()
    """To the number that was rolled."""


@dataclass(frozen=True, slots=True)
class Zone:
    sort: Sort
    number: int = 0

    @property
    def name(self) -> str:
        return f"{self.sort.value}-{self.number}" if self.number else self.sort.value

    @property
    def base(self) -> Zone | None:
        """Gives the bet that these odds stand behind, or None for any other zone."""
        return Zone(BEHIND[self.sort], self.number) if self.sort in BEHIND else None

    @property
    def stays(self) -> bool:
        """Says whether a bet here stays on the felt when it wins."""
        return self.sort in (Sort.PLACE, Sort.HARD)

    def aim(self, point: int) -> int:
        """Gives the number that decides it against a 7, or 0 if it has none yet."""
        return point if self.sort in _LINES else self.number

    def is_off(self, point: int) -> bool:
        return not point and self.sort in _OFF_ON_A_COME_OUT

    def most_times(self, point: int) -> int:
        """Says how many times their bet these odds may be."""
        return _MOST_LAID if self.sort in DONTS else _MOST_ODDS[_lower(self.aim(point))]

    def pays(self, point: int, total: int = 0) -> Fraction:
        """Gives what a win here pays, to one. Only the field needs the total."""
        if self.sort in ONE_ROLL:
            table = ONE_ROLL[self.sort]
            return Fraction(table.get(total, min(table.values())))
        if self.sort in BEHIND:
            true = _TRUE_ODDS[_lower(self.aim(point))]
            return 1 / true if self.sort in DONTS else true
        if self.stays:
            return (_PLACE if self.sort is Sort.PLACE else _HARD)[_lower(self.number)]
        return Fraction(1)

    def fate(self, point: int, dice: Faces) -> Fate:
        total, aim = sum(dice), self.aim(point)
        if self.sort in ONE_ROLL:
            return Fate.WINS if total in ONE_ROLL[self.sort] else Fate.LOSES
        if not aim:
            return self._first_roll(total)
        if total not in (aim, 7):
            return Fate.STANDS
        if self.is_off(point):
            return Fate.STANDS if self.stays else Fate.RETURNED
        made = total == aim and (self.sort is not Sort.HARD or dice[0] == dice[1])
        return Fate.WINS if made != (self.sort in DONTS) else Fate.LOSES

    def _first_roll(self, total: int) -> Fate:
        if total in NUMBERS:
            return Fate.STANDS if self.sort in _LINES else Fate.MOVES
        if self.sort in DONTS and total == 12:
            return Fate.RETURNED
        return Fate.WINS if (total in NATURALS) != (self.sort in DONTS) else Fate.LOSES


def _lower(number: int) -> int:
    return min(number, 14 - number)


_NUMBERED = (Sort.PLACE, Sort.COME, Sort.COME_ODDS, Sort.DONT_COME, Sort.DONT_COME_ODDS)
ZONES = {
    zone.name: zone
    for zone in (
        *map(Zone, (*_LINES, Sort.COME, Sort.DONT_COME, *ONE_ROLL)),
        *(Zone(sort, number) for sort in _NUMBERED for number in NUMBERS),
        *(Zone(Sort.HARD, number) for number in (4, 6, 8, 10)),
    )
}
PASS = ZONES["pass"]
