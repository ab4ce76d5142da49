"""Shows the app as something installed: its version, its backups, and news for the player."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot

from dicepeer import __version__, system
from dicepeer.files import bundled
from dicepeer.gui.loop import application
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.words import say
from dicepeer.rules.letters import shortened
from dicepeer.rules.text import Text, translate
from dicepeer.store.profile import Profile


@dataclass(frozen=True, slots=True)
class ShellState:
    version: str
    licences: str
    picked_name: str = ""
    """Whose the backup is that has been picked, and how many games it holds."""
    picked_games: int = 0


@singleton
class Shell(Model[ShellState]):
    told = Signal(str)
    checking = Signal(float)
    """Gives the share of a record that has been checked, and 1 at the end."""
    closed = Signal(bool)
    """QML says that the window has closed, and whether the whole app is to quit."""
    restoring = Signal(str)
    backupPicked = Signal()

    def __init__(self, engine: QObject, profile: Profile) -> None:
        super().__init__(engine)
        self._profile = profile
        self._picked: Path | None = None
        licences = QUrl.fromLocalFile(bundled("resources/licences")).toString()
        self.publish(ShellState(__version__, licences))

    def tell(self, news: Text) -> None:
        self.told.emit(say(news))

    def warn(self, news: Text) -> None:
        self.failed.emit(say(news))

    def tell_of_export(self, path: str) -> None:
        self.tell(translate("gui", "The record is saved as {path}").fill(path=path))

    @Slot(result=bool)
    def wantsReducedMotion(self) -> bool:
        return system.this.wants_reduced_motion()

    @Slot(str, int, result=str)
    def shortened(self, text: str, most: int) -> str:
        """Shortens text by whole letters, which QML cannot tell apart."""
        return shortened(text, most)

    @Slot(result=bool)
    def hasTray(self) -> bool:
        return application().has_tray()

    @Slot(result=bool)
    def isQuitting(self) -> bool:
        return application().quitting

    # Backups. Their dialogs and their zip files are loaded only for someone who wants one.

    @Slot()
    def chooseWhereToBackUp(self) -> None:
        from dicepeer.gui.file_dialogs import BACKUPS, ask_to_save

        title, name = translate("gui", "Back up"), f"dicepeer-{date.today()}"
        ask_to_save(title, [BACKUPS], name, lambda path, _: self.back_up(path))

    @Slot()
    def chooseBackup(self) -> None:
        from dicepeer.gui.file_dialogs import BACKUPS, RESTORE, ask_to_open

        ask_to_open(RESTORE, [BACKUPS], self.pick)

    def back_up(self, path: Path) -> None:
        from dicepeer.store import backup

        with self.reporting():
            backup.save(self._profile.folder, path)
            self.tell(translate("gui", "Your profile is saved as {path}.").fill(path=str(path)))

    def pick(self, path: Path) -> None:
        from dicepeer.store import backup

        with self.reporting():
            contents = backup.inspect(path, self._profile.folder)
            self._picked = path
            self.publish(
                replace(self.state, picked_name=contents.name, picked_games=contents.games)
            )
            self.backupPicked.emit()

    @Slot()
    def restore(self) -> None:
        """Closes the window, which opens again on the backup."""
        self.restoring.emit(str(self._picked))
