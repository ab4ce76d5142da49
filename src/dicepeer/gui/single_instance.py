"""Lets a second start of the app hand its link or file to the one that is already running."""

import os
import secrets
import time
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from dicepeer.app.instance import WINDOW_FILE

_LONGEST_WORDS = 8192
_END, _TAKEN = b"\0", b"\1"
_LOOK_AGAIN = 0.1


class NamedServer(QLocalServer):
    """Listens under a random name, which it keeps in a file for this user's other processes."""

    def __init__(self, parent: QObject | None, name_file: Path) -> None:
        super().__init__(parent)
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        if self.listen(f"dicepeer-{secrets.token_hex(8)}"):
            name_file.write_text(self.fullServerName(), encoding="utf-8")


class WindowServer(NamedServer):
    handed = Signal(str)
    called = Signal()
    """Another process has been in touch, and may have changed the profile."""

    def __init__(self, parent: QObject | None, profile_folder: Path) -> None:
        super().__init__(parent, profile_folder / WINDOW_FILE)
        self.newConnection.connect(self._answer)

    def _answer(self) -> None:
        socket = self.nextPendingConnection()
        socket.setReadBufferSize(_LONGEST_WORDS + 1)
        socket.disconnected.connect(socket.deleteLater)
        socket.readyRead.connect(lambda: self._read(socket))
        self.called.emit()
        self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if bytes(socket.peek(_LONGEST_WORDS + 1).data()).endswith(_END):
            words = bytes(socket.readAll().data()).removesuffix(_END)
            socket.write(_TAKEN)
            self.handed.emit(os.fsdecode(words))


def hand_over(profile_folder: Path, words: str, patience: float = 10) -> bool:
    """Says whether a window took the words. One that is only just starting is waited for."""
    socket, deadline = QLocalSocket(), time.monotonic() + patience
    while not _connects(socket, profile_folder / WINDOW_FILE):
        if time.monotonic() >= deadline:
            return False
        time.sleep(_LOOK_AGAIN)
    socket.write(os.fsencode(words)[:_LONGEST_WORDS] + _END)
    socket.flush()
    return socket.waitForReadyRead(round(1000 * max(patience, 1)))


def _connects(socket: QLocalSocket, name_file: Path) -> bool:
    try:
        socket.connectToServer(name_file.read_text(encoding="utf-8"))
    except OSError:
        return False
    return socket.waitForConnected(1000)
