"""Solves a zero-sum game of two seats on its public tree, for all their hands at once.

A *reach* is, for each hand, the chance that a seat holds it and has played so as to get here. A
*strategy* maps the name of each decision to its shares, by what the seat sees and the move.

Subtrees that differ only in a public fact can be walked as one. A decision that tells such a fact
adds a first axis to every array below it.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from training.cfr.regrets import Regrets

SLIP = 1e-4
"""In training a seat sometimes makes any move, so that its rival learns an answer to each."""


@dataclass
class Ending:
    payoffs: Callable
    """From a seat and its rival's reach, gives each hand's winnings, weighted by that reach."""


@dataclass
class Decision:
    """A move in the open. Decisions with one name are played alike, as if the seat forgot."""

    seat: int
    name: Hashable
    children: Sequence["Decision | Ending"]
    sees: np.ndarray | None = None
    """Groups the hands that are played alike: a row for each group, with a 1 for each hand."""

    def legal(self, hands):
        return np.ones((hands, len(self.children)), bool)

    def reaches(self, played):
        """From the reach by hand and move, gives the mover's reach at each child."""
        return np.moveaxis(played, -1, 0)

    def values(self, children):
        """From each child's values by hand, gives the values by hand and move."""
        return np.stack(children, axis=-1)

    def rivals_values(self, children):
        """From each child's values by the rival's hand, gives the rival's values here."""
        return sum(children)

    def by_hand(self, shares):
        return shares if self.sees is None else self.sees.T @ shares

    def by_group(self, amounts):
        """Adds up an array by hand and move."""
        return amounts if self.sees is None else self.sees @ amounts


def decisions(node, found=None):
    """Gives a decision of each name."""
    found = {} if found is None else found
    if isinstance(node, Decision):
        found[node.name] = node
        for child in node.children:
            decisions(child, found)
    return found


def walk(root, deal, seat, rivals_shares, decide):
    """Gives what a seat can expect, when `deal` is the chance of each hand.

    `decide(node, values, rivals_reach)` turns the values of the seat's moves into those of its
    hands, and `rivals_shares(node)` is how the rival plays, by hand and move.
    """

    def visit(node, reach):
        if isinstance(node, Ending):
            return node.payoffs(seat, reach)
        if node.seat == seat:
            return decide(node, node.values([visit(each, reach) for each in node.children]), reach)
        reaches = node.reaches(rivals_shares(node) * reach[..., None])
        return node.rivals_values([*map(visit, node.children, reaches)])

    return deal @ visit(root, deal)


def best_response(root, deal, seat, strategy):
    """Gives what a seat wins if it knows its rival's strategy, and tells every hand apart.

    It also gives that seat's move at each of its decisions, by its hand.
    """

    def best(node, values, _):
        values = np.where(node.legal(len(deal)), values, -np.inf)
        moves[node.name] = values.argmax(axis=-1)
        return values.max(axis=-1)

    moves = {}
    return walk(root, deal, seat, lambda node: node.by_hand(strategy[node.name]), best), moves


def exploitability(root, deal, strategy):
    """Gives what the best response wins from a strategy, as the mean of the two seats."""
    return sum(best_response(root, deal, seat, strategy)[0] for seat in range(2)) / 2


def _slipping(shares):
    return shares + SLIP * (1 / shares.shape[-1] - shares)


def _own_reaches(root, deal, seat, shares):
    """Gives the seat's reach at each of its decisions, in the order that `walk` decides them."""

    def visit(node, reach):
        if isinstance(node, Ending):
            return
        mine = node.seat == seat
        after = (
            node.reaches(shares(node) * reach[..., None]) if mine else [reach] * len(node.children)
        )
        for child, onward in zip(node.children, after, strict=True):
            visit(child, onward)
        if mine:
            found.append(reach)

    found = []
    visit(root, deal)
    return iter(found)


def _improve(root, deal, seat, tables):
    """Updates one seat's regrets against the other's current strategy."""

    def shares(node):
        return _slipping(node.by_hand(tables[node.name].strategy))

    def decide(node, values, _):
        earlier = found.get(node.name, (0, 0))
        found[node.name] = (
            earlier[0] + node.by_group(values * deal[:, None]),
            earlier[1] + node.by_group(next(reaches)[..., None])[..., 0],
        )
        return np.einsum("...m,...m->...", values, node.by_hand(tables[node.name].strategy))

    found, reaches = {}, _own_reaches(root, deal, seat, shares)
    walk(root, deal, seat, shares, decide)
    for name, (values, reach) in found.items():
        tables[name].update(values, reach)


def solve(root, deal, iterations):
    """Gives a strategy for both seats, whose hands are dealt apart with the chances of `deal`."""
    tables = {
        name: Regrets(node.by_group(node.legal(len(deal))) > 0)
        for name, node in decisions(root).items()
    }
    for _ in range(iterations):
        for seat in range(2):
            _improve(root, deal, seat, tables)
    return {name: table.average() for name, table in tables.items()}


def move_values(root, deal, strategy):
    """Gives what each move is worth to its seat, in the shape of the strategy that both follow."""

    def shares(node):
        return _slipping(node.by_hand(strategy[node.name]))

    def decide(node, values, reach):
        earlier = found.get(node.name, (0, 0))
        found[node.name] = (
            earlier[0] + node.by_group(values * deal[:, None]),
            earlier[1] + node.by_group(deal[:, None] * reach.sum(axis=-1)[..., None, None]),
        )
        return np.einsum("...m,...m->...", values, node.by_hand(strategy[node.name]))

    found = {}
    for seat in range(2):
        walk(root, deal, seat, shares, decide)
    return {name: values / weight for name, (values, weight) in found.items()}
