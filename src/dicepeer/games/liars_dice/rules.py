"""The rules of Liar's Dice, in the order of play."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from dicepeer.games.liars_dice.bids import WILD, Bid, bid_name, counts, matching, raises
from dicepeer.rules.about import Options
from dicepeer.rules.cups import Cup, fill_cup, show_cup
from dicepeer.rules.dice import D6, Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, SecretRoll, Sight, Tell
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, places_by, seat_after, seats_from
from dicepeer.rules.text import Text, translate
from dicepeer.rules.tuples import with_item


class Doubt(Enum):
    CHALLENGE = "challenge"


CHALLENGE = Doubt.CHALLENGE
Move: TypeAlias = Bid | Doubt


@dataclass(frozen=True, slots=True)
class Showdown:
    """What a challenge found."""

    bid: Bid
    bidder: Seat
    challenger: Seat
    found: int

    @property
    def held(self) -> bool:
        return self.found >= self.bid.count

    @property
    def loser(self) -> Seat:
        return self.challenger if self.held else self.bidder


@dataclass(frozen=True, slots=True)
class Voided:
    """A seat has left, and taken its dice with it."""


@dataclass(frozen=True, slots=True)
class State:
    dice: tuple[int, ...]
    """How many each seat has."""
    out: tuple[Seat, ...] = ()
    """Those who have lost every die, in order."""
    round: int = 0
    opener: Seat = 0
    last: Showdown | None = None
    """How the round before this one ended, unless it was void."""
    rolled: tuple[Seat, ...] = ()
    bids: tuple[tuple[Seat, Bid], ...] = ()
    challenger: Seat | None = None
    lifted: tuple[tuple[Seat, Faces], ...] = ()

    @property
    def living(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, dice in enumerate(self.dice) if dice)

    @property
    def total(self) -> int:
        return sum(self.dice)

    @property
    def bid(self) -> Bid | None:
        """Gives the bid that stands."""
        return self.bids[-1][1] if self.bids else None

    @property
    def mover(self) -> Seat:
        return seat_after(self.bids[-1][0], self.living) if self.bids else self.opener


Next: TypeAlias = Due[State, Cup, Move]
Known: TypeAlias = Sight[State, Cup, Move]


def start(seats: int, options: Options) -> Next:
    return new_round(State((int(options["dice"]),) * seats), opener=0)


def new_round(s: State, opener: Seat, last: Showdown | None = None) -> Next:
    """If the opener has no dice, the next seat with some opens."""
    if len(s.living) < 2:
        return end(s)
    return roll(State(s.dice, s.out, s.round + 1, seats_from(opener, s.living)[0], last))


def roll(s: State) -> Next:
    """Every seat rolls under its own cup, the lowest first."""
    if waiting := s.living[len(s.rolled) :]:
        return SecretRoll(s, waiting[0], d6(s.dice[waiting[0]]), fill_cup, landed)
    return ask(s)


def landed(s: State) -> Next:
    return roll(replace(s, rolled=s.living[: len(s.rolled) + 1]))


def own_dice(sight: Known) -> Faces:
    """Until a seat has rolled in a round, its cup holds only the dice of the last."""
    return sight.secret.dice if sight.seat in sight.state.rolled else ()


def ask(s: State) -> Next:
    return Choose(s, s.mover, moves, bid_or_challenge)


def moves(s: State) -> list[Move]:
    bids = raises(s.bid, s.total)
    return [*bids, CHALLENGE] if s.bids else [*bids]


def bid_or_challenge(s: State, move: Move) -> Next:
    if reason := refusal(s, move):
        raise Illegal(reason)
    if isinstance(move, Bid):
        return ask(replace(s, bids=(*s.bids, (s.mover, move))))
    return lift(replace(s, challenger=s.mover))


def refusal(s: State, move: Move) -> Text | None:
    """Says why a move is illegal, if it is, and what the least legal bid is."""
    if not isinstance(move, Bid):
        if s.bids:
            return None
        reason = translate("liars-dice", "There is no bid to challenge. The least bid is {least}.")
    elif move.count in (allowed := counts(move.face, s.bid, s.total)):
        return None
    elif s.bid and not raises(s.bid, s.total):
        reason = translate("liars-dice", "No bid beats {bid}. You must challenge.")
        return reason.fill(bid=bid_name(s.bid))
    elif move.face == WILD and not s.bids:
        reason = translate("liars-dice", "A round cannot open with 1s. The least bid is {least}.")
    elif move.count > s.total or not allowed:
        reason = translate(
            "liars-dice", "Only %n dice are in play. The least bid is {least}.", None, s.total
        )
    elif (lowest := Bid(allowed[0], move.face)) == raises(s.bid, s.total)[0]:
        reason = translate("liars-dice", "That is too low. The least bid is {least}.")
    else:
        reason = translate(
            "liars-dice", "That is too low. The least bid is {least}, or of that face {lowest}."
        ).fill(lowest=bid_name(lowest))
    return reason.fill(least=bid_name(raises(s.bid, s.total)[0]))


def unlifted(s: State) -> tuple[Seat, ...]:
    """The challenger's cup is lifted first, and so the bidder's last."""
    return seats_from(s.mover, s.living)[len(s.lifted) :]


def lift(s: State) -> Next:
    if waiting := unlifted(s):
        return Tell(s, waiting[0], show_cup, shown)
    return Announce(s, showdown(s), lose_a_die)


def shown(s: State, dice: Faces) -> Next:
    seat = unlifted(s)[0]
    if len(dice) != s.dice[seat] or not set(dice) <= set(D6.faces) or [*dice] != sorted(dice):
        raise Illegal(translate("liars-dice", "A cup shows all its dice, in ascending order."))
    return lift(replace(s, lifted=(*s.lifted, (seat, dice))))


def showdown(s: State) -> Showdown:
    """Counts the dice of the cups that are lifted. 1s count as any face."""
    bidder, bid = s.bids[-1]
    assert s.challenger is not None
    found = sum(matching(bid.face, dice) for _, dice in s.lifted)
    return Showdown(bid, bidder, s.challenger, found)


def lose_a_die(s: State) -> Next:
    """The loser opens the next round."""
    result = showdown(s)
    left = s.dice[result.loser] - 1
    out = s.out if left else (*s.out, result.loser)
    s = replace(s, dice=with_item(s.dice, result.loser, left), out=out)
    return new_round(s, result.loser, result)


def end(s: State) -> Next:
    """The last seat with dice wins, and those who lasted longer rank higher."""
    lasted = {seat: order for order, seat in enumerate(s.out)}
    return Over(s, places_by([(dice, lasted.get(seat, -1)) for seat, dice in enumerate(s.dice)]))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = position.state
    s = replace(s, dice=tuple(0 if seat in seats else dice for seat, dice in enumerate(s.dice)))
    return Announce(s, Voided(), reopen) if len(s.living) > 1 else end(s)


def reopen(s: State) -> Next:
    return new_round(s, s.opener)


def in_play(s: State) -> tuple[Seat, ...]:
    return s.living


def scores(s: State) -> tuple[int, ...]:
    return s.dice
