"""Reads the solved strategies for a hand between two seats.

There is one for each *depth*: the antes that the poorer seat brought to the hand, rounded up.
The opener is side 0. A betting decision is known by the bets of its round and the side to move,
and a finished first round by its bets and the side that made the last.
"""

from dicepeer.bots.cups import CUP, KEEPS
from dicepeer.bots.tables import stored_tables
from dicepeer.games.poker_dice.advice import GAME, Advice, actions
from dicepeer.games.poker_dice.hands import KINDS
from dicepeer.games.poker_dice.state import State, Street
from dicepeer.rules.cups import DICE
from dicepeer.rules.dice import Faces, selections, without
from dicepeer.rules.reroll import Reroll

DEEP = 13
"""The most antes that a seat can put into a hand."""
DEPTHS = (1, 2, 3, 4, 5, 6, DEEP)
"""From seven antes up, chips seldom run out."""
NEARLY = 0.75
"""A last bet that is less than this share of the one that was solved for is another matter."""
NOT_YET = DICE + 1
"""Stands for the number of dice that the opener rerolled, when that is still to come."""
PER_ANTE = 10
"""Values are stored as whole numbers, with so many to an ante."""


def depth_of(s: State) -> int | None:
    """Gives the depth of the strategy that fits the move that is due, if one does."""
    brought = [put + s.chips(seat) for seat, put in enumerate(s.pot.put) if put]
    depth = next((each for each in DEPTHS if each * s.ante >= min(brought)), DEEP)
    solved_for = min(s.unit, depth * s.ante - s.pot.put[s.seat])
    if len(brought) > 2 or 0 < s.owes(s.seat) < NEARLY * solved_for:
        return None
    return depth


def decision(s: State) -> tuple[str, tuple[int, ...]]:
    """Gives the name of the tables for the move that is due, and its place in them."""
    side = s.order.index(s.seat)
    if s.street is Street.FIRST_BETS:
        return "first", (s.bets, side)
    early = len(s.bettors) - s.bets
    first_round = early, s.order.index(s.bettors[early - 1]) if early else 0
    counts = [count for _, count in s.rerolled]
    if s.street is Street.REROLL:
        return "reroll", (*first_round, counts[0] if side else NOT_YET)
    return "second", (*first_round, s.bets, side, counts[1], counts[0])


def advice(s: State, dice: Faces, depth: int) -> Advice:
    (name, place), tables = decision(s), stored_tables(GAME)
    weights, values = (tables[f"{name}_{kind}{depth}"][place] for kind in ("weights", "values"))
    if s.betting:
        hand = CUP[dice] if s.street is Street.FIRST_BETS else KINDS[CUP[dice]]
        return actions(s, weights[hand], values[hand] * (s.ante / PER_ANTE))
    picks = selections(dice)
    return Advice(
        [*map(Reroll, picks)],
        weights[CUP[dice], : len(picks)].tolist(),
        [values[KEEPS[without(dice, picked)]] * (s.ante / PER_ANTE) for picked in picks],
    )
