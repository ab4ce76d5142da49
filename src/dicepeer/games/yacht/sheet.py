"""A turn of Yacht as a player sees it: tap dice to hold them, and a box to score it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.yacht.card import BONUS_AT, BOXES, UPPER, Box
from dicepeer.games.yacht.game import NAMES
from dicepeer.games.yacht.rules import DICE, HOLD_FOUR, ROLLS, Hold, Turn
from dicepeer.rules.dice import Faces
from dicepeer.rules.notation import write_faces
from dicepeer.rules.reroll import die_targets, faces_at, picked_by
from dicepeer.rules.text import Text, translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Tap, Target


@dataclass(frozen=True, slots=True)
class Row:
    box: Box
    name: Text
    points: int | None
    preview: int | None
    """What the dice would score here, if they may."""


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: tuple[Row, ...]
    latest: Box | None
    dice: Faces
    held: tuple[int, ...]
    """The places of the dice that are held."""
    rolls_left: int
    turns_left: int
    upper: int
    bonus_at: int
    bonus: int
    further: int
    score: int


def draw_turn(turn: Turn, taps: Sequence[Tap], *, live: bool, to_move: bool) -> Drawn:
    """Describes a turn for its board.

    A turn is `live` while its dice may still be held or scored.
    """
    card = turn.card
    held = picked_by(taps, at_first=frozenset(range(len(turn.held))))
    allowed = card.allowed(turn.dice) if live and turn.rolled else ()
    previews = {box: card.scored(box, turn.dice)[box] for box in allowed}
    sheet = Sheet(
        tuple(Row(box, NAMES[box], card[box], previews.get(box)) for box in BOXES),
        turn.latest,
        turn.dice,
        tuple(sorted(held)) if turn.rolls < ROLLS and live else (),
        ROLLS - turn.rolls,
        len(card.open),
        card.upper,
        BONUS_AT,
        card.bonus,
        card.further,
        card.total,
    )
    if not to_move:
        return Drawn(sheet)
    last = taps[-1].id if taps else ""
    if last == "roll":
        return Drawn(sheet, moves=(Hold(faces_at(turn.dice, held)),))
    if last.startswith("box-"):
        return Drawn(sheet, moves=(Box(last.removeprefix("box-")),))
    boxes = tuple(_box_target(turn, box) for box in card.open)
    if turn.rolls == ROLLS:
        return Drawn(sheet, translate("yacht", "Score a box."), boxes)
    dice = die_targets(
        turn.dice,
        held,
        translate("yacht", "Hold the {face}"),
        translate("yacht", "Let go of the {face}"),
    )
    advice = translate("yacht", "Hold dice and roll again, or score a box.")
    return Drawn(sheet, advice, (*dice, _roll_target(turn, DICE - len(held)), *boxes))


def _roll_target(turn: Turn, loose: int) -> Target:
    if not loose:
        return Target("roll", translate("yacht", "Roll"), None, HOLD_FOUR, "R")
    left = translate("yacht", "%n rolls left", None, ROLLS - turn.rolls)
    return Target(
        "roll", translate("yacht", "Roll %n dice", None, loose), left, key="R", suggested=True
    )


def _box_target(turn: Turn, box: Box) -> Target:
    name = f"box-{box.value}"
    if refusal := turn.why_not(box):
        return Target(name, NAMES[box], None, refusal)
    after = turn.card.scored(box, turn.dice)
    label = translate("yacht", "{points} in {box}").fill(points=after[box] or 0, box=NAMES[box])
    if extra := after.total - turn.card.total - (after[box] or 0):
        return Target(name, label, translate("yacht", "And a bonus of {points}").fill(points=extra))
    return Target(name, label)


def dice_in_hand(turn: Turn) -> Text:
    return translate("yacht", "the dice {faces}").fill(faces=write_faces(sorted(turn.dice)))


def sketch_turn(turn: Turn) -> str:
    card = turn.card

    def row(box: Box) -> str:
        preview = f"({card.scored(box, turn.dice)[box]})" if not turn.why_not(box) else "-"
        return f"{box.value} {preview if card[box] is None else card[box]}"

    return (
        f"{', '.join(map(row, UPPER))}; {card.upper} of {BONUS_AT} for the bonus\n"
        f"{', '.join(map(row, BOXES[len(UPPER) :]))}\n"
        f"Dice: {write_faces(sorted(turn.dice))}. Rolls left: {ROLLS - turn.rolls}"
    )
