"""Solves a hand of Poker Dice between two seats, with every bet and every reroll, in antes.

The tables are laid out as `dicepeer.games.poker_dice.heads_up` reads them.
"""

import numpy as np

from dicepeer.bots.cups import COUNTS, CUPS, LANDINGS, OFFERED, PICKS
from dicepeer.games.poker_dice.advice import FOLD, RAISE, STAY
from dicepeer.games.poker_dice.betting import MOST_RAISES
from dicepeer.games.poker_dice.hands import BEATS, KINDS
from dicepeer.games.poker_dice.heads_up import DEPTHS, NOT_YET, PER_ANTE
from dicepeer.rules.cups import DICE
from training.cfr import duel
from training.cfr.duel import Decision, Ending
from training.cfr.stored import packed, unpacked
from training.poker_dice import habits

ITERATIONS = 200
HABITUAL = 0.035
"""In training, each rival that plays as the seat does is joined by so much of a simple one."""
DEAL = LANDINGS[0]
UNITS = {"first": 1, "second": 2}

_SIZES = DICE + 1
_WINNINGS = (2 * BEATS - 1).T
_OF_KIND = (np.arange(KINDS.max() + 1)[:, None] == KINDS).astype(float)
_OF_SIZE = np.arange(_SIZES)[:, None] == COUNTS


class Betting(Decision):
    def __init__(self, side, name, children, spent):
        """`children` are by the column of their move."""
        super().__init__(side, name, [*children.values()])
        self.columns, self.spent, self.told = [*children], spent, ()
        if name[0] == "second":
            self.sees, self.told = _OF_KIND, (_SIZES, _SIZES)

    def legal(self, hands):
        return np.ones((*self.told, hands, len(self.children)), bool)

    def by_hand(self, shares):
        return shares if shares.shape[-2] == len(CUPS) else shares.take(KINDS, axis=-2)


class Rerolling(Decision):
    """Its one child stands for every number of dice rerolled, which is all that the rival hears."""

    def __init__(self, side, first_round, child, spent):
        super().__init__(side, ("reroll", (*first_round, side)), [child])
        self.spent, self.columns = spent, slice(None)

    def legal(self, _):
        return np.tile(OFFERED, (_SIZES, 1, 1)) if self.seat else OFFERED

    def reaches(self, played):
        rows = played.reshape(-1, PICKS.size)
        kept = np.array([np.bincount(PICKS.ravel(), row, len(COUNTS)) for row in rows])
        return [(_OF_SIZE[:, None] * kept @ LANDINGS).reshape(_SIZES, *played.shape[:-1])]

    def values(self, children):
        by_keep = np.einsum("s...k,sk->...k", children[0] @ LANDINGS.T, _OF_SIZE)
        return by_keep[..., PICKS]

    def rivals_values(self, children):
        return children[0].sum(axis=0)


def _folded(folder, spent):
    def payoffs(side, reach):
        won = -spent if side == folder else spent
        return np.broadcast_to(won * reach.sum(axis=-1, keepdims=True), reach.shape)

    return Ending(payoffs)


def _shown(spent):
    def payoffs(_, reach):
        won = spent * (reach.reshape(-1, len(CUPS)) @ _WINNINGS).reshape(reach.shape)
        return np.broadcast_to(won, (_SIZES, _SIZES, len(CUPS)))

    return Ending(payoffs)


def _round(street, before, spent, depth, then):
    """Each side has `spent` so much. `then` takes the bets and last bettor, and the new total."""

    def turn(bets, side, own, price):
        children = {FOLD: _folded(side, own)} if bets else {}
        children[STAY] = then((bets, 1 - side), price) if bets or side else turn(0, 1, own, price)
        if bets <= MOST_RAISES and price < depth:
            children[RAISE] = turn(bets + 1, 1 - side, price, min(price + UNITS[street], depth))
        return Betting(side, (street, (*before, bets, side)), children, own)

    return turn(0, 0, spent, spent) if spent < depth else then((0, 0), spent)


def tree(depth):
    def rerolls(first_round, spent):
        second = _round("second", first_round, spent, depth, lambda _, total: _shown(total))
        return Rerolling(0, first_round, Rerolling(1, first_round, second, spent), spent)

    return _round("first", (), 1, depth, rerolls)


def _habits_shares(node):
    """Gives the shares of every simple player at once."""
    name, place = node.name
    if name == "reroll":
        return (habits.KEPT[..., None] == PICKS) * OFFERED
    bets = place[-2] if RAISE in node.columns else -1
    return habits.SHARES[:, int(name == "second"), bets][..., node.columns]


def _with_habits(node, reaches):
    """Adds the simple players to the rival's reach at every ending.

    `reaches` holds each side's, with the player as the axis before the cup.
    """
    if isinstance(node, Ending):
        extra = [HABITUAL * reach.mean(axis=-2) for reach in reaches]
        return Ending(lambda side, reach: node.payoffs(side, reach + extra[1 - side]))
    played = reaches[node.seat][..., None] * _habits_shares(node)
    for number, reach in enumerate(node.reaches(played)):
        if isinstance(node, Rerolling) and node.seat:
            reach = reach[:, None]
        onward = [reach if side == node.seat else reaches[side] for side in range(2)]
        node.children[number] = _with_habits(node.children[number], onward)
    return node


def _place_of(node):
    """Gives the name of a decision's tables, and the part of them that it fills."""
    name, place = node.name
    if name == "reroll":
        place = (*place[:-1], slice(_SIZES) if node.seat else NOT_YET)
    return name, place


def _blank_tables(depth, dtype):
    first, second = ((min(bets, MOST_RAISES + 1) + 1, 2) for bets in (depth - 1, depth // 2))
    return {
        "first": np.zeros((*first, len(CUPS), 3), dtype),
        "reroll": np.zeros((*first, _SIZES + 1, *PICKS.shape), dtype),
        "second": np.zeros((*first, *second, _SIZES, _SIZES, len(_OF_KIND), 3), dtype),
    }


def strategy_in(tables, depth):
    """Reads a strategy back from the tables that ship."""
    found = {}
    for node in duel.decisions(tree(depth)).values():
        name, place = _place_of(node)
        found[node.name] = unpacked(tables[f"{name}_weights{depth}"][place][..., node.columns])
    return found


def _solved(depth):
    root, dealt = tree(depth), np.tile(DEAL, (habits.COUNT, 1))
    strategy = duel.solve(_with_habits(tree(depth), [dealt, dealt]), DEAL, ITERATIONS)
    worth = duel.move_values(root, DEAL, strategy)
    weights, values = _blank_tables(depth, np.uint8), _blank_tables(depth, np.int16)
    for key, node in duel.decisions(root).items():
        name, place = _place_of(node)
        weights[name][place][..., node.columns] = packed(strategy[key])
        values[name][place][..., node.columns] = np.rint((worth[key] + node.spent) * PER_ANTE)
    by_keep = np.zeros((*values["reroll"].shape[:-2], len(COUNTS)), np.int16)
    by_keep[..., PICKS] = values["reroll"]
    return {"weights": weights, "values": values | {"reroll": by_keep}}


def build():
    return {
        f"{name}_{kind}{depth}": table
        for depth in DEPTHS
        for kind, tables in _solved(depth).items()
        for name, table in tables.items()
    }
