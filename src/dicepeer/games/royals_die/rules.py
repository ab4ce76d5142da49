"""The rules of Royal's Die, in the order of play."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from dicepeer.games.royals_die.hands import LADDER, Hand, best_hand, hand_name
from dicepeer.rules.about import Options
from dicepeer.rules.cups import (
    DICE,
    Cup,
    checked_count,
    checked_cup,
    cup_rerolls,
    fill_cup,
    pick_up,
    refill_cup,
    show_cup,
)
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import (
    Announce,
    Choose,
    Due,
    Over,
    Roll,
    SecretChoose,
    SecretRoll,
    Tell,
    Whisper,
)
from dicepeer.rules.errors import Illegal
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.seats import Seat, places_by, seat_after, seats_after
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item


class Answer(Enum):
    PASS = "pass"
    CHALLENGE = "challenge"


Move: TypeAlias = Hand | Answer | Reroll


@dataclass(frozen=True, slots=True)
class Call:
    seat: Seat
    hand: Hand
    rerolled: int | None
    """None for the round's first call, which follows a fresh roll."""


@dataclass(frozen=True, slots=True)
class State:
    first_out: bool
    tokens: tuple[int, ...]
    living: frozenset[Seat]
    out: tuple[Seat, ...] = ()
    """Those who have lost every token, in order."""
    contenders: tuple[Seat, ...] = ()
    """Before the first round: the seats in the opening roll."""
    openings: tuple[tuple[Seat, Faces], ...] = ()
    round: int = 0
    holder: Seat = 0
    rerolled: int | None = None
    calls: tuple[Call, ...] = ()
    passed: tuple[Seat, ...] = ()
    """Those who have let the last call stand."""
    challenger: Seat | None = None
    lifted: Faces = ()

    @property
    def to_beat(self) -> Hand | None:
        return self.calls[-1].hand if self.calls else None

    @property
    def unasked(self) -> tuple[Seat, ...]:
        return tuple(s for s in seats_after(self.holder, self.living) if s not in self.passed)


@dataclass(frozen=True, slots=True)
class Tied:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class WonOpening:
    seat: Seat


@dataclass(frozen=True, slots=True)
class LostToken:
    seat: Seat
    lied: bool


@dataclass(frozen=True, slots=True)
class Voided:
    """Someone who knew the cup has left, or the challenger who would have paid."""


Next: TypeAlias = Due[State, Cup, Move]


def start(seats: int, options: Options) -> Next:
    state = State(
        first_out=options["ending"] == "first-out",
        tokens=(int(options["tokens"]),) * seats,
        living=frozenset(range(seats)),
        contenders=tuple(range(seats)),
    )
    return opening(state)


def opening(s: State) -> Next:
    """All roll in the open and the best hand starts. Seats tied for best roll again."""
    hands = {seat: best_hand(dice) for seat, dice in s.openings}
    contenders = [seat for seat in s.contenders if seat in s.living]
    if not contenders:
        return Announce(s, Tied(tuple(sorted(s.living))), everyone_rolls_again)
    if len(contenders) > 1 and (waiting := [seat for seat in contenders if seat not in hands]):
        return Roll(replace(s, holder=waiting[0]), waiting[0], d6(DICE), opened)
    best = leaders(s)
    if len(best) > 1:
        return Announce(s, Tied(best), leaders_roll_again)
    return Announce(replace(s, holder=best[0]), WonOpening(best[0]), new_round)


def opened(s: State, dice: Faces) -> Next:
    return opening(replace(s, openings=(*s.openings, (s.holder, dice))))


def leaders(s: State) -> tuple[Seat, ...]:
    hands = {seat: best_hand(dice) for seat, dice in s.openings if seat in s.living}
    best = tuple(seat for seat, hand in hands.items() if hand == max(hands.values()))
    return best or tuple(seat for seat in s.contenders if seat in s.living)


def leaders_roll_again(s: State) -> Next:
    return opening(replace(s, contenders=leaders(s), openings=()))


def everyone_rolls_again(s: State) -> Next:
    return opening(replace(s, contenders=tuple(sorted(s.living)), openings=()))


def new_round(s: State) -> Next:
    """The starter rolls five hidden dice."""
    s = State(s.first_out, s.tokens, s.living, s.out, round=s.round + 1, holder=s.holder)
    return SecretRoll(s, s.holder, d6(DICE), fill_cup, ask_call)


def ask_call(s: State) -> Next:
    return Choose(s, s.holder, calls, call)


