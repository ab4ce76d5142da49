"""Calls to 50 friends, most of them offline, through an endpoint that only answers or rings."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

from dicepeer.net.dialler import Dialler
from dicepeer.wire.address import Address
from dicepeer.wire.reach import Needs
from tests.app.virtual_time import in_virtual_time

FRIENDS = [Address(bytes([n]) * 32, (), "https://last.example") for n in range(1, 51)]
HOUR = 3600


class Exchange:
    address = Address(bytes(32))

    def __init__(self, at_last_relay=(), moved=()):
        self.linked, self.calls, self.searching, self.most_searching = set(), Counter(), 0, 0
        self._at_last_relay, self._moved = at_last_relay, moved

    async def dial(self, address, *, lan_only, search):
        self.calls["searches" if search else "brief calls"] += 1
        self.searching += search
        self.most_searching = max(self.most_searching, self.searching)
        try:
            answers = address in self._at_last_relay or (search and address in self._moved)
            await asyncio.sleep(0.2 if answers else HOUR)
        finally:
            self.searching -= search
        return address.key

    async def take_up(self, key):
        self.linked.add(key)


@asynccontextmanager
async def calling(exchange, friends=FRIENDS):
    async with asyncio.TaskGroup() as tasks:
        dialler = Dialler(exchange, tasks, lambda at: at, exchange.linked, exchange.take_up)
        dialler.serve([Needs(online=True, call=tuple(friends))])
        yield
        dialler.serve([])


@in_virtual_time
async def test_those_who_are_offline_hold_up_no_friend_for_long(street):
    online = FRIENDS[::5]
    async with calling(exchange := Exchange(at_last_relay=online)):
        await asyncio.sleep(5)
        assert exchange.linked == {friend.key for friend in online}


@in_virtual_time
async def test_a_friend_who_has_changed_relay_is_found_by_a_few_searches_at_a_time(street):
    async with calling(exchange := Exchange(moved=FRIENDS[-1:])):
        await asyncio.sleep(180)
        assert (exchange.linked, exchange.most_searching) == ({FRIENDS[-1].key}, 3)


@in_virtual_time
async def test_one_of_a_few_friends_is_searched_for_at_once(street):
    async with calling(exchange := Exchange(moved=FRIENDS[2:3]), FRIENDS[:3]):
        await asyncio.sleep(1)
        assert exchange.linked == {FRIENDS[2].key}


@in_virtual_time
async def test_the_hourly_call_is_no_search(street):
    async with calling(exchange := Exchange()):
        await asyncio.sleep(HOUR / 2)
        exchange.calls.clear()
        await asyncio.sleep(HOUR)
        assert exchange.calls == {"brief calls": len(FRIENDS)}
