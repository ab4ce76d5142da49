"""What changes by the second: each connection's route and round trip, and the time that is left."""

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer.gui.published import Published
from dicepeer.session.room import Room

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Pulse(Published):
    def __init__(self, engine: QObject) -> None:
        super().__init__(engine)
        self.take(None)

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Pulse)

    def take(self, room: Room | None) -> None:
        links = {key.hex(): room.route(key) for key in room.linked} if room else {}
        left = room.match.clock.left if room and room.match and room.playing else None
        self.publish({"links": links, "secondsLeft": None if left is None else round(left)})
