"""The players of the fault simulation, with their copies of a profile and the apps on those."""

import asyncio
import shutil
from collections import namedtuple
from contextlib import closing

from dicepeer.bots.levels import Level
from dicepeer.protocol.copies import copy_of
from dicepeer.protocol.findings import Finding
from dicepeer.store.profile import Profile
from dicepeer.store.wallet import FULL
from dicepeer.table.club import Club
from dicepeer.table.game_frames import Messages, Status
from dicepeer.table.history import resume
from dicepeer.table.live_copy import CopyState
from dicepeer.table.thinking import Thinker
from tests.table.virtual_time import Crash

Signer = namedtuple("Signer", "app copy")
PATIENCE = 200
"""Virtual seconds after which a player closes a stalled game that cannot be claimed."""


class Run:
    """An app, from its start until it is stopped or dies."""

    def __init__(self, person, room):
        self.person, self.room, self.match, self.app = person, room, room.match, room.match.app
        self.alive, self.stopping, self._stopped = True, False, None
        self._world, self._send, tables = person.world, room.send, room.club.profile.tables
        self._save = type(tables).save.__get__(tables)
        tables.save = self._unsafe_save
        room.send = lambda frame, *keys: [self._unreliable(key, frame) for key in keys]
        room.changed.connect(self._watch)

    def _unreliable(self, key, frame):
        world, random = self._world, self._world.random
        if isinstance(frame, Messages):
            world.witness(self.person.signer(self), frame.messages)
        if not (world.stormy and isinstance(frame, Messages | Status)):
            return self._deliver(key, frame)
        for _ in range(random.choices((0, 1, 2), (1, 10, 1))[0]):
            asyncio.get_running_loop().call_later(random.expovariate(2), self._deliver, key, frame)
        return None

    def _deliver(self, key, frame):
        if self.alive:
            self._send(frame, key)

    def _unsafe_save(self, *arguments):
        self._maybe_crash("before a write")
        self._save(*arguments)
        self.person.note_saved(self)
        self._world.check_coins()
        self._maybe_crash("after a write")

    def _maybe_crash(self, when):
        world = self._world
        if self.alive and not self.stopping and world.stormy and world.random.random() < 0.015:
            self.person.crash(self, when)
        if not self.alive:
            raise Crash

    def _watch(self):
        match = self.match
        self.person.heads.update(enumerate(match.log.heads[1 : len(match.steps) + 1]))
        if match._ledger.proofs or (match.verdict and match.verdict.fault):
            faults = [proof.fault for proof in match._ledger.proofs.values()]
            self._world.wrongs.append(
                f"app {self.app} names a cheat: {faults or match.verdict.fault}"
            )
        if match.replaced and not self.stopping:
            self._world.seen["copies replaced"] += 1
            self.stopping = True
            self._world.spawn(self.stop())

    async def stop(self, *, keep=True):
        self.stopping = True
        self._stopped = self._stopped or asyncio.ensure_future(self._stop(keep))
        await self._stopped

    async def _stop(self, keep):
        if not self.alive:
            await self.match.close()
            self.room.match = None  # or closing would file it
        await self.room.close(keep=keep)
        self.alive = False
        self.person.runs.remove(self)


