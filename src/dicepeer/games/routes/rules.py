"""The rules of Routes, in the order of play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import TypeAlias

from dicepeer.games.routes.pieces import DICE, NAMES, SHAPE_OF, SPECIALS, Piece, rotations
from dicepeer.games.routes.scoring import score
from dicepeer.games.routes.sheet import BLANK_SHEET, Placement, Sheet, fault, placements, with_piece
from dicepeer.rules.about import Options
from dicepeer.rules.due import Due, Over, Roll, Together
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, places_by
from dicepeer.rules.text import Text, translate

ROUNDS = 7
_SAMPLES = 6


@dataclass(frozen=True, slots=True)
class Move:
    """A whole round, in drawing order."""

    drawn: tuple[Placement, ...]


@dataclass(frozen=True, slots=True)
class Drawing:
    """A seat's sheet, as far as one round has brought it."""

    sheet: Sheet = BLANK_SHEET
    undrawn: tuple[Piece, ...] = ()
    """The round's dice that are not on the sheet."""
    drawn: tuple[Placement, ...] = ()

    @property
    def special(self) -> Piece | None:
        """Gives the special piece that was added to this round."""
        shapes = (SHAPE_OF[placement.piece] for placement in self.drawn)
        return next((shape for shape in shapes if shape in SPECIALS), None)

    @property
    def unspent(self) -> tuple[Piece, ...]:
        """No die bears a special piece, so the sheet itself says which are spent."""
        on_sheet = set(self.sheet)
        return tuple(shape for shape in SPECIALS if on_sheet.isdisjoint(rotations(shape)))


@dataclass(frozen=True, slots=True)
class State:
    drawings: tuple[Drawing, ...]
    """By seat, after the last round that all have finished."""
    playing: frozenset[Seat]
    round: int = 1
    dice: tuple[Piece, ...] = ()


Next: TypeAlias = Due[State, Move | None, Move]


def start(seats: int, _: Options) -> Next:
    return roll(State((Drawing(),) * seats, frozenset(range(seats))))


def roll(s: State) -> Next:
    return Roll(s, None, DICE, landed)


def landed(s: State, faces: tuple[Piece, ...]) -> Next:
    return Together(replace(s, dice=faces), tuple(sorted(s.playing)), some_rounds, draw, opened)


def begin(s: State, seat: Seat) -> Drawing:
    return Drawing(s.drawings[seat].sheet, s.dice)


def draw(s: State, seat: Seat, move: Move) -> Drawing:
    drawing = reduce(add, move.drawn, begin(s, seat))
    if reason := unfinished(drawing):
        raise Illegal(reason)
    return drawing


def add(drawing: Drawing, placement: Placement) -> Drawing:
    if reason := unavailable(drawing, placement.piece) or fault(drawing.sheet, placement):
        raise Illegal(reason)
    undrawn = [*drawing.undrawn]
    if (shape := SHAPE_OF[placement.piece]) not in SPECIALS:
        undrawn.remove(shape)
    sheet = with_piece(drawing.sheet, placement)
    return Drawing(sheet, tuple(undrawn), (*drawing.drawn, placement))


def unavailable(drawing: Drawing, piece: Piece) -> Text | None:
    """Each die is drawn once, turned but never mirrored, and one special piece may be added."""
    shape = SHAPE_OF.get(piece)
    if shape in drawing.undrawn:
        return None
    if shape not in SPECIALS:
        reason = translate(
            "routes", "No die left this round shows {piece}. A piece may be turned, not mirrored."
        )
        return reason.fill(piece=piece)
    if shape not in drawing.unspent:
        reason = translate("routes", "Each special piece is good once. Your {piece} is spent.")
        return reason.fill(piece=NAMES[shape])
    if drawing.special:
        return translate("routes", "Only one special piece may be added to a round.")
    return None


def unfinished(drawing: Drawing) -> Text | None:
    """A die is skipped only if it fits nowhere once all else is drawn."""
    for shape in drawing.undrawn:
        if fitting := placements(drawing.sheet, shape):
            reason = translate(
                "routes", "Every die that fits must be drawn. The {piece} still fits on {cell}."
            )
            return reason.fill(piece=NAMES[shape], cell=str(fitting[0].cell))
    return None


def opened(s: State, drawings: Mapping[Seat, Drawing]) -> Next:
    by_seat = (drawings.get(seat, Drawing(old.sheet)) for seat, old in enumerate(s.drawings))
    s = replace(s, drawings=tuple(by_seat), dice=())
    return end(s) if s.round == ROUNDS else roll(replace(s, round=s.round + 1))


def end(s: State) -> Next:
    return Over(s, places_by(scores(s)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    if not s.playing:
        return end(s)
    return position.without(seats, s) if isinstance(position, Together) else roll(s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return tuple(score(drawing.sheet).total for drawing in s.drawings)


def options(drawing: Drawing, shapes: tuple[Piece, ...]) -> list[Placement]:
    """Lists every way to draw one of these shapes next."""
    return [way for shape in dict.fromkeys(shapes) for way in placements(drawing.sheet, shape)]


def some_rounds(s: State, seat: Seat) -> list[Move]:
    """Lists a sample of the legal moves, which run to millions. The last tries a special piece."""
    random, moves = Random(" ".join(s.dice)), []
    for number in range(1, _SAMPLES + 1):
        drawing = begin(s, seat)
        if number == _SAMPLES and (specials := options(drawing, drawing.unspent)):
            drawing = add(drawing, random.choice(specials))
        while fitting := options(drawing, drawing.undrawn):
            drawing = add(drawing, random.choice(fitting))
        moves.append(Move(drawing.drawn))
    return [*dict.fromkeys(moves)]
