"""Keeps an app on the desktop: in a window, or in the tray while it has none."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dicepeer.app.app import App
from dicepeer.app.instance import TRAY_FILE
from dicepeer.gui.loop import application
from dicepeer.gui.models.job import Job
from dicepeer.gui.single_instance import NamedServer, WindowServer
from dicepeer.rules.text import Text, translate

if TYPE_CHECKING:
    from dicepeer.gui.tray import Tray
    from dicepeer.gui.window import Window

_SOON = 0.1


@dataclass(frozen=True, slots=True)
class Restoring:
    """The player has chosen to go on with this backup."""

    backup: Path


@dataclass(frozen=True, slots=True)
class Lending:
    """A command needs the profile, for as long as it stays connected to this server."""

    server: NamedServer


class Desktop(QObject):
    """Runs until it stops the event loop. `sequel` then says what is to follow, if anything."""

    def __init__(
        self, app: App, icon: Callable[[], "Tray"], opened: Callable[["Window"], None]
    ) -> None:
        super().__init__()
        self.app, self._icon, self._opened = app, icon, opened
        self.window: Window | None = None
        self.sequel: Restoring | Lending | None = None
        self._servers: list[NamedServer] = []
        self._closing = Job()
        self._settled = False
        application().asked_to_open.connect(self._take_words)

    def open_window(self) -> "Window":
        from dicepeer.gui.window import Window  # an app that starts in the tray may never need it

        self._stop_listening()
        self.window = window = Window(self.app)
        window.navigation.drawn.connect(self._settle_in)
        window.shell.closed.connect(self._take_close)
        window.shell.restoring.connect(lambda path: self._stop(Restoring(Path(path))))
        self._opened(window)
        return window

    def enter_tray(self) -> None:
        folder = self.app.profile.folder
        words, loans = WindowServer(self, folder), NamedServer(None, folder / TRAY_FILE)
        words.handed.connect(self._take_words)
        words.called.connect(lambda: self.app.friends.reload())
        loans.newConnection.connect(lambda: self._lend(loans))
        self._servers = [words, loans]
        self._settle_in()

    async def close(self) -> None:
        self._stop_listening()
        await self._closing.wait()
        if window := self.window:
            self.window = None
            await window.close()
        await self.app.close()

    def _settle_in(self) -> None:
        """Goes online for the player's friends, which can wait until the first frame is drawn."""
        from dicepeer.app.notifier import Notifier

        if not self._settled:
            self._settled, app, icon = True, self.app, self._icon()
            Notifier(app, self._announce)
            app.tables.overview.called.connect(self._announce)
            for changed in (
                app.settings_changed,
                app.friends.changed,
                app.presence.changed,
                app.tables.overview.changed,
            ):
                changed.connect(self._show_icon)
            icon.open_wanted.connect(self._come_forward)
            icon.offline_wanted.connect(self._appear_offline)
            app.appear()
        self._show_icon()

    def _show_icon(self) -> None:
        settings, tables = self.app.profile.settings, self.app.tables.overview.summaries
        wanted = self.window is None or settings.on_close == "tray" or self.app.friends.contacts
        if application().has_tray() and wanted:
            status = translate("gui", "%n friends online", None, len(self.app.presence.online))
            if turns := sum(table.your_turn for table in tables):
                status = translate("gui", "Your turn at %n tables", None, turns)
            self._icon().show(status, offline=settings.appear_offline, marked=bool(turns))
        else:
            self._icon().hide()

    def _announce(self, news: Text) -> None:
        self._icon().notify(news)
        if self.window:
            self.window.root.alert(0)

    def _appear_offline(self, offline: bool) -> None:
        self.app.change_settings(appear_offline=offline)

    def _come_forward(self) -> None:
        self._take_words("")

    def _take_words(self, words: str) -> None:
        if self._closing.running:
            asyncio.get_event_loop().call_later(_SOON, self._take_words, words)
        elif self.window:
            self.window.come_forward(words)
        else:
            window = self.open_window()
            window.navigation.drawn.connect(lambda: window.open(words))

    def _take_close(self, quitting: bool) -> None:
        if quitting or self.app.profile.settings.on_close != "tray" or not application().has_tray():
            self._stop(None)
        elif not self._closing.running:
            self._closing.start(self._close_window())

    async def _close_window(self) -> None:
        """Goes to the tray. Tables with other people go on there."""
        from dicepeer.session.commands import Pause

        if window := self.window:
            self.window = None
            await window.close()
            for table in self.app.running:
                if not table.state.shared:
                    await table.submit(Pause())
                    await table.stopped()
            if not self.app.running:
                self.app.bots.close()
            self.enter_tray()

    def _lend(self, server: NamedServer) -> None:
        self._servers.remove(server)
        server.newConnection.disconnect()
        self._stop(Lending(server))

    def _stop(self, sequel: Restoring | Lending | None) -> None:
        self.sequel = sequel
        asyncio.get_event_loop().stop()

    def _stop_listening(self) -> None:
        while self._servers:
            self._servers.pop().close()
