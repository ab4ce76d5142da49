"""Turns a game's move values into opponents of several strengths."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias

from dicepeer.bots.expert import Expert, Work
from dicepeer.bots.levels import SITTING, Level
from dicepeer.rules.due import M, P, S, Sight


@dataclass(frozen=True, slots=True)
class Judge(Generic[S, P, M]):
    """All that a game's `bot.py` supplies."""

    values: Callable[[Sight[S, P, M], Random], Sequence[tuple[M, float]]]
    """Legal moves with their worth by a rule of thumb. The work is bounded, never timed."""

    blur: float
    """How far a beginner typically misjudges a move, in the units of the values. It is 0
    in a game where no choice is better than another."""

    habit: Callable[[Sight[S, P, M], int], M | None] | None = None
    """A move that every level makes alike, if one is due, as how much to bet and when to stop. It
    is also given the number of rounds to play at a house table."""

    expert: Callable[[], Expert[S, P, M]] | None = None
    """Loads the game's expert. The catalogue fills this in."""


AnyJudge: TypeAlias = Judge[Any, Any, Any]


def choose(
    level: Level,
    judge: Judge[S, P, M],
    sight: Sight[S, P, M],
    random: Random,
    rounds: int = SITTING,
    effort: float = 1,
) -> M:
    """Picks a bot's move.

    A beginner sees each value through noise, so it muddles close calls but not plain ones.
    """
    if judge.habit and (move := judge.habit(sight, rounds)) is not None:
        return move
    if level is Level.RANDOM:
        return random.choice(sight.legal())
    if level is Level.EXPERT and judge.expert:
        return judge.expert().move(sight, Work(random, effort))
    valued = judge.values(sight, random)
    if level is Level.EASY:
        valued = [(move, random.gauss(value, judge.blur)) for move, value in valued]
    best = max(value for _, value in valued)
    return random.choice([move for move, value in valued if value == best])
