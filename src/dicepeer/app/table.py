"""Runs one room's machine: one task takes each event in turn, and performs its effects in order.

Any unexpected error, here or in a listener, fails the table. It is then shown as failed, sends
nothing more, and can be resumed from what is on disk.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from dicepeer.app.bot_pool import BotPool
from dicepeer.app.signals import Signal
from dicepeer.net.doctor import NO_NETWORK, why_no_relay
from dicepeer.net.listeners import InviteListener, Leader
from dicepeer.net.peers import PeerPool
from dicepeer.net.transport import Disconnected, Network
from dicepeer.protocol.audit import audit
from dicepeer.protocol.record import write_record
from dicepeer.rules.errors import Illegal
from dicepeer.session import effects as fx
from dicepeer.session import events as ev
from dicepeer.session.commands import Command, NotNow
from dicepeer.session.room import RoomMachine
from dicepeer.session.state import RoomPhase
from dicepeer.store.database import StorageError
from dicepeer.store.matches import save_match
from dicepeer.store.profile import Profile
from dicepeer.store.rooms import save_room
from dicepeer.wire.frames import Envelope, Refusal, Unexpected
from dicepeer.wire.invites import Invite
from dicepeer.wire.members import Member

BACKLOG = 64
"""Frames that may wait to be handled. Beyond that, their links are read more slowly."""

_log = logging.getLogger(__name__)

Outcome = asyncio.Future[Illegal | None]


@dataclass(frozen=True, slots=True)
class Services:
    """What the tables of one app share."""

    profile: Profile
    network: Network
    pool: PeerPool
    bots: BotPool
    recall: Callable[[bytes], ev.Recalled]
    note_own_invite: Callable[[Invite], None]


class Table:
    def __init__(self, machine: RoomMachine, services: Services) -> None:
        self.state = machine.state
        self.changed: Signal[[]] = Signal()
        self.said: Signal[[Member, str]] = Signal()
        self.nudged: Signal[[str]] = Signal()
        self.machine, self._services = machine, services
        self._loop = asyncio.get_running_loop()
        self._queue: deque[tuple[ev.Event | Command, Outcome | None]] = deque()
        self._obeyed: list[Outcome] = []
        """These are settled once the state shows what their commands did."""
        self._woken, self._drained = asyncio.Event(), asyncio.Event()
        self._alarm: asyncio.Handle | None = None
        self._alarm_at: float | None = None
        self._due = 0.0
        self._balance = services.profile.wallet.balance_for(machine.id)
        self._listening: tuple[Invite, asyncio.Task[None]] | None = None
        self._thinking: set[asyncio.Task[None]] = set()
        self._woken.set()
        self.task = asyncio.create_task(self._run())

    def submit(self, command: Command) -> Outcome:
        """Queues a command. The outcome is its refusal, or None once the state shows its effect."""
        outcome: Outcome = self._loop.create_future()
        if self.state.stopped:
            outcome.set_result(NotNow())
        else:
            self._queue.append((command, outcome))
            self.wake()
        return outcome

    def notify(self, event: ev.Event) -> None:
        self._queue.append((event, None))
        self.wake()

    async def deliver(self, event: ev.Received) -> None:
        self.notify(event)
        while len(self._queue) > BACKLOG and not self.task.done():
            self._drained.clear()
            await self._drained.wait()

    def wake(self) -> None:
        self._woken.set()

    async def stopped(self) -> None:
        """Waits until the table has closed or failed, and has let go of all that it used."""
        await asyncio.wait([self.task])

    def record(self) -> bytes:
        assert self.machine.room.match is not None, "no game has begun here"
        return write_record(self.machine.room.match.ledger)

    # Taking events

    async def _run(self) -> None:
        try:
            async with asyncio.TaskGroup() as self._helpers:
                while not self.state.stopped:
                    await self._handle_queue()
                self._release_all()
        except Exception:
            _log.exception("a table failed")
            self._fail()
        finally:
            self._release_all()
            self._drained.set()
            for outcome in (*self._obeyed, *(outcome for _, outcome in self._queue if outcome)):
                _settle(outcome, None if outcome in self._obeyed else NotNow())

    async def _handle_queue(self) -> None:
        """Handles all that is waiting, and then lets the machine act on it, with one save."""
        await self._woken.wait()
        self._woken.clear()
        for _ in range(len(self._queue)):
            event, outcome = self._queue.popleft()
            try:
                await self._handle(event)
            except Illegal as refusal:
                if outcome is None:
                    raise
                _settle(outcome, refusal)
            else:
                self._obeyed += [outcome] if outcome else []
            await asyncio.sleep(0)  # a long catch-up must not hold up the window
        self._drained.set()
        while await self._handle(ev.Idle()):
            pass
        while self._obeyed:
            _settle(self._obeyed.pop(0), None)

    async def _handle(self, event: ev.Event | Command) -> bool:
        """Performs an event's effects, and says whether any of them was answered."""
        if isinstance(event, ev.Received) and isinstance(event.frame, Unexpected):
            _log.info("a peer refused %.40r, being %.40r", event.frame.frame, event.frame.state)
        answered = False
        # Nothing is awaited between here and `Reserve`, so no other table can take these coins.
        balance = self._services.profile.wallet.balance_for(self.machine.id)
        news = [ev.WalletChanged(balance)] if balance != self._balance else []
        self._balance = balance
        for each in (*news, event):
            for effect in self.machine.handle(each, max(self._loop.time(), self._due)):
                if isinstance(effect, fx.Request):
                    await self._handle(await self._answer(effect))
                    answered = True
                else:
                    self._perform(effect)
        return answered

    # Performing effects

    async def _answer(self, request: fx.Request) -> ev.Answer:
        network, pool = self._services.network, self._services.pool
        match request:
            case fx.SaveRoom() | fx.SaveMatch():
                try:
                    await asyncio.to_thread(self._save, request)
                except StorageError as error:
                    return ev.SaveFailed(error.reason)
                return ev.Saved()
            case fx.Audit(ledger):
                return ev.Audited(await asyncio.to_thread(audit, ledger))
            case fx.Recall(room):
                return self._services.recall(room)
            case fx.FindListener(invite):
                return ev.ListenerFound((await asyncio.to_thread(invite.listener)).key)
            case fx.Diagnose():
                no_relay = why_no_relay(network, pool.endpoint) if pool.endpoint else NO_NETWORK
                return ev.Diagnosed(None if network.is_connected() else NO_NETWORK, no_relay)

    def _save(self, save: fx.SaveRoom | fx.SaveMatch) -> None:
        profile, room = self._services.profile, self.machine.id
        if isinstance(save, fx.SaveRoom):
            save_room(profile, save.room, is_open=save.is_open)
        else:
            save_match(profile, room, save.changes, save.written, save.account, save.reserved)

    def _perform(self, action: fx.Action) -> None:
        services = self._services
        match action:
            case fx.Send():
                self._send(action)
            case fx.Disconnect(key):
                services.pool.disconnect(key)
            case fx.UseNetwork(needs):
                services.pool.need(self, needs)
            case fx.ListenForInvite():
                self._listen_for(action)
            case fx.Reserve(coins):
                services.profile.wallet.reserve(self.machine.id, coins)
            case fx.Think():
                self._thinking.add(task := self._helpers.create_task(self._think(action)))
                task.add_done_callback(self._thinking.discard)
            case fx.ShowChat(speaker, text):
                self.said.emit(speaker, text)
            case fx.ShowNudge(name):
                self.nudged.emit(name)
            case fx.Publish(state) if state != self.state:
                self.state = state
                self.changed.emit()
            case fx.WakeAt(time):
                self._set_alarm(time)

    def _send(self, send: fx.Send) -> None:
        room = self.machine.id if send.room is None else send.room
        self._services.pool.send(Envelope(room, send.frame), *send.keys)
        if isinstance(send.frame, Refusal):
            for key in send.keys:
                self._services.pool.turn_away(key)

    def _set_alarm(self, time: float | None) -> None:
        if time != self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_at = time
            self._alarm = None if time is None else self._loop.call_at(time, self._on_alarm, time)

    def _on_alarm(self, time: float) -> None:
        self._alarm_at, self._due = None, max(self._due, time)  # a loop may call a little early
        self.wake()

    async def _think(self, think: fx.Think) -> None:
        bots, runner = self._services.bots, think.runner
        move = await bots.think(think.rulebook, think.level, runner, think.seat)
        self.notify(ev.BotMoved(think.table, think.seat, runner.position, move))

    def _listen_for(self, wanted: fx.ListenForInvite | None) -> None:
        invite = wanted and wanted.invite
        if self._listening and self._listening[0] != invite:
            self._listening[1].cancel()
            self._listening = None
        if wanted and invite and self._listening is None:
            self._listening = invite, self._helpers.create_task(self._listen(invite, wanted))

    async def _listen(self, invite: Invite, how: fx.ListenForInvite) -> None:
        services = self._services
        services.note_own_invite(invite)
        leader = Leader(
            lambda: self.machine.room.network.address,
            partial(self.notify, ev.InviteOpened(invite)),
            lambda key, reason: self.notify(ev.VersionMismatch(key, reason)),
        )
        interface = services.profile.settings.interface
        try:
            listener = InviteListener(services.network, interface, invite, leader)
            await listener.run(how.relays, online=how.online)
        except Disconnected as failure:
            self.notify(ev.InviteFailed(invite, failure.reason))

    # Stopping

    def _fail(self) -> None:
        self._send(self.machine.goodbye(returning=True))
        match = self.state.match and replace(self.state.match, to_move=(), to_throw=None)
        self.state = replace(self.state, phase=RoomPhase.FAILED, match=match, advert=None)
        try:
            self.changed.emit()
        except Exception:
            _log.exception("a listener failed to show that its table has")

    def _release_all(self) -> None:
        self._set_alarm(None)
        self._listen_for(None)
        for task in self._thinking:
            task.cancel()
        self._services.pool.need(self, None)
        self._services.profile.wallet.reserve(self.machine.id, 0)


def _settle(outcome: Outcome, refusal: Illegal | None) -> None:
    if not outcome.done():
        outcome.set_result(refusal)
