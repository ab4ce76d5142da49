"""Simple ways in which people play Minefield. Each is a cell to prefer and a time to bank."""

from dicepeer.games.minefield.field import AROUND, risks
from dicepeer.games.minefield.rules import Bank, Dig, worth


def habit(prefers, dares, reads_clues=True):
    """One who reads the clues digs every cell that is sure to be safe, and no certain mine."""

    def move(sight, random):
        s = sight.state
        chances = risks(s.field) if reads_clues else dict.fromkeys(s.field.covered, 0.3)
        cells = [cell for cell, risk in chances.items() if risk < 1]
        cell = min(
            cells, key=lambda c: (chances[c] > 0, prefers(s, c, chances[c]), random.random())
        )
        return Dig(cell) if not chances[cell] or dares(s, chances[cell]) else Bank()

    return move


def the_safest(_, __, risk):
    return risk


def the_lit_lines(s, cell, risk):
    return -(1 - risk) * worth(s.lit, cell)


def the_edges(_, cell, risk):
    return len(AROUND[cell]), risk


def the_middle(_, cell, risk):
    return -len(AROUND[cell]), risk


def far_from_clues(s, cell, risk):
    return len(AROUND[cell] & s.field.dug.keys()), risk


def until(points):
    return lambda s, _: s.pile < points


def under(most):
    return lambda s, risk: not s.pile or risk < most


def when_behind(s, _):
    return s.banked[s.seat] + s.pile <= max(n for seat, n in enumerate(s.banked) if seat != s.seat)


HABITS = {
    "digs only what is sure": habit(the_safest, until(0)),
    "takes one chance": habit(the_safest, until(1)),
    "banks at five": habit(the_safest, until(5)),
    "never banks": habit(the_safest, until(100)),
    "takes small risks": habit(the_safest, under(0.2)),
    "sits on a lead": habit(the_safest, when_behind),
    "follows the lit lines": habit(the_lit_lines, until(3)),
    "hugs the edges": habit(the_edges, until(3)),
    "keeps to the middle": habit(the_middle, until(3)),
    "digs far from the clues": habit(far_from_clues, until(1)),
    "ignores the clues": habit(the_lit_lines, until(4), reads_clues=False),
    "wild": habit(the_safest, until(100), reads_clues=False),
}
