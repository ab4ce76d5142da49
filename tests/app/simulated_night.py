"""The fault simulation's game night: a group that plays and pairs off while all goes wrong.

Members come late, sleep, crash and come back, leaders among them, and the network is split. Then
it heals. All must follow one leader, show the same standings, and play one more game together.
"""

import asyncio
from collections import Counter
from dataclasses import replace
from itertools import combinations

from dicepeer.bots.levels import Level
from dicepeer.protocol.findings import Finding
from dicepeer.session import commands as do
from dicepeer.wire.evening import Style
from dicepeer.wire.invites import find_invite
from dicepeer.wire.members import Intent
from tests.app.group import NAMES, lead, night, scores
from tests.app.street import Room, kill

STORM, CALM = 120, 900
"""Virtual seconds of faults, and the most that agreeing may take after them."""
ACTS = {"latecomers": 3, "sleepers": 2, "lost leaders": 1, "lost members": 1, "split groups": 1}


class GameNight:
    def __init__(self, street, random):
        self.street, self.random, self.seen = street, random, Counter()
        self.rooms, self._dead = [], []

    async def play(self, _game, count, _options):
        self.rooms = [await lead(self.street, auto=Level.RANDOM)]
        self._invite = find_invite((await self.rooms[0].make_invite()).link)
        for _ in range(count):
            await self._act("latecomers")
        await asyncio.sleep(5)
        loop = asyncio.get_running_loop()
        while loop.time() < STORM:
            await self._act(*self.random.choices([*ACTS], ACTS.values()))
            await self._carry_on_for(self.random.choice((2, 10, 40)), playing=True)
            if self.random.random() < 0.7:
                self._heal()
        self._heal()
        if not self.seen["lost leaders"]:  # no night goes without one
            await self._act("lost leaders")
            await self._carry_on_for(40, playing=True)
            self._heal()
        await self._calm(self._at_rest)
        played = len(night(self.rooms[0]).results)
        await self._calm(lambda: len(night(self.rooms[0]).results) > played, playing=True)
        await self._calm(self._at_rest)
        self._check_the_standings()

    async def _act(self, act):
        random, network, rooms = self.random, self.street.network, self.rooms
        if act == "latecomers" and len(rooms) + len(self._dead) < 5:
            self._join(await self.street.app(NAMES[len(rooms) + len(self._dead)]))
        elif act in ("sleepers", "split groups"):
            side = random.sample(rooms, 1 if act == "sleepers" else len(rooms) // 2)
            for one, other in combinations(rooms, 2):
                if (one in side) != (other in side):
                    network.part(one.key, other.key)
        elif act.startswith("lost") and len(rooms) > 2:
            leaders = [room for room in rooms if room.is_leader and act == "lost leaders"]
            rooms.remove(room := random.choice(leaders or rooms))
            await kill(room.app)
            self._dead.append(room.app.profile)
        else:
            return
        self.seen[act] += 1

    def _join(self, app):
        table = app.tables.join(self._invite, Level.RANDOM, stays=True)
        self.rooms.append(Room(app, table))

    def _try_again(self, app):
        """With every member lost at once, nobody answers the invite until one of them resumes."""
        waiting = next(iter(app.profile.history.resumable()), None)
        if waiting is None or any(room.lobby for room in self.rooms):
            self._join(app)
        else:
            table = app.tables.resume(waiting.room, waiting.match, Level.RANDOM, stays=True)
            self.rooms.append(Room(app, table))
            self.seen["groups resumed"] += 1

    def _heal(self):
        self.street.network.parted.clear()
        while self._dead:
            self._join(self.street.start(self._dead.pop()))

    async def _carry_on_for(self, seconds, *, playing):
        for _ in range(seconds):
            await asyncio.sleep(1)
            for room in [*self.rooms]:
                if room.stopped:
                    self.rooms.remove(room)
                    self._try_again(room.app)
                elif room.table in room.app.tables.nights:
                    self._carry_on(room, playing=playing)

    def _carry_on(self, room, *, playing):
        """Does what a player would who wants the evening to go on."""
        pairings = night(room).pairings
        for table in filter(None, (room.table, pairings.table)):
            if (match := table.state.match) and table.state.playing:
                if match.can_drop:
                    table.submit(do.DropOverdue())
                elif match.can_claim:
                    table.submit(do.Claim())
                elif match.overdue and not match.voting:  # half of its players are gone
                    table.submit(do.Close())
        if room.playing:
            return
        if room.intent is Intent.UNDECIDED:
            room.tell(do.Decide(Intent.ANOTHER_GAME))
        elif pairings.own:
            pairings.play()
        elif playing and room.is_leader and all(each.decided for each in pairings.fixtures):
            self._choose(room)

    def _choose(self, leader):
        if self.random.random() < 0.05:
            leader.tell(do.StartTournament(self.random.choice([*Style])))
            self.seen["tournaments"] += 1
        elif self.random.random() < 0.1:
            leader.tell(do.Arrange(_without_the_absent))

    async def _calm(self, finished, *, playing=False):
        for _ in range(CALM):
            await self._carry_on_for(1, playing=playing)
            if finished():
                return
        raise AssertionError("it never settled:\n" + "\n".join(map(_state, self.rooms)))

    def _at_rest(self):
        rooms, first = self.rooms, self.rooms[0]
        return all(
            room.table in room.app.tables.nights
            and len(room.connected) == len(rooms) - 1
            and room.lobby == first.lobby
            and not room.playing
            and all(fixture.decided for fixture in night(room).pairings.fixtures)
            and scores(room) == scores(first)
            for room in rooms
        )

    def _check_the_standings(self):
        """Judged by the games that the members have in their own histories."""
        entries = [entry for room in self.rooms for entry in room.app.profile.history.entries()]
        assert all(entry.finding is not Finding.CHEATED for entry in entries)
        verified = {entry.terms.table for entry in entries if entry.finding is Finding.VERIFIED}
        for room in self.rooms:
            assert verified <= {result.match for result in night(room).results}, "a result is lost"
        self.seen["game nights"] += 1
        self.head = scores(self.rooms[0])


def _without_the_absent(lobby):
    for guest in lobby.guests:
        lobby = lobby if guest.connected else lobby.with_benched(guest.key)
    return replace(lobby, starts_when_ready=True, evening=replace(lobby.evening, tournament=None))


def _state(room):
    told = f"{room.app.name}: {room.phase} {room.match and room.match.phase} {room.intent}"
    if room.table not in room.app.tables.nights:
        return told
    due = [(each.number, each.due) for each in night(room).pairings.fixtures if not each.decided]
    leader, reason = room.lobby.leader.name, room.why_cannot_start
    return f"{told}, under {leader}, with {len(room.connected)}, {due} {scores(room)} {reason}"
