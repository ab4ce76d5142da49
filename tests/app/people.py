"""The players of the fault simulation, with their copies of a profile and the apps on those."""

import asyncio
import shutil
from collections import namedtuple
from contextlib import closing

from dicepeer.bots.levels import Level
from dicepeer.career.coins import FULL
from dicepeer.protocol.copies import copy_of
from dicepeer.protocol.findings import Finding
from dicepeer.session.commands import Claim, Close, DropOverdue, Leave, Pause, Resign
from dicepeer.session.state import MatchPhase
from dicepeer.store.profile import Profile
from dicepeer.wire.match_frames import Messages, Status
from tests.app.street import Room, kill
from tests.app.virtual_time import Crash

Signer = namedtuple("Signer", "app copy")
PATIENCE = 200
"""Virtual seconds after which a player closes a stalled game that cannot be claimed."""


class Run:
    """An app, from its start until it is stopped or dies."""

    def __init__(self, person, room):
        self.person, self.room, self.profile = person, room, room.app.profile
        self.alive, self.stopping, self._stopped = True, False, None
        self._world, self._save = person.world, room.table._save
        room.table._save = self._unsafe_save
        room.intercept(self._unreliable)
        room.changed.connect(self._watch)

    @property
    def match(self):
        return self.room.match

    def _unreliable(self, send, onward):
        world, random = self._world, self._world.random
        if isinstance(send.frame, Messages):
            # Until it is live, the copy that a run lists is another, whose versions may differ.
            copy = self._copy_now() if self.room.machine.room.match._copy.live else self
            world.witness(Signer(self.room.ledger.own, copy), send.frame.messages)

        def deliver(key):
            if self.alive:
                onward(type(send)(send.frame, (key,), send.room))

        for key in send.keys:
            if not (world.stormy and world.lossy and isinstance(send.frame, Messages | Status)):
                deliver(key)
                continue
            for _ in range(random.choices((0, 1, 2), (1, 10, 1))[0]):
                asyncio.get_running_loop().call_later(random.expovariate(2), deliver, key)

    def _copy_now(self):
        match = self.room.machine.room.match
        return copy_of(match.app, match._copy.copies)

    def _unsafe_save(self, save):
        self._maybe_crash("before a write")
        self._save(save)
        if (match := self.room.machine.room.match) and match._copy.live:
            self.person.note_saved(self.profile, self._copy_now())
        self._world.check_coins()
        self._maybe_crash("after a write")

    def _maybe_crash(self, when):
        world = self._world
        risk = world.risk_in_play if self.room.playing else world.risk_between_games
        if self.alive and not self.stopping and world.stormy and world.random.random() < risk:
            self.person.crash(self, when)
        if not self.alive:
            raise Crash

    def _watch(self):
        if (match := self.match) is None:
            return
        self.person.heads.update(enumerate(match.log.heads[1 : len(match.steps) + 1]))
        if self.room.ledger.proofs or (match.verdict and match.verdict.fault):
            faults = [proof.fault for proof in self.room.ledger.proofs.values()]
            self._world.wrongs.append(
                f"app {match.app} names a cheat: {faults or match.verdict.fault}"
            )
        if match.phase is MatchPhase.REPLACED and not self.stopping:
            self._world.seen["copies replaced"] += 1
            self.stopping = True
            self._world.spawn(self.stop())

    async def stop(self, command=None):
        self.stopping = True
        self._stopped = self._stopped or asyncio.ensure_future(self._stop(command or Pause()))
        await self._stopped

    async def _stop(self, command):
        if self.alive:
            self.room.tell(command)
            await self.room.app.close()
        else:
            await kill(self.room.app)
        self.alive = False
        self.person.runs.remove(self)


