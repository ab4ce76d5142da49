"""Lists who is on the LAN, and their open tables, a dozen at a time."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.friends import Standing
from dicepeer.app.offers import game_name
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.batching import batched
from dicepeer.rules.text import Text
from dicepeer.wire.advert import Advert

_BATCH_MS = 40
"""A crowded LAN answers all at once, and is then listed once."""
_FIRST_TABLES, _DOZEN = 4, 12


@dataclass(frozen=True, slots=True)
class Peer:
    key: str
    name: str
    emblem: str
    standing: Standing
    busy: bool
    game: str
    game_name: Text
    seats: int
    free: int
    has_bench: bool


@dataclass(frozen=True, slots=True)
class NearbyState:
    up: bool
    total: int
    tables: tuple[Peer, ...]
    more_tables: int
    people: tuple[Peer, ...]
    more_people: int


@singleton
class NearbyModel(Model[NearbyState]):
    def __init__(self, engine: QObject, app: App) -> None:
        super().__init__(engine)
        self._app, self._most_tables, self._most_people = app, _FIRST_TABLES, _DOZEN
        self.listen(batched(self, self._list, _BATCH_MS), app.lan.changed, app.friends.changed)
        self._list()

    @Slot()
    def showMoreTables(self) -> None:
        self._most_tables += _DOZEN
        self._list()

    @Slot()
    def showMorePeople(self) -> None:
        self._most_people += _DOZEN
        self._list()

    def _list(self) -> None:
        people = [*{peer.key: peer for peer in map(self._peer, self._app.lan.peers)}.values()]
        people = [peer for peer in people if peer.standing is not Standing.BLOCKED]
        people.sort(key=lambda peer: peer.standing in (Standing.STRANGER, Standing.NAMESAKE))
        hosts = [peer for peer in people if peer.free]
        tables, listed = tuple(hosts[: self._most_tables]), tuple(people[: self._most_people])
        more_tables, more_people = len(hosts) - len(tables), len(people) - len(listed)
        up = self._app.lan.network_up
        self.publish(NearbyState(up, len(people), tables, more_tables, listed, more_people))

    def _peer(self, advert: Advert) -> Peer:
        known, key = advert.game in games.IDS, advert.address.key
        return Peer(
            key=key.hex(),
            name=advert.name,
            emblem=advert.emblem,
            standing=self._app.friends.standing(key, advert.name),
            busy=bool(advert.game),
            game=advert.game if known else "",
            game_name=game_name(advert.game),
            seats=advert.seats,
            free=advert.free,
            has_bench=advert.has_bench,
        )
