"""Runs the checks behind "Can't see your friend?"."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from dicepeer.app.app import App
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.job import Job
from dicepeer.net.doctor import check_relay
from dicepeer.system.base import Diagnosis


@dataclass(frozen=True, slots=True)
class NetworkCheck:
    busy: bool = False
    diagnoses: tuple[Diagnosis, ...] = ()


@singleton
class NetworkCheckModel(Model[NetworkCheck]):
    def __init__(self, engine: QObject, app: App) -> None:
        super().__init__(engine)
        self.job = Job()
        self._app = app
        self.publish(NetworkCheck())

    @Slot()
    def examine(self) -> None:
        if not self.job.running:
            self.publish(NetworkCheck(busy=True))
            self.job.start(self._examine())

    async def _examine(self) -> None:
        lan = await self._app.network.check_lan()
        self.publish(NetworkCheck(busy=True, diagnoses=tuple(lan)))
        relay = await check_relay(self._app.network, self._app.relays)
        self.publish(NetworkCheck(busy=False, diagnoses=(*lan, relay)))
