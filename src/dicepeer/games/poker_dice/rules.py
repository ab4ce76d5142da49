"""The rules of Poker Dice, in the order of play."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.poker_dice import betting
from dicepeer.games.poker_dice.state import Action, State, Street
from dicepeer.rules import cups
from dicepeer.rules.about import Options
from dicepeer.rules.cups import DICE, Cup
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, SecretChoose, SecretRoll, Tell
from dicepeer.rules.errors import Illegal
from dicepeer.rules.hands import hand_of
from dicepeer.rules.pots import Part, Pot
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.seats import Seat, places_by, seat_after, seats_from
from dicepeer.rules.text import translate

Move: TypeAlias = Action | Reroll
Next: TypeAlias = Due[State, Cup, Move]

_NOT_NOW = translate(
    "poker-dice", "This is a round of betting. Dice are rerolled only between the two."
)


@dataclass(frozen=True, slots=True)
class Won:
    winnings: tuple[int, ...]
    """By seat."""


def start(seats: int, options: Options) -> Next:
    hands, stake, ante = (int(options[key]) for key in ("hands", "stake", "ante"))
    return ante_up(State(hands, stake, ante, Pot.empty(seats), frozenset(range(seats))))


def ante_up(s: State) -> Next:
    pot = s.pot
    for seat in s.playing:
        pot = pot.fed([seat], min(s.ante, s.chips(seat)))
    s = State(s.hands, s.stake, s.ante, pot, s.playing, s.hand, s.opener, live=s.playing)
    return begin(s, Street.DEAL)


def begin(s: State, street: Street) -> Next:
    return go_on(replace(s, street=street, queue=s.order, opened=s.pot.put, price=0, bets=0))


def go_on(s: State) -> Next:
    """Asks the next seat that has something to do in this street."""
    if len(s.live) < 2:
        return award(s)
    due = (seat for seat in s.queue if not s.betting or betting.has_a_say(s, seat))
    s = replace(s, queue=tuple(seat for seat in due if seat in s.live))
    if not s.queue:
        return award(s) if s.street is Street.SHOWDOWN else begin(s, Street(s.street + 1))
    if s.betting:
        return Choose(s, s.seat, betting.actions, act)
    if s.street is Street.DEAL:
        return SecretRoll(s, s.seat, d6(DICE), cups.fill_cup, next_seat)
    if s.street is Street.SHOWDOWN:
        return Tell(s, s.seat, cups.show_cup, show)
    if count := dict(s.rerolled).get(s.seat):
        return SecretRoll(s, s.seat, d6(count), cups.refill_cup, next_seat)
    return SecretChoose(s, s.seat, cups.cup_rerolls, cups.pick_up, reroll)


def next_seat(s: State) -> Next:
    return go_on(replace(s, queue=s.queue[1:]))


def act(s: State, move: Move) -> Next:
    if not isinstance(move, Action):
        raise Illegal(_NOT_NOW)
    return go_on(betting.after(s, move))


def reroll(s: State, count: int) -> Next:
    s = replace(s, rerolled=(*s.rerolled, (s.seat, cups.checked_count(count))), latest=None)
    return go_on(s) if count else next_seat(s)


def show(s: State, dice: Faces) -> Next:
    return next_seat(replace(s, shown=(*s.shown, (s.seat, cups.checked_cup(dice)))))


def winnings(s: State) -> dict[Seat, int]:
    """A seat left alone takes the pot. Otherwise each part goes to the best hands in it."""
    if len(s.live) < 2:
        return Part(s.pot.total, s.order or seats_from(s.opener, s.playing)).shares()
    hands, won = {seat: hand_of(dice) for seat, dice in s.shown}, Counter[Seat]()
    for part in s.parts:
        best = max(hands[seat] for seat in part.seats)
        won.update(Part(part.amount, tuple(p for p in part.seats if hands[p] == best)).shares())
    return won


def award(s: State) -> Next:
    won = winnings(s)
    by_seat = tuple(won.get(seat, 0) for seat in range(len(s.pot.put)))
    return Announce(replace(s, queue=()), Won(by_seat), next_hand)


def next_hand(s: State) -> Next:
    """A seat that ends a hand with no chips is out."""
    s = replace(s, pot=s.pot.paid(winnings(s)), opened=(0,) * len(s.opened), price=0)
    s = replace(s, playing=frozenset(seat for seat in s.playing if s.chips(seat)))
    if s.hand == s.hands or len(s.playing) < 2:
        return Over(s, places_by(s.pot.scores))
    return ante_up(replace(s, hand=s.hand + 1, opener=seat_after(s.opener, s.playing)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    """A leaver folds, and what it has in the pot stays there."""
    s = position.state
    s = replace(s, playing=s.playing - seats, live=s.live - seats)
    return go_on(s) if s.playing else Over(replace(s, queue=()), places_by(s.pot.scores))


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return s.pot.scores
