"""Shows the app's icon in the desktop's tray, and its notifications."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from dicepeer import system
from dicepeer.files import bundled
from dicepeer.gui.loop import application
from dicepeer.gui.words import say
from dicepeer.rules.text import Text, translate

_NOTIFICATION_MS = 15_000


def _picture(*, marked: bool) -> QIcon:
    """Gives the app's icon, with a dot on it while a table waits for the player."""
    picture = QPixmap(bundled("resources/art/icon.png"))
    if marked:
        side = picture.width() // 2
        with QPainter(picture) as painter:
            dot = QIcon(str(bundled("resources/art/pieces/your-turn.svg"))).pixmap(side)
            painter.drawPixmap(side, 0, side, side, dot)
    return QIcon(picture)


class Tray(QObject):
    open_wanted = Signal()
    quit_wanted = Signal()
    offline_wanted = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._icon = QSystemTrayIcon(_picture(marked=False), self)
        self.marked = False
        self.menu = QMenu()
        self._open, self._offline, self._quit = (self.menu.addAction("") for _ in range(3))
        self._offline.setCheckable(True)
        self._open.triggered.connect(self.open_wanted)
        self._offline.triggered.connect(self.offline_wanted)
        self._quit.triggered.connect(self.quit_wanted)
        self._icon.setContextMenu(self.menu)
        self._icon.activated.connect(self._take_click)
        self._icon.messageClicked.connect(self.open_wanted)

    def show(self, status: Text, *, offline: bool | None, marked: bool = False) -> None:
        """Shows the icon. While a command has the profile, `offline` is unknown."""
        if marked != self.marked:
            self.marked = marked
            self._icon.setIcon(_picture(marked=marked))
        self._open.setText(say(translate("gui", "Open dicepeer")))
        self._offline.setText(say(translate("gui", "Appear offline")))
        self._offline.setChecked(bool(offline))
        for action in (self._open, self._offline):
            action.setEnabled(offline is not None)
        self._quit.setText(say(translate("gui", "Quit")))
        self._icon.setToolTip(f"dicepeer · {say(status)}")
        self._icon.show()

    def hide(self) -> None:
        self._icon.hide()

    def notify(self, news: Text) -> None:
        """Puts the news in the title, since a desktop may read the body as markup."""
        if self._icon.isVisible() and application().has_tray():
            self._icon.showMessage(say(news), "dicepeer", self._icon.icon(), _NOTIFICATION_MS)
        else:
            system.this.notify(say(news))

    def _take_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason is QSystemTrayIcon.ActivationReason.Trigger:
            self.open_wanted.emit()
