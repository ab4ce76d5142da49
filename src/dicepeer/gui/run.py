"""Runs the window on an asyncio loop that is Qt's own, and takes everything down in order."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from PySide6.QtCore import QUrl

from dicepeer.app.app import App
from dicepeer.app.bot_pool import BotPool
from dicepeer.app.error_log import ErrorLog
from dicepeer.gui.failure import Remedy, show_failure
from dicepeer.gui.loop import qt_loop
from dicepeer.gui.single_instance import hand_over
from dicepeer.gui.window import Window
from dicepeer.net.real import RealNetwork
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.store import backup
from dicepeer.store.database import Unusable
from dicepeer.store.lock import InUse
from dicepeer.store.profile import Profile, other_profiles, profile_folder

FRESH_PROFILE = "fresh"
_RESTORED = translate(
    "gui", "The backup is restored. Your earlier profile is kept, and opens with --profile {name}."
)


def run(name: str | None, words: str, opened: Callable[[Window], None] | None = None) -> int:
    """Runs the window until it closes, and gives the status.

    `words` name a record or hold an invite. `opened` is called once the window is there.
    """
    error_log, words = ErrorLog.watch(profile_folder()), _wherever_opened(words)

    def open_window(profile: Profile, news: Text | Problem | None) -> Window:
        """Opens the window.

        It is no task, since qasync's first timer has all of Qt's enums made, which is slow.
        """
        window = Window(App(profile, RealNetwork(), BotPool(apart=True)))
        error_log.tell = lambda: loop.call_soon_threadsafe(
            window.shell.tell_of_error, error_log.path
        )
        window.navigation.drawn.connect(lambda: _greet(window, news, words))
        if opened:
            opened(window)
        return window

    def play(folder: Path, news: Text | Problem | None) -> Path | None:
        """Gives the backup that the player has chosen to go on with, if any."""
        with closing(Profile(folder)) as profile:
            profile.lock()
            window = open_window(profile, news)
            for number in (signal.SIGINT, signal.SIGTERM):
                with suppress(NotImplementedError):  # as on Windows
                    loop.add_signal_handler(number, loop.stop)
            loop.run_forever()
            error_log.tell = lambda: None
            wanted = window.shell.to_restore
            loop.run_until_complete(window.close())  # from `aboutToQuit`, this would hang
            loop.run_until_complete(window.app.close())
            return wanted

    def play_or_hand_over(folder: Path, chosen: Path | None) -> None:
        """Opens the profile, or hands the words to the window that has it open.

        `chosen` is a backup to take up first, in place of a profile that did not open.
        """
        try:
            news = _restore(chosen, folder) if chosen else None
            if isinstance(news, Problem):
                raise Unusable(news.reason)
            while wanted := play(folder, news):
                news = _restore(wanted, folder)
        except InUse:
            if not hand_over(folder, words):
                raise

    with asyncio.Runner(loop_factory=qt_loop) as runner:
        asyncio.set_event_loop(loop := runner.get_loop())
        return _until_it_opens(name, play_or_hand_over, loop)


def _until_it_opens(
    name: str | None, play: Callable[[Path, Path | None], None], loop: asyncio.AbstractEventLoop
) -> int:
    """Tries each remedy that the player chooses for a profile that fails, and gives the status."""
    remedy = Remedy(fresh=False, backup=None)
    while True:
        try:
            play(profile_folder(name), remedy.backup)
        except Problem as problem:
            print(f"dicepeer: {problem} {problem.advice or ''}".strip(), file=sys.stderr)
            unusable = isinstance(problem, Unusable)
            fresh = unusable and name != FRESH_PROFILE
            asking = show_failure(problem.reason, offer_fresh=fresh, offer_restore=unusable)
            remedy = loop.run_until_complete(asking)
        else:
            return 0
        if remedy.fresh:
            name = FRESH_PROFILE
        elif not remedy.backup:
            return 2


def _greet(window: Window, news: Text | Problem | None, words: str) -> None:
    """Tells how a restore went or, in the first window, opens what was asked for."""
    if isinstance(news, Problem):
        window.shell.warn(news.reason)
    elif news:
        window.shell.tell(news)
    elif words:
        window.open(words)


def _restore(path: Path, folder: Path) -> Text | Problem:
    """Gives the news for the next window, which opens on the old profile if this fails."""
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
