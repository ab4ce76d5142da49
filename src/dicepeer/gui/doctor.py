"""The checks behind "Can't see your friend?"."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer.app.app import Club
from dicepeer.app.signals import Tasks
from dicepeer.gui.published import Published
from dicepeer.net.doctor import check_relay

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Doctor(Published):
    def __init__(self, engine: QObject, club: Club) -> None:
        super().__init__(engine)
        self.tasks = Tasks()
        self._club = club
        self._busy = False
        self.publish({"busy": False, "diagnoses": []})

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Doctor)

    @Slot()
    def examine(self) -> None:
        if not self._busy:
            self._busy = True
            self.publish({"busy": True, "diagnoses": []})
            self.tasks.start(self._examine())

    async def _examine(self) -> None:
        lan = await self._club.network.check_lan()
        self.publish({"busy": True, "diagnoses": lan})
        relay = await check_relay(self._club.network, self._club.relays)
        self._busy = False
        self.publish({"busy": False, "diagnoses": [*lan, relay]})
