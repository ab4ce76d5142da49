"""Apps on the in-memory network."""

import asyncio
import os
from contextlib import closing
from dataclasses import replace

from dicepeer.app.app import App
from dicepeer.app.bot_pool import BotPool
from dicepeer.app.signals import until
from dicepeer.bots.levels import Level
from dicepeer.net.link import Link
from dicepeer.net.transport import Disconnected
from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.findings import Finding
from dicepeer.session.commands import (
    Arrange,
    Leave,
    MakeInvite,
    Move,
    Pause,
    Resign,
    StartGame,
    Throw,
)
from dicepeer.session.timeouts import GRACE
from dicepeer.store.profile import Profile
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.chat_frames import ChatLine
from dicepeer.wire.frames import Envelope
from tests.memory_network import MemoryNetwork

PATIENCE = 30


class Room:
    """One app's table. The fields of its latest state are read as its own."""

    def __init__(self, app, table):
        self.app, self.table, self.machine = app, table, table.machine
        self.live = LiveMatch(self)
        self.changed, self.said, self.tell = table.changed, table.said, table.submit

    def __getattr__(self, name):
        return getattr(self.table.state, name)

    @property
    def listing(self):
        """What the LAN would show of it, were it listed."""
        return Advert(Address(self.key), room=self.id)

    @property
    def ledger(self):
        return self.machine.room.match.ledger

    async def do(self, command):
        if refusal := await self.table.submit(command):
            raise refusal

    async def arrange(self, **changes):
        await self.do(Arrange(lambda lobby: replace(lobby, **changes)))

    async def move(self, move):
        await self.do(Move(self.match.to_move[0], self.match.runner.position, [move]))

    async def make_invite(self):
        await self.do(MakeInvite())
        await comes(self, lambda: self.invite)
        return self.invite

    async def close(self, *, keep=False):
        self.table.submit(Pause() if keep else Leave())
        await self.table.stopped()

    def run_out_of_time(self):
        """Ends the time that the awaited have, so that no test need wait for it."""
        self.machine.room.match._time.timer._allowance = -GRACE
        self.table.wake()

    def send(self, frame, *keys):
        """Sends a frame of a test's own making, past any `intercept`."""
        self.app.tables.pool.send(Envelope(self.id, frame), *keys)

    def remark(self, text):
        return ChatLine(self.key, self.app.name, 0, text).signed(self.app.profile.identity, self.id)

    def intercept(self, carry):
        """Hands all that it sends to `carry(send, onward)`, which may pass it on."""
        onward = self.table._send
        self.table._send = lambda send: carry(send, onward)


class LiveMatch:
    """A room's match as it stands at each moment, to be played from behind a window's back."""

    def __init__(self, room):
        self._room = room

    def __getattr__(self, name):
        return getattr(self._room.match, name)

    @property
    def busy(self):
        """Its table has something in hand, or a bot is thinking."""
        woken = self._room.table._woken
        return woken.is_set() or not woken._waiters or self.bots_thinking

    def move(self, seat, position, moves):
        self._room.tell(Move(seat, position, moves))

    def fall_silent(self):
        self._room.intercept(lambda send, onward: None)

    def throw(self):
        self._room.tell(Throw())

    def resign(self):
        self._room.tell(Resign())


async def kill(app):
    """Stops an app as a crash would: it says goodbye to nobody, and saves nothing more."""
    tasks = [*(table.task for table in app.running), *filter(None, [app.tables.pool._task])]
    app.tables.correspondence.stop()
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    await app.presence.close()
    await app.lan.close()


async def comes(room, holds, patience=PATIENCE):
    assert await until(room.changed, holds, patience)


async def verified(*rooms):
    for room in rooms:
        await comes(
            room,
            lambda r=room: (
                r.match and r.match.verdict and r.match.verdict.finding is Finding.VERIFIED
            ),
        )
    assert len({room.match.head for room in rooms}) == 1


class Street:
    """Any number of apps that can reach each other. All are closed with the stack."""

    def __init__(self, folder, stack, network=None):
        self.network = network or MemoryNetwork()
        self._folder, self._stack, self._count = folder, stack, 0

    async def app(self, name="Owl", emblem="owl", folder=None):
        self._count += 1
        profile = Profile(folder or self._folder / f"app-{self._count}")
        self._stack.enter_context(closing(profile)).change(name=name, emblem=emblem)
        return self.start(profile)

    def start(self, profile):
        app = App(profile, self.network, BotPool(apart=False))
        self._stack.push_async_callback(app.close)
        app.advertise()
        return app

    async def restart(self, app):
        await kill(app)
        return self.start(app.profile)

    def open(self, app, game, others, options=None, auto=None):
        return Room(app, app.tables.host(game, others, options or {}, auto))

    def join(self, app, way_in, auto=None, *, watching=False):
        return Room(app, app.tables.join(way_in, auto, watching=watching))

    def resume(self, app, match, auto=None):
        return Room(app, app.tables.resume(app.profile.history.entry(match).room, match, auto))

    async def host(
        self, game="waterdice", others=(None,), auto=Level.NORMAL, name="Host", **options
    ):
        host = self.open(await self.app(name), game, others, options, auto)
        await comes(host, lambda: host.listening or not host.lobby.free)
        return host

    async def knock(self, host, name="Guest", auto=Level.NORMAL, emblem="heron"):
        guest = self.join(await self.app(name, emblem), host.listing, auto)
        await comes(guest, lambda: guest.lobby or guest.stopped)
        return guest

    async def guest(self, host, name="Guest", auto=Level.NORMAL, emblem="heron"):
        """Seated and ready."""
        guest = await self.knock(host, name, auto, emblem)
        await is_ready(guest, host)
        return guest

    async def table(self, game="waterdice", apps=2, auto=Level.NORMAL, **options):
        """A game that has begun. The host is first."""
        host = await self.host(game, [None] * (apps - 1), auto, **options)
        guests = [await self.guest(host, f"Guest {n}", auto) for n in range(1, apps)]
        await host.do(StartGame())
        for guest in guests:
            await comes(guest, lambda guest=guest: guest.match)
        return host, *guests

    async def bare_link(self, host):
        """A connection on which a test writes the frames itself."""
        endpoint = await self.network.bind(Identity(os.urandom(32)))
        link = Link(await endpoint.dial(Address(host.key)))
        self._stack.push_async_callback(link.close)
        return link


async def is_ready(guest, host):
    await comes(host, lambda: (member := host.lobby.member(guest.key)) and member.nonce)


async def frames_until_closed(link):
    frames = []
    async with asyncio.timeout(PATIENCE):
        try:
            while True:
                frames.append(await link.receive())
        except Disconnected:
            return frames
