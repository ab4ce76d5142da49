"""The rules of Yacht, in the order of play. Seats alternate turns until their cards are full."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.yacht.card import UPPER, Box, Card
from dicepeer.rules.dice import Faces, d6, selections
from dicepeer.rules.due import Announce, Choose, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.session import Session, check_in_round, pass_turn, pay
from dicepeer.rules.reroll import the_others
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.turns import Next, Turns

DICE = 5
ROLLS = 3
PAR = 190
HOLD_FOUR = translate("yacht", "You can hold at most four dice. To keep all five, score a box.")


@dataclass(frozen=True, slots=True)
class Hold:
    faces: Faces


Move: TypeAlias = Hold | Box


@dataclass(frozen=True, slots=True)
class Scored:
    seat: Seat
    box: Box
    points: int
    bonus: int
    further: int


@dataclass(frozen=True, slots=True)
class Turn:
    card: Card
    held: Faces = ()
    rolled: Faces = ()
    rolls: int = 0
    latest: Box | None = None
    """The box that was filled last."""

    @property
    def dice(self) -> Faces:
        return self.held + self.rolled

    def moves(self) -> list[Move]:
        holds = [Hold(faces) for faces in selections(self.dice) if len(faces) < DICE]
        return [*(holds if self.rolls < ROLLS else ()), *self.card.allowed(self.dice)]

    def why_not(self, box: Box) -> Text | None:
        allowed = self.card.allowed(self.dice)
        if box in allowed:
            return None
        if self.card[box] is not None:
            return translate("yacht", "That box is filled already.")
        if allowed[0] in UPPER:
            return translate(
                "yacht", "This yacht is a joker: it must go in its own upper box, which is open."
            )
        return translate(
            "yacht", "This yacht is a joker: it must go in a lower box while one is open."
        )


FRESH = Turn(Card())
State: TypeAlias = Turns[Turn]


def payout(bet: int, score: int) -> int:
    return bet * score // PAR


def take_turn(s: State) -> Next:
    return roll(s.with_play(Turn(s.play.card, latest=s.play.latest)))


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(DICE - len(s.play.held)), landed)


def landed(s: State, faces: Faces) -> Next:
    turn = replace(s.play, rolled=faces, rolls=s.play.rolls + 1)
    return Choose(s.with_play(turn), s.seat, moves, hold_or_score)


def moves(s: State) -> list[Move]:
    return s.play.moves()


def hold_or_score(s: State, move: Move) -> Next:
    check_in_round(move)
    return hold(s, move.faces) if isinstance(move, Hold) else score(s, move)


def hold(s: State, faces: Faces) -> Next:
    if s.play.rolls == ROLLS:
        raise Illegal(translate("yacht", "That was your third roll. Score a box."))
    if not the_others(s.play.dice, faces):
        raise Illegal(HOLD_FOUR)
    return roll(s.with_play(replace(s.play, held=faces, rolled=())))


def score(s: State, box: Box) -> Next:
    if reason := s.play.why_not(box):
        raise Illegal(reason)
    before, card = s.play.card, s.play.card.scored(box, s.play.dice)
    extras = card.bonus - before.bonus, card.further - before.further
    scored = Scored(s.seat, box, card[box] or 0, *extras)
    return Announce(s.with_play(replace(s.play, card=card, latest=box)), scored, s.end_turn)


def end_house_turn(s: Session[Turn]) -> Next:
    """At a house table, a round is one card."""
    return pass_turn(s) if s.play.card.open else pay(s, payout(s.bet, s.play.card.total))
