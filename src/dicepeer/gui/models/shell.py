"""Shows the app as something installed: its version, its backups, and news for the player."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QUrl, Signal, Slot

from dicepeer import __version__, system
from dicepeer.files import bundled
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.saving import in_documents
from dicepeer.gui.words import say
from dicepeer.rules.letters import shortened
from dicepeer.rules.text import Text, translate
from dicepeer.store import backup
from dicepeer.store.profile import Profile


@dataclass(frozen=True, slots=True)
class Installation:
    version: str
    backup_file: str
    licences: str
    picked_name: str = ""
    """Whose the backup is that has been picked, and how many games it holds."""
    picked_games: int = 0


@singleton
class Shell(Model[Installation]):
    told = Signal(str)
    checking = Signal(float)
    """Gives the share of a record that has been checked, and 1 at the end."""
    handed = Signal(str)
    """Gives a link or a file that the desktop wants opened."""
    backupPicked = Signal()

    def __init__(self, engine: QObject, profile: Profile) -> None:
        super().__init__(engine)
        self.to_restore: Path | None = None
        self._profile = profile
        self._picked: Path | None = None
        backup_file = in_documents(f"dicepeer-{date.today()}{backup.SUFFIX}")
        licences = QUrl.fromLocalFile(bundled("resources/licences")).toString()
        self.publish(Installation(__version__, backup_file, licences))

    def tell(self, news: Text) -> None:
        self.told.emit(say(news))

    def warn(self, news: Text) -> None:
        self.failed.emit(say(news))

    def tell_of_export(self, path: str) -> None:
        self.tell(translate("gui", "The record is saved as {path}").fill(path=path))

    def tell_of_error(self, log: Path) -> None:
        news = translate("gui", "There was an unexpected error. It is described in {path}.")
        self.warn(news.fill(path=str(log)))

    @Slot(result=bool)
    def wantsReducedMotion(self) -> bool:
        return system.this.wants_reduced_motion()

    @Slot(str, int, result=str)
    def shortened(self, text: str, most: int) -> str:
        """Shortens text by whole letters, which QML cannot tell apart."""
        return shortened(text, most)

    @Slot(QUrl)
    def backUp(self, url: QUrl) -> None:
        with self.reporting():
            backup.save(self._profile.folder, path := Path(url.toLocalFile()))
            news = translate("gui", "Your profile is saved as {path}.")
            self.tell(news.fill(path=str(path)))

    @Slot(QUrl)
    def pick(self, url: QUrl) -> None:
        with self.reporting():
            contents = backup.inspect(path := Path(url.toLocalFile()), self._profile.folder)
            self._picked = path
            self.publish(
                replace(self.state, picked_name=contents.name, picked_games=contents.games)
            )
            self.backupPicked.emit()

    @Slot()
    def restore(self) -> None:
        """Closes the window, which opens again on the backup."""
        self.to_restore = self._picked
        QCoreApplication.exit()
