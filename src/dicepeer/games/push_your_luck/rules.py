"""The rules of Push Your Luck, in the order of play."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import TypeAlias

from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Choose, Roll
from dicepeer.rules.house import session
from dicepeer.rules.house.session import Session, check_in_round, pay

BUST = 1
TOP_RUNG = 30
RISE = Fraction(6, 5)
"""Five rolls in six are safe, so each one fairly raises the payout by a fifth."""


class Move(Enum):
    ROLL = "roll"
    BANK = "bank"


@dataclass(frozen=True, slots=True)
class Climb:
    rolls: Faces = ()

    @property
    def bust(self) -> bool:
        return BUST in self.rolls

    @property
    def rung(self) -> int:
        """Counts the safe rolls."""
        return len(self.rolls) - self.bust


State: TypeAlias = Session[Climb]
Next: TypeAlias = session.Next[Climb]


def payout(bet: int, rung: int) -> int:
    return int(bet * RISE**rung)


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(1), landed)


def landed(s: State, faces: Faces) -> Next:
    s = s.with_play(Climb(s.play.rolls + faces))
    if s.play.bust:
        return end_turn(s)
    return end_turn(s) if s.play.rung == TOP_RUNG else Choose(s, s.seat, moves, roll_or_bank)


def moves(_: State) -> list[Move]:
    return [*Move]


def roll_or_bank(s: State, move: object) -> Next:
    check_in_round(move)
    return roll(s) if move is Move.ROLL else end_turn(s)


def end_turn(s: State) -> Next:
    return pay(s, 0 if s.play.bust else payout(s.bet, s.play.rung))
