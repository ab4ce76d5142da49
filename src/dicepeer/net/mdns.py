"""Advertises and browses `_dicepeer._udp.local.` with zeroconf, on a fixed set of interfaces."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from itertools import count

import zeroconf
from zeroconf import DNSQuestionType, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from dicepeer.net.hops import LAN_ONLY, limit_hops
from dicepeer.wire.advert import Advert, read_advert, write_advert

SERVICE = "_dicepeer._udp.local."
LIFETIME = 60
"""Seconds until an app that vanished without a goodbye is no longer listed."""
MOST_NEIGHBOURS = 200

_SETTLING = 1.1  # a cache replaces only those records that are over a second old
_LATEST_ANSWER = 1.0
"""An answer that was queued with the old text can follow an update. So texts are numbered, an
older one is ignored, and an update is sent again for any cache that the old one has overwritten."""
_ASKING_MS = 2000
_MDNS_PORT = 5353
_DISCARD_PORT = 9  # the addresses to dial are in the text; mDNS just insists on a port


def _number(text: Mapping[bytes, bytes | None]) -> int:
    number = text.get(b"sent") or b""
    return int(number) if number.isdigit() else 0


class Mdns:
    def __init__(self, addresses: list[str], found: Callable[[list[Advert]], None]) -> None:
        self._addresses = addresses
        self._found = found
        self._instance = secrets.token_hex(8)  # so there is no need to probe for a clash
        self._published: Advert | None = None
        self._sent = count()
        self._adverts: dict[str, Advert] = {}
        self._names: dict[str, int] = {}
        """Each neighbour, with the number of the newest text that it has been heard to send."""
        self._asking: dict[str, asyncio.Task[None]] = {}
        self._zeroconf = AsyncZeroconf(addresses)
        # zeroconf answers a question from anywhere, if a router lets it in.
        limit_hops([f"{ip}:{_MDNS_PORT}" for ip in ("0.0.0.0", *addresses)], LAN_ONLY)
        self._browser = AsyncServiceBrowser(
            self._zeroconf.zeroconf,
            SERVICE,
            handlers=[self._noticed],
            question_type=DNSQuestionType.QM,  # a unicast answer may go to another mDNS program
        )

    async def publish(self, advert: Advert | None) -> None:
        earlier, self._published = self._published, advert
        if advert == earlier:
            return
        if advert is None:
            await self._zeroconf.async_unregister_all_services()
        elif earlier is None:
            info = self._info(advert)
            await (await self._zeroconf.async_register_service(info, cooperating_responders=True))
        else:
            await (await self._zeroconf.async_update_service(self._info(advert)))
            await asyncio.sleep(_LATEST_ANSWER)
            await (await self._zeroconf.async_update_service(self._info(advert)))
        await asyncio.sleep(_SETTLING)

    def look_again(self) -> None:
        """Costs no packet while an app's records are fresh."""
        for name in self._names.keys() - self._asking.keys():
            self._ask(name)

    async def close(self) -> None:
        await self._browser.async_cancel()
        tasks = list(self._asking.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._zeroconf.async_close()

    def _info(self, advert: Advert) -> AsyncServiceInfo:
        return AsyncServiceInfo(
            SERVICE,
            f"{self._instance}.{SERVICE}",
            port=_DISCARD_PORT,
            properties=write_advert(advert) | {"sent": str(next(self._sent))},
            server=f"{self._instance}.local.",
            parsed_addresses=self._addresses,
            host_ttl=LIFETIME,
            other_ttl=LIFETIME,
        )

    def _noticed(self, name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            self._names.pop(name, None)
            self._list(name, None)
        elif not name.startswith(self._instance):
            if len(self._names) < MOST_NEIGHBOURS:
                self._names.setdefault(name, 0)
            if name in self._names and name not in self._asking:
                self._ask(name)

    def _ask(self, name: str) -> None:
        self._asking[name] = asyncio.create_task(self._resolve(name))

    async def _resolve(self, name: str) -> None:
        text = None
        try:
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(self._zeroconf.zeroconf, _ASKING_MS, DNSQuestionType.QM):
                text = info.properties
        except zeroconf.Error:
            pass
        finally:
            del self._asking[name]  # whatever happened, it is asked for again
        if text is None or name not in self._names:
            self._list(name, None)
        elif (number := _number(text)) >= self._names[name]:
            self._names[name] = number
            self._list(name, read_advert(text))

    def _list(self, name: str, advert: Advert | None) -> None:
        if advert == self._adverts.get(name):
            return
        if advert is None:
            del self._adverts[name]
        else:
            self._adverts[name] = advert
        self._found(list(self._adverts.values()))
