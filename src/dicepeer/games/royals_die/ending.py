"""After the game: every cup beside what was called, and what the reveal proved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from dicepeer.games.royals_die.board import reroll_note
from dicepeer.games.royals_die.hands import Hand, best_hand, hand_name
from dicepeer.games.royals_die.rules import LostToken, Move, State, Voided
from dicepeer.rules.cups import Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Over
from dicepeer.rules.events import Event, Moved, MovedInSecret, RolledInSecret, Told
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Check, Ending

Events: TypeAlias = Sequence[Event[State, Cup, Move]]


@dataclass(frozen=True, slots=True)
class CallShown:
    seat: Seat
    note: Text
    called: Faces
    cup: Faces
    """Empty if it was never revealed."""
    lie: bool | None
    sentence: Text
    """All of the above, for a screen reader."""


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    calls: tuple[CallShown, ...]
    outcome: Text


@dataclass(frozen=True, slots=True)
class Story:
    rounds: tuple[Round, ...]
    lies: int


def ending(events: Events, _: Seat | None) -> Ending:
    by_round = groupby(events, lambda event: event.before.round)
    played = (_round(number, list(happened)) for number, happened in by_round)
    rounds = tuple(round_ for round_ in played if round_.calls)
    lies = sum(call.lie is True for round_ in rounds for call in round_.calls)
    return Ending(_summary(events), Story(rounds, lies), tuple(_checks(events)))


def _round(number: int, events: Events) -> Round:
    calls = [e for e in events if isinstance(e.what, Moved) and isinstance(e.what.move, Hand)]
    lifted = next((e.after.state.lifted for e in events if isinstance(e.what, Told)), ())
    shown = (_call(event, lifted if event is calls[-1] else ()) for event in calls)
    return Round(number, tuple(shown), _outcome(events))


def _call(event: Event[State, Cup, Move], lifted: Faces) -> CallShown:
    call = event.after.state.calls[-1]
    cup = lifted or event.secrets.get(call.seat, Cup()).dice
    lie = best_hand(cup) < call.hand if cup else None
    if lie is None:
        sentence = translate("royals-die", "{name} called {call}. The cup was never revealed.")
    elif lie:
        sentence = translate("royals-die", "{name} called {call}, a lie. The cup held {hand}.")
    else:
        sentence = translate("royals-die", "{name} called {call}, truly. The cup held {hand}.")
    sentence = sentence.fill(name=Name(call.seat), call=hand_name(call.hand))
    if cup:
        sentence = sentence.fill(hand=hand_name(best_hand(cup)))
    note = reroll_note(call.rerolled)
    return CallShown(call.seat, note, call.hand.dice, _hand_first(cup), lie, sentence)


def _hand_first(cup: Faces) -> Faces:
    """Puts a cup's dice in the order of a call, so that the two are easily compared."""
    counted = best_hand(cup).dice if cup else ()
    return (*counted, *(face for face in reversed(cup) if face not in counted))


def _outcome(events: Events) -> Text:
    for event in events:
        match event.what, event.before.challenger:
            case LostToken(seat, lied=True), int(challenger):
                text = translate("royals-die", "{challenger} challenged. {name} lost a token.")
                return text.fill(challenger=Name(challenger), name=Name(seat))
            case LostToken(seat), _:
                text = translate("royals-die", "{name} challenged, and lost a token.")
                return text.fill(name=Name(seat))
            case Voided(), _:
                return translate("royals-die", "Someone left, so no token was lost.")
    return translate("royals-die", "This round was not finished.")


def _summary(events: Events) -> Text:
    s = events[-1].after.state
    if not isinstance(events[-1].after, Over):
        return translate("royals-die", "The game was not finished.")
    if not isinstance(events[-1].what, LostToken):
        return translate("royals-die", "Too few were left to play on.")
    if s.first_out:
        text = translate("royals-die", "{name} was the first to run out of tokens.")
        return text.fill(name=Name(s.out[0]))
    text = translate("royals-die", "{name} outlasted the table.")
    return text.fill(name=Name(min(s.living)))


def _checks(events: Events) -> Iterator[Check]:
    def count(kind: type) -> int:
        return sum(isinstance(event.what, kind) for event in events)

    if rolls := count(RolledInSecret):
        yield Check(
            translate("royals-die", "No cup was switched"),
            translate("royals-die", "%n hidden rolls were passed on as they fell.", None, rolls),
        )
    if lifts := count(Told):
        yield Check(
            translate("royals-die", "Every lifted cup was true"),
            translate("royals-die", "%n challenges were shown the real dice.", None, lifts),
        )
    if rerolls := count(MovedInSecret):
        yield Check(
            translate("royals-die", "Every reroll count was true"),
            translate("royals-die", "%n counts match the dice picked up.", None, rerolls),
        )
