"""The rounds of a sitting: all bet or finish, and those who bet then play and are paid.

A game supplies only a seat's play: its state `T`, `take_turn`, and `end_turn`, which goes on to
`pay` or, where seats alternate, to `pass_turn`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from dicepeer.rules.due import Announce, Choose, Due, Over
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.bank import USUAL_BET, Bank, Broke, Finish, Purse
from dicepeer.rules.seats import Seat, seat_after
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item
from dicepeer.rules.turns import Step, T, Turns


@dataclass(frozen=True, slots=True)
class Bet:
    amount: int


@dataclass(frozen=True, slots=True)
class Paid:
    seat: Seat
    bet: int
    payout: int


@dataclass(frozen=True, slots=True)
class Session(Turns[T]):
    fresh: T
    """A seat's play as it begins."""
    bank: Bank
    results: tuple[Paid | None, ...]
    """Each seat's latest."""
    betting: bool = True

    @property
    def purse(self) -> Purse:
        return self.bank.purses[self.seat]

    @property
    def bet(self) -> int:
        return self.purse.riding


Next: TypeAlias = Due[Session[T], None, Any]


def sit_down(fresh: T, take_turn: Step, end_turn: Step, stakes: Sequence[int]) -> Next[T]:
    plays, results = (fresh,) * len(stakes), (None,) * len(stakes)
    return ask_bet(Session(take_turn, end_turn, plays, 0, fresh, Bank.opened(stakes), results))


def ask_bet(s: Session[T]) -> Next[T]:
    """Asks each seat in turn for a bet. Those who bet then play, from the lowest."""
    bettors = {seat for seat in s.bank.playing if s.bank.purses[seat].riding}
    if unasked := s.bank.playing - bettors:
        return Choose(replace(s, seat=min(unasked)), min(unasked), bets, bet_or_finish)
    if bettors:
        return s.take_turn(replace(s, seat=min(bettors), betting=False))
    return Over(s, s.bank.places)


def bets(s: Session[T]) -> list[Bet | Finish]:
    """Lists a sample of the legal bets, and finishing."""
    chips = s.purse.chips
    amounts = sorted({min(amount, chips) for amount in (1, 10, USUAL_BET, chips)})
    return [*map(Bet, amounts), Finish()]


def bet_or_finish(s: Session[T], move: object) -> Next[T]:
    match move:
        case Bet(amount):
            bank = s.bank.with_purse(s.seat, s.purse.betting(amount))
            return ask_bet(replace(s.with_play(s.fresh), bank=bank))
        case Finish():
            return ask_bet(replace(s, bank=s.bank.without({s.seat})))
    raise Illegal(translate("house", "A round opens with a bet. Bet, or finish."))


def check_in_round(move: object) -> None:
    """Refuses to bet or to finish in mid-round. A game calls this first on each move of a play."""
    if isinstance(move, Bet):
        raise Illegal(translate("house", "Your bet is placed. Play the round out first."))
    if isinstance(move, Finish):
        raise Illegal(translate("house", "You can finish only between rounds."))


def pay(s: Session[T], payout: int) -> Next[T]:
    """Ends the seat's play, and announces what it pays."""
    paid = Paid(s.seat, s.bet, payout)
    s = replace(s, results=with_item(s.results, s.seat, paid))
    return Announce(s, paid, settle)


def settle(s: Session[T]) -> Next[T]:
    paid = s.results[s.seat]
    assert paid is not None
    purse = s.purse.paid(paid.bet, paid.payout).after_a_round()
    s = replace(s, bank=s.bank.with_purse(s.seat, purse))
    return Announce(s, Broke(s.seat), retire) if purse.empty else pass_turn(s)


def retire(s: Session[T]) -> Next[T]:
    return pass_turn(replace(s, bank=s.bank.without({s.seat})))


def pass_turn(s: Session[T]) -> Next[T]:
    """Passes to the next seat whose bet is riding, which may be this one.

    With none, a round opens.
    """
    if riding := [seat for seat in s.bank.playing if s.bank.purses[seat].riding]:
        return s.take_turn(replace(s, seat=seat_after(s.seat, riding)))
    bank = replace(s.bank, round=s.bank.round + bool(s.bank.playing))
    return ask_bet(replace(s, bank=bank, betting=True))


def leave(position: Next[T], seats: frozenset[Seat]) -> Next[T]:
    s = replace(position.state, bank=position.state.bank.without(seats))
    if s.seat not in seats:
        return replace(position, state=s)
    return ask_bet(s) if s.betting else pass_turn(s)
