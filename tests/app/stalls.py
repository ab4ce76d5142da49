"""Tables on a virtual clock that wait for a person, and ways to hold them up."""

import asyncio

from dicepeer.session.commands import Close, StartGame, StepAway
from tests.app.street import comes


async def waiting(street, apps, limit, game="waterdice", **options):
    """A table that waits for one person. They come first."""
    host = await street.host(game, [None] * (apps - 1), None, **options)
    await host.arrange(time_limit=limit)
    rooms = [host] + [await street.guest(host, f"Guest {n}", None) for n in range(1, apps)]
    await host.do(StartGame())
    await asyncio.sleep(1)
    return sorted(rooms, key=lambda room: room.match.seat)


def cut_off(street, room, others):
    for other in others:
        street.network.part(room.key, other.key)


def all_step_away(*rooms):
    for room in rooms:
        room.tell(StepAway(True))


async def stall_and_close(room, rival):
    """Files a game as incomplete, which takes a rival who is not there."""
    await rival.close(keep=True)
    await comes(room, lambda: room.missing)
    await room.do(Close())
    await room.table.stopped()
