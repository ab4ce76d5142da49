"""Which interfaces mDNS is used on. The interfaces and mDNS itself are pretended."""

import asyncio
from contextlib import asynccontextmanager
from ipaddress import ip_interface

import pytest

from dicepeer.net.lan import Lan
from dicepeer.net.listeners import InviteListener, Leader
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.invites import new_invite
from tests.memory_network import MemoryNetwork

INTERFACES = {"home": [ip_interface("192.168.1.2/24")], "office": [ip_interface("10.0.0.2/8")]}
HOME = ["192.168.1.2"]
ADVERT = Advert(Address(bytes(32)))


@pytest.fixture
async def mdns(monkeypatch):
    class PretendedMdns:
        opened_on, published_on = asyncio.Queue(), asyncio.Queue()

        def __init__(self, addresses, found):
            self.addresses = addresses
            self.opened_on.put_nowait(addresses)

        async def publish(self, advert):
            if advert:
                self.published_on.put_nowait(self.addresses)

        def look_again(self):
            pass

        async def close(self):
            pass

    monkeypatch.setattr("dicepeer.net.interfaces.interfaces", lambda: INTERFACES)
    monkeypatch.setattr("dicepeer.net.mdns.Mdns", PretendedMdns)
    return PretendedMdns


@asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    try:
        async with asyncio.timeout(30):
            yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_an_interface_that_is_chosen_during_a_look_holds_for_the_next_advert(mdns):
    lan, loop = Lan(), asyncio.get_running_loop()
    async with running(lan.run(lambda _: loop.call_soon(lan.announce, ADVERT, "home"))):
        assert await mdns.published_on.get() == HOME


async def test_an_invite_keeps_to_the_chosen_interface_before_its_endpoint_opens(mdns):
    class SlowToOpen(MemoryNetwork):
        async def bind(self, *_):
            await asyncio.Future()

        def discovery(self):
            return Lan()

    leader = Leader(lambda: ADVERT.address, lambda: None, lambda *_: None)
    listener = InviteListener(SlowToOpen(), "home", new_invite((), bytes(32)), leader)
    async with running(listener.run((), online=False)):
        assert await mdns.opened_on.get() == HOME
