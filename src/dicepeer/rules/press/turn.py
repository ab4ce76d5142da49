"""One turn: its moves, its rules, its notation and its sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from dicepeer.rules.dice import Faces, contains
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.notation import not_a_move, read_faces, write_faces
from dicepeer.rules.press.scoring import DICE, Scoring, scoring_sets
from dicepeer.rules.seats import Seat
from dicepeer.rules.spotlight import Flourish, Showing, Spotlight
from dicepeer.rules.text import translate

KEEP_ONE = translate("press", "Set at least one scoring die aside first.")
ALL_MUST_SCORE = translate("press", "Every die that you set aside must score.")
TOP_THROW = 1500
"""A roll that is worth this much is a big moment."""


@dataclass(frozen=True, slots=True)
class Keep:
    faces: Faces


class Decision(Enum):
    ROLL = "roll"
    BANK = "bank"


Move: TypeAlias = Keep | Decision


@dataclass(frozen=True, slots=True)
class Group:
    """Dice that score together, such as those set aside from one roll."""

    faces: Faces
    points: int


@dataclass(frozen=True, slots=True)
class Turn:
    scoring: Scoring
    aside: tuple[Group, ...] = ()
    roll: Faces = ()
    """The dice just rolled, until some are set aside."""

    @property
    def points(self) -> int:
        return sum(group.points for group in self.aside)

    @property
    def dice_left(self) -> int:
        """Counts the dice to roll. When all six are aside, there are six fresh dice."""
        return DICE - sum(len(group.faces) for group in self.aside) % DICE

    @property
    def sets(self) -> dict[Faces, int]:
        """Gives what may be kept from the roll, with its points."""
        return dict(scoring_sets(self.scoring, tuple(sorted(self.roll))))

    @property
    def bust(self) -> bool:
        return bool(self.roll) and not self.sets

    def moves(self) -> list[Move]:
        return [*map(Keep, self.sets)] if self.roll else [*Decision]

    def after(self, move: object) -> Turn:
        """Raises `Illegal`. A decision to roll or to bank changes nothing here."""
        if not self.roll:
            if isinstance(move, Decision):
                return self
            raise Illegal(translate("press", "You have set dice aside. Now roll or bank."))
        if not isinstance(move, Keep) or not move.faces:
            raise Illegal(KEEP_ONE)
        if not contains(self.roll, move.faces):
            reason = translate("press", "You can keep only dice from this roll: {roll}.")
            raise Illegal(reason.fill(roll=write_faces(self.roll)))
        if (worth := self.scoring.points(move.faces)) is None:
            raise Illegal(ALL_MUST_SCORE)
        return replace(self, aside=(*self.aside, Group(move.faces, worth)), roll=())


def read(words: Sequence[str], *more_examples: str) -> Move:
    match words:
        case ["keep", *faces]:
            return Keep(read_faces(faces))
        case ["roll" | "bank" as word]:
            return Decision(word)
    raise not_a_move(words, "keep 1 5 5", "roll", "bank", *more_examples)


def write(move: Move) -> str:
    return f"keep {write_faces(move.faces)}" if isinstance(move, Keep) else move.value


def describe(what: object, after: Turn) -> Iterator[Line]:
    match what:
        case Rolled(int(seat), faces):
            text = translate("press", "{name} rolled {faces}.")
            yield Line.of(seat, text.fill(faces=write_faces(sorted(faces))))
            yield from _fanfare(seat, after)
        case Moved(seat, Keep(kept)):
            text = translate("press", "{name} kept {faces} for {points}.")
            yield Line.of(seat, text.fill(faces=write_faces(kept), points=after.aside[-1].points))


def _fanfare(seat: Seat, turn: Turn) -> Iterator[Line]:
    best, points = max(turn.sets.items(), key=lambda each: each[1], default=((), 0))
    if points >= TOP_THROW:
        worth = translate("press", "{points} points").fill(points=points)
        hands = (Showing(seat, best, worth, best=True),)
        spotlight = Spotlight(translate("press", "What a throw!"), Flourish.JACKPOT, hands)
        text = translate("press", "{name} can set {points} aside at once.").fill(points=points)
        yield Line.of(seat, text, Tone.GOOD, spotlight)
