"""Backgammon in words, its notation and its sentences, joined to its rules."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dicepeer.games.backgammon import ABOUT, rules
from dicepeer.games.backgammon.board import BAR, OFF, PLACES
from dicepeer.games.backgammon.rules import Margin, Played, State, Tied, Won
from dicepeer.games.backgammon.turn import Turn
from dicepeer.rules.due import Sight
from dicepeer.rules.errors import Malformed
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_number, write_faces
from dicepeer.rules.plays import (
    Blocked,
    Hop,
    Place,
    Play,
    captures,
    follow,
    write_play,
    write_steps,
)
from dicepeer.rules.text import Name, Text, translate

MOST_HOPS = 4
_NAMES = {BAR: "bar", OFF: "off"}
_NAMED = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}
_RUN = re.compile(r"(?P<stops>(bar|b|[0-9]+)(/(off|o|[0-9]+)\*?)+)(\((?P<times>[1-4])\)\*?)?")
_RESPELLINGS = (
    (r"^(move|[1-6]-?[1-6] ?:) ?| pass$", ""),  # FIBS, a match file's roll, and OpenSpiel
    (r" ?(/|[-−]{1,2}>?|>|→) ?| to ", "/"),
    (r" (?=[*(])|(?<=\() | (?=\))|\.$", ""),
    (r";", " "),
)
"""What other programs and books write, each with the standard for it."""


def read(words: Sequence[str]) -> Play:
    """Reads a play in any usual spelling. Only the one that `write` gives is ever signed."""
    line = " ".join(words)
    for spelling, standard in _RESPELLINGS:
        line = re.sub(spelling, standard, line)
    hops: list[Hop] = []
    for word in line.split() or [""]:
        if not (run := _RUN.fullmatch(word)):
            raise not_a_move(words, "24/21 13/11", "bar/22", "6/off")
        stops = map(_read_place, run["stops"].replace("*", "").split("/"))
        hops += [Hop(*pair) for pair in pairwise(stops)] * int(run["times"] or 1)
    if len(hops) > MOST_HOPS:
        raise Malformed(translate("backgammon", "A roll gives two moves, or four on doubles."))
    return tuple(hops)


def _read_place(word: str) -> Place:
    place = _NAMED[word] if word in _NAMED else read_number(word)
    if place not in PLACES:
        reason = translate("backgammon", "The points run from 24 to 1, so there is no {point}.")
        raise Malformed(reason.fill(point=place))
    return place


def name_of(place: Place) -> str:
    return _NAMES.get(place) or str(place)


def write(play: Play) -> str:
    return write_play(play, name_of)


def retraced(played: Played) -> Turn:
    return follow(Turn(played.seat, played.dice, (), played.before), played.play)


def victory(won: Won) -> Text:
    text = {
        Margin.SINGLE: translate("backgammon", "{name} bore off all fifteen first."),
        Margin.GAMMON: translate(
            "backgammon", "A gammon! {name} finished before {loser} bore off one."
        ),
        Margin.BACKGAMMON: translate(
            "backgammon",
            "A backgammon! {name} finished with {loser} still at the start, and none off.",
        ),
    }[won.margin]
    return text.fill(name=Name(won.seat), loser=Name(1 - won.seat))


def describe(what: object, before: State, sight: Sight[State, None, Play]) -> Iterator[Line]:
    s = sight.state
    match what:
        case Rolled(None, (first, second)):
            text = translate("backgammon", "{one} rolled {first} to open, and {other} {second}.")
            yield Line(text.fill(one=Name(0), first=first, other=Name(1), second=second))
            if s.turn:
                text = translate("backgammon", "{name} plays those two numbers.")
                yield Line.of(s.seat, text)
        case Tied():
            yield Line(translate("backgammon", "A tie, so both roll again."))
        case Rolled(int(seat), faces):
            text = translate("backgammon", "{name} rolled {faces}.")
            yield Line.of(seat, text.fill(faces=write_faces(sorted(faces)[::-1])))
        case Blocked(seat):
            text = translate("backgammon", "{name} cannot move.")
            yield Line.of(seat, text, Tone.BAD)
        case Moved(seat) if s.last:
            steps = retraced(s.last).done
            if hits := captures(steps):
                text = translate(
                    "backgammon", "{name} played {play}, hitting %n blots.", None, hits
                )
            else:
                text = translate("backgammon", "{name} played {play}.")
            text = text.fill(play=write_steps(steps, name_of))
            yield Line.of(seat, text, Tone.STRONG if hits else Tone.PLAIN)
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
    write,
    describe,
    synonyms=True,
)
