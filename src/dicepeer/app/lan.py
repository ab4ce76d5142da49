"""Tells the LAN of this player and their table, and keeps the list of who else is on it."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dicepeer.app.signals import Signal
from dicepeer.net.restart import keep_running
from dicepeer.net.transport import Discovery
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.emblems import known_emblem


class LanPeers:
    def __init__(self, discovery: Discovery, own_key: bytes) -> None:
        self.changed: Signal[[]] = Signal()
        self._discovery, self._own_key = discovery, own_key
        self._adverts: list[Advert] | None = []
        self._task: asyncio.Task[None] | None = None

    @property
    def network_up(self) -> bool:
        return self._adverts is not None

    @property
    def peers(self) -> list[Advert]:
        """Lists everyone else on the LAN, those with an open seat first."""
        shown = [
            replace(advert, emblem=known_emblem(advert.emblem))
            for advert in self._adverts or ()
            if advert.name and advert.address.key != self._own_key
        ]
        return sorted(shown, key=lambda advert: (not advert.free, advert.name.casefold()))

    def locate(self, address: Address) -> Address:
        """Adds where the LAN says that a key is. A relay that is named there is never used."""
        heard = (advert.address for advert in self._adverts or ())
        hints = [hint for each in heard if each.key == address.key for hint in each.direct]
        return replace(address, direct=tuple(dict.fromkeys((*hints, *address.direct))))

    def best_advert(self, tables: Sequence[Advert], address: Address | None) -> Advert:
        """Picks the latest table with an open seat, or else the latest hosted, or else none."""
        no_table = Advert(address or Address(self._own_key))
        return max(reversed(tables), key=lambda t: (bool(t.free), bool(t.seats)), default=no_table)

    def advertise(self, advert: Advert | None, interface: str) -> None:
        self._discovery.announce(advert, interface)

    def start_discovery(self) -> None:
        """Starts to use the LAN. Until this, nothing is sent or listened for."""
        if self._task is None:
            self._task = asyncio.create_task(
                keep_running(partial(self._discovery.run, self._found))
            )

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _found(self, adverts: list[Advert] | None) -> None:
        self._adverts = adverts
        self.changed.emit()
