"""The matches that this profile has played, a page at a time."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.app.app import Club
from dicepeer.career.history import Entry, Unproven
from dicepeer.gui.published import Published
from dicepeer.protocol.findings import Finding

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

PAGE = 20


@QmlElement
@QmlSingleton
class History(Published):
    def __init__(self, engine: QObject, club: Club) -> None:
        super().__init__(engine)
        self._profile = club.profile
        self.refresh()

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(History)

    @Slot()
    def refresh(self) -> None:
        self.turnTo(0)

    @Slot(int)
    def turnTo(self, page: int) -> None:
        tables = self._profile.tables
        entries = tables.entries(PAGE + 1, skip=page * PAGE)
        facts = {
            "matches": self._rows(entries[:PAGE]),
            "unfinished": self._rows(tables.unfinished(PAGE)),
            "page": page,
            "more": len(entries) > PAGE,
        }
        self.publish(facts)

    def _rows(self, entries: list[Entry]) -> list[object]:
        return [self._row(entry) for entry in entries if entry.terms.game in games.IDS]

    def _row(self, entry: Entry) -> object:
        terms = entry.terms
        ours = terms.app_of(self._profile.identity.key)
        own = next((chair for chair in terms.chairs if chair.app == ours), None)
        return {
            "id": terms.table.hex(),
            "game": terms.game,
            "gameName": games.about(terms.game).name,
            "others": [chair.name for chair in terms.chairs if chair != own],
            "when": round(entry.updated * 1000),
            "finding": entry.finding or Finding.INCOMPLETE,
            "place": entry.places[ours] if entry.places and ours is not None else None,
            "forfeit": entry.unproven is Unproven.FORFEIT,
            "resumable": entry.resumable,
            "completable": entry.completable,
        }
