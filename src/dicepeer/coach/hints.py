"""Ranks the moves that are due, from what their seat knows and nothing else."""

from dataclasses import dataclass
from random import Random
from typing import Any

from dicepeer import games
from dicepeer.bots.expert import Measure, Work
from dicepeer.rules.due import Sight


@dataclass(frozen=True, slots=True)
class Hint:
    measure: Measure
    ranked: tuple[tuple[object, float], ...]
    """Moves with their values, best first."""


def hint(game_id: str, sight: Sight[Any, Any, Any], *also: object, effort: float = 1) -> Hint:
    """Ranks the moves that are due. The seed is fixed, so that asking again tells nothing new."""
    expert = games.expert(game_id)
    ranked = expert.ranked(sight, Work(Random(0), effort), *also)
    return Hint(expert.measure_at(sight.state), tuple(ranked))
