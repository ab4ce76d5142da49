"""Knucklebones as a player sees it: point at a column to see what it would do, and tap to place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.knucklebones import rules
from dicepeer.games.knucklebones.ending import ending
from dicepeer.games.knucklebones.grid import (
    MARKS,
    SIZE,
    Grid,
    Run,
    column_score,
    in_hand,
    row_score,
    runs,
    total,
    with_die,
)
from dicepeer.games.knucklebones.rules import Cell, Hit, Knocked, Place, State
from dicepeer.rules.due import Choose, Sight
from dicepeer.rules.notation import signed
from dicepeer.rules.prompts import round_caption, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View


@dataclass(frozen=True, slots=True)
class DieShown:
    face: int
    alike: int
    """How many dice of its column show this face."""


@dataclass(frozen=True, slots=True)
class Side:
    columns: tuple[tuple[DieShown, ...], ...]
    column_scores: tuple[int, ...]
    runs: tuple[Run, ...]
    row_score: int
    total: int
    hand: int


@dataclass(frozen=True, slots=True)
class Prospect:
    """What placing the die in a column would do."""

    target: str
    column: int
    gain: int
    side: Side
    hits: tuple[Hit, ...]


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    face: int
    """The die that waits to be placed, or 0."""
    sides: tuple[Side, ...]
    last: Cell | None
    prospects: tuple[Prospect, ...]
    blow: Knocked | None
    """What the die that has just been placed is about to knock out."""


def view(sight: Sight[State, None, Place], taps: Sequence[Tap]) -> View[Place]:
    s = sight.state
    prospects = {move.column: _prospect(s, move.column) for move in sight.legal()}
    face = s.face if isinstance(sight.position, Choose) else 0
    blow = sight.announced if isinstance(sight.announced, Knocked) else None
    board = Board(s.seat, face, tuple(map(_side, s.grids)), s.last, (*prospects.values(),), blow)
    caption = round_caption(s.round)
    shown: View[Place] = View(board, caption, _prompt(sight))
    if not sight.to_move:
        return shown
    if taps:
        return replace(shown, moves=(Place(int(taps[-1].id.removeprefix("column-")) - 1),))
    label = translate("knucklebones", "Place the {face} in column {column}")
    targets = (
        Target(
            _target_id(column),
            label.fill(face=s.face, column=column + 1),
            _preview(prospects[column]) if column in prospects else None,
            rules.refusal(s, column),
            key=str(column + 1),
            suggested=column == min(prospects),
        )
        for column in range(SIZE)
    )
    return replace(shown, targets=(*targets,))


def _target_id(column: int) -> str:
    return f"column-{column + 1}"


def _side(grid: Grid) -> Side:
    return Side(
        columns=tuple(tuple(DieShown(face, dice.count(face)) for face in dice) for dice in grid),
        column_scores=tuple(map(column_score, grid)),
        runs=runs(grid),
        row_score=row_score(grid),
        total=total(grid),
        hand=in_hand(grid),
    )


def _prospect(s: State, column: int) -> Prospect:
    side = _side(with_die(s.grids[s.seat], column, s.face))
    gain = side.total - total(s.grids[s.seat])
    return Prospect(_target_id(column), column, gain, side, rules.hits(s, column))


def _preview(prospect: Prospect) -> Text:
    text = translate("knucklebones", "Gains {gain}.").fill(gain=prospect.gain)
    for hit in prospect.hits:
        count = len(hit.rows)
        more = translate("knucklebones", "{text} {name} loses %n dice: {change}.", None, count)
        text = more.fill(text=text, name=Name(hit.seat), change=signed(hit.change))
    if not prospect.side.hand:
        text = translate("knucklebones", "{text} Ends the game.").fill(text=text)
    return text


def _prompt(sight: Sight[State, None, Place]) -> Prompt:
    s = sight.state
    advice = translate("knucklebones", "Tap a column for your {face}.").fill(face=s.face)
    return whose_turn(sight, s.seat, advice)


def sketch(sight: Sight[State, None, Place]) -> str:
    s = sight.state
    blocks = [
        _drawn(grid, "You" if seat == sight.seat else f"Seat {seat}")
        for seat, grid in enumerate(s.grids)
    ]
    rows = ["".join(f"{part:<18}" for part in row).rstrip() for row in zip(*blocks, strict=True)]
    return "\n".join([*rows, f"To place: {s.face}"] if sight.to_move else rows)


def _drawn(grid: Grid, owner: str) -> list[str]:
    cells = [[str(dice[row]) if row < len(dice) else "." for dice in grid] for row in range(SIZE)]
    heads = [f"{column + 1}{mark}" for column, mark in enumerate(MARKS)]
    rows = ["".join(f"{cell:<4}" for cell in row) for row in (heads, *reversed(cells))]
    return [f"{owner}: {total(grid)}", *rows, f"{in_hand(grid)} in hand"]


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("knucklebones", "Match your dice"),
            translate(
                "knucklebones",
                "Throw a die and drop it into a column. Two alike in a column count double, and "
                "three count triple. Equal dice that touch in a row score on top.",
            ),
            ("knucklebones/card-match.svg",),
        ),
        Card(
            translate("knucklebones", "Knock theirs out"),
            translate(
                "knucklebones",
                "Your die knocks every die of its value out of the same column on the other "
                "boards. Those dice go back to their owner's hand.",
            ),
            ("diagrams/knucklebones-2.png",),
        ),
        Card(
            translate("knucklebones", "Finish in front"),
            translate(
                "knucklebones",
                "The game ends as soon as someone has placed all nine dice. The highest total "
                "wins, whoever ended it.",
            ),
            ("diagrams/knucklebones-3.png",),
        ),
    ),
    phrases=(
        translate("knucklebones", "Not my sixes!"),
        translate("knucklebones", "Sorry"),
        translate("knucklebones", "Ouch"),
    ),
)
