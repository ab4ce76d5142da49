"""Tables on a virtual clock that wait for a person, and ways to hold them up."""

import asyncio
from dataclasses import replace


async def waiting(street, apps, limit, game="waterdice", **options):
    """A table that waits for one person. They come first."""
    host = await street.host(game, [None] * (apps - 1), None, **options)
    host.arrange(replace(host.lobby, time_limit=limit))
    rooms = [host] + [await street.guest(host, f"Guest {n}", None) for n in range(1, apps)]
    host.start()
    await asyncio.sleep(1)
    return sorted(rooms, key=lambda room: room.match.seat)


def cut_off(street, room, others):
    for other in others:
        street.network.part(room.key, other.key)


def all_step_away(*rooms):
    for room in rooms:
        room.match.step_away(True)
