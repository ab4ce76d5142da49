"""The ladder of calls: what it shows, and how taps on its rungs and faces choose a call."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dicepeer.games.royals_die.hands import CATEGORY_NAMES, LADDER, Category, Hand, hand_name
from dicepeer.games.royals_die.rules import State
from dicepeer.rules.dice import D6, Faces
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Tap, Target

_RUNG_KEYS = "ASDFGHJKL"
_FACE_KEYS = ("123456", "QWERTY")

_SAMPLES = (
    Hand(Category.RAT, (6,)),
    Hand(Category.PAIR, (4,)),
    Hand(Category.TWO_PAIRS, (5, 2)),
    Hand(Category.LOW_STRAIGHT),
    Hand(Category.THREE, (3,)),
    Hand(Category.HIGH_STRAIGHT),
    Hand(Category.FULL_HOUSE, (3, 6)),
    Hand(Category.FOUR, (4,)),
    Hand(Category.FIVE, (6,)),
)

_ROWS = {
    Category.PAIR: (translate("royals-die", "Pair"),),
    Category.TWO_PAIRS: (translate("royals-die", "High"), translate("royals-die", "Low")),
    Category.THREE: (translate("royals-die", "Three"),),
    Category.FULL_HOUSE: (translate("royals-die", "Three"), translate("royals-die", "Pair")),
    Category.FOUR: (translate("royals-die", "Four"),),
    Category.FIVE: (translate("royals-die", "Five"),),
}
"""The title of each row of faces that a caller chooses from."""


@dataclass(frozen=True, slots=True)
class FaceShown:
    target: str
    face: int
    allowed: bool
    chosen: bool


@dataclass(frozen=True, slots=True)
class FaceRow:
    title: Text
    faces: tuple[FaceShown, ...]


@dataclass(frozen=True, slots=True)
class Rung:
    target: str
    name: Text
    dice: Faces
    """The call being chosen on this rung, or the last one made on it, or else a sample."""
    too_low: bool
    standing: bool
    """The call to beat is on this rung."""
    callers: tuple[Seat, ...]
    """Who has called on this rung in this round, in order."""
    chosen: bool
    rows: tuple[FaceRow, ...]


@dataclass(frozen=True, slots=True)
class Caller:
    """A holder who is making up their mind."""

    held: Hand
    to_beat: Hand | None
    chosen: Hand

    @staticmethod
    def after(taps: Sequence[Tap], held: Hand, to_beat: Hand | None) -> "Caller":
        caller = Caller(held, to_beat, held)
        caller = replace(caller, chosen=caller.safest(LADDER) or held)
        for tap in taps:
            offered = {target.id: hand for target, hand in caller.offers()}
            caller = replace(caller, chosen=offered.get(tap.id) or caller.chosen)
        return caller

    def safest(self, hands: Sequence[Hand]) -> Hand | None:
        """Picks the highest true hand that can be called, or else the smallest bluff."""
        legal = [hand for hand in hands if self.to_beat is None or hand > self.to_beat]
        return max((h for h in legal if h <= self.held), default=min(legal, default=None))

    def offers(self) -> Iterator[tuple[Target, Hand | None]]:
        """Yields each way to change the call, with the call that it leads to unless refused."""
        for category, key in zip(Category, _RUNG_KEYS, strict=True):
            if category is not self.chosen.category:
                target = Target(_rung_id(category), CATEGORY_NAMES[category], key=key)
                yield self._offer(target, _calls_of(category))
        for row, title in enumerate(_ROWS.get(self.chosen.category, ())):
            for face, key in zip(D6.faces, _FACE_KEYS[row], strict=True):
                if face != self.chosen.faces[row]:
                    label = translate("royals-die", "{row}: {face}s").fill(row=title, face=face)
                    target = Target(_face_id(row, face), label, key=key)
                    yield self._offer(target, self._with_face(row, face))

    def honesty(self, hand: Hand) -> Text:
        if hand <= self.held:
            return translate("royals-die", "True, so safe if challenged")
        return translate("royals-die", "A bluff: you hold {hand}").fill(hand=hand_name(self.held))

    def rows(self) -> tuple[FaceRow, ...]:
        def shown(row: int, face: int) -> FaceShown:
            allowed = self.safest(self._with_face(row, face)) is not None
            return FaceShown(_face_id(row, face), face, allowed, face == self.chosen.faces[row])

        return tuple(
            FaceRow(title, tuple(shown(row, face) for face in D6.faces))
            for row, title in enumerate(_ROWS.get(self.chosen.category, ()))
        )

    def _with_face(self, row: int, face: int) -> list[Hand]:
        """Lists the calls with this face in this row.

        The faces before this one stay. The one after it is chosen afresh.
        """
        faces = (*self.chosen.faces[:row], face)
        return [hand for hand in _calls_of(self.chosen.category) if hand.faces[: row + 1] == faces]

    def _offer(self, target: Target, hands: Sequence[Hand]) -> tuple[Target, Hand | None]:
        if hand := self.safest(hands):
            preview = translate("royals-die", "Chooses {hand}. {honesty}.")
            preview = preview.fill(hand=hand_name(hand), honesty=self.honesty(hand))
            return replace(target, preview=preview), hand
        if hands and self.to_beat:
            refusal = translate("royals-die", "You must call a higher hand than {hand}.")
            refusal = refusal.fill(hand=hand_name(self.to_beat))
        elif self.chosen.category is Category.TWO_PAIRS:
            refusal = translate("royals-die", "The high pair must be higher than the low pair.")
        else:
            refusal = translate("royals-die", "The two faces of this call must differ.")
        return replace(target, refusal=refusal), None

    def targets(self) -> tuple[Target, ...]:
        label = translate("royals-die", "Call {hand}").fill(hand=hand_name(self.chosen))
        call = Target("call", label, self.honesty(self.chosen), key="C", suggested=True)
        return (call, *(target for target, _ in self.offers()))


def rungs(s: State, caller: Caller | None) -> tuple[Rung, ...]:
    """Lists the rungs from the top of the ladder down."""

    def rung(sample: Hand) -> Rung:
        category = sample.category
        calls = [call for call in s.calls if call.hand.category is category]
        latest = calls[-1].hand if calls else sample
        chooser = caller if caller and caller.chosen.category is category else None
        return Rung(
            target=_rung_id(category),
            name=CATEGORY_NAMES[category],
            dice=(chooser.chosen if chooser else latest).dice,
            too_low=s.to_beat is not None and _calls_of(category)[-1] <= s.to_beat,
            standing=bool(calls) and latest == s.to_beat,
            callers=tuple(call.seat for call in calls),
            chosen=chooser is not None,
            rows=chooser.rows() if chooser else (),
        )

    return tuple(map(rung, reversed(_SAMPLES)))


def _calls_of(category: Category) -> list[Hand]:
    return [hand for hand in LADDER if hand.category is category]


def _rung_id(category: Category) -> str:
    return "rung-" + category.name.lower().replace("_", "-")


def _face_id(row: int, face: int) -> str:
    return f"{('first', 'second')[row]}-{face}"
