"""Ship, Captain, Crew in words, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.ship_captain_crew import ABOUT, rules
from dicepeer.games.ship_captain_crew.rules import Move, Sailed, State, Tied, Won
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, write_faces
from dicepeer.rules.spotlight import Spotlight
from dicepeer.rules.text import Name, Text, translate

_SECURED = (
    translate("ship-captain-crew", "{name} rolled {faces}: no Ship."),
    translate("ship-captain-crew", "{name} rolled {faces}, and has the Ship."),
    translate("ship-captain-crew", "{name} rolled {faces}, and has Ship and Captain."),
    translate("ship-captain-crew", "{name} rolled {faces}, for a cargo of {cargo}."),
)


def read(words: Sequence[str]) -> Move:
    match words:
        case ["keep" | "reroll" as word]:
            return Move(word)
    raise not_a_move(words, "keep", "reroll")


def write(move: Move) -> str:
    return move.value


def caption(s: State) -> Text:
    return translate("ship-captain-crew", "Hand {hand} of {hands}").fill(hand=s.hand, hands=s.hands)


def describe(what: object, before: State, _: Sight[State, None, Move]) -> Iterator[Line]:
    seat = before.seat
    match what:
        case Rolled(faces=faces) if before.tied:
            text = translate("ship-captain-crew", "{name} threw {total} in the roll-off.")
            yield Line.of(seat, text.fill(total=sum(map(int, faces))))
        case Rolled(faces=faces):
            if not (before.sailed or before.voyage.rolls):
                yield Line(caption(before), tone=Tone.HEADING)
            rolled = tuple(sorted(map(int, faces), reverse=True))
            voyage = before.voyage.after(rolled)
            text = _SECURED[voyage.secured]
            yield Line.of(seat, text.fill(faces=write_faces(rolled), cargo=voyage.cargo))
        case Sailed(cargo=0):
            yield Line.of(seat, translate("ship-captain-crew", "{name} never left port."), Tone.BAD)
        case Sailed(cargo=cargo):
            text = translate("ship-captain-crew", "{name} sailed with {cargo}.")
            yield Line.of(seat, text.fill(cargo=cargo), Tone.GOOD)
        case Tied(seats):
            text = translate("ship-captain-crew", "A tie. Rolling off: {names}.")
            yield Line(text.fill(names=tuple(map(Name, seats))))
        case Won(pot=pot):
            headline = translate("ship-captain-crew", "{name} wins the hand").fill(name=Name(seat))
            yield Line(_why_won(before), spotlight=Spotlight(headline))
            text = translate("ship-captain-crew", "{name} won the pot of {pot}.")
            yield Line.of(seat, text.fill(pot=pot), Tone.STRONG)


def _why_won(s: State) -> Text:
    cargoes = sorted((each.cargo for each in s.sailed if each.seat in s.playing), reverse=True)
    best, second, *_ = *cargoes, 0, 0
    if best == second:
        return translate("ship-captain-crew", "The cargoes were level, so the roll-off decided.")
    if not second:
        text = translate("ship-captain-crew", "A cargo of {best}, and no other ship sailed.")
    else:
        text = translate("ship-captain-crew", "A cargo of {best} beats a cargo of {second}.")
    return text.fill(best=best, second=second)


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
