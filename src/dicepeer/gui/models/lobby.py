"""Shows who is in the room and what they will play, and takes the changes that a player makes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.bots.levels import Level
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.lobby_state import NO_HURRY, LobbyState, describe_lobby
from dicepeer.gui.models.table import TableModel
from dicepeer.gui.words import say
from dicepeer.rules.text import translate
from dicepeer.session import commands as do
from dicepeer.wire.lobby import Hints, Lobby, LobbyKind

_INVITATION = translate(
    "gui",
    "Play {game} with me. You need dicepeer installed: open it, and paste this under "
    "“Got an invite?”\n{invite}",
)


@singleton
class LobbyModel(Model[LobbyState]):
    watchersCameOrWent = Signal(str)

    def __init__(self, engine: QObject, app: App, table: TableModel) -> None:
        super().__init__(engine)
        self._app, self._table = app, table
        self._described: object = None
        self._watchers: dict[bytes, str] | None = None
        self.publish(LobbyState())
        table.moved.connect(self._follow)
        self.listen(self._follow_friends, app.friends.changed, app.presence.changed)

    # The game

    @Slot(str)
    def chooseGame(self, game: str) -> None:
        usual = partial(self._app.groups.options_for, game=game)
        self._arrange(lambda it: it.with_game(games.about(game), usual(it.evening.group)))

    @Slot(str, str)
    def chooseOption(self, key: str, word: str) -> None:
        self._arrange(lambda lobby: lobby.with_option(key, word))

    @Slot(str)
    def limitTime(self, seconds: str) -> None:
        def limited(lobby: Lobby) -> Lobby:
            if seconds == NO_HURRY:
                return replace(lobby, time_limit=0, kind=LobbyKind.CORRESPONDENCE)
            kind = lobby.kind if lobby.is_for_a_group else LobbyKind.OPEN
            return replace(lobby, time_limit=int(seconds), kind=kind)

        self._arrange(limited)

    @Slot(bool)
    def allowHints(self, allowed: bool) -> None:
        self._arrange(lambda lobby: replace(lobby, hints=Hints.ON if allowed else Hints.OFF))

    @Slot(bool)
    def makePrivate(self, private: bool) -> None:
        self._arrange(lambda lobby: replace(lobby, private=private))

    @Slot(bool)
    def playForChips(self, chips: bool) -> None:
        self._arrange(lambda lobby: replace(lobby, play_chips=chips))

    @Slot()
    def start(self) -> None:
        """Starts at once if all are ready. Otherwise it starts when they are, or stops waiting."""
        if self.state.why_cannot_start:
            self._arrange(lambda it: replace(it, starts_when_ready=not it.starts_when_ready))
        else:
            self._table.submit(do.StartGame())

    # The seats

    @Slot(str)
    def addSeat(self, level: str) -> None:
        self._arrange(lambda lobby: lobby.with_extra_seat(Level(level) if level else None))

    @Slot(int)
    def removeSeat(self, index: int) -> None:
        self._arrange(lambda lobby: lobby.without_seat(index))

    @Slot(int, str)
    def fillSeat(self, index: int, level: str) -> None:
        self._table.submit(do.FillSeat(index, Level(level) if level else None))

    @Slot(str)
    def addLocalPlayer(self, name: str) -> None:
        self._table.submit(do.SeatLocalPlayers([*self._local_players().values(), name]))

    @Slot(int)
    def removeLocalPlayer(self, index: int) -> None:
        names = [name for seat, name in self._local_players().items() if seat != index]
        self._table.submit(do.SeatLocalPlayers(names))

    @Slot(str, bool)
    def removeMember(self, key: str, bars: bool) -> None:
        self._table.submit(do.RemoveMember(bytes.fromhex(key), bars))

    @Slot(str)
    def removeWatcher(self, key: str) -> None:
        self._table.submit(do.DismissWatcher(bytes.fromhex(key)))

    # Inviting

    @Slot(str)
    def inviteFriend(self, key: str) -> None:
        self._table.submit(do.InviteFriend(bytes.fromhex(key)))

    @Slot(str)
    def withdrawInvitation(self, key: str) -> None:
        self._table.submit(do.WithdrawInvitation(bytes.fromhex(key)))

    @Slot()
    def makeInvite(self) -> None:
        self._table.submit(do.MakeInvite())

    @Slot(bool)
    def copyInvite(self, link: bool) -> None:
        """Copies the invite.

        Many chat apps make no link clickable, so the text says where to paste it.
        """
        if offered := self._table.table and self._table.table.state.invite:
            invite = offered.link if link else offered.invite.code
            text = _INVITATION.fill(game=self.state.game_name or "", invite=invite)
            QGuiApplication.clipboard().setText(say(text))

    def _arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        self._table.submit(do.Arrange(change))

    def _local_players(self) -> dict[int, str]:
        return {number: seat.name for number, seat in enumerate(self.state.seats) if seat.ours}

    # Following the table

    def _follow_friends(self) -> None:
        self._described = None
        self._follow()

    def _follow(self) -> None:
        if self._table.table is None:
            self._described = self._watchers = None
            self.publish(LobbyState())
            return
        room = self._table.table.state
        if self._described != (shown := replace(room, match=None)):  # most changes are in the match
            self._described = shown
            self.publish(describe_lobby(room, self._app))
            self._tell_of_watchers({w.key: w.name for w in room.watchers if w.key != room.key})

    def _tell_of_watchers(self, watchers: dict[bytes, str]) -> None:
        earlier = watchers if self._watchers is None else self._watchers
        self._watchers = watchers
        for key, name in (earlier | watchers).items():
            if key not in earlier:
                text = translate("gui", "{name} is watching.")
                self.watchersCameOrWent.emit(say(text.fill(name=name)))
            elif key not in watchers:
                text = translate("gui", "{name} has stopped watching.")
                self.watchersCameOrWent.emit(say(text.fill(name=name)))
