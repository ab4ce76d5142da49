"""Packs a trained strategy as `dicepeer.bots.tables` reads it."""

import numpy as np

from dicepeer.bots.strategies import ALWAYS
from training.cfr.regrets import shares_of


def packed(shares, least=0.01):
    """Gives each share as a byte. A move made under `least` times as often as the commonest is
    dropped, as what is left of the early strategies."""
    kept = np.where(shares >= least * shares.max(axis=-1, keepdims=True), shares, 0)
    return np.rint(ALWAYS * shares_of(kept, shares)).astype(np.uint8)


def unpacked(weights):
    """Gives the shares with which packed weights are played."""
    return shares_of(weights.astype(float), np.zeros(weights.shape))
