"""Runs the window on an asyncio loop that is Qt's own, and takes everything down in order."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from PySide6.QtCore import QUrl

from dicepeer.gui.loop import qt_loop
from dicepeer.gui.window import Window, show_failure
from dicepeer.mishaps import Mishaps
from dicepeer.net.real import RealNetwork
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.store import backup
from dicepeer.store.claim import Inbox, InUse
from dicepeer.store.database import Unusable
from dicepeer.store.profile import Profile, other_profiles, profile_folder
from dicepeer.table.club import Club
from dicepeer.table.thinking import Thinker

FRESH_PROFILE = "fresh"
_RESTORED = translate(
    "gui", "The backup is restored. Your earlier profile is kept, and opens with --profile {name}."
)


def run(name: str | None, words: str, opened: Callable[[Window], None] | None = None) -> int:
    """`words` name a record or hold an invite. `opened` is called once the window is there."""
    mishaps, words = Mishaps.watch(profile_folder()), _wherever_opened(words)

    def open_window(profile: Profile, news: Text | Problem | None) -> Window:
        """Not as a task, since qasync's first timer has all of Qt's enums made, which is slow."""
        window = Window(Club(profile, RealNetwork(), Thinker(apart=True)))
        mishaps.tell = lambda: loop.call_soon_threadsafe(window.shell.tell_mishap, mishaps.path)
        loop.call_soon(_greet, window, news, words)
        if opened:
            opened(window)
        return window

    def play(folder: Path, news: Text | Problem | None) -> Path | None:
        """Gives the backup that the player has chosen to go on with, if any."""
        with closing(Profile(folder)) as profile:
            profile.claim()
            window = open_window(profile, news)
            for number in (signal.SIGINT, signal.SIGTERM):
                with suppress(NotImplementedError):  # as on Windows
                    loop.add_signal_handler(number, loop.stop)
            loop.run_forever()
            mishaps.tell = lambda: None
            wanted = window.shell.to_restore
            loop.run_until_complete(window.close())  # from `aboutToQuit`, this would hang
            return wanted

    def play_or_hand_over(folder: Path) -> None:
        try:
            news = None
            while wanted := play(folder, news):
                news = _restore(wanted, folder)
        except InUse:
            if not Inbox(folder).hand_over(words):
                raise

    with asyncio.Runner(loop_factory=qt_loop) as runner:
        asyncio.set_event_loop(loop := runner.get_loop())
        for each in (name, FRESH_PROFILE):
            try:
                play_or_hand_over(profile_folder(each))
            except Problem as problem:
                print(f"dicepeer: {problem} {problem.advice or ''}".strip(), file=sys.stderr)
                offer = isinstance(problem, Unusable) and each != FRESH_PROFILE
                if not loop.run_until_complete(show_failure(problem.reason, offer_fresh=offer)):
                    break
            else:
                return 0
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
    return _RESTORED.fill(name=kept or "")


def _wherever_opened(words: str) -> str:
    """A file manager may give a URL, and the open window may be in another folder."""
    if words.startswith("file:"):
        return QUrl(words).toLocalFile()
    return str(Path(words).absolute()) if os.path.lexists(words) else words
