"""The people whom this profile has played, known by their keys, and the score with each group."""

from collections.abc import Collection
from enum import StrEnum, auto

from dicepeer.protocol.plaintext import skeleton
from dicepeer.store.tables import Entry, Tables


class Standing(StrEnum):
    FRIEND = auto()
    STRANGER = auto()
    NAMESAKE = auto()
    """A stranger under a friend's name."""


class Friends:
    def __init__(self, tables: Tables, own_key: bytes) -> None:
        others = [(key, name) for key, name in tables.players() if key != own_key]
        self._tables, self._own_key = tables, own_key
        self._keys = {key for key, _ in others}
        self._names = {skeleton(name) for _, name in others}
        self._shared: dict[bytes, list[Entry]] = {}

    def standing(self, key: bytes, name: str) -> Standing:
        if key in self._keys:
            return Standing.FRIEND
        return Standing.NAMESAKE if skeleton(name) in self._names else Standing.STRANGER

    def wins(self, keys: Collection[bytes]) -> dict[bytes, int]:
        """Counts the games, played to their end, that each has won with exactly these people."""
        wins = dict.fromkeys(keys, 0)
        other = min(wins.keys() - {self._own_key}, default=None)
        if other and other not in self._shared:
            self._shared[other] = self._tables.shared_with(other)
        for entry in self._shared[other] if other else ():
            players = [app.key for app in entry.terms.apps]
            if entry.played_out and {*players} == wins.keys():
                for key, place in zip(players, entry.places, strict=True):
                    wins[key] += place == 1
        return wins
