"""Waterdice's sentences, joined to its rules."""

from collections.abc import Iterator

from dicepeer.games.waterdice import ABOUT, rules
from dicepeer.games.waterdice.rules import Banked, Busted, State
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.press import turn
from dicepeer.rules.press.turn import Move, read, write
from dicepeer.rules.text import translate


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    seat = before.seat
    match what:
        case Rolled() if not before.turn.aside:
            heading = translate("waterdice", "{name}, round {round}")
            yield Line.of(seat, heading.fill(round=before.round), Tone.HEADING)
        case Busted(lost=0):
            text = translate("waterdice", "Bust! Nothing scores for {name}.")
            yield Line.of(seat, text, Tone.BAD)
        case Busted(lost=lost):
            text = translate("waterdice", "Bust! {name} lost {points} points.")
            yield Line.of(seat, text.fill(points=lost), Tone.BAD)
        case Banked(points=points, finished=finished):
            text = translate("waterdice", "{name} banked {points} and has {total}.")
            total = sight.state.banked[seat]
            yield Line.of(seat, text.fill(points=points, total=total), Tone.GOOD)
            if finished:
                text = translate("waterdice", "{name} reached the target.")
                yield Line.of(seat, text, Tone.STRONG)
    yield from turn.describe(what, sight.state.turn)


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
