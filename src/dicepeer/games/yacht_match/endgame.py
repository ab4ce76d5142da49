"""The last turns of a card: solved for any reward, and the spread of totals that they bring."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from dicepeer.bots.outlooks import Outlook, Totals
from dicepeer.bots.tables import Array
from dicepeer.games.yacht.card import BONUS, BONUS_AT, UPPER, Card
from dicepeer.games.yacht.rules import DICE
from dicepeer.games.yacht.solver import (
    FULL,
    REROLLS,
    Scorings,
    box_values,
    card_of,
    index,
    keeps_toward,
    scorings,
    solved,
)

TURNS = 3
"""Each turn more would take about ten times as long."""
MOST_TO_COME = TURNS * 140 + BONUS
_UPPERS = BONUS_AT + 1
_FIRST_ROLL = REROLLS.keeps[()]


def keep_rewards(card: Card, rewards: Array) -> list[Array]:
    """Values each keep, by the rolls made so far. `rewards` are by the card's final total."""
    fifty, filled, upper = index(card)
    standing = np.array([(card.total - card.bonus) * _UPPERS + upper])
    return [values[:, 0] for values in keeps_toward(_scoring(fifty, filled, standing, rewards))]


def card_reward(card: Card, rewards: Array) -> float:
    """Values a card between two turns."""
    return float(keep_rewards(card, rewards)[0][_FIRST_ROLL] if card.open else rewards[card.total])


def outlook(card: Card) -> Outlook:
    """Supposes that the card is played for points."""
    return Outlook(card.total - card.bonus, _to_come(*index(card)))


@lru_cache(maxsize=1024)
def _scorings(fifty: int, filled: int) -> Scorings:
    return scorings(card_of(fifty, filled))


def _scoring(fifty: int, filled: int, standings: Totals, rewards: Array) -> Array:
    """Values scoring each roll in its best box, with a column for each of these standings.

    A standing is a total without the bonus and an upper total, packed into one number.
    """
    totals, uppers = np.divmod(standings, _UPPERS)
    best = np.full((len(REROLLS.rolls), len(standings)), -np.inf)
    for gains, upper_gains, fifties, (now_filled,) in zip(*_scorings(fifty, filled), strict=True):
        allowed = np.isfinite(gains)
        for now_fifty in set(fifties[allowed].tolist()):
            rows = allowed & (fifties == now_fifty)
            after = (totals + gains[rows, None].astype(int)) * _UPPERS
            after += np.minimum(uppers + upper_gains[rows, None], BONUS_AT)
            values = _between_turns(now_fifty, int(now_filled), after, rewards)
            best[rows] = np.maximum(best[rows], values)
    return best


def _between_turns(fifty: int, filled: int, standings: Totals, rewards: Array) -> Array:
    if filled == FULL:
        totals, uppers = np.divmod(standings, _UPPERS)
        return np.asarray(rewards[totals + BONUS * (uppers == BONUS_AT)])
    distinct, places = np.unique(standings, return_inverse=True)
    values: Array = keeps_toward(_scoring(fifty, filled, distinct, rewards))[0][_FIRST_ROLL]
    return values[places.reshape(standings.shape)]


@lru_cache(maxsize=2048)
def _to_come(fifty: int, filled: int, upper: int) -> Array:
    """Gives the chance of each number of points still to come, the bonus among them."""
    chances = np.zeros(MOST_TO_COME + 1)
    if filled == FULL:
        chances[BONUS if upper == BONUS_AT else 0] = 1
        return chances
    for (gain, *after), chance in _turn_outcomes(fifty, filled, upper).items():
        chances[gain:] += chance * _to_come(*after)[: len(chances) - gain]
    return chances


def _turn_outcomes(fifty: int, filled: int, upper: int) -> dict[tuple[int, ...], float]:
    """Gives the chance of each gain, with the index that it leads to."""
    by_box = box_values(card_of(fifty, filled), [upper], solved())[..., 0]
    chosen = by_box.argmax(axis=0), np.arange(len(REROLLS.rolls))
    gains, upper_gains, fifties, fills = _scorings(fifty, filled)
    parts = gains[chosen], fifties[chosen], fills[chosen[0], 0], upper + upper_gains[chosen]
    ends = np.column_stack(parts).astype(int).tolist()
    outcomes: dict[tuple[int, ...], float] = defaultdict(float)
    for end, chance in zip(ends, _scored_rolls(by_box[chosen]).tolist(), strict=True):
        gain, now_fifty, now_filled, now_upper = end
        outcomes[gain, now_fifty, now_filled, _telling(now_filled, now_upper)] += chance
    return outcomes


@lru_cache(maxsize=4096)
def _telling(filled: int, upper: int) -> int:
    """Counts all upper totals that can no longer earn the bonus as one."""
    reach = DICE * sum(bit + 1 for bit in range(len(UPPER)) if not filled >> bit & 1)
    return min(upper, BONUS_AT) if upper + reach >= BONUS_AT else 0


def _scored_rolls(scoring: Array) -> Array:
    """Gives the chance of each roll to be the one that is scored, when a turn is played best."""
    kept, scored = np.zeros(len(REROLLS.keeps)), np.zeros(len(scoring))
    kept[_FIRST_ROLL] = 1
    for values in keeps_toward(scoring)[1:]:
        rolls, best = REROLLS.landing(kept), REROLLS.best_keeps(values)
        again = values[best] > scoring
        scored += rolls * ~again
        kept = np.bincount(best, rolls * again, len(kept)).astype(float)
    return scored + REROLLS.landing(kept)
