"""Farmers in words, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.farmers import ABOUT, rules
from dicepeer.games.farmers.hands import hand_of
from dicepeer.games.farmers.rules import Move, Stand, State, Took
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_faces, write_faces
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.text import Text, translate


def read(words: Sequence[str]) -> Move:
    match words:
        case ["reroll", *faces]:
            return Reroll(read_faces(faces))
        case ["stand"]:
            return Stand()
    raise not_a_move(words, "reroll 3 6", "stand")


def write(move: Move) -> str:
    return f"reroll {write_faces(move.faces)}" if isinstance(move, Reroll) else "stand"


def caption(s: State) -> Text:
    return translate("farmers", "Sharing the herd") if s.herd else round_caption(s.round)


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    match what:
        case Rolled(int(seat)):
            begins = seat == before.leader and not before.throw.rerolls
            if begins and (before.round == 1 or not before.herd):
                yield Line(caption(before), tone=Tone.HEADING)
            if before.throw.rerolls:
                text = translate("farmers", "{name} rerolled to {hand}.")
            else:
                text = translate("farmers", "{name}: {hand}.")
            yield Line.of(seat, text.fill(hand=hand_of(sight.state.throws[seat].dice).name))
        case Moved(seat, Stand()):
            yield Line.of(seat, translate("farmers", "{name} stood."))
        case Took(int(seat), cows):
            yield Line.of(seat, translate("farmers", "{name} took %n cows.", None, cows), Tone.GOOD)
        case Took():
            yield Line(translate("farmers", "An exact tie. No cow moves."))


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