def calls(s: State) -> list[Move]:
    return [hand for hand in LADDER if s.to_beat is None or hand > s.to_beat]


def call(s: State, move: Move) -> Next:
    """The holder calls a hand, true or not, and higher than the last."""
    if not isinstance(move, Hand):
        raise Illegal(translate("royals-die", "You hold the cup, so you must call a hand."))
    if s.to_beat is not None and move <= s.to_beat:
        reason = translate("royals-die", "You must call a higher hand than {hand}.")
        raise Illegal(reason.fill(hand=hand_name(s.to_beat)))
    return ask_others(replace(s, calls=(*s.calls, Call(s.holder, move, s.rerolled))))


def ask_others(s: State) -> Next:
    """The others are asked in seat order. If nobody challenges, the cup moves on."""
    if s.unasked:
        return Choose(s, s.unasked[0], answers, answer)
    if s.to_beat == LADDER[-1]:  # the seat that had to challenge has left: ask the one before
        return ask_others(replace(s, passed=s.passed[:-1]))
    return Whisper(s, s.holder, seat_after(s.holder, s.living), show_cup, take_cup, cup_passed)


def must_challenge(s: State, seat: Seat) -> bool:
    return s.to_beat == LADDER[-1] and s.unasked[-1:] == (seat,)


def answers(s: State) -> list[Move]:
    return [Answer.CHALLENGE] if must_challenge(s, s.unasked[0]) else [*Answer]


def answer(s: State, move: Move) -> Next:
    seat = s.unasked[0]
    if not isinstance(move, Answer):
        raise Illegal(translate("royals-die", "A call stands: pass or challenge."))
    if move is Answer.CHALLENGE:
        return Tell(replace(s, challenger=seat), s.holder, show_cup, lift)
    if must_challenge(s, seat):
        reason = translate(
            "royals-die", "Nothing beats five 6s: the last one asked must challenge."
        )
        raise Illegal(reason)
    return ask_others(replace(s, passed=(*s.passed, seat)))


def take_cup(_: Cup, dice: Faces) -> Cup:
    return Cup(kept=checked_cup(dice))


def cup_passed(s: State) -> Next:
    """The next seat has the dice as they lie, and says truthfully how many it rerolls."""
    s = replace(s, holder=seat_after(s.holder, s.living), passed=(), rerolled=None)
    return SecretChoose(s, s.holder, cup_rerolls, pick_up, reroll)


def reroll(s: State, count: int) -> Next:
    s = replace(s, rerolled=checked_count(count))
    return SecretRoll(s, s.holder, d6(count), refill_cup, ask_call) if count else ask_call(s)


def lift(s: State, dice: Faces) -> Next:
    """A lie costs the caller a token, and a true call costs the challenger one."""
    s = replace(s, lifted=checked_cup(dice))
    if loser(s) not in s.living:
        return Announce(s, Voided(), next_round)
    return Announce(s, LostToken(loser(s), lied=loser(s) == s.holder), pay)


def loser(s: State) -> Seat:
    assert s.challenger is not None
    return s.holder if best_hand(s.lifted) < s.calls[-1].hand else s.challenger


def pay(s: State) -> Next:
    seat = loser(s)
    s = replace(s, tokens=with_item(s.tokens, seat, s.tokens[seat] - 1))
    if not s.tokens[seat]:
        s = replace(s, living=s.living - {seat}, out=(*s.out, seat))
    return next_round(s)


def next_round(s: State) -> Next:
    """The living seat after the holder starts."""
    if len(s.living) < 2 or (s.first_out and s.out):
        return end(s)
    return new_round(replace(s, holder=seat_after(s.holder, s.living)))


def end(s: State) -> Next:
    """Seats rank by the tokens left, and those with none by who lasted longer."""
    lasted = {seat: order for order, seat in enumerate(s.out)}
    return Over(s, places_by([(n, lasted.get(seat, 0)) for seat, n in enumerate(s.tokens)]))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, living=position.state.living - seats)
    if len(s.living) < 2:
        return end(s)
    if not s.round:
        return opening(s)
    if seats & {s.holder, *(call.seat for call in s.calls)}:
        return Announce(s, Voided(), next_round)
    if call_stands(s):
        return ask_others(s)
    return replace(position, state=s)


def call_stands(s: State) -> bool:
    """Says whether the holder has called, and the cup has been neither challenged nor passed."""
    return bool(s.calls) and s.calls[-1].seat == s.holder and s.challenger is None


def in_play(s: State) -> frozenset[Seat]:
    return s.living


def scores(s: State) -> tuple[int, ...]:
    return s.tokens
