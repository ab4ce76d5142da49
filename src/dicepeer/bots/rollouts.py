"""Values moves by playing many games on from each, all at once, as the rows of arrays."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.expert import Work
from dicepeer.bots.tables import Array


def roll_out(
    play: Callable[[NDArray[np.intp], NDArray[np.intp], np.random.Generator], Array],
    moves: int,
    futures: int,
    work: Work,
) -> list[float]:
    """Gives each move's mean result over the same futures, so that luck cancels between them.

    `play` is given each row's move and future, by number, and returns each row's result. It must
    draw its dice once for each future.
    """
    futures = work.scaled(futures)
    move, future = np.divmod(np.arange(moves * futures), futures)
    results = play(move, future, np.random.default_rng(work.random.getrandbits(64)))
    return [*results.reshape(moves, futures).mean(axis=1)]
