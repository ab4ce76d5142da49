"""Runs the app on an asyncio loop that is Qt's own, and takes everything down in order."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QCoreApplication, QUrl

from dicepeer.app.app import App
from dicepeer.app.bot_pool import BotPool
from dicepeer.app.error_log import ErrorLog
from dicepeer.app.settings import reset_invalid
from dicepeer.gui.desktop import Desktop, Lending, Restoring
from dicepeer.gui.languages import set_language
from dicepeer.gui.loop import application, qt_loop
from dicepeer.gui.single_instance import hand_over
from dicepeer.net.real import RealNetwork
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.store.database import Unusable
from dicepeer.store.lock import InUse, ProfileLock
from dicepeer.store.profile import Profile, other_profiles, profile_folder

if TYPE_CHECKING:
    from dicepeer.gui.tray import Tray
    from dicepeer.gui.window import Window

FRESH_PROFILE = "fresh"
TRAY_PATIENCE = 15.0
"""Seconds to wait for a tray, which may start later than the app does at logging in."""

_LOOK_AGAIN = 0.25
_RESTORED = translate(
    "gui", "The backup is restored. Your earlier profile is kept, and opens with --profile {name}."
)


def run(
    name: str | None,
    words: str,
    opened: Callable[["Window"], None] | None = None,
    *,
    in_tray: bool = False,
) -> int:
    """Runs the app until it quits, and gives the status.

    `words` name a record or hold an invite. `opened` is called with each window that opens.
    """
    with asyncio.Runner(loop_factory=qt_loop) as runner:
        asyncio.set_event_loop(loop := runner.get_loop())
        return _Run(loop, _wherever_opened(words), opened, in_tray).until_it_opens(name)


class _Run:
    """Opens a profile, and opens it again after a failure, a restore, or a loan to a command."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        words: str,
        opened: Callable[["Window"], None] | None,
        in_tray: bool,
    ) -> None:
        self._loop, self._words, self._opened, self._in_tray = loop, words, opened, in_tray
        self._error_log = ErrorLog.watch(profile_folder())
        self._news: Text | Problem | None = None

    def until_it_opens(self, name: str | None) -> int:
        """Tries each remedy that the player chooses for a profile that fails."""
        backup = None
        while True:
            try:
                self._play_or_hand_over(profile_folder(name), backup)
            except Problem as problem:
                from dicepeer.gui.failure import show_failure

                print(f"dicepeer: {problem} {problem.advice or ''}".strip(), file=sys.stderr)
                unusable = isinstance(problem, Unusable)
                fresh = unusable and name != FRESH_PROFILE
                asking = show_failure(problem.reason, offer_fresh=fresh, offer_restore=unusable)
                remedy = self._loop.run_until_complete(asking)
            else:
                return 0
            if not (remedy.fresh or remedy.backup):
                return 2
            name, backup = FRESH_PROFILE if remedy.fresh else name, remedy.backup
            self._in_tray = False

    def _play_or_hand_over(self, folder: Path, backup: Path | None) -> None:
        """Opens the profile, or hands the words to the app that has it open.

        `backup` is to be taken up first, in place of a profile that did not open.
        """
        try:
            self._news = _restore(backup, folder) if backup else None
            if isinstance(self._news, Problem):
                raise Unusable(self._news.reason)
            while sequel := self._play(folder):
                self._in_tray = isinstance(sequel, Lending)
                if isinstance(sequel, Restoring):
                    self._news = _restore(sequel.backup, folder)
                elif not self._wait_for_return(sequel, folder):
                    return
        except InUse:
            if not (self._in_tray or hand_over(folder, self._words)):
                raise

    def _play(self, folder: Path) -> Restoring | Lending | None:
        with closing(Profile(folder)) as profile:
            profile.lock()
            for number in (signal.SIGINT, signal.SIGTERM):
                with suppress(NotImplementedError):  # as on Windows
                    self._loop.add_signal_handler(number, self._loop.stop)
            reset = reset_invalid(profile)
            self._news = self._news or (Problem(reset) if reset else None)
            set_language(profile.settings.language)
            app = App(profile, RealNetwork(), BotPool(apart=True))
            desktop = Desktop(app, lambda: self._icon, self._take_window)
            if self._in_tray and self._wait_until(application().has_tray, TRAY_PATIENCE):
                self._loop.call_soon(desktop.enter_tray)
            else:
                desktop.open_window()  # in no task: qasync's first timer makes all of Qt's enums
            self._loop.run_forever()
            self._error_log.tell = lambda: None
            self._loop.run_until_complete(desktop.close())  # from `aboutToQuit`, this would hang
            sequel = desktop.sequel
            shiboken6.delete(desktop)
            return sequel

    @cached_property
    def _icon(self) -> "Tray":
        from dicepeer.gui.tray import Tray

        icon = Tray()
        icon.quit_wanted.connect(QCoreApplication.quit)
        return icon

    def _take_window(self, window: "Window") -> None:
        news, words, self._news, self._words = self._news, self._words, None, ""
        log = self._error_log
        log.tell = lambda: self._loop.call_soon_threadsafe(window.tell_of_error, log.path)
        window.navigation.drawn.connect(lambda: _greet(window, news, words))
        if self._opened:
            self._opened(window)

    def _wait_for_return(self, loan: Lending, folder: Path) -> bool:
        """Waits until a command has finished with the profile. Says no if the player quits."""
        borrower = loan.server.nextPendingConnection()
        loan.server.close()
        self._icon.show(translate("gui", "A command is using your profile"), offline=None)

        def is_returned() -> bool:
            if borrower.state() is not borrower.LocalSocketState.ConnectedState:
                with suppress(InUse):
                    ProfileLock(folder).close()
                    return True
            return False

        return self._wait_until(is_returned, None)

    def _wait_until(self, holds: Callable[[], bool], seconds: float | None) -> bool:
        """Runs the loop until a condition holds, time is up, or the player quits."""

        async def watch() -> None:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not holds():  # noqa: ASYNC110 (neither a tray nor a lock gives notice)
                        await asyncio.sleep(_LOOK_AGAIN)
            self._loop.stop()

        watching = self._loop.create_task(watch())
        self._loop.run_forever()
        watching.cancel()
        return holds()


def _greet(window: "Window", news: Text | Problem | None, words: str) -> None:
    """Tells how a restore went, and opens what was asked for."""
    if isinstance(news, Problem):
        window.shell.warn(news.reason)
    elif news:
        window.shell.tell(news)
    window.open(words)


def _restore(path: Path, folder: Path) -> Text | Problem:
    """Gives the news for the next window, which opens on the old profile if this fails."""
    from dicepeer.store import backup

    try:
        _, kept = backup.restore(path, folder, other_profiles())
    except Problem as problem:
        return problem
    return _RESTORED.fill(name=kept) if kept else translate("gui", "The backup is restored.")


def _wherever_opened(words: str) -> str:
    """Makes a file's name or URL an absolute path, since the open window may be elsewhere."""
    if words.startswith("file:"):
        return QUrl(words).toLocalFile()
    return str(Path(words).absolute()) if os.path.lexists(words) else words
