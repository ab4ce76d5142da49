"""Perfect Farkle, in points."""

from functools import cache, lru_cache

from dicepeer.bots.house import house_expert
from dicepeer.bots.press import chances
from dicepeer.bots.pressing import STEP, move_worth, rolling_values, steps
from dicepeer.bots.tables import Array
from dicepeer.games.farkle.rules import FRESH
from dicepeer.rules.press.scoring import DICE, bust_chance
from dicepeer.rules.press.turn import Move, Turn


@cache
def _enough() -> int:
    """Gives the steps at which to bank.

    With these steps held or more, any roll risks more than it brings, and so does any later.
    """

    def break_even(dice: int) -> float:
        offers = chances(FRESH.scoring, dice)
        brings = sum(chance * max(gain for _, gain in gains) for gains, chance in offers)
        return brings / float(bust_chance(FRESH.scoring, dice))

    return steps(1 + int(max(map(break_even, range(1, DICE + 1)))))


@lru_cache(maxsize=16)
def _rolling_from(held: int) -> Array:
    limit = max(0, _enough() - held)
    return rolling_values(FRESH.scoring, lambda more: STEP * (held + more).astype(float), 0, limit)


def rolling(turn: Turn) -> float:
    held = steps(turn.points)
    by_dice = _rolling_from(0)[held] if held <= _enough() else _rolling_from(held)[0]
    return float(by_dice[turn.dice_left - 1])


def scored(turn: Turn) -> int:
    return 0 if turn.bust else turn.points


def worth(turn: Turn, move: Move) -> float:
    return move_worth(turn, move, scored, rolling)


EXPERT = house_expert(scored, rolling, worth)
