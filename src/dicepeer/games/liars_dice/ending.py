"""After the game: every round's cups beside its last bid, and what the reveal proved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from dicepeer.games.liars_dice.bids import matching
from dicepeer.games.liars_dice.game import finding, penalty
from dicepeer.games.liars_dice.rules import Move, Showdown, State
from dicepeer.rules.cups import Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Over
from dicepeer.rules.endings import TOO_FEW, UNFINISHED
from dicepeer.rules.events import Event, Told
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Check, Ending

Events: TypeAlias = Sequence[Event[State, Cup, Move]]


@dataclass(frozen=True, slots=True)
class CupTold:
    seat: Seat
    counted: Faces
    others: Faces
    bluffed: bool
    """The seat bid on a face for which it had no die."""


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    finding: Text
    penalty: Text
    loser: Seat
    cups: tuple[CupTold, ...]


@dataclass(frozen=True, slots=True)
class Story:
    rounds: tuple[Round, ...]
    bluffs: int


def ending(events: Events, _: Seat | None) -> Ending:
    rounds = tuple(_round(e.before, e.what) for e in events if isinstance(e.what, Showdown))
    bluffs = sum(cup.bluffed for round_ in rounds for cup in round_.cups)
    return Ending(_summary(events[-1]), Story(rounds, bluffs), tuple(_checks(events)))


def _round(s: State, result: Showdown) -> Round:
    def told(seat: Seat, dice: Faces) -> CupTold:
        counted = tuple(die for die in dice if matching(result.bid.face, [die]))
        bluffed = any(bidder == seat and not matching(bid.face, dice) for bidder, bid in s.bids)
        return CupTold(seat, counted, tuple(die for die in dice if die not in counted), bluffed)

    cups = tuple(told(seat, dice) for seat, dice in sorted(s.lifted))
    return Round(s.round, finding(result), penalty(result), result.loser, cups)


def _summary(last: Event[State, Cup, Move]) -> Text:
    if not isinstance(last.after, Over):
        return UNFINISHED
    if not isinstance(last.what, Showdown):
        return TOO_FEW
    s = last.after.state
    text = translate("liars-dice", "{name} outlasted the table, with %n dice left.", None, s.total)
    return text.fill(name=Name(s.living[0]))


def _checks(events: Events) -> Iterator[Check]:
    if lifts := sum(isinstance(event.what, Told) for event in events):
        yield Check(
            translate("liars-dice", "Every lifted cup was true"),
            translate("liars-dice", "%n cups showed the dice as they fell.", None, lifts),
        )
