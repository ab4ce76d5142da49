"""The app as something installed: its version, its backups, and news that concerns no table."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from dicepeer import __version__, system
from dicepeer.files import bundled
from dicepeer.gui.published import Published
from dicepeer.gui.saving import in_documents
from dicepeer.gui.words import say, to_json
from dicepeer.rules.letters import shortened
from dicepeer.rules.text import Text, translate
from dicepeer.store import backup
from dicepeer.store.profile import Profile

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Shell(Published):
    drawn = Signal()
    """QML says this after its first frame."""
    told = Signal(str)
    handed = Signal(str)
    """A link or a file that the desktop wants opened."""
    offered = Signal(str)
    """What is in a backup that has been picked, for the player to confirm."""

    def __init__(self, engine: QQmlEngine, profile: Profile) -> None:
        super().__init__(engine)
        self.to_restore: Path | None = None
        self._engine, self._profile = engine, profile
        self._picked: Path | None = None
        self._facts = {
            "open": False,
            "version": __version__,
            "folder": str(profile.folder),
            "backupFile": in_documents(f"dicepeer-{date.today()}{backup.SUFFIX}"),
            "licences": QUrl.fromLocalFile(bundled("resources/licences")).toString(),
        }
        self.publish(self._facts)

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Shell)

    def open_up(self) -> None:
        """Tells QML that the objects of the interior are there."""
        self.publish(self._facts | {"open": True})

    def tell(self, news: Text) -> None:
        self.told.emit(say(news))

    def warn(self, news: Text) -> None:
        self.failed.emit(say(news))

    def tell_mishap(self, log: Path) -> None:
        news = translate("gui", "There was an unexpected error. It is described in {path}.")
        self.warn(news.fill(path=str(log)))

    @Slot()
    def tidy(self) -> None:
        """QML says this when a screen has gone."""
        self._engine.collectGarbage()
        self._engine.trimComponentCache()
        system.this.return_memory()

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
            self.offered.emit(to_json({"name": contents.name, "games": contents.games}))

    @Slot()
    def restore(self) -> None:
        """The window closes, and opens again on the backup."""
        self.to_restore = self._picked
        QCoreApplication.exit()
