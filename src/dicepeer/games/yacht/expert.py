"""Perfect Yacht, in points."""

from functools import lru_cache

from dicepeer.bots.house import house_expert
from dicepeer.bots.tables import Array
from dicepeer.games.yacht.card import Card
from dicepeer.games.yacht.rules import Hold, Move, Turn
from dicepeer.games.yacht.solver import REROLLS, index, keep_values, solved
from dicepeer.rules.dice import Faces


def final_score(card: Card) -> float:
    """Gives a card's final score on average, from between two turns."""
    return card.total - card.bonus + float(solved()[index(card)])


@lru_cache(maxsize=16)
def _plan(card: Card) -> list[Array]:
    keeps = keep_values(card, [index(card)[-1]], solved())
    return [card.total - card.bonus + values[:, 0] for values in keeps]


def _holding(turn: Turn, held: Faces) -> float:
    return float(_plan(turn.card)[turn.rolls][REROLLS.keeps[held]])


def scored(turn: Turn) -> int:
    return turn.card.total


def expected(turn: Turn) -> float:
    """Gives the final score that a turn expects.

    The dice of a turn that has been scored lie there until the seat's next.
    """
    in_mid_turn = turn.rolls and not turn.rolled
    return _holding(turn, turn.held) if in_mid_turn else final_score(turn.card)


def worth(turn: Turn, move: Move) -> float:
    if isinstance(move, Hold):
        return _holding(turn, move.faces)
    return final_score(turn.card.scored(move, turn.dice))


EXPERT = house_expert(scored, expected, worth)
