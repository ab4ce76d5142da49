"""How an expert values a match of rounds: by its chance to win, for which it solves each turn."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

import numpy as np

from dicepeer.bots.chances import by_seat
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.rules.due import Choose, Over, Sight
from dicepeer.rules.rounds.sheet import Rounds
from dicepeer.rules.seats import seats_from
from dicepeer.rules.turns import T

PlayT = TypeVar("PlayT", contravariant=True)


class TurnPlan(Protocol[PlayT]):
    """The mover's chances to win, all through one turn."""

    @property
    def rivals(self) -> Array:
        """Says how the others share the rest, in the order of play."""

    def expected(self, play: PlayT) -> float:
        """Values a play whose next step is a roll, or whose turn is over."""

    def worth(self, play: PlayT, move: Any) -> float: ...


def rounds_expert(plan: Callable[[Rounds[T]], TurnPlan[T]]) -> Expert[Rounds[T], None, Any]:
    def values(sight: Sight[Rounds[T], None, Any], moves: Sequence[Any], _: Work) -> list[float]:
        turn = plan(sight.state)
        return [turn.worth(sight.state.play, move) for move in moves]

    def standings(sight: Sight[Rounds[T], None, Any]) -> list[float]:
        s, position = sight.state, sight.position
        if isinstance(position, Over):
            return shares_of_the_win(position.places, s.playing)
        turn = plan(s)
        if isinstance(position, Choose):
            mover = max(turn.worth(s.play, move) for move in position.legal(s))
        else:
            mover = turn.expected(s.play)
        chances = np.append(mover, (1 - mover) * turn.rivals)
        return by_seat(chances, seats_from(s.seat, s.playing), len(s.plays))

    return Expert(Measure(Unit.CHANCE), values, standings)
