"""What lies on the table, as one seat may see it: the cup, the seats and their calls."""

from collections.abc import Collection
from dataclasses import dataclass

from dicepeer.games.royals_die import rules
from dicepeer.games.royals_die.hands import best_hand, hand_name, hand_title
from dicepeer.games.royals_die.ladder import Rung
from dicepeer.games.royals_die.rules import Answer, Move, State
from dicepeer.rules.cups import DICE, Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Announce, Over, SecretRoll, Sight
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate


@dataclass(frozen=True, slots=True)
class Claim:
    """A seat's latest call of the round, or its opening roll."""

    title: Text
    dice: Faces
    leading: bool


@dataclass(frozen=True, slots=True)
class SeatShown:
    tokens: int
    note: Text | None
    claim: Claim | None
    answer: Answer | None


@dataclass(frozen=True, slots=True)
class DieShown:
    face: int
    """0 until it is thrown."""
    picked: bool = False
    spare: bool = False
    """It is no part of the hand that a challenge has uncovered."""


@dataclass(frozen=True, slots=True)
class CupShown:
    holder: Seat | None
    """None during the opening rolls."""
    dice: tuple[DieShown, ...]
    """Empty while the cup is down."""
    title: Text
    detail: Text | None = None
    private: bool = False


@dataclass(frozen=True, slots=True)
class Verdict:
    lied: bool
    title: Text
    detail: Text


@dataclass(frozen=True, slots=True)
class Question:
    """The targets with which this seat answers the standing call, and the answer that it set."""

    passing: str
    challenging: str
    preset: Answer | None


@dataclass(frozen=True, slots=True)
class Board:
    seats: tuple[SeatShown, ...]
    cup: CupShown
    ladder: tuple[Rung, ...]
    verdict: Verdict | None
    question: Question | None


def own_dice(sight: Sight[State, Cup, Move]) -> Faces:
    """Gives what this seat sees under the cup.

    Its secret is stale unless it holds a cup in play.
    """
    s, position = sight.state, sight.position
    in_play = s.round and not isinstance(position, SecretRoll | Announce | Over)
    return sight.secret.dice if in_play and sight.seat == s.holder else ()


def spare_dice(dice: Faces) -> frozenset[int]:
    """Gives the places of the dice that are no part of their best hand."""
    counted = best_hand(dice).dice
    return frozenset(index for index, face in enumerate(dice) if face not in counted)


def reroll_note(count: int | None) -> Text:
    if count is None:
        return translate("royals-die", "Opened")
    if count == 0:
        return translate("royals-die", "Kept all")
    return translate("royals-die", "Rerolled {count}").fill(count=count)


def seats(s: State) -> tuple[SeatShown, ...]:
    return tuple(
        SeatShown(tokens, _note(s, seat), _claim(s, seat), _answer(s, seat))
        for seat, tokens in enumerate(s.tokens)
    )


def _note(s: State, seat: Seat) -> Text | None:
    if seat in s.out:
        return translate("royals-die", "Out")
    if seat == s.holder and s.calls and s.calls[-1].seat != seat:
        return None if s.rerolled is None else reroll_note(s.rerolled)
    return next((reroll_note(c.rerolled) for c in reversed(s.calls) if c.seat == seat), None)


def _claim(s: State, seat: Seat) -> Claim | None:
    if dice := dict(s.openings).get(seat):
        return Claim(hand_title(best_hand(dice)), best_hand(dice).dice, seat in rules.leaders(s))
    for call in reversed(s.calls):
        if call.seat == seat:
            return Claim(hand_title(call.hand), call.hand.dice, call.hand == s.to_beat)
    return None


def _answer(s: State, seat: Seat) -> Answer | None:
    if seat == s.challenger:
        return Answer.CHALLENGE
    return Answer.PASS if seat in s.passed else None


def cup(sight: Sight[State, Cup, Move], picked: Collection[int]) -> CupShown:
    s = sight.state
    if not s.round:
        return _opening_roll(s)
    if s.lifted:
        spare = spare_dice(s.lifted)
        shown = tuple(DieShown(face, spare=i in spare) for i, face in enumerate(s.lifted))
        return CupShown(s.holder, shown, hand_title(best_hand(s.lifted)))
    if dice := own_dice(sight):
        shown = tuple(DieShown(face, picked=i in picked) for i, face in enumerate(dice))
        detail = translate("royals-die", "Only you can see these")
        return CupShown(s.holder, shown, hand_title(best_hand(dice)), detail, private=True)
    if sight.seat == s.holder and isinstance(sight.position, SecretRoll) and s.rerolled:
        shown = (*map(DieShown, sight.secret.dice), *(DieShown(0, picked=True),) * s.rerolled)
        return CupShown(s.holder, shown, reroll_note(s.rerolled), private=True)
    if sight.seat == s.holder:
        return CupShown(s.holder, (), translate("royals-die", "You have the cup"))
    title = translate("royals-die", "{name} has the cup").fill(name=Name(s.holder))
    return CupShown(s.holder, (), title)


def _opening_roll(s: State) -> CupShown:
    if not s.openings:
        title = translate("royals-die", "Who starts?")
        return CupShown(
            None, (DieShown(0),) * DICE, title, translate("royals-die", "The best hand")
        )
    seat, dice = s.openings[-1]
    detail = translate("royals-die", "Rolled by {name}").fill(name=Name(seat))
    return CupShown(None, tuple(map(DieShown, dice)), hand_title(best_hand(dice)), detail)


def verdict(s: State, viewer: Seat | None) -> Verdict | None:
    if not s.lifted:
        return None
    loser = rules.loser(s)
    if loser not in {*s.living, *s.out}:
        cost = translate("royals-die", "The challenger has left, so no token is lost.")
    elif loser == viewer:
        cost = translate("royals-die", "You lose a token.")
    else:
        cost = translate("royals-die", "{name} loses a token.").fill(name=Name(loser))
    lied = loser == s.holder
    if lied:
        title = translate("royals-die", "A lie! Only {hand}")
    elif best_hand(s.lifted) > s.calls[-1].hand:
        title = translate("royals-die", "True! Even better: {hand}")
    else:
        title = translate("royals-die", "True! It is {hand}")
    return Verdict(lied, title.fill(hand=hand_name(best_hand(s.lifted))), cost)
