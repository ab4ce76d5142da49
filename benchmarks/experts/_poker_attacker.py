"""The exact best response to a heads-up strategy of Poker Dice, which it knows in full."""

import numpy as np

from benchmarks.experts._challenger import expert
from dicepeer.bots.cups import CUP
from dicepeer.games.poker_dice import heads_up
from dicepeer.games.poker_dice.advice import actions
from training.cfr import duel
from training.poker_dice.heads_up import DEAL, tree


class Attacker:
    def __init__(self, strategy, depth):
        root, self._depth = tree(depth), depth
        (first, opening), (second, replying) = (
            duel.best_response(root, DEAL, side, strategy) for side in range(2)
        )
        self.gain = (first + second) / 2
        """The antes that it wins in a hand."""
        self._moves, self._nodes = opening | replying, duel.decisions(root)

    def __call__(self, sight, random):
        s, cup = sight.state, CUP[sight.secret.dice]
        if heads_up.depth_of(s) != self._depth:
            return expert("poker-dice")(sight, random)
        name, place = heads_up.decision(s)
        if name == "reroll":
            *first_round, count = place
            moves = self._moves[name, (*first_round, int(count != heads_up.NOT_YET))]
            return sight.legal()[moves[cup] if moves.ndim == 1 else moves[count, cup]]
        key, counts = (name, place[:4]), place[4:]
        column = self._nodes[key].columns[self._moves[key][*counts, cup]]
        advice = actions(s, np.eye(3)[column], np.zeros(3))
        return advice.moves[np.argmax(advice.weights)]
