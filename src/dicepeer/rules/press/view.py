"""A turn as a player sees it: tap dice to keep them, then roll the rest or bank."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.rules.dice import Faces, selections, without
from dicepeer.rules.notation import write_faces
from dicepeer.rules.press.scoring import bust_chance
from dicepeer.rules.press.turn import ALL_MUST_SCORE, KEEP_ONE, Decision, Group, Keep, Move, Turn
from dicepeer.rules.reroll import die_targets, faces_at, picked_by, places_of
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Tap, Target


@dataclass(frozen=True, slots=True)
class DieShown:
    face: int
    scores: bool
    picked: bool


@dataclass(frozen=True, slots=True)
class TableRow:
    faces: Faces
    points: int
    lit: bool
    """The roll holds this combination, in these faces or in others."""


@dataclass(frozen=True, slots=True)
class TurnShown:
    aside: tuple[Group, ...]
    dice: tuple[DieShown, ...]
    picked_points: int | None
    """None while a picked die does not score."""
    points: int
    """With the picked dice."""
    next_dice: int
    bust_percent: int | None
    """For the next roll, once it is known how many dice it has."""
    table: tuple[TableRow, ...]


def show(turn: Turn, taps: Sequence[Tap], examples: Sequence[Faces]) -> TurnShown:
    """Describes a turn for its board. `examples` are the rows of the game's score table."""
    picked = _picked(turn, taps)
    kept = faces_at(turn.roll, picked)
    worth = turn.scoring.points(kept)
    after = turn.after(Keep(kept)) if worth else turn
    usable = {face for faces in turn.sets for face in faces}
    risk = bust_chance(turn.scoring, after.dice_left)
    lit = _rows_in(_best_set(turn), examples)
    return TurnShown(
        aside=turn.aside,
        dice=tuple(DieShown(f, f in usable, index in picked) for index, f in enumerate(turn.roll)),
        picked_points=worth,
        points=after.points,
        next_dice=after.dice_left,
        bust_percent=None if after.roll else round(100 * risk),
        table=tuple(TableRow(row, turn.scoring.points(row) or 0, row in lit) for row in examples),
    )


def moves(turn: Turn, taps: Sequence[Tap]) -> tuple[Move, ...]:
    """Gives the moves that the taps make. One tap on Roll or Bank both keeps and decides."""
    if not (taps and taps[-1].id in ("roll", "bank")):
        return ()
    keep = [Keep(faces_at(turn.roll, _picked(turn, taps)))] if turn.roll else []
    return (*keep, Decision(taps[-1].id))


def targets(turn: Turn, shown: TurnShown, gain: Text) -> tuple[Target, ...]:
    """Lists what can be tapped. `gain` says what banking now would bring."""
    return (*_dice_targets(turn, shown), *_decisions(turn, shown, gain))


def advice(turn: Turn, shown: TurnShown) -> Text:
    if turn.roll and not shown.picked_points:
        return translate("press", "Tap the dice that you want to keep.")
    return translate("press", "Bank your points, or risk them on a roll.")


def at_stake(turn: Turn) -> Text | None:
    """Says what rides on a decision to roll or bank. With dice to keep, the roll says more."""
    return None if turn.roll else translate("press", "%n points at stake", None, turn.points)


def sketch(turn: Turn) -> str:
    aside = " | ".join(write_faces(group.faces) for group in turn.aside)
    rows = [f"Aside: {aside} ({turn.points} points)"] if turn.aside else []
    if turn.roll:
        return "\n".join([*rows, f"Rolled: {write_faces(sorted(turn.roll))}"])
    risk = float(bust_chance(turn.scoring, turn.dice_left))
    return "\n".join([*rows, f"Rolling {turn.dice_left} busts {risk:.0%} of the time"])


def _best_set(turn: Turn) -> Faces:
    sets = turn.sets
    return max(sets, key=sets.__getitem__, default=())


def _rows_in(dice: Faces, examples: Sequence[Faces]) -> list[Faces]:
    """Finds the rows of the score table by which scoring dice are read, largest first."""
    if not dice:
        return []
    for part in reversed(selections(dice)):
        if part in examples:
            return [part, *_rows_in(without(dice, part), examples)]
        if alike := [row for row in examples if _same_kind(row, part)]:
            return [alike[0], *_rows_in(without(dice, part), examples)]
    return []


def _same_kind(one: Faces, other: Faces) -> bool:
    """Says whether both repeat their faces alike, as 2 2 2 and 4 4 4 do."""
    repeats = len(set(one)) < len(one)
    return repeats and sorted(Counter(one).values()) == sorted(Counter(other).values())


def _picked(turn: Turn, taps: Sequence[Tap]) -> frozenset[int]:
    return picked_by(taps, {"best": places_of(turn.roll, _best_set(turn))})


def _dice_targets(turn: Turn, shown: TurnShown) -> list[Target]:
    picked = {index for index, die in enumerate(shown.dice) if die.picked}
    labels = translate("press", "Keep the {face}"), translate("press", "Put the {face} back")
    idle = translate("press", "A {face} scores nothing in this roll.")
    listed = [
        target if die.scores else replace(target, refusal=idle.fill(face=die.face))
        for target, die in zip(die_targets(turn.roll, picked, *labels), shown.dice, strict=True)
    ]
    if (best := _best_set(turn)) != faces_at(turn.roll, picked):
        preview = translate("press", "{faces} for {points}")
        preview = preview.fill(faces=write_faces(best), points=turn.sets[best])
        label = translate("press", "Keep all")
        listed.append(Target("best", label, preview, key="A", suggested=not shown.picked_points))
    return listed


def _decisions(turn: Turn, shown: TurnShown, gain: Text) -> list[Target]:
    if turn.roll and not shown.picked_points:
        refusal = ALL_MUST_SCORE if shown.picked_points is None else KEEP_ONE
        roll, bank = translate("press", "Roll"), translate("press", "Bank")
        return [Target("roll", roll, None, refusal, "R"), Target("bank", bank, None, refusal, "B")]
    risk = translate("press", "{percent}% to bust").fill(percent=shown.bust_percent or 0)
    bank = translate("press", "Bank {points}").fill(points=shown.points)
    return [
        Target("roll", translate("press", "Roll %n dice", None, shown.next_dice), risk, key="R"),
        Target("bank", bank, gain, key="B", suggested=True),
    ]
