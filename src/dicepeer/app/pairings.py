"""Opens a member's tables in their group's tournament and, at the leader, gives walkovers.

Each game is a room of its own, whose id both players derive. So each opens it alone, as if it
were resumed, and they meet there.
"""

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING

from dicepeer.app.table import Table
from dicepeer.career.brackets import Fixture, fixtures
from dicepeer.protocol.crypto import digest
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session import commands as do
from dicepeer.session.saved import SavedRoom
from dicepeer.wire.advert import Advert
from dicepeer.wire.evening import Evening
from dicepeer.wire.frames import ROOM_ID_SIZE
from dicepeer.wire.friend_frames import FriendsTable
from dicepeer.wire.lobby import Lobby, LobbyKind
from dicepeer.wire.members import Intent, Member

if TYPE_CHECKING:
    from dicepeer.app.app import App
    from dicepeer.app.game_night import GameNight

WALKOVER_AFTER = 60.0
"""Seconds for which a player whose game is due may be out of the leader's reach."""
_NOT_DUE = translate("table", "That game is not being played just now.")


class Pairings:
    def __init__(self, app: "App", night: "GameNight") -> None:
        self.fixtures: list[Fixture] = []
        self.table: Table | None = None
        """The one at which the player plays."""
        self.watched: Table | None = None
        self._app, self._night, self._group = app, night, night.table
        self._at: Fixture | None = None
        self._away_since: dict[bytes, float] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._worked_out: object = None

    @property
    def own(self) -> Fixture | None:
        """Gives the game that the player is to play next, once their rival is free too."""
        return next((f for f in self.fixtures if f.due and self._app.key in f.keys), None)

    def is_under_way(self, fixture: Fixture) -> bool:
        members = filter(None, map(self._lobby.member, fixture.keys))
        stances = (member.stance for member in members if member.connected)
        return any(stance.fixture == fixture.number and stance.under_way for stance in stances)

    def play(self) -> Table:
        """Sits down to the player's next game. Raises `Problem`."""
        if (fixture := self.own) is None:
            raise Problem(_NOT_DUE)
        group, room = self._group.state, self._room_for(fixture)
        if self.table and self.table.machine.id != room.id:
            self.table.submit(do.Leave())
        self.stop_watching()
        table = self._app.tables.open_pairing(room, group.auto)
        if table is not self.table:
            self.table, self._at = table, fixture
            table.changed.connect(lambda: self._night.collect_from(table))
            table.changed.connect(self.follow)
        return table

    def watch(self, number: int) -> Table:
        """Goes to look on at another pair's table. Raises `Problem`."""
        fixture = next((f for f in self.fixtures if f.number == number and f.due), None)
        if fixture is None or not self.is_under_way(fixture):
            raise Problem(_NOT_DUE)
        room = self._room_for(fixture)
        host = room.addresses[0]
        way_in = FriendsTable(host, room.id) if room.online else Advert(host, room=room.id)
        if self.watched and not self.watched.machine.is_reached_by(way_in):
            self.stop_watching()
        self.watched = self._app.tables.join(way_in, watching=True)
        return self.watched

    def stop_watching(self) -> None:
        if self.watched:
            self.watched.submit(do.Leave())
        self.watched = None

    def give_walkover(self, number: int, winner: bytes) -> None:
        def given(evening: Evening) -> Evening:
            if (tournament := evening.tournament) is None or number in dict(tournament.walkovers):
                return evening
            walkovers = (*tournament.walkovers, (number, winner))
            return replace(evening, tournament=replace(tournament, walkovers=walkovers))

        self._group.submit(do.ChangeEvening(given))

    def follow(self) -> None:
        """Acts on a change in the group, in its results, or at the player's own table."""
        tournament, results = self._lobby.evening.tournament, self._night.results
        if self._worked_out != (tournament, results):
            self._worked_out = tournament, results
            self.fixtures = fixtures(tournament, results) if tournament else []
        if not self._group.state.stopped:
            self._follow_own_table()
            self._watch_for_absence()

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self.stop_watching()

    @property
    def _lobby(self) -> Lobby:
        assert self._group.state.lobby is not None
        return self._group.state.lobby

    def _room_for(self, fixture: Fixture) -> SavedRoom:
        lobby, group = self._lobby, self._group.machine.room
        pair = [Member(group.address_of(p.key), p.name, p.emblem) for p in fixture.players if p]
        own_lobby = Lobby(
            lobby.game,
            lobby.rules_version,
            lobby.options,
            tuple(pair),
            lobby.time_limit,
            private=True,
            hints=lobby.hints,
            led_by=pair[0].key,
            kind=LobbyKind.PAIRING,
            starts_when_ready=True,
            evening=Evening(lobby.evening.group, lobby.evening.id, fixture.number),
        )
        named = group.id, fixture.number, fixture.attempts, tuple(fixture.keys)
        return SavedRoom(
            digest("pairing", *named)[:ROOM_ID_SIZE],
            secret=b"",
            lobby=own_lobby,
            addresses=tuple(member.address for member in pair),
            online=group.network.online,
            relays=group.network.relays,
            welcomed=tuple(sorted(lobby.chatting)),
            intent=Intent.PLAY,
        )

    def _follow_own_table(self) -> None:
        """Tells the group where the player is, and closes a table whose game was given away."""
        if self.table and self.table.state.stopped:
            self.table = None
        room, number = self.table and self.table.state, self._at.number if self._at else -1
        match = room.match if room else None
        wanted = any(fixture.due and fixture.number == number for fixture in self.fixtures)
        alive = bool(room and room.playing and match and match.rivals & match.reachable)
        if self.table and room and not wanted and not alive and (room.playing or match is None):
            self.table.submit(do.Claim() if match and match.can_claim else do.Close())
        at = number if room and (room.playing or match is None) else -1
        stance = self._group.state.stance
        if (stance.fixture, stance.under_way) != (at, alive):
            self._group.submit(do.ChangeStance(lambda s: replace(s, fixture=at, under_way=alive)))

    def _watch_for_absence(self) -> None:
        group, loop = self._group.state, asyncio.get_running_loop()
        stalled = [f for f in self.fixtures if f.due and not self.is_under_way(f)]
        here = {group.key, *group.connected} if group.is_leader else None
        away = {key for f in stalled for key in f.keys if here is not None and key not in here}
        self._away_since = {key: self._away_since.get(key, loop.time()) for key in away}
        deadlines = {
            key: since + WALKOVER_AFTER if self._lobby.is_member(key) else since
            for key, since in self._away_since.items()
        }
        vanished = {key for key, deadline in deadlines.items() if loop.time() >= deadline}
        for fixture in stalled:
            if vanished & {*fixture.keys} and (left := {*fixture.keys} - vanished).isdisjoint(away):
                self.give_walkover(fixture.number, min(left or fixture.keys))
        if self._alarm:
            self._alarm.cancel()
        coming = min((deadlines[key] for key in away - vanished), default=None)
        self._alarm = None if coming is None else loop.call_at(coming + 0.1, self.follow)
