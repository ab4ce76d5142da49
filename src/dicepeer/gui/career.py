"""What all of a profile's games add up to. It is worked out only when its page is opened."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.app import record_files
from dicepeer.app.app import Club
from dicepeer.app.reviews import grade, whole_log
from dicepeer.app.signals import Tasks
from dicepeer.career.history import Entry
from dicepeer.career.statistics import forms, tallies, ungraded
from dicepeer.coach.dice import dice_report
from dicepeer.gui.published import Published
from dicepeer.gui.words import to_json

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Career(Published):
    def __init__(self, engine: QObject, club: Club) -> None:
        super().__init__(engine)
        self.tasks = Tasks()
        self._profile, self._thinker = club.profile, club.thinker.twin()
        self._grading = False
        self.publish({"byGame": [], "byFriend": [], "forms": [], "ungraded": 0, "grading": False})

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Career)

    @Slot(result=str)
    def dice(self) -> str:
        return to_json(dice_report(entry.dice for entry in self._profile.tables.entries()))

    @Slot()
    def refresh(self) -> None:
        entries = self._entries()
        by_game, by_friend = tallies(entries, self._profile.identity.key)
        facts = {
            "byGame": by_game,
            "byFriend": by_friend,
            "forms": forms(entries),
            "ungraded": len(ungraded(entries)),
            "grading": self._grading,
        }
        self.publish(facts)

    @Slot()
    def startGrading(self) -> None:
        if not self._grading:
            self._grading = True
            self.tasks.start(self._grade())

    @Slot()
    def stopGrading(self) -> None:
        self.tasks.stop()

    async def _grade(self) -> None:
        try:
            for entry in ungraded(self._entries()):
                self.refresh()
                with self.reporting():
                    verdict = record_files.judge(
                        record_files.record_of(self._profile, entry.terms.table)
                    )
                    await grade(self._profile, whole_log(verdict), self._thinker)
        finally:
            self._grading = False
            self._thinker.close()
            self.refresh()

    def _entries(self) -> list[Entry]:
        return [entry for entry in self._profile.tables.entries() if entry.terms.game in games.IDS]
