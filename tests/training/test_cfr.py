"""The trainers of the bluffing experts, on Kuhn poker, with OpenSpiel as the judge."""

import numpy as np
import pytest

from tests.training import kuhn
from training.cfr import duel
from training.cfr.sampled import SelfPlay
from training.cfr.stored import packed, unpacked


@pytest.mark.parametrize("iterations", [1, 3, 20])
def test_our_exploitability_is_open_spiels(iterations):
    strategy = duel.solve(kuhn.tree(), kuhn.DEAL, iterations)
    ours = duel.exploitability(kuhn.tree(), kuhn.DEAL, strategy)
    assert ours == pytest.approx(kuhn.open_spiels_exploitability(strategy))


def test_walking_the_tree_approaches_an_equilibrium_that_survives_packing():
    strategy = duel.solve(kuhn.tree(), kuhn.DEAL, 500)
    assert kuhn.open_spiels_exploitability(strategy) < 0.0005
    shipped = {name: unpacked(packed(shares)) for name, shares in strategy.items()}
    assert kuhn.open_spiels_exploitability(shipped) < 0.002


def test_the_opener_loses_an_eighteenth_and_its_bluff_costs_nothing():
    strategy = duel.solve(kuhn.tree(), kuhn.DEAL, 500)
    values = duel.move_values(kuhn.tree(), kuhn.DEAL, strategy)[""]
    assert values.max(axis=1).mean() == pytest.approx(-1 / 18, abs=0.002)
    assert values[0] == pytest.approx([-1, -1], abs=0.005)


def test_sampled_play_approaches_an_equilibrium():
    random = np.random.default_rng(0)
    players = SelfPlay(np.ones((12, 2), bool), random)
    for _ in range(400):
        players.learn(kuhn.play(players, 2000, random))
    shares, _ = players.result(kin=np.arange(12))
    strategy = dict(zip(kuhn.HISTORIES, shares.reshape(4, 3, 2), strict=True))
    assert kuhn.open_spiels_exploitability(strategy) < 0.015
