"""The small window that stands in for the app when its profile cannot be opened."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import shiboken6
from PySide6.QtCore import SIGNAL
from PySide6.QtGui import QWindow
from PySide6.QtQml import QQmlApplicationEngine

from dicepeer.files import bundled
from dicepeer.gui.file_dialogs import BACKUPS, RESTORE, ask_to_open
from dicepeer.gui.languages import set_language
from dicepeer.gui.window import load_fonts_and_icon
from dicepeer.gui.words import say
from dicepeer.rules.text import Text


@dataclass(frozen=True, slots=True)
class Remedy:
    """What the player chose to do about it. With neither, they closed the window."""

    fresh: bool
    backup: Path | None


async def show_failure(reason: Text, *, offer_fresh: bool, offer_restore: bool) -> Remedy:
    """Shows the reason to someone who would never see a printed message, and awaits a choice."""
    load_fonts_and_icon()
    set_language("system")
    engine, answered = QQmlApplicationEngine(), asyncio.Event()
    engine.setInitialProperties(
        {"reason": say(reason), "offersFresh": offer_fresh, "offersRestore": offer_restore}
    )
    engine.load(bundled("ui/Failure.qml"))
    window = cast(QWindow, engine.rootObjects()[0])
    window.visibleChanged.connect(lambda _: answered.set())
    picked: list[Path] = []

    def take(backup: Path) -> None:
        picked.append(backup)
        window.hide()

    window.connect(SIGNAL("restoreWanted()"), lambda: ask_to_open(RESTORE, [BACKUPS], take))
    await answered.wait()
    fresh = bool(window.property("fresh"))
    shiboken6.delete(engine)
    return Remedy(fresh, next(iter(picked), None))
