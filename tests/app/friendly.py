"""Makes friends of apps on the in-memory network."""

import asyncio

from dicepeer.app.friend_lookup import find_person


async def eventually(holds, seconds=30):
    async with asyncio.timeout(seconds):
        while not holds():  # noqa: ASYNC110 (several apps have no one event to wait on)
            await asyncio.sleep(seconds / 3000)


async def online(street, name, emblem="heron", *, far=True):
    """An app as its window starts it. Unless `far`, it is on the LAN."""
    app = await street.app(name, emblem)
    if far:
        street.network.far_away.add(app.key)
    app.appear()
    return app


def ask(app, other):
    app.friends.ask(find_person(app.friends, other.key.hex()))


def relation(app, other):
    contact = app.friends.get(other.key)
    return contact and contact.relation


async def sees(app, other, seconds=30):
    await eventually(lambda: other.key in app.presence.online, seconds)


async def befriend(one, other):
    ask(one, other)
    ask(other, one)
    await sees(one, other)
    await sees(other, one)
