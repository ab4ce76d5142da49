"""What the trained tables of Poker Dice say about the move that is due."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.bots.tables import Array
from dicepeer.games.poker_dice.betting import why_not
from dicepeer.games.poker_dice.rules import Move
from dicepeer.games.poker_dice.state import Action, State

GAME = "poker-dice"
FOLD, STAY, RAISE = range(3)
"""The columns of a betting table. To stay is to check or call, and a bet counts as a raise."""


@dataclass(frozen=True, slots=True)
class Advice:
    moves: Sequence[Move]
    weights: Sequence[float]
    """How often to make each."""
    takings: Sequence[float]
    """The chips that each should bring back from the pot, less those still to be put in."""


def actions(s: State, weights: Array, takings: Array) -> Advice:
    """Reads a row of a betting table. A seat that cannot raise calls instead."""
    (fold, stay, bold), (_, staying, raising) = weights.tolist(), takings.tolist()
    if not s.owes(s.seat):
        return Advice((Action.CHECK, Action.BET), (stay, bold), (staying, raising))
    if why_not(s, Action.RAISE):
        return Advice((Action.FOLD, Action.CALL), (fold, stay + bold), (0, staying))
    moves = Action.FOLD, Action.CALL, Action.RAISE
    return Advice(moves, (fold, stay, bold), (0, staying, raising))
