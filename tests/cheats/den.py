"""One honest app at a table of dishonest ones, on the in-memory network and a virtual clock.

The gang's apps play honestly until the moment to strike. From then on they are gagged, and a case
signs and sends whatever it likes in their names, over their real links.
"""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from dicepeer import games
from dicepeer.app.record_files import judge
from dicepeer.bots.levels import Level
from dicepeer.protocol import messages as m
from dicepeer.protocol.findings import Finding
from dicepeer.session.commands import StartGame
from dicepeer.wire.match_frames import Messages, Status
from tests.app.street import Street, comes
from tests.app.virtual_time import VirtualLoop

CHEAT = 0
"""The host, to show that a host has no power over the game. The honest app is the last."""


class NoChance(Exception):
    """In this game the cheat was never asked for that kind of message."""


class Den:
    def __init__(self, rooms):
        *self.gang, self.honest = rooms
        self.gagged, self.held = False, None
        self._wanted, self._early = None, []
        for app, room in enumerate(self.gang):
            room.intercept(partial(self._intercept, app))

    @property
    def ledger(self):
        return self.honest.ledger

    @property
    def log(self):
        return self.honest.ledger.log

    def _intercept(self, app, send, onward):
        """Only an app's own messages go out, so that the one held back cannot come by another."""
        if not isinstance(send.frame, Messages | Status):
            onward(send)  # or they could not rejoin, once a forgery has cost them the link
            return
        if self._wanted is None and isinstance(send.frame, Messages):
            self._early.append((app, send, onward))
        if self.gagged or (self._wanted is None and isinstance(send.frame, Messages)):
            return
        if isinstance(frame := send.frame, Messages):
            own = [signed for signed in frame.messages if signed.message.app == app]
            wanted = [s for s in own if app == CHEAT and self._wanted(s.message)]
            if wanted:
                self.held, self.gagged = wanted[0], True
                own = own[: own.index(self.held)]
                self.gang[CHEAT].changed.emit()
            send = replace(send, frame=replace(frame, messages=tuple(own)))
        onward(send)

    async def start(self):
        """Begins the game, and keeps back the gang's first messages until a case is ready."""
        await self.gang[CHEAT].do(StartGame())
        for room in (*self.gang, self.honest):
            await comes(room, lambda room=room: room.match)

    async def hold(self, wanted):
        """Plays on until the cheat has signed such a message, which is kept back and returned."""
        self._wanted = wanted
        while self._early:
            self._intercept(*self._early.pop(0))
        await comes(self.gang[CHEAT], lambda: self.held or self.gang[CHEAT].match.verdict, 600)
        if self.held is None:
            raise NoChance
        await self.level()
        return self.held

    async def level(self):
        """Hands over all that the gang had honestly signed before the message held back."""
        journal = self.gang[CHEAT].ledger.journal
        await self.send(*journal[: journal.index(self.held)])

    async def send(self, *signed):
        """Waits for the honest app to answer, and for the link if this costs it."""
        self.gang[CHEAT].send(Messages(signed), self.honest.key)
        await asyncio.sleep(3)

    def sign(self, message, by=None, **changes):
        message = replace(message, **changes)
        return m.sign(message, self.gang[message.app if by is None else by].app.profile.identity)

    def say(self, body, app=CHEAT):
        """On the honest app's log as it stands."""
        return self.sign(m.Message(self.log.table, self.log.number, self.log.head, app, body))

    def insider(self, app=CHEAT):
        return self.gang[app].machine.room.match._player.insider

    def note(self, app):
        spoken = self.ledger.last_spoken.get(app)
        votes = tuple(m.message_hash(vote.message) for vote in self.ledger.ballots.drops_by(app))
        return self.say(m.Note(spoken.message.step if spoken else -1, votes), app)

    async def leave(self, reveal=lambda true: true):
        """The gang resigns. `reveal` may falsify the cheat's, or give None to withhold it."""
        apps = range(len(self.gang))
        await self.send(*(self.note(app) for app in apps if app not in self.ledger.notes))
        reveals = {app: self.insider(app).reveal() for app in apps}
        reveals[CHEAT] = reveal(reveals[CHEAT])
        if self.log.over:
            owed = [app for app in apps if reveals[app] and app not in self.ledger.reveals]
            await self.send(*(self.say(reveals[app], app) for app in owed))

    def expect(self, finding, step=None):
        """Of the honest app's own record, as anyone would judge it."""
        verdict = judge(self.honest.table.record())
        assert verdict.finding is finding, str(verdict.reason)
        assert self.honest.match.verdict is None or self.honest.match.verdict.finding is finding
        if finding is Finding.CHEATED:
            assert (verdict.fault.app, verdict.fault.step) == (CHEAT, step), str(verdict.reason)
        assert self.honest.match.seat not in (verdict.culprit or ())


def run_case(case, game_id, *arguments, apps=None):
    """Tries a few seeded games, until one gives the cheat its chance."""

    async def play(folder):
        async with AsyncExitStack() as stack:
            street, count = Street(folder, stack), apps or max(2, games.about(game_id).seats[0])
            host = await street.host(game_id, [None] * (count - 1), Level.RANDOM)
            guests = [await street.guest(host, f"App {n}", Level.RANDOM) for n in range(1, count)]
            den = Den([host, *guests])
            await den.start()
            await case(den, *arguments)

    for seed in range(20):
        random = Random(seed)
        with (
            patch("secrets.token_bytes", random.randbytes),
            patch("secrets.randbits", random.getrandbits),
            tempfile.TemporaryDirectory() as folder,
            asyncio.Runner(loop_factory=lambda random=random: VirtualLoop(random)) as runner,
        ):
            try:
                return runner.run(play(Path(folder)))
            except NoChance:
                continue
    raise NoChance
