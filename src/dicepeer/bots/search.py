"""Expectimax, for games with no secrets in which a turn is one roll and then one play.

A board is a position with a roll due, as the roller sees it. Its chances to win are listed in the
order of turns, the roller's first. The search goes a level at a time, so that a board is met once
however it is reached, and a network guesses at all the leaves in one call.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.chances import by_seat
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.rules.due import Choose, M, Over, S, Sight, past_announcements
from dicepeer.rules.seats import Seat, seats_from

B = TypeVar("B", bound=Hashable)
R = TypeVar("R")

Branch: TypeAlias = tuple[B, bool]
"""The board that a play leaves, and whether the dice have passed to the next seat."""


@dataclass(frozen=True, slots=True)
class Tree(Generic[B, R]):
    rolls: Sequence[tuple[R, float]]
    """Each with its chance."""
    branches: Callable[[B, R], Sequence[Branch[B]]]
    """One for each play, or one for the pass if there is no play."""
    result: Callable[[B], Sequence[float] | None]
    """The shares of the win, if the game is over."""
    guess: Callable[[Sequence[B]], Array]

    def chances(self, boards: Sequence[B], depth: int = 0) -> Array:
        """Looks this many rolls ahead, each played as is best for its roller."""
        results = [self.result(board) for board in boards]
        live = [board for board, result in zip(boards, results, strict=True) if result is None]
        if not live:
            return np.array(results, np.float64)
        if depth:
            choices = [self.branches(board, roll) for board in live for roll, _ in self.rolls]
            best = self.best(choices, depth - 1)[0].reshape(len(live), len(self.rolls), -1)
            found: Array = np.array([chance for _, chance in self.rolls]) @ best
        else:
            found = self.guess(live)
        if len(live) == len(boards):
            return found
        rows = iter(found.tolist())
        return np.array([result or next(rows) for result in results])

    def after(self, branches: Sequence[Branch[B]], depth: int = 0) -> Array:
        """Gives the chances that each play leaves, with those of its own mover first."""
        numbers: dict[B, int] = {}
        rows = [numbers.setdefault(board, len(numbers)) for board, _ in branches]
        return handed_back(self.chances([*numbers], depth)[rows], [on for _, on in branches])

    def best(
        self, choices: Sequence[Sequence[Branch[B]]], depth: int = 0
    ) -> tuple[Array, NDArray[np.intp]]:
        """Gives, for each choice of plays, the chances after the best and which that is."""
        found = self.after([branch for choice in choices for branch in choice], depth)
        sizes = np.array([len(choice) for choice in choices])
        starts = sizes.cumsum() - sizes
        tops = np.flatnonzero(found[:, 0] == np.maximum.reduceat(found[:, 0], starts).repeat(sizes))
        picks = tops[tops.searchsorted(starts)]
        return found[picks], picks - starts


def handed_back(chances: Array, passed: Sequence[bool]) -> Array:
    """Puts the seat that moved first again. Where the dice have passed, it had come last."""
    return np.where(np.array(passed)[:, None], np.roll(chances, 1, axis=1), chances)


@dataclass(frozen=True, slots=True)
class Situation(Generic[B, R]):
    """A game's state, as the search reads it."""

    board: B
    roll: R
    """Read only while a play is due."""
    seat: Seat
    playing: Collection[Seat]
    seats: int = 2


@dataclass(frozen=True, slots=True)
class Search(Generic[S, B, R]):
    tree: Tree[B, R]
    read: Callable[[S], Situation[B, R]]
    widths: Sequence[int]
    """At full effort, how many of the best moves are followed for one roll, for two, and so on."""

    def expert(self) -> Expert[S, None, M]:
        return Expert(Measure(Unit.CHANCE), self.values, self.standings)

    def standings(self, sight: Sight[S, None, M]) -> list[float]:
        position = past_announcements(sight.position)
        now = self.read(position.state)
        if isinstance(position, Over):
            return shares_of_the_win(position.places, now.playing)
        if isinstance(position, Choose):
            chances = self.tree.best([self.tree.branches(now.board, now.roll)])[0]
        else:
            chances = self.tree.chances([now.board])
        return by_seat(chances[0], seats_from(now.seat, now.playing), now.seats)

    def values(self, sight: Sight[S, None, M], moves: Sequence[M], work: Work) -> list[float]:
        position = sight.position
        assert isinstance(position, Choose)
        ends = [past_announcements(position.then(position.state, move)) for move in moves]
        values = np.zeros(len(moves))
        branches: dict[int, Branch[B]] = {}
        for number, end in enumerate(ends):
            then = self.read(end.state)
            if isinstance(end, Over):
                values[number] = shares_of_the_win(end.places, then.playing)[position.seat]
            else:
                branches[number] = then.board, then.seat != position.seat
        if branches:
            values[[*branches]] = self._deepened([*branches.values()], work)
        return [*map(float, values)]

    def _deepened(self, branches: Sequence[Branch[B]], work: Work) -> Array:
        """Values the moves, looking further ahead for the best of them.

        A move that is not followed further keeps its proportion to the best.
        """
        values = self.tree.after(branches)[:, 0]
        for depth, width in enumerate(map(work.scaled, self.widths), 1):
            if width < 2:
                break
            kept = np.argsort(-values, kind="stable")[:width]
            deeper = self.tree.after([branches[number] for number in kept], depth)[:, 0]
            values = values / (values.max() or 1) * deeper.max()
            values[kept] = deeper
        return values
