"""A Yacht match as a player sees it: the turn in play, and one sheet with every seat's card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.yacht.card import Box
from dicepeer.games.yacht.rules import Move, Turn
from dicepeer.games.yacht.sheet import dice_in_hand, draw_turn, sketch_turn
from dicepeer.games.yacht.view import LOOKS as HOUSE_LOOKS
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.rounds.sheet import Rounds
from dicepeer.rules.rounds.view import rounds_looks
from dicepeer.rules.text import translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Card, Tap


@dataclass(frozen=True, slots=True)
class Column:
    boxes: tuple[int | None, ...]
    latest: Box | None
    upper: int
    bonus: int
    further: int
    total: int


@dataclass(frozen=True, slots=True)
class Table:
    sheet: object
    """The turn in play."""
    columns: tuple[Column, ...]


def draw(sight: Sight[Rounds[Turn], None, Move], taps: Sequence[Tap]) -> Drawn:
    s, live = sight.state, not isinstance(sight.position, Over)
    drawn = draw_turn(s.play, taps, live=live, to_move=sight.to_move)
    return replace(drawn, board=Table(drawn.board, tuple(map(_column, s.plays))))


def _column(turn: Turn) -> Column:
    card = turn.card
    return Column(card.boxes, turn.latest, card.upper, card.bonus, card.further, card.total)


LOOKS = rounds_looks(
    draw,
    sketch_turn,
    walkthrough=(
        replace(
            HOUSE_LOOKS.walkthrough[0],
            body=translate(
                "yacht-match",
                "Roll five dice. Tap the ones to hold, and roll the others again, up to twice.",
            ),
        ),
        HOUSE_LOOKS.walkthrough[1],
        Card(
            translate("yacht-match", "The highest card wins"),
            translate(
                "yacht-match",
                "Everyone has a column on the sheet, and takes a turn in each of thirteen rounds. "
                "If you fall behind, try for the big boxes.",
            ),
            examples=HOUSE_LOOKS.walkthrough[2].examples,
        ),
    ),
    phrases=HOUSE_LOOKS.phrases,
    holding=dice_in_hand,
)
