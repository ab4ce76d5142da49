"""Values keeping and rerolling by the chance of taking the pot."""

from collections import defaultdict
from functools import cache
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.ship_captain_crew.rules import Move, State
from dicepeer.games.ship_captain_crew.voyage import ROLLS, Voyage
from dicepeer.rules.dice import outcomes
from dicepeer.rules.due import Sight

CONTENT_WITH = 8
"""The cargo that a rival is expected to keep."""


@cache
def cargo_chances(voyage: Voyage) -> dict[int, float]:
    if voyage.rolls == ROLLS or voyage.cargo >= CONTENT_WITH:
        return {voyage.cargo: 1}
    chances: dict[int, float] = defaultdict(float)
    for roll, ways in outcomes(voyage.dice):
        for cargo, chance in cargo_chances(voyage.after(roll)).items():
            chances[cargo] += chance * ways / 6**voyage.dice
    return chances


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s, rival = sight.state, cargo_chances(Voyage())
    others = [*s.cargoes.values()]

    def keeping(cargo: int) -> float:
        if cargo < max(others, default=0):
            return 0
        beats = sum(chance for theirs, chance in rival.items() if theirs < cargo) + rival[cargo] / 2
        return beats ** (len(s.yet_to_sail) - 1) / (1 + others.count(cargo))

    def rerolling(rolls_left: int) -> float:
        again = rerolling(rolls_left - 1) if rolls_left > 1 else 0
        return sum(ways / 36 * max(keeping(sum(roll)), again) for roll, ways in outcomes(2))

    return [(Move.KEEP, keeping(s.voyage.cargo)), (Move.REROLL, rerolling(ROLLS - s.voyage.rolls))]


JUDGE = Judge(values, blur=0.22)
