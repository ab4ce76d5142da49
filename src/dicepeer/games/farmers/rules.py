"""The rules of Farmers, in the order of play."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.farmers.hands import DICE, Kind, hand_of
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.duels import SEATS
from dicepeer.rules.errors import Illegal
from dicepeer.rules.reroll import Reroll, rerolls, the_others
from dicepeer.rules.seats import Seat, places_by
from dicepeer.rules.text import Text, translate
from dicepeer.rules.tuples import with_item

COWS = 21
REROLLS = 2


@dataclass(frozen=True, slots=True)
class Stand:
    pass


Move: TypeAlias = Reroll | Stand


@dataclass(frozen=True, slots=True)
class Throw:
    dice: Faces = ()
    rerolls: int = 0


@dataclass(frozen=True, slots=True)
class Took:
    """With no seat, an exact tie that moves nothing."""

    seat: Seat | None
    cows: int


@dataclass(frozen=True, slots=True)
class State:
    cows: tuple[int, ...] = (0, 0)
    throws: tuple[Throw, ...] = (Throw(), Throw())
    leader: Seat = 0
    seat: Seat = 0
    round: int = 1
    playing: frozenset[Seat] = SEATS

    @property
    def herd(self) -> int:
        """Counts the cows that nobody has yet. The first phase lasts while there are any."""
        return COWS - sum(self.cows)

    @property
    def throw(self) -> Throw:
        return self.throws[self.seat]

    @property
    def rerolls_left(self) -> int:
        """Counts the rerolls that remain. For the answering seat, these are owed."""
        allowed = REROLLS if self.seat == self.leader else self.throws[self.leader].rerolls
        return 0 if self.herd else allowed - self.throw.rerolls

    def with_throw(self, throw: Throw) -> "State":
        return replace(self, throws=with_item(self.throws, self.seat, throw))


Next: TypeAlias = Due[State, None, Move]


def start(_seats: int, _options: Options) -> Next:
    return roll(State())


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(DICE - len(s.throw.dice)), landed)


def landed(s: State, faces: Faces) -> Next:
    """A seat with no reroll left stands without a move."""
    s = s.with_throw(replace(s.throw, dice=s.throw.dice + faces))
    return Choose(s, s.seat, moves, reroll_or_stand) if s.rerolls_left else stand(s)


def why_not_stand(s: State) -> Text | None:
    if s.seat == s.leader or hand_of(s.throw.dice).sort is Kind.BEAST:
        return None
    return translate(
        "farmers", "You must reroll as often as the leader did. Only the Beast may stand early."
    )


def moves(s: State) -> list[Move]:
    picks = [move for move in rerolls(s.throw.dice) if move.faces]
    return [*picks] if why_not_stand(s) else [*picks, Stand()]


def reroll_or_stand(s: State, move: Move) -> Next:
    if isinstance(move, Stand):
        if reason := why_not_stand(s):
            raise Illegal(reason)
        return stand(s)
    if not move.faces:
        raise Illegal(translate("farmers", "A reroll is of one to three dice."))
    return roll(s.with_throw(Throw(the_others(s.throw.dice, move.faces), s.throw.rerolls + 1)))


def stand(s: State) -> Next:
    if s.seat == s.leader:
        return roll(replace(s, seat=1 - s.seat))
    return Announce(s, outcome(s), take)


def outcome(s: State) -> Took:
    """An exact tie moves nothing in the first phase, and goes to the leader in the second."""
    lead, answer = (hand_of(s.throws[seat].dice) for seat in (s.leader, 1 - s.leader))
    if s.herd and lead == answer:
        return Took(None, 0)
    winner = 1 - s.leader if answer > lead else s.leader
    return Took(winner, min(max(lead, answer).cows, s.herd or s.cows[1 - winner]))


def take(s: State) -> Next:
    """The seat with fewer cows leads the second phase, and the lead then alternates."""
    took, sharing = outcome(s), bool(s.herd)
    lost = 0 if sharing else took.cows
    cows = (n + took.cows if seat == took.seat else n - lost for seat, n in enumerate(s.cows))
    s = replace(s, cows=tuple(cows))
    if COWS in s.cows:
        return Over(s, places_by(s.cows))
    leader = 0 if s.herd else s.cows.index(min(s.cows)) if sharing else 1 - s.leader
    return roll(State(s.cows, leader=leader, seat=leader, round=s.round + 1))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    return Over(s, places_by(s.cows))


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return s.cows
