"""Opens the table that the player has asked for, and puts it in the window."""

from collections.abc import Callable
from dataclasses import replace

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.resuming import refuse_own_invite
from dicepeer.app.table import Table
from dicepeer.bots.levels import Level
from dicepeer.gui.models.job import Job
from dicepeer.gui.models.table import TableModel
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.commands import Command, InviteFriend, StartGame
from dicepeer.wire.friend_frames import FriendsTable
from dicepeer.wire.invites import find_invite
from dicepeer.wire.lobby import Lobby, LobbyKind

_GONE = translate("gui", "That table is no longer open.")


class Opener:
    def __init__(self, app: App, model: TableModel) -> None:
        self.job = Job()
        self._app, self._model = app, model

    @property
    def is_free(self) -> bool:
        return self._model.table is None

    def play_bots(self, game: str, *, at_once: bool) -> None:
        about = games.about(game)
        bots = [] if about.house else [Level.NORMAL] * about.fewest_rivals
        first = StartGame() if at_once else None
        self.open(lambda: self._app.tables.host(game, bots, {}, stays=not at_once), first)

    def host(self, game: str, friend: bytes, kind: LobbyKind = LobbyKind.OPEN) -> None:
        def arranged(lobby: Lobby) -> Lobby:
            unhurried = kind is LobbyKind.CORRESPONDENCE
            return replace(lobby, kind=kind, private=unhurried, starts_when_ready=unhurried)

        def hosting() -> Table:
            seats = [None] * games.about(game).fewest_rivals
            return self._app.tables.host(game, seats, {}, stays=True, arranged=arranged)

        self.open(hosting, InviteFriend(friend) if friend else None)

    def challenge(self, game: str, friend: bytes) -> None:
        self.host(game, friend, LobbyKind.CORRESPONDENCE)

    def join(self, key: bytes, *, watching: bool) -> None:
        def joining() -> Table:
            for advert in self._app.lan.peers:
                if advert.address.key == key and advert.seats:
                    return self._app.tables.join(advert, watching=watching, stays=True)
            raise Problem(_GONE)

        self.open(joining)

    def join_friend(self, key: bytes, *, watching: bool) -> None:
        """Goes to the table that a friend invites the player to or, with no invitation, leads."""

        def joining() -> Table:
            if friend := self._app.presence.online.get(key):
                at = friend.invitation or friend.presence.activity
                if at and at.room:
                    way_in = FriendsTable(friend.address, at.room)
                    return self._app.tables.join(way_in, watching=watching, stays=True)
            raise Problem(_GONE)

        self.open(joining)

    def follow(self, words: str, *, watching: bool) -> None:
        def following() -> Table:
            refuse_own_invite(self._app.profile, invite := find_invite(words))
            return self._app.tables.join(invite, watching=watching, stays=True)

        self.open(following)

    def resume(self, match: bytes, room: bytes) -> None:
        entry = self._app.profile.history.entry(match)
        room = entry.room if entry else room
        self.open(lambda: self._app.tables.resume(room, match or None, stays=True), room=room)

    def open(
        self, make: Callable[[], Table], first: Command | None = None, room: bytes = b""
    ) -> None:
        """Shows a table in place of any that is up, once its first command is obeyed.

        If `room` is being closed, that is waited for. With none named, it may be any that is.
        """

        async def open_it() -> None:
            if self._model.table and self._model.table.state.stopped:
                self._model.step_out()
            await self._model.wait_until_left(room)
            await self._app.tables.closed(room)
            with self._model.reporting():
                if (table := make()) is not self._model.table:
                    self._app.tables.correspondence.use(table, in_use=True)
                    if first:
                        await table.submit(first)
                    self._model.show(table, from_start=isinstance(first, StartGame))

        if not self.job.running:
            self.job.start(open_it())
