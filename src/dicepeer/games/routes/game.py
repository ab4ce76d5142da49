"""Routes in words, its notation and its sentences, joined to its rules."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dicepeer.games.routes import ABOUT, rules
from dicepeer.games.routes.pieces import NAMES
from dicepeer.games.routes.rules import Drawing, Move, State
from dicepeer.games.routes.scoring import score
from dicepeer.games.routes.sheet import Placement
from dicepeer.rules.due import Sight
from dicepeer.rules.errors import Malformed
from dicepeer.rules.events import Line, Opened, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.grid import read_cell
from dicepeer.rules.notation import not_a_move
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate

_PLACEMENT = re.compile(r"([^:]+):([rt-]{4})")


def read(words: Sequence[str]) -> Move:
    match words:
        case ["draw", *drawn]:
            return Move(tuple(map(_read_placement, drawn)))
    raise not_a_move(words, "draw b1:r-r- b2:rrr- e1:tt-- c2:trtr")


@lru_cache(maxsize=256)  # a move is read when it is opened, played and audited
def _read_placement(word: str) -> Placement:
    if found := _PLACEMENT.fullmatch(word):
        return Placement(read_cell(found[1]), found[2])
    reason = translate(
        "routes",
        "“{word}” is not a piece on a cell. Write the cell, then the north, east, south and west "
        "sides as r for road, t for rail or - for nothing, like b1:r-r-.",
    )
    raise Malformed(reason.fill(word=word))


def write(move: Move) -> str:
    return " ".join(["draw", *(f"{cell}:{piece}" for cell, piece in move.drawn)])


def describe(what: object, before: State, sight: Sight[State, Move | None, Move]) -> Iterator[Line]:
    s = sight.state
    match what:
        case Rolled():
            yield Line(round_caption(s.round), tone=Tone.HEADING)
            pieces = tuple(NAMES[face] for face in s.dice)
            yield Line(translate("routes", "The dice: {pieces}.").fill(pieces=pieces))
        case Opened(moves):
            for seat in (moved.seat for moved in moves):
                yield from _describe_round(seat, before.drawings[seat], s.drawings[seat])


def _describe_round(seat: Seat, before: Drawing, after: Drawing) -> Iterator[Line]:
    was, now = score(before.sheet), score(after.sheet)
    if cells := tuple(str(placement.cell) for placement in after.drawn):
        text = translate("routes", "{name} drew on {cells} and has {total}.")
        yield Line.of(seat, text.fill(cells=cells, total=now.total))
    if after.special:
        text = translate("routes", "{name} spent the {piece}.")
        yield Line.of(seat, text.fill(piece=NAMES[after.special]), Tone.STRONG)
    if after.undrawn:
        text = translate("routes", "{name} had no room for: {pieces}.")
        skipped = tuple(NAMES[shape] for shape in after.undrawn)
        yield Line.of(seat, text.fill(pieces=skipped), Tone.BAD)
    if now.largest.points > was.largest.points:
        text = translate("routes", "{name} has joined {exits} exits.")
        yield Line.of(seat, text.fill(exits=len(now.largest.exits)), Tone.GOOD)


GAME: Game[State, Move | None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
