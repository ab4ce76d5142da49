"""The marks of a sheet that is likely to score well, and their worth by fitted weights."""

import numpy as np

from dicepeer.bots.tables import Array
from dicepeer.games.routes.bot import ROOM, prospects
from dicepeer.games.routes.pieces import BLANK, EMPTY, RAIL, ROAD, SIDES
from dicepeer.games.routes.rules import Drawing
from dicepeer.games.routes.scoring import networks, score
from dicepeer.games.routes.sheet import NEIGHBOURS, Sheet, frontier


def _open_ends(sheet: Sheet, route: tuple[int, ...], kind: str) -> int:
    """Counts the ends of a route from which it can still grow."""
    return sum(
        any(
            sheet[square][side] == kind and beyond is not None and sheet[beyond] == EMPTY
            for side, beyond in zip(SIDES, NEIGHBOURS[square], strict=True)
        )
        for square in route[:1] + route[-1:]
    )


def marks(drawing: Drawing, rounds_to_come: int) -> list[float]:
    sheet, scored = drawing.sheet, score(drawing.sheet)
    gaps = [around for _, around in frontier(sheet)]
    unspent = len(drawing.unspent)
    return [
        *scored.parts,
        prospects(sheet, 0.45),
        prospects(sheet, 0.8),
        sum(len(network.exits) - 1 for network in networks(sheet)[1:] if network.openings),
        min(len(scored.largest.openings), 4),
        sum(ROOM[min(sum(kind in gap for gap in gaps), len(ROOM) - 1)] for kind in (ROAD, RAIL)),
        len(gaps),
        sum(gap.count(BLANK) < 3 for gap in gaps),
        sum(ROAD in gap and RAIL in gap for gap in gaps),
        _open_ends(sheet, scored.road, ROAD) + _open_ends(sheet, scored.rail, RAIL),
        sum((ROAD in piece) + (RAIL in piece) for piece in sheet),
        min(unspent, rounds_to_come),
    ]


def promise(weights: Array, rounds_to_come: int, drawing: Drawing) -> float:
    """Estimates a sheet's final score.

    `weights` has a row for each number of rounds to come, from one.
    """
    if not rounds_to_come:
        return score(drawing.sheet).total
    return float(np.dot(weights[rounds_to_come - 1], marks(drawing, rounds_to_come)))
