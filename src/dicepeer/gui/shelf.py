"""What can be played: the games, and their pages."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.app.app import Club
from dicepeer.gui.published import Published
from dicepeer.gui.words import to_json
from dicepeer.rules.about import About

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

_RECENT = 40
"""The matches whose games come first."""


@QmlElement
@QmlSingleton
class Shelf(Published):
    def __init__(self, engine: QObject, club: Club) -> None:
        super().__init__(engine)
        self._club = club
        self.refresh()

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Shelf)

    @Slot()
    def refresh(self) -> None:
        played = [entry.terms.game for entry in self._club.profile.tables.entries(_RECENT)]
        recent_first = dict.fromkeys([*played, *games.IDS])
        tiles = [_tile(games.about(game)) for game in recent_first if game in games.IDS]
        self.publish({"games": tiles})

    @Slot(str, result=str)
    def rulesPage(self, game: str) -> str:
        from dicepeer.rules.pages import page_blocks  # its parser would slow the start

        return to_json(page_blocks(game))

    @Slot(str, result=str)
    def walkthrough(self, game: str) -> str:
        return to_json(games.looks(game).walkthrough)


def _tile(about: About) -> object:
    return {
        "id": about.id,
        "name": about.name,
        "pitch": about.pitch,
        "fewest": about.seats[0],
        "most": about.seats[-1],
        "minutes": about.minutes,
        "house": about.house,
        "families": about.families,
        "alsoKnownAs": about.also_known_as,
    }
