"""Chances to win: in a race, and as a fitted network guesses them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.tables import Array, tables
from dicepeer.rules.seats import Seat

Floats: TypeAlias = NDArray[np.float32]
Guide: TypeAlias = Callable[[Floats], Array]
"""From rows of features to rows of chances."""


def by_seat(chances: Array, order: Sequence[Seat], seats: int) -> list[float]:
    """Puts chances that are in the order of turns into the order of seats.

    A seat that has left has none.
    """
    known = dict(zip(order, chances.tolist(), strict=True))
    return [known.get(seat, 0.0) for seat in range(seats)]


def first_home(finished: Array) -> Array:
    """Gives the chance of each runner to finish first, if none can hinder another.

    The last two axes are the runners, in the order of turns, and the chance of each to have
    finished after 0, 1, 2 ... more turns of its own.
    """
    before, after = 1 - finished[..., :-1], 1 - finished[..., 1:]
    wins = before - after
    for runner in range(finished.shape[-2]):
        wins[..., :runner, :] *= before[..., runner, None, :]
        wins[..., runner + 1 :, :] *= after[..., runner, None, :]
    return normalised(wins.sum(axis=-1))


def normalised(weights: Array) -> Array:
    shares: Array = weights / weights.sum(axis=-1, keepdims=True)
    return shares


@dataclass(frozen=True, slots=True)
class Network:
    """A small perceptron, from a row of features to a row of chances. `training/` fits them."""

    layers: Sequence[tuple[Floats, Floats]]
    """The weights and the biases of each."""

    def signals(self, features: Floats) -> list[Floats]:
        """Gives what goes into each layer, and then the log odds that come out of the last."""
        found = [features]
        for weights, biases in self.layers:
            signal = found[-1] @ weights
            signal += biases
            found.append(np.maximum(signal, 0) if len(found) < len(self.layers) else signal)
        return found

    def __call__(self, features: Floats) -> Array:
        return logistic(self.signals(features)[-1]).astype(np.float64)

    def arrays(self, name: str = "") -> dict[str, Floats]:
        """Gives the layers under the names by which `shipped` reads them."""
        return {
            f"{name}{part}{depth}": array
            for depth, layer in enumerate(self.layers)
            for part, array in zip(("weights", "biases"), layer, strict=True)
        }


def logistic(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-log_odds.clip(-30, 30)))
    return chances


def shipped(game_id: str, name: str = "") -> Guide:
    """Gives a game's network.

    It is read when first asked, so that its trainer can import the game.
    """
    return lambda features: _stored(game_id, name)(features)


@cache
def _stored(game_id: str, name: str) -> Network:
    stored = {key: array.astype(np.float32) for key, array in tables(game_id).items()}
    depths = range(sum(key.startswith(f"{name}weights") for key in stored))
    return Network([(stored[f"{name}weights{n}"], stored[f"{name}biases{n}"]) for n in depths])


def feature_rows(*parts: NDArray[np.generic]) -> Floats:
    """Lays arrays side by side. The first axis of each runs over the same positions."""
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)
