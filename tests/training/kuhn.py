"""Kuhn poker, as each trainer takes a game. Its names are OpenSpiel's: `pb` is pass, then bet."""

import numpy as np
import pyspiel
from open_spiel.python import policy
from open_spiel.python.algorithms import exploitability

from training.cfr.duel import Decision, Ending

DEAL = np.full(3, 1 / 3)
HISTORIES = ("", "p", "b", "pb")
SHOWDOWNS = {"pp": 1, "bb": 2, "pbb": 2}
FOLDERS = {"bp": 1, "pbp": 0}

_CARDS = np.arange(3)
_APART = 1.5 * (_CARDS[:, None] != _CARDS)
"""The two seats never hold one card, which makes each other deal likelier."""


def tree(history=""):
    if history in SHOWDOWNS:
        won = SHOWDOWNS[history] * np.sign(_CARDS[:, None] - _CARDS) * _APART
        return Ending(lambda _, reach: won @ reach)
    if history in FOLDERS:
        return Ending(lambda seat, reach: (-1 if seat == FOLDERS[history] else 1) * _APART @ reach)
    return Decision(len(history) % 2, history, [tree(history + move) for move in "pb"])


def play(players, count, random):
    """Plays a batch of hands, and gives what each seat won in each."""
    cards = random.permuted(np.tile(_CARDS, (count, 1)), axis=1)
    games, won = {"": np.arange(count)}, np.zeros(count)
    for number, history in enumerate(HISTORIES):
        here, seat = games[history], len(history) % 2
        moves = players.choose(here, seat, 3 * number + cards[here, seat])
        games |= {history + "p": here[moves == 0], history + "b": here[moves == 1]}
    for history, stake in SHOWDOWNS.items():
        won[games[history]] = stake * np.sign(cards[:, 0] - cards[:, 1])[games[history]]
    for history, folder in FOLDERS.items():
        won[games[history]] = 1 if folder else -1
    return np.array([won, -won]).T


def open_spiels_exploitability(strategy):
    game = pyspiel.load_game("kuhn_poker")
    theirs = policy.TabularPolicy(game)
    for history, shares in strategy.items():
        for card in _CARDS:
            theirs.policy_for_key(f"{card}{history}")[:] = shares[card]
    return exploitability.exploitability(game, theirs)
