"""Daldøs in words, its notation and its sentences, joined to its rules."""

import re
from collections.abc import Iterator, Sequence

from dicepeer.games.daldos import ABOUT, rules
from dicepeer.games.daldos.rules import State, Won
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_number, write_faces
from dicepeer.rules.plays import Blocked, Hop, Play, captures, write_play, write_steps
from dicepeer.rules.text import Name, Text, translate

_HOP = re.compile(r"([0-9]+)/([0-9]+)\*?")


def read(words: Sequence[str]) -> Play:
    """Reads a play. A capture may be starred, as it is in the log."""
    hops = [hop for word in words if (hop := _HOP.fullmatch(word))]
    if not words or len(hops) < len(words):
        raise not_a_move(words, "8/13", "12/13 11/12")
    return tuple(Hop(*map(read_number, hop.groups())) for hop in hops)


def victory(won: Won) -> Text:
    return translate("daldos", "{name} captured the last peg.").fill(name=Name(won.seat))


def describe(what: object, before: State, sight: Sight[State, None, Play]) -> Iterator[Line]:
    match what:
        case Rolled(int(seat), faces):
            text = translate("daldos", "{name} threw {faces}.")
            yield Line.of(seat, text.fill(faces=write_faces(sorted(faces))))
        case Blocked(seat):
            if before.boat.mine.awake:
                text = translate("daldos", "{name} has no move, so the throw is lost.")
            else:
                text = translate("daldos", "{name} needs a dal to wake a peg.")
            yield Line.of(seat, text)
        case Moved(seat) if turn := sight.state.last:
            if taken := captures(turn.done):
                text = translate("daldos", "{name} played {play}, capturing %n pegs.", None, taken)
            else:
                text = translate("daldos", "{name} played {play}.")
            text = text.fill(play=write_steps(turn.done))
            yield Line.of(seat, text, Tone.STRONG if taken else Tone.PLAIN)
        case Won(seat):
            yield Line(victory(what), seat, Tone.GOOD)


GAME: Game[State, None, Play] = Game(
    ABOUT,
    rules.start,
    rules.leave,
    rules.in_play,
    rules.scores,
    None,
    read,
    write_play,
    describe,
    synonyms=True,
)
