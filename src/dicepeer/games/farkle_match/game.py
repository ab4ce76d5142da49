"""A Farkle match's sentences, joined to its rules."""

from collections.abc import Iterator

from dicepeer.games.farkle.game import FARKLE
from dicepeer.games.farkle_match import ABOUT, rules
from dicepeer.games.farkle_match.rules import State
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.press import race
from dicepeer.rules.press.race import Banked, Busted
from dicepeer.rules.press.turn import Move, read, write
from dicepeer.rules.spotlight import Flourish, Spotlight
from dicepeer.rules.text import Name, translate


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    yield from race.describe(what, before, sight.state)
    match what:
        case Busted(seat, 0):
            yield Line.of(seat, FARKLE, Tone.BAD)
        case Busted(seat, lost):
            text = translate("farkle-match", "Farkle! {name} lost {points} points.")
            yield Line.of(seat, text.fill(points=lost), Tone.BAD)
        case Banked(seat, finished=True):
            text = translate("farkle-match", "Everyone else has one last turn to beat {score}.")
            headline = translate("farkle-match", "{name} reached the target!").fill(name=Name(seat))
            spotlight = Spotlight(headline, Flourish.SHOWDOWN)
            yield Line(text.fill(score=sight.state.banked[seat]), None, Tone.STRONG, spotlight)


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