class Person:
    def __init__(self, world, room):
        self.world, self.key, self.table = world, room.key, room.match.log.table
        self.heads, self.gone, self.has_copies = set(), None, False
        self._live, self._live_copy = room.club, None
        """The profile that was last the live copy. Its wallet is the one that counts."""
        self._clubs, self._backups = [room.club], []
        self._restarts, self._back = 0, False
        self.runs = [Run(self, room)]
        self.match = room.match

    def __str__(self):
        states = [
            f"{run.match._copy.state.name} at step {run.match.log.number}, awaiting "
            f"{set(run.match.awaited_to_resume)}, {run.match.verdict and run.match.verdict.reason}"
            for run in self.runs
        ]
        return f"app {self.match.app}: {self.gone or ''} {states}"

    @property
    def balance(self):
        return self._live.profile.wallet.balance

    @property
    def done(self):
        """They have gone, or have seen the end."""
        return not self._restarts and all(run.match.verdict for run in self.runs)

    @property
    def verified(self):
        self.match = self.runs[-1].match if self.runs else self.match
        verdict = self.match.verdict
        revealed = len(self.match._ledger.reveals) == len(self.world.people)
        return revealed and self.match.saved and verdict and verdict.finding is Finding.VERIFIED

    def signer(self, run):
        return Signer(run.app, copy_of(run.app, run.match._copy.copies))

    def note_saved(self, run):
        copy = copy_of(run.app, run.match._copy.copies)
        latest = self._live_copy is None or (copy is not None and copy >= self._live_copy)
        if run.match._copy.state is CopyState.LIVE and latest:
            self._live, self._live_copy = run.room.club, copy

    async def act(self, act):
        running = [run for run in self.runs if run.alive and not run.stopping]
        if self.gone or not running:
            return
        run, world = running[-1], self.world
        world.seen[act] += 1
        match act:
            case "crash":
                self.crash(run, "at any moment")
            case "pause":
                self._restart(run, run.room.club)
            case "back up":
                self._backups.append(self._copy_of(run.room.club.profile.folder))
            case "restore":
                self._restart(run, self._another_copy())
            case "open another copy":
                self._start(self._another_copy())
            case "resign":
                run.match.resign()
                if world.random.random() < 0.5:
                    await self._leave("resigned", run, keep=False)
            case "close":
                await self._close(run)
            case "vanish":
                for each in self.runs:
                    each.alive = False
                await self._leave("vanished", run, keep=True)

    async def cope(self, waited):
        """Does what a player would about a game that has stalled."""
        for run in [*self.runs]:
            if run.stopping or self._back:
                continue
            if run.match.can_drop:
                run.match.drop_overdue()
            elif run.match.can_claim:
                self.world.seen["claims"] += 1
                run.stopping = True
                await run.match.claim()
                await self._leave("claimed", run, keep=True)
            elif waited > PATIENCE and not run.match.verdict:
                await self._close(run)
        if self._back and not self.runs:  # it met a later copy's announcement on its way back
            self._start(self._live)

    async def come_back(self):
        self.gone, self._back = None, True
        if not self.runs:
            self._start(self.world.random.choice(self._clubs))

    def check_settled(self):
        """Judged by the rules' own scores, and by the rules' own account of leaving."""
        match, balance = self.match, self.balance
        if self.gone == "vanished" or match._club is not self._live or match.log.runner is None:
            return
        assert balance.held == 0, f"coins stay set aside: {self}"
        seat, runner = match.seat, match.log.runner
        if not match.log.chairs[seat].stake:
            return
        gain = balance.coins - FULL
        if any(match.log.states[step + 1] is None for step in match.log.removed.values()):
            return  # someone left before the first ante, and is not shown to have paid it
        if self._back:
            assert gain == runner.scores[seat], f"a finisher was not paid: {self}"
        elif not match.log.over:
            rest = runner.in_play - {seat}
            left = runner.leave([seat]) if seat in runner.in_play else runner
            if len(left.in_play) > 1 and not left.over:
                left = left.leave(sorted(left.in_play)[1:])
            assert not rest or gain <= min(0, left.scores[seat]), f"leaving paid: {self}"

    def crash(self, run, when):
        run.alive = False
        self.world.seen[f"crashes {when}"] += 1
        self._restart(run, run.room.club)

    def _restart(self, run, club):
        async def restart():
            await run.stop()
            await asyncio.sleep(self.world.random.choice((0.1, 3, 3, 45)))
            self._restarts -= 1
            if not self.gone and all(each.room.club is not club for each in self.runs):
                self._start(club)

        self._restarts += 1
        run.stopping = True
        self.world.spawn(restart())

    def _start(self, club):
        room = self.world.street.keep(resume(club, self.table, Level.RANDOM))
        self.runs.append(Run(self, room))
        self.match = room.match

    async def _close(self, run):
        resigns = run.match.closing_resigns
        run.stopping = True
        if not resigns:
            await run.match.give_up()
        await self._leave("closed", run, keep=not resigns)

    async def _leave(self, how, run, *, keep):
        self.gone, self.match = how, run.match
        for each in self.runs:
            each.stopping = True
        for each in [*self.runs]:
            await each.stop(keep=keep or each is not run)

    def _another_copy(self):
        """A backup, or a copy that has been played from before and is not open now."""
        self.has_copies, random = True, self.world.random
        idle = [club for club in self._clubs if all(run.room.club is not club for run in self.runs)]
        if idle and random.random() < 0.5:
            return random.choice(idle)
        profile = Profile(self._copy_of(random.choice(self._backups)))
        street = self.world.street
        street._stack.enter_context(closing(profile))
        self._clubs.append(club := Club(profile, street.network, Thinker(apart=False)))
        street._stack.push_async_callback(club.close)
        return club

    def _copy_of(self, folder):
        taken = len([*folder.parent.iterdir()])
        return shutil.copytree(folder, folder.with_name(f"copy-{taken}"))
