"""A round in the making: what a player's taps have picked, turned and drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.routes import rules
from dicepeer.games.routes.pieces import SHAPE_OF, SIDES, SPECIALS, Piece, turned
from dicepeer.games.routes.rules import Drawing, Move
from dicepeer.games.routes.sheet import Placement, placements
from dicepeer.rules.grid import read_cell
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Tap


@dataclass(frozen=True, slots=True)
class Draft:
    """A slot holds one of the round's dice or, after those, one of the special pieces."""

    drawing: Drawing
    slots: tuple[Piece, ...]
    turns: tuple[int, ...]
    """By slot, in quarters clockwise. They count past a full turn, so that it can be animated."""
    used: frozenset[int] = frozenset()
    held: int | None = None
    sealed: bool = False

    @property
    def piece(self) -> Piece | None:
        """Gives the piece in hand, as it is turned."""
        return None if self.held is None else turned(self.slots[self.held], self.turns[self.held])

    @property
    def ringed(self) -> list[Placement]:
        """Lists where the piece in hand may go without being turned again."""
        piece = self.piece
        ways = placements(self.drawing.sheet, SHAPE_OF[piece]) if piece else []
        return [way for way in ways if way.piece == piece]

    def refusal(self, slot: int) -> Text | None:
        """Says why this slot cannot be picked."""
        shape = self.slots[slot]
        if shape not in SPECIALS and slot in self.used:
            return translate("routes", "This die is drawn already.")
        if reason := rules.unavailable(self.drawing, shape):
            return reason
        if not placements(self.drawing.sheet, shape):
            return translate("routes", "For now this piece fits nowhere, however it is turned.")
        return None


def blank_draft(drawing: Drawing) -> Draft:
    slots = drawing.undrawn + SPECIALS
    return Draft(drawing, slots, (0,) * len(slots))


def drafted(drawing: Drawing, taps: Sequence[Tap]) -> Draft:
    draft = _pick_next_die(blank_draft(drawing))
    for tap in taps:
        match tap.id.split("-"):
            case ["slot", slot] if int(slot) != draft.held:
                draft = _pick(draft, int(slot))
            case ["slot", _] | ["right"]:
                draft = _turn(draft, 1)
            case ["left"]:
                draft = _turn(draft, -1)
            case ["square", cell] if draft.piece:
                draft = _pick_next_die(_draw(draft, Placement(read_cell(cell), draft.piece)))
            case ["seal"]:
                draft = replace(draft, held=None, sealed=True)
    return draft


def sealed_draft(drawing: Drawing, move: Move) -> Draft:
    draft = blank_draft(drawing)
    for placement in move.drawn:
        bearing = (n for n, shape in enumerate(draft.slots) if shape == SHAPE_OF[placement.piece])
        draft = _draw(replace(draft, held=min(set(bearing) - draft.used)), placement)
    return replace(draft, sealed=True)


def _pick_next_die(draft: Draft) -> Draft:
    dice = range(len(draft.slots) - len(SPECIALS))
    return next((_pick(draft, slot) for slot in dice if not draft.refusal(slot)), draft)


def _pick(draft: Draft, slot: int) -> Draft:
    """Takes a piece in hand, turned so that it fits somewhere."""
    turnings = (_turn(replace(draft, held=slot), quarters) for quarters in SIDES)
    return next(turning for turning in turnings if turning.ringed)


def _turn(draft: Draft, quarters: int) -> Draft:
    turns = (n + quarters * (slot == draft.held) for slot, n in enumerate(draft.turns))
    return replace(draft, turns=tuple(turns))


def _draw(draft: Draft, placement: Placement) -> Draft:
    assert draft.held is not None
    drawing = rules.add(draft.drawing, placement)
    return replace(draft, drawing=drawing, used=draft.used | {draft.held}, held=None)
