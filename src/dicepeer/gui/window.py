"""Builds the QML engine, the objects that it sees, and the window."""

from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

import shiboken6
from PySide6.QtCore import QFileSystemWatcher
from PySide6.QtGui import QFontDatabase, QGuiApplication, QIcon, QWindow
from PySide6.QtQml import QQmlApplicationEngine

from dicepeer import system
from dicepeer.files import bundled
from dicepeer.gui.earnings import Earnings
from dicepeer.gui.history import History
from dicepeer.gui.languages import speak
from dicepeer.gui.loop import Application
from dicepeer.gui.neighbourhood import Neighbourhood
from dicepeer.gui.prefs import Prefs
from dicepeer.gui.qobject_type import restore_qobject_type
from dicepeer.gui.shelf import Shelf
from dicepeer.gui.shell import Shell
from dicepeer.rules.text import translate
from dicepeer.store.claim import Inbox
from dicepeer.table.club import Club
from dicepeer.table.settings import mend

if TYPE_CHECKING:
    from dicepeer.gui.interior import Interior

_USUAL, _SMALLEST, _TITLE_BAR = (1280, 800), (1024, 640), 32


class Window:
    def __init__(self, club: Club) -> None:
        dress()
        self.club = club
        mended = mend(club.profile)
        speak(club.profile.settings.language)
        self._engine = engine = QQmlApplicationEngine()
        self.prefs = Prefs(engine, club)
        self.shelf = Shelf(engine, club)
        self.neighbourhood = Neighbourhood(engine, club)
        self.history = History(engine, club)
        self.earnings = Earnings(engine, club.profile.wallet)
        self.shell = Shell(engine, club.profile)
        self._lists = self.neighbourhood, self.history, self.earnings
        self._waiting = ""
        self.prefs.languageChosen.connect(self._translate)
        self.prefs.changed.connect(self._try_again)
        self.shell.drawn.connect(lambda: self.interior)
        screen = QGuiApplication.primaryScreen().availableSize()
        engine.setInitialProperties(first_size(screen.width(), screen.height()))
        restore_qobject_type()
        engine.load(bundled("ui/Main.qml"))
        self.root = cast(QWindow, engine.rootObjects()[0])
        if mended:
            self.shell.warn(mended)
        self._listen()

    @cached_property
    def interior(self) -> "Interior":
        """Built just after the first frame, unless it is needed before."""
        from dicepeer.gui.interior import Interior

        restore_qobject_type()
        interior = Interior(self._engine, self.club)
        interior.party.leaving.connect(self.shelf.refresh)  # later, tiles would move in plain sight
        for each in self._lists:
            interior.party.left.connect(each.refresh)
        interior.party.left.connect(self._try_again)
        interior.party.changed.connect(self.earnings.refresh)
        interior.party.changed.connect(lambda: system.this.stay_awake(bool(interior.party.room)))
        self.earnings.toppedUp.connect(interior.party.recount)
        self.shell.open_up()
        return interior

    def open(self, words: str) -> None:
        """Opens a record or follows an invite, once the player has a name and is at no table."""
        self._waiting = ""
        if not words:
            return
        if self.interior.party.room:
            self.shell.tell(translate("gui", "That will open when you leave this table."))
            self._waiting = words
        elif self.interior.outcome.names_a_record(words):
            self.interior.outcome.open_file(Path(words))
        elif self.club.profile.settings.name:
            self.interior.party.follow(words)
        else:
            self._waiting = words

    def _translate(self) -> None:
        speak(self.club.profile.settings.language)
        self.retranslate()

    def retranslate(self) -> None:
        self._engine.retranslate()
        for each in (self.shelf, *self._lists):
            each.refresh()

    def _try_again(self) -> None:
        if self._waiting and not self.interior.party.room:
            self.open(self._waiting)

    def _listen(self) -> None:
        """For what is opened on the desktop while this window is there."""
        inbox = Inbox(self.club.profile.folder)
        inbox.collect()  # these were meant for an earlier window
        watcher = QFileSystemWatcher([str(inbox.path)], self._engine)
        watcher.directoryChanged.connect(lambda _: self._come_forward(*inbox.collect()))
        if isinstance(application := QGuiApplication.instance(), Application):
            application.asked_to_open.connect(self.shell.handed)
        self.shell.handed.connect(self._come_forward)

    def _come_forward(self, *letters: str) -> None:
        from PySide6.QtCore import Qt  # making its enums would slow the start by a twentieth

        for words in letters:
            self.root.setWindowStates(self.root.windowStates() & ~Qt.WindowState.WindowMinimized)
            self.root.requestActivate()
            self.open(words or self._waiting)

    async def close(self) -> None:
        self.root.hide()
        self._waiting = ""
        await self.interior.close()
        await self.club.close()
        shiboken6.delete(self._engine)


def first_size(screen_width: int, screen_height: int) -> dict[str, int]:
    """Fits the window to a small screen: a laptop's at 150% has room for only 1280 by 672."""
    if screen_width < _SMALLEST[0]:  # nothing would fit
        return {}
    height = max(_SMALLEST[1], screen_height - _TITLE_BAR)
    return {"width": min(_USUAL[0], screen_width), "height": min(_USUAL[1], height)}


@cache
def dress() -> None:
    for font in bundled("resources/fonts").glob("*.?tf"):
        QFontDatabase.addApplicationFont(str(font))
    QGuiApplication.setWindowIcon(QIcon(str(bundled("resources/art/icon.png"))))
