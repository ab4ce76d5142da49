"""Waterdice's sentences, joined to its rules."""

from collections.abc import Iterator

from dicepeer.games.waterdice import ABOUT, rules
from dicepeer.games.waterdice.rules import State
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.press import race
from dicepeer.rules.press.race import Busted
from dicepeer.rules.press.turn import Move, read, write
from dicepeer.rules.text import translate


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    seat = before.seat
    match what:
        case Busted(lost=0):
            text = translate("waterdice", "Bust! Nothing scores for {name}.")
            yield Line.of(seat, text, Tone.BAD)
        case Busted(lost=lost):
            text = translate("waterdice", "Bust! {name} lost {points} points.")
            yield Line.of(seat, text.fill(points=lost), Tone.BAD)
    yield from race.describe(what, before, sight.state)


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
