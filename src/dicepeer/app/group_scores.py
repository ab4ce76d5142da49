"""Counts the games that each of a group has won against the others."""

from collections.abc import Collection

from dicepeer.career.history import Entry
from dicepeer.store.history import History


class GroupScores:
    """Reads each person's games once, so a new one is needed after a game has ended."""

    def __init__(self, history: History, own_key: bytes) -> None:
        self._history, self._own_key = history, own_key
        self._shared: dict[bytes, list[Entry]] = {}

    def wins(self, keys: Collection[bytes]) -> dict[bytes, int]:
        """Counts the games, played to their end, that each has won with exactly these people."""
        wins = dict.fromkeys(keys, 0)
        other = min(wins.keys() - {self._own_key}, default=None)
        if other and other not in self._shared:
            self._shared[other] = self._history.shared_with(other)
        for entry in self._shared[other] if other else ():
            players = [app.key for app in entry.terms.apps]
            if entry.played_out and {*players} == wins.keys():
                for key, place in zip(players, entry.places, strict=True):
                    wins[key] += place == 1
        return wins
