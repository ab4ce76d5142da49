"""Counterfactual regret minimisation, which trains the experts of the bluffing games.

`regrets` is the method. `duel` walks a whole game of two seats with it, and `sampled` plays a
game that is too large to walk. `stored` packs the result for `dicepeer.bots.strategies`.
"""
