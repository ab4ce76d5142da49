"""Plays the table's sounds, unless they are muted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer.files import bundled
from dicepeer.gui.models.base import Model, singleton
from dicepeer.store.profile import Profile

if TYPE_CHECKING:
    from dicepeer.gui.speaker import Speaker


@singleton
class Sounds(Model[None]):
    played = Signal(str)

    def __init__(self, engine: QObject, profile: Profile) -> None:
        super().__init__(engine)
        self._profile = profile
        self._speaker: Speaker | None = None

    @Slot(str)
    def play(self, name: str) -> None:
        if self._profile.settings.sound:
            from dicepeer.gui.speaker import Speaker  # it is loaded with the first sound

            self._speaker = self._speaker or Speaker()
            self._speaker.play(bundled(f"resources/sounds/{name}.wav"))
            self.played.emit(name)

    def release(self) -> None:
        super().release()
        if self._speaker:
            self._speaker.close()
