"""Sheepdog in words, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.sheepdog import ABOUT, rules
from dicepeer.games.sheepdog.rules import Decision, Ended, Move, Penning, Ranked, State, Turn
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.hands import why_it_wins
from dicepeer.rules.notation import not_a_move, read_pick, write_faces, write_pick
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.spotlight import Showing, Spotlight
from dicepeer.rules.text import Name, Text, translate


def read(words: Sequence[str]) -> Move:
    match words:
        case ["pen", *faces]:
            return Penning(read_pick(faces))
        case ["roll" | "stop" as word]:
            return Decision(word)
    raise not_a_move(words, "pen 3 3", "pen 1 4", "pen none", "roll", "stop")


def write(move: Move) -> str:
    return f"pen {write_pick(move.faces)}" if isinstance(move, Penning) else move.value


def caption(s: State) -> Text:
    return round_caption(s.round, of=s.rounds)


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    seat, turn = before.seat, sight.state.turn
    match what:
        case Rolled():
            if not (before.ended or before.turn.dog):
                yield Line(caption(before), tone=Tone.HEADING)
            text = translate("sheepdog", "{name} rolled {flock}, and a Dog of {dog}.")
            yield Line.of(seat, text.fill(flock=write_faces(sorted(turn.flock)), dog=turn.dog))
        case Moved(move=Penning(faces)):
            yield Line.of(seat, _penned(faces, before.turn, turn))
        case Ended(pen=pen) if pen.hand:
            text = translate("sheepdog", "{name}: {hand}.")
            yield Line.of(seat, text.fill(hand=pen.hand.name), Tone.GOOD)
        case Ended():
            text = translate("sheepdog", "The last sheep strayed. {name} forfeits the pen.")
            yield Line.of(seat, text, Tone.BAD)
        case Ranked():
            yield _why_ranked(before)
            for each, points in before.points.items():
                text = translate("sheepdog", "{name} earns %n points.", None, points)
                yield Line.of(each, text, Tone.STRONG)


def _why_ranked(s: State) -> Line:
    if not s.hands:
        nobody = Spotlight(translate("sheepdog", "Nobody scores"))
        return Line(translate("sheepdog", "Every pen was forfeited."), spotlight=nobody)
    (winner, best), *others = s.hands
    if not others:
        reason = translate("sheepdog", "Every other pen was forfeited.")
    elif best == others[0][1]:
        reason = translate("sheepdog", "Of equal pens, the one that was made first wins.")
    else:
        reason = why_it_wins(best, others[0][1])
    headline = translate("sheepdog", "{name} wins the round").fill(name=Name(winner))
    rows = tuple(Showing(seat, hand.dice, hand.name, seat == winner) for seat, hand in s.hands[:2])
    return Line(reason, spotlight=Spotlight(headline, hands=rows))


def _penned(faces: Sequence[int], before: Turn, after: Turn) -> Text:
    if after.pen.black > before.pen.black:
        return translate("sheepdog", "{name} penned %n black sheep.", None, len(faces))
    if faces:
        return translate("sheepdog", "{name} penned {faces}.").fill(faces=write_faces(faces))
    return translate("sheepdog", "{name} penned nothing, and a sheep strayed.")


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
