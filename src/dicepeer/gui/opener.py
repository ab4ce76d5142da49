"""Opens the table that the player has asked for, and puts it in the window."""

from collections.abc import Callable

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.settings import refuse_own_invite
from dicepeer.app.table import Table
from dicepeer.bots.levels import Level
from dicepeer.gui.models.job import Job
from dicepeer.gui.models.table import TableModel
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.commands import Command, InviteFriend, StartGame
from dicepeer.wire.friend_frames import FriendsTable
from dicepeer.wire.invites import find_invite

_GONE = translate("gui", "That table is no longer open.")


class Opener:
    def __init__(self, app: App, model: TableModel) -> None:
        self.job = Job()
        self._app, self._model = app, model

    def play_bots(self, game: str, *, at_once: bool) -> None:
        self._open(lambda: self._hosting(game, Level.NORMAL), StartGame() if at_once else None)

    def host(self, game: str, friend: bytes) -> None:
        self._open(lambda: self._hosting(game, None), InviteFriend(friend) if friend else None)

    def join(self, key: bytes, *, watching: bool) -> None:
        def joining() -> Table:
            for advert in self._app.lan.peers:
                if advert.address.key == key and advert.seats:
                    return self._app.tables.join(advert, watching=watching)
            raise Problem(_GONE)

        self._open(joining)

    def join_friend(self, key: bytes, *, watching: bool) -> None:
        """Goes to the table that a friend invites the player to or, with no invitation, leads."""

        def joining() -> Table:
            if friend := self._app.presence.online.get(key):
                at = friend.invitation or friend.presence.activity
                if at and at.room:
                    way_in = FriendsTable(friend.address, at.room)
                    return self._app.tables.join(way_in, watching=watching)
            raise Problem(_GONE)

        self._open(joining)

    def follow(self, words: str, *, watching: bool) -> None:
        def following() -> Table:
            refuse_own_invite(self._app.profile, invite := find_invite(words))
            return self._app.tables.join(invite, watching=watching)

        self._open(following)

    def resume(self, match: bytes, room: bytes) -> None:
        def resuming() -> Table:
            entry = self._app.profile.history.entry(match)
            return self._app.tables.resume(entry.room if entry else room, match or None)

        self._model.keep()
        self._open(resuming)

    def _hosting(self, game: str, others: Level | None) -> Table:
        about = games.about(game)
        seats = 1 if about.house and others else max(about.seats[0], 2)
        return self._app.tables.host(game, [others] * (seats - 1), {})

    def _open(self, make: Callable[[], Table], first: Command | None = None) -> None:
        """Shows a table once its first command is obeyed, and the last table has closed."""

        async def open_it() -> None:
            await self._model.wait_until_left()
            with self._model.reporting():
                table = make()
                if first:
                    await table.submit(first)
                self._model.show(table, from_start=isinstance(first, StartGame))

        if self._model.table is None and not self.job.running:
            self.job.start(open_it())
