"""Plays Yacht for the chance to win: boldly when it is behind, and safely when it is ahead.

The last three turns are solved against the spread of totals that each rival can expect. An earlier
turn is solved for a chance that follows from the lead which each box would leave.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from dicepeer.bots.leads import lead_chances
from dicepeer.bots.outlooks import shares, win_chances
from dicepeer.bots.rounds import rounds_expert
from dicepeer.bots.tables import Array
from dicepeer.games.yacht.card import Card
from dicepeer.games.yacht.expert import final_score
from dicepeer.games.yacht.rules import Hold, Move, Turn
from dicepeer.games.yacht.solver import REROLLS, box_values, index, keeps_toward, solved
from dicepeer.games.yacht_match import endgame
from dicepeer.rules.rounds.sheet import Rounds
from dicepeer.rules.seats import seats_after

HIGHEST_TOTAL = 1575
TURN_VARIANCE = 180
"""What each turn still to come adds to the variance of a lead."""


@dataclass(frozen=True, slots=True)
class Plan:
    keeps: list[Array]
    """The chance after each keep, by the rolls made so far."""
    after_turn: Callable[[Card], float]
    rivals: Array

    def expected(self, play: Turn) -> float:
        if play.rolled:
            return self.after_turn(play.card)
        return self.worth(play, Hold(play.held))

    def worth(self, play: Turn, move: Move) -> float:
        if isinstance(move, Hold):
            return float(self.keeps[play.rolls][REROLLS.keeps[move.faces]])
        return self.after_turn(play.card.scored(move, play.dice))


def plan(s: Rounds[Turn]) -> Plan:
    rivals = tuple(s.plays[seat].card for seat in seats_after(s.seat, s.playing))
    return (_late if s.turns_left(s.seat) <= endgame.TURNS else _early)(s.play.card, rivals)


@lru_cache(maxsize=16)
def _early(card: Card, rivals: tuple[Card, ...]) -> Plan:
    theirs = np.array([*map(final_score, rivals)])
    variance = TURN_VARIANCE * (2 * len(card.open) - 1)

    def chances(finals: Array) -> Array:
        totals = np.column_stack([finals, np.tile(theirs, (len(finals), 1))])
        return lead_chances(totals, variance, range(1 + len(rivals)))[:, 0]

    to_come = box_values(card, [index(card)[-1]], solved()).max(axis=0)[:, 0]
    return Plan(
        keeps_toward(chances(card.total - card.bonus + to_come)),
        lambda after: float(chances(np.array([final_score(after)]))[0]),
        lead_chances(theirs, variance, range(len(rivals))),
    )


@lru_cache(maxsize=16)
def _late(card: Card, rivals: tuple[Card, ...]) -> Plan:
    outlooks = [*map(endgame.outlook, rivals)]
    rewards = win_chances(np.arange(HIGHEST_TOTAL + 1), outlooks)
    keeps = endgame.keep_rewards(card, rewards) if card.open else []
    return Plan(keeps, lru_cache(partial(endgame.card_reward, rewards=rewards)), shares(outlooks))


EXPERT = rounds_expert(plan)