class Person:
    def __init__(self, world, room):
        self.world, self.key = world, room.key
        self.heads, self.gone, self.has_copies = set(), None, False
        self._live, self._live_copy = room.app.profile, None
        """The profile that was last the live copy. Its wallet is the one that counts."""
        self._profiles, self._backups = [room.app.profile], []
        self._restarts, self._back = 0, False
        self.runs = [Run(self, room)]
        self.room = room
        """The one that they were last at."""
        self.table = room.match and room.match.log.table
        self.way_in = None
        """An invite to join by, in place of resuming."""

    def __str__(self):
        states = [
            f"{run.room.phase} {run.room.ended or ''} "
            + (
                f"{run.match.phase} at step {len(run.match.steps)}, "
                f"{run.match.verdict and run.match.verdict.reason}"
                if run.match
                else ""
            )
            for run in self.runs
        ]
        return f"{self._live.settings.name}: {self.gone or ''} {states}"

    @property
    def match(self):
        return self.room.match

    @property
    def balance(self):
        return self._live.wallet.balance

    @property
    def coins(self):
        """Gives the lesser wallet while a second copy is open, since either may yet be the one.

        Old copies of every player can play a finished game again, and go live one after another.
        """
        profiles = self._live, *(run.profile for run in self.runs)
        return min(profile.wallet.balance.coins for profile in profiles)

    @property
    def done(self):
        """They have gone, or have seen the end."""
        return not self._restarts and all(run.match.verdict for run in self.runs)

    @property
    def verified(self):
        self.room = self.runs[-1].room if self.runs else self.room
        verdict, ledger = self.match.verdict, self.room.ledger
        revealed = len(ledger.reveals) == len(self.world.people)
        shown = verdict and len(verdict.replay.insiders) == len(ledger.reveals)
        return revealed and shown and verdict.finding is Finding.VERIFIED

    def note_saved(self, profile, copy):
        if self._live_copy is None or (copy is not None and copy >= self._live_copy):
            self._live, self._live_copy = profile, copy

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
                self._restart(run, run.profile)
            case "back up":
                self._backups.append(self._copy_of(run.profile.folder))
            case "restore":
                self._restart(run, self._another_copy())
            case "open another copy":
                self._start(self._another_copy())
            case "resign":
                run.room.tell(Resign())
                if world.random.random() < 0.5:
                    await self._leave("resigned", run, Leave())
            case "close":
                await self._leave("closed", run, Close())
            case "vanish":
                for each in self.runs:
                    each.alive = False
                await self._leave("vanished", run, Pause())

    async def cope(self, waited):
        """Does what a player would about a game that has stalled."""
        for run in [*self.runs]:
            if run.stopping or self._back:
                continue
            if run.match.can_drop:
                run.room.tell(DropOverdue())
            elif run.match.can_claim:
                self.world.seen["claims"] += 1
                await self._leave("claimed", run, Claim())
            elif waited > PATIENCE and not run.match.verdict:
                await self._leave("closed", run, Close())
        if self._back and not self.runs:  # it met a later copy's announcement on its way back
            self._start(self._live)

    async def come_back(self):
        self.gone, self._back = None, True
        if not self.runs:
            self._start(self.world.random.choice(self._profiles))

    def check_settled(self):
        """Judged by the rules' own scores, and by the rules' own account of leaving."""
        match, balance = self.match, self.balance
        if self.gone == "vanished" or self.room.app.profile is not self._live or not match.runner:
            return
        assert balance.held == 0, f"coins stay set aside: {self}"
        seat, runner = match.seat, match.runner
        if not match.log.chairs[seat].stake:
            return
        gain = balance.coins - FULL
        left_at = [step + 1 for step in match.log.removed.values()]
        left_at += [note.message.step for note in self.room.ledger.notes.values()]
        if any(step <= match.log.number and match.log.states[step] is None for step in left_at):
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
        self.world.seen[f"crashes while {run.room.phase}"] += 1
        self._restart(run, run.profile)

    def _restart(self, run, profile):
        async def restart():
            await run.stop()
            await asyncio.sleep(self.world.random.choice((0.1, 3, 3, 45)))
            self._restarts -= 1
            if not self.gone and all(each.profile is not profile for each in self.runs):
                self._start(profile)

        self._restarts += 1
        run.stopping = True
        self.world.spawn(restart())

    def _start(self, profile):
        """Goes back as `resume` would or, now and then, by following the invite again."""
        street = self.world.street
        app = street.start(profile)
        waiting = next(iter(profile.history.resumable()), None)
        if self.table:
            self.room = street.resume(app, self.table, Level.RANDOM)
        elif self.way_in and (waiting is None or self.world.random.random() < 0.5):
            self.room = street.join(app, self.way_in, Level.RANDOM)
            self.world.seen["returns by invite"] += 1
        else:
            self.room = Room(app, app.tables.resume(waiting.room, waiting.match, Level.RANDOM))
        self.runs.append(Run(self, self.room))

    async def try_again(self):
        """Starts again after a join that has failed."""
        if not self._restarts and self.runs and self.room.stopped:
            await self.runs[-1].stop()
            self._start(self._live)

    async def _leave(self, how, run, command):
        self.gone, self.room = how, run.room
        for each in self.runs:
            each.stopping = True
        for each in [*self.runs]:
            await each.stop(command if each is run else None)

    def _another_copy(self):
        """A backup, or a copy that has been played from before and is not open now."""
        self.has_copies, random = True, self.world.random
        idle = [
            each for each in self._profiles if all(run.profile is not each for run in self.runs)
        ]
        if idle and random.random() < 0.5:
            return random.choice(idle)
        profile = Profile(self._copy_of(random.choice(self._backups)))
        self._profiles.append(self.world.street._stack.enter_context(closing(profile)))
        return profile

    def _copy_of(self, folder):
        taken = len([*folder.parent.iterdir()])
        return shutil.copytree(folder, folder.with_name(f"copy-{taken}"))
