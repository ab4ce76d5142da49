"""Values a placement in points: the lead that is left after the next seat's best reply."""

from random import Random
from statistics import fmean
from typing import TypeAlias

from dicepeer.bots.judge import Judge
from dicepeer.games.knucklebones.grid import (
    Grid,
    in_hand,
    open_columns,
    total,
    with_die,
    without_face,
)
from dicepeer.games.knucklebones.rules import Place, State
from dicepeer.rules.dice import D6
from dicepeer.rules.due import Sight
from dicepeer.rules.seats import seats_after

WINNING = 60
"""Ending the game ahead is worth this much on top, and ending it behind costs as much."""

Table: TypeAlias = tuple[Grid, ...]
"""The grids in play, in the order of turns, with the judged seat's first."""


def _placed(table: Table, mover: int, column: int, face: int) -> Table:
    return tuple(
        (with_die if index == mover else without_face)(grid, column, face)
        for index, grid in enumerate(table)
    )


def _lead(table: Table, index: int) -> float:
    totals = [*map(total, table)]
    lead = totals.pop(index) - max(totals)
    return lead if all(map(in_hand, table)) else lead + WINNING * ((lead > 0) - (lead < 0))


def _after_reply(table: Table, face: int) -> float:
    replies = (_placed(table, 1, column, face) for column in open_columns(table[1]))
    return _lead(max(replies, key=lambda reply: _lead(reply, 1)), 0)


def values(sight: Sight[State, None, Place], _: Random) -> list[tuple[Place, float]]:
    s = sight.state
    table = tuple(s.grids[seat] for seat in (s.seat, *seats_after(s.seat, s.playing)))

    def value(move: Place) -> float:
        after = _placed(table, 0, move.column, s.face)
        if not in_hand(after[0]):
            return _lead(after, 0)
        return fmean(_after_reply(after, face) for face in D6.faces)

    return [(move, value(move)) for move in sight.legal()]


JUDGE = Judge(values, blur=7)
