"""Who is on the LAN, and their tables."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.app.app import Club
from dicepeer.gui.published import Published
from dicepeer.rules.text import translate
from dicepeer.wire.advert import Advert

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

_GATHERING_MS = 40
"""A crowded LAN answers all at once, and is then listed once."""


@QmlElement
@QmlSingleton
class Neighbourhood(Published):
    def __init__(self, engine: QObject, club: Club) -> None:
        super().__init__(engine)
        self._club = club
        self._soon = QTimer(self, singleShot=True, interval=_GATHERING_MS)
        self._soon.timeout.connect(self._publish)
        club.changed.connect(self._gather)
        self.refresh()

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Neighbourhood)

    def refresh(self) -> None:
        self._friends = self._club.friends()
        self._publish()

    def _gather(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _publish(self) -> None:
        people = [*map(self._person, self._club.neighbours)]
        people.sort(key=lambda each: (not each["invites"], each["standing"] != "friend"))
        self.publish({"up": self._club.network_up, "people": people})

    def _person(self, advert: Advert) -> dict[str, object]:
        known = advert.game in games.IDS
        game = games.about(advert.game).name if known else translate("gui", "a newer game")
        return {
            "key": advert.address.key.hex(),
            "name": advert.name,
            "emblem": advert.emblem,
            "busy": bool(advert.game),
            "game": advert.game if known else "",
            "gameName": game,
            "seats": advert.seats,
            "free": advert.free,
            "standing": self._friends.standing(advert.address.key, advert.name),
            "invites": self._club.is_invited(advert),
        }
