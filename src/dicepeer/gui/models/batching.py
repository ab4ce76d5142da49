"""Turns a burst of changes into one update."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def batched(owner: QObject, update: Callable[[], None], milliseconds: int) -> Callable[[], None]:
    """Gives a function that runs `update` after a wait, once for all the calls made meanwhile."""
    timer = QTimer(owner, singleShot=True, interval=milliseconds)
    timer.timeout.connect(update)

    def ask_for_update() -> None:
        if not timer.isActive():
            timer.start()

    return ask_for_update
