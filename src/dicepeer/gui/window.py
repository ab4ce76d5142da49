"""Builds the QML engine, the objects that it sees, and the window."""

from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

import shiboken6
from PySide6.QtGui import QFontDatabase, QGuiApplication, QIcon, QWindow
from PySide6.QtQml import QQmlApplicationEngine

from dicepeer.app.app import App
from dicepeer.files import bundled
from dicepeer.gui.languages import set_language
from dicepeer.gui.models.base import Model
from dicepeer.gui.models.games import GamesModel
from dicepeer.gui.models.history import HistoryModel
from dicepeer.gui.models.launcher import Launcher
from dicepeer.gui.models.navigation import Navigation
from dicepeer.gui.models.settings import SettingsModel
from dicepeer.gui.models.shell import Shell
from dicepeer.gui.models.wallet import WalletModel
from dicepeer.gui.single_instance import WindowServer
from dicepeer.rules.text import translate

if TYPE_CHECKING:
    from dicepeer.gui.table_screens import TableScreens

_USUAL, _SMALLEST, _TITLE_BAR = (1280, 800), (1024, 640), 32


class Window:
    def __init__(self, app: App) -> None:
        load_fonts_and_icon()
        self.app, profile = app, app.profile
        set_language(profile.settings.language)
        self._engine = engine = QQmlApplicationEngine()
        self.shell = Shell(engine, profile)
        self.navigation = Navigation(engine, has_name=bool(profile.settings.name))
        self.settings = SettingsModel(engine, app)
        self.games = GamesModel(engine, profile)
        self.history = HistoryModel(engine, app)
        self.wallet = WalletModel(engine, app)
        self.launcher = Launcher(engine, lambda: self.screens)
        self._waiting = ""
        """Words that will be opened once the player has a name."""
        self.settings.languageChosen.connect(self._change_language)
        self.settings.introduced.connect(self.navigation.end_first_run)
        self.settings.introduced.connect(self._try_again)
        self.navigation.drawn.connect(self._after_first_frame)
        for model in (self.settings, self.wallet):
            model.failed.connect(self.shell.failed)
        screen = QGuiApplication.primaryScreen().availableSize()
        engine.setInitialProperties(first_size(screen.width(), screen.height()))
        engine.load(bundled("ui/Main.qml"))
        self.root = cast(QWindow, engine.rootObjects()[0])

    @cached_property
    def screens(self) -> "TableScreens":
        """Builds the models for tables and records, just after the first frame if not before."""
        from dicepeer.gui.table_screens import TableScreens

        screens = TableScreens(self._engine, self.app, self.navigation)
        screens.table.leaving.connect(self.games.refresh)  # later, tiles would move in plain sight
        screens.table.left.connect(self.history.refresh)
        for model in (
            screens.table,
            screens.result,
            screens.hints,
            screens.review,
            screens.career,
            screens.friends,
            screens.evening,
            screens.groups,
        ):
            model.failed.connect(self.shell.failed)
        self.shell.listen(self.shell.warn, self.app.bots.found_damage)
        for told in (screens.friends.told, screens.evening.told, screens.tables.called):
            told.connect(self.shell.told)
        screens.tables.called.connect(lambda _: screens.sounds.play("turn"))
        screens.result.checking.connect(self.shell.checking)
        screens.result.exported.connect(self.shell.tell_of_export)
        for table in [each for each in self.app.running if not each.state.correspondence][-1:]:
            screens.table.show(table)
        return screens

    def open(self, words: str) -> None:
        """Opens a record or follows an invite, once the player has a name."""
        self._waiting = ""
        if not words:
            return
        if self.app.profile.settings.name and self.screens.friends.takeCode(words):
            return
        if self.screens.result.names_a_record(words):
            self.screens.table.step_out()
            self.screens.result.open_file(Path(words))
        elif self.app.profile.settings.name:
            self.screens.opener.follow(words, watching=False)
        else:
            self._waiting = words

    def come_forward(self, words: str) -> None:
        from PySide6.QtCore import Qt  # making its enums would slow the start by a twentieth

        self.root.setWindowStates(self.root.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.root.requestActivate()
        self.open(words or self._waiting)

    def tell_of_error(self, log: Path) -> None:
        if shiboken6.isValid(self.shell):
            news = translate("gui", "There was an unexpected error. It is described in {path}.")
            self.shell.warn(news.fill(path=str(log)))

    def retranslate(self) -> None:
        self._engine.retranslate()
        for model in self._engine.findChildren(Model):
            model.retranslate()

    async def close(self) -> None:
        """Takes the window down. The app, and every table of its, goes on."""
        self.root.hide()
        self._waiting = ""
        await self.screens.close()
        for model in self._engine.findChildren(Model):
            model.release()
        shiboken6.delete(self._engine)

    def _after_first_frame(self) -> None:
        self.screens.navigate()
        self.app.appear()
        server = WindowServer(self._engine, self.app.profile.folder)
        server.handed.connect(self.come_forward)
        server.called.connect(lambda: self.app.friends.reload())

    def _change_language(self) -> None:
        set_language(self.app.profile.settings.language)
        self.retranslate()

    def _try_again(self) -> None:
        self.open(self._waiting)


def first_size(screen_width: int, screen_height: int) -> dict[str, int]:
    """Fits the window to a small screen: a laptop's at 150% has room for only 1280 by 672."""
    if screen_width < _SMALLEST[0]:  # nothing would fit
        return {}
    height = max(_SMALLEST[1], screen_height - _TITLE_BAR)
    return {"width": min(_USUAL[0], screen_width), "height": min(_USUAL[1], height)}


@cache
def load_fonts_and_icon() -> None:
    for font in bundled("resources/fonts").glob("*.?tf"):
        QFontDatabase.addApplicationFont(str(font))
    QGuiApplication.setWindowIcon(QIcon(str(bundled("resources/art/icon.png"))))
