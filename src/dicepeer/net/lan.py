"""Keeps mDNS running on whatever interfaces are up, as they come and go."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from dicepeer.net.interfaces import Subnets
from dicepeer.wire.advert import Advert

LOOK_AGAIN = 3.0
"""Seconds between looks at the interfaces, and at whether everyone is still there."""

_log = logging.getLogger(__name__)


class Lan:
    def __init__(self) -> None:
        self._advert: Advert | None = None
        self._interface = ""
        self._changed = asyncio.Event()

    def announce(self, advert: Advert | None, interface: str = "") -> None:
        if (advert, interface) != (self._advert, self._interface):
            self._advert, self._interface = advert, interface
            self._changed.set()

    async def run(self, found: Callable[[list[Advert] | None], None]) -> None:
        await asyncio.to_thread(import_module, "zeroconf.asyncio")
        while True:
            try:
                await self._run_on(await self._addresses(), found)
            except (OSError, RuntimeError) as error:
                _log.info("mDNS cannot start: %s", error)
                found(None)
                await asyncio.sleep(LOOK_AGAIN)

    async def _addresses(self) -> list[str]:
        """Gives those of the interface that is chosen now, which can change during the look."""
        subnets = await asyncio.to_thread(Subnets.of, chosen := self._interface)
        if chosen != self._interface:
            return await self._addresses()
        if subnets.addresses:
            return subnets.addresses
        raise OSError("no interface is up")

    async def _run_on(self, addresses: list[str], found: Callable[[list[Advert]], None]) -> None:
        """Returns when the interfaces have changed."""
        from dicepeer.net.mdns import Mdns

        mdns = Mdns(addresses, found)
        try:
            found([])
            while addresses == await self._addresses():
                self._changed.clear()
                await mdns.publish(self._advert)
                mdns.look_again()
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_AGAIN):  # `wait_for` can swallow a cancel
                        await self._changed.wait()
        finally:
            await mdns.close()
