"""Runs asyncio on Qt's event loop."""

import asyncio
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

import qasync
from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

T = TypeVar("T")


APP_ID = "org.dicepeer.dicepeer"


class Application(QApplication):
    """Is an application of widgets, because the tray and the file dialogs are Qt's widgets."""

    asked_to_open = Signal(str)
    """macOS hands over a link or a file in this way, rather than as an argument."""
    quitting = False
    """The windows are being asked to close because the whole app is to quit."""

    def has_tray(self) -> bool:
        from PySide6.QtWidgets import QSystemTrayIcon  # the first frame does without it

        return QSystemTrayIcon.isSystemTrayAvailable()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.asked_to_open.emit(event.file() or event.url().toString())
        if type(event) is not QEvent or event.type() is not QEvent.Type.Quit:
            return super().event(event)
        self.quitting = True
        try:
            return super().event(event)
        finally:
            self.quitting = False


def application() -> Application:
    if not isinstance(running := QApplication.instance(), Application):
        QApplication.setApplicationName("dicepeer")  # or its cache is named after the program
        QApplication.setDesktopFileName(APP_ID)
        running = Application(["dicepeer"])
        running.setQuitOnLastWindowClosed(False)
    return running


class _Loop(qasync.QSelectorEventLoop):  # type: ignore[misc]
    """Runs asyncio on a selector.

    On Windows qasync would choose a loop that stops reading a UDP socket after one error.
    """

    def run_until_complete(self, work: Awaitable[T]) -> T:
        """Runs the loop for just this work.

        qasync's own goes on to handle events with no loop running, which fails other tasks.
        """
        future = asyncio.ensure_future(work, loop=self)
        future.add_done_callback(lambda _: self.stop())
        while not future.done():  # a request to quit stops the loop too
            self.run_forever()
        return future.result()


def qt_loop() -> asyncio.AbstractEventLoop:
    loop = _Loop(application())
    loop.set_default_executor(ThreadPoolExecutor(4))  # qasync's would start ten threads at once
    return cast(asyncio.AbstractEventLoop, loop)
