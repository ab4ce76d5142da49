"""What the host does in the lobby, and what any player does about a watcher."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.gui.party import Party
from dicepeer.gui.published import Published
from dicepeer.gui.words import say
from dicepeer.rules.text import translate
from dicepeer.table.host import Host
from dicepeer.wire.lobby import Hints, Lobby

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Hosting(Published):
    def __init__(self, engine: QObject, party: Party) -> None:
        super().__init__(engine)
        self._party = party

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Hosting)

    @Slot(str)
    def chooseGame(self, game: str) -> None:
        self._arrange(lambda lobby: lobby.playing(games.about(game), {}))

    @Slot(str, str)
    def chooseOption(self, key: str, word: str) -> None:
        self._arrange(lambda lobby: lobby.with_option(key, word))

    @Slot(int)
    def limitTime(self, seconds: int) -> None:
        self._arrange(lambda lobby: replace(lobby, time_limit=seconds))

    @Slot(bool)
    def allowHints(self, allowed: bool) -> None:
        self._arrange(lambda lobby: replace(lobby, hints=Hints.ON if allowed else Hints.OFF))

    @Slot(bool)
    def makePrivate(self, private: bool) -> None:
        self._arrange(lambda lobby: replace(lobby, private=private))

    @Slot(bool)
    def playForChips(self, chips: bool) -> None:
        self._arrange(lambda lobby: replace(lobby, play_chips=chips))

    @Slot(str)
    def addSeat(self, level: str) -> None:
        self._arrange(lambda lobby: lobby.with_extra_seat(Level(level) if level else None))

    @Slot(int)
    def removeSeat(self, index: int) -> None:
        self._arrange(lambda lobby: lobby.without_seat(index))

    @Slot(int, str)
    def fillSeat(self, index: int, level: str) -> None:
        self._act(lambda host: host.fill_seat(index, Level(level) if level else None))

    @Slot(str)
    def removeWatcher(self, key: str) -> None:
        if self._party.room:
            with self.reporting():
                self._party.room.remove_watcher(bytes.fromhex(key))

    @Slot(str)
    def inviteFriend(self, key: str) -> None:
        self._act(lambda host: host.invite_friend(bytes.fromhex(key)))

    @Slot()
    def makeInvite(self) -> None:
        self._act(Host.make_invite)

    @Slot(bool)
    def copyInvite(self, link: bool) -> None:
        """Many chat apps make no link clickable, so the text says where to paste it."""

        def copy(host: Host) -> None:
            text = translate(
                "gui",
                "Play {game} with me. You need dicepeer installed: open it, and paste this under "
                "“Got an invite?”\n{invite}",
            )
            if host.invite and host.link:
                invite, game = host.link if link else host.invite.code, games.about(host.lobby.game)
                QGuiApplication.clipboard().setText(say(text.fill(game=game.name, invite=invite)))

        self._act(copy)

    @Slot()
    def start(self) -> None:
        self._act(Host.start)

    def _arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        self._act(lambda host: None if host.playing else host.arrange(change(host.lobby)))

    def _act(self, act: Callable[[Host], None]) -> None:
        if isinstance(self._party.room, Host):
            with self.reporting():
                act(self._party.room)
