"""What a game's `expert.py` supplies. The strongest bot and the coach both read it.

A value is what a seat can expect at the end of the game, in the game's own terms, and higher is
better. Moves and positions are valued on one scale, so the best move is worth its position.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias

from dicepeer.bots.strategies import draw, levelled
from dicepeer.bots.units import Unit
from dicepeer.rules.due import M, P, S, Sight


@dataclass(frozen=True, slots=True)
class Measure:
    unit: Unit
    exact: bool = False
    """The values are those of perfect play, and owe nothing to the work spent on them."""


@dataclass(frozen=True, slots=True)
class Work:
    """Thinking is bounded by work done and never by time, so that a seed repeats a game."""

    random: Random
    effort: float = 1

    def scaled(self, usual: int) -> int:
        return max(1, round(usual * self.effort))


@dataclass(frozen=True, slots=True)
class Expert(Generic[S, P, M]):
    measure: Measure | Callable[[S], Measure]
    """It may depend on the seats and the options, but does not change during a game."""

    values: Callable[[Sight[S, P, M], Sequence[M], Work], Sequence[float]]
    """What each of these moves is worth to the mover. They may be any that the rules accept."""

    standings: Callable[[Sight[S, P, M]], Sequence[float]]
    """What each seat can expect, as far as this seat or spectator can tell, at any position. It
    counts the dice that have just been rolled. It is quick, since the coach asks it of the rolls
    that might have come."""

    candidates: Callable[[Sight[S, P, M], Work], Sequence[M]] | None = None
    """The moves worth valuing, where the legal ones are too many or only a sample."""

    strategy: Callable[[Sight[S, P, M]], Mapping[M, float]] | None = None
    """In a bluffing game, the share of the time to make each move. The expert draws from it, and
    the coach counts none of its usual moves as a mistake."""

    def measure_at(self, state: S) -> Measure:
        return self.measure if isinstance(self.measure, Measure) else self.measure(state)

    def ranked(self, sight: Sight[S, P, M], work: Work, *also: M) -> list[tuple[M, float]]:
        """Gives the candidates, and any moves given besides, best first."""
        listed = self.candidates(sight, work) if self.candidates else sight.legal()
        moves = list(dict.fromkeys((*listed, *also)))
        valued = [*zip(moves, map(float, self.values(sight, moves, work)), strict=True)]
        if self.strategy:
            valued = levelled(valued, self.strategy(sight))
        return sorted(valued, key=lambda pair: -pair[1])

    def move(self, sight: Sight[S, P, M], work: Work) -> M:
        if self.strategy:
            return draw(self.strategy(sight), work.random)
        if not self.candidates and len(legal := sight.legal()) == 1:
            return legal[0]
        return self.ranked(sight, work)[0][0]


AnyExpert: TypeAlias = Expert[Any, Any, Any]
