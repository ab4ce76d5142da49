"""Beliefs about what is hidden, as arrays of chances."""

import numpy as np

from dicepeer.bots.tables import Array


def inclined(advantage: Array, doubt: float) -> Array:
    """Gives the chance that a rival takes a choice which it misjudges by about `doubt`."""
    return 0.5 + 0.5 * np.tanh(advantage / (2 * doubt))


def entropy(chances: Array) -> Array:
    """Gives the entropy in bits, along the last axis."""
    return np.asarray(-(chances * np.log2(np.maximum(chances, 1e-12))).sum(axis=-1))
