"""The player's name, emblem and settings."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer.app.app import Club
from dicepeer.career.levels import level_at, level_for
from dicepeer.gui.published import Published
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.wire.emblems import EMBLEMS, suggested_name
from dicepeer.wire.relays import read_relays

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Prefs(Published):
    languageChosen = Signal()

    def __init__(self, engine: QObject, club: Club) -> None:
        super().__init__(engine)
        self._club = club
        self._refresh()

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Prefs)

    @Slot()
    def appear(self) -> None:
        """Joins the LAN, though not before the player has a name."""
        if self._club.profile.settings.name:
            self._club.announce()
            self._club.look_around()

    @Slot(str, str)
    def introduce(self, name: str, emblem: str) -> None:
        self._change(name=plain(name, NAME_LENGTH) or suggested_name(emblem), emblem=emblem)
        self.appear()

    @Slot(str, str)
    def choose(self, key: str, value: str) -> None:
        if level_for(key, value) <= level_at(self._club.profile.wallet.balance.xp):
            self._change(**{key: value})
        if key == "language":
            self.languageChosen.emit()

    @Slot(result=list)
    def interfaces(self) -> list[str]:
        return self._club.network.interfaces()

    @Slot(str)
    def useRelay(self, setting: str) -> None:
        with self.reporting():
            read_relays(setting)
            self._change(relay=setting.strip())

    @Slot(str, bool)
    def turn(self, key: str, on: bool) -> None:
        self._change(**{key: on})

    @Slot(str)
    def sawWalkthrough(self, game: str) -> None:
        seen = {game, *self._club.profile.settings.walkthroughs_seen.split()}
        self._change(walkthroughs_seen=" ".join(sorted(seen)))

    @Slot(str, str, bool)
    def flip(self, game: str, key: str, on: bool) -> None:
        others = {*self._club.profile.settings.switches.split()} - {switch := f"{game}/{key}"}
        self._change(switches=" ".join(sorted({*others, switch} if on else others)))

    def _change(self, **changes: object) -> None:
        with self.reporting():
            self._club.profile.change(**changes)
        self._club.announce()
        self._refresh()

    def _refresh(self) -> None:
        me, settings = self._club.me, self._club.profile.settings
        emblems = [
            {"id": emblem, "name": suggested_name(emblem), "level": level_for("emblem", emblem)}
            for emblem in EMBLEMS
        ]
        self.publish(
            {"name": me.name, "emblem": me.emblem, "emblems": emblems, "settings": settings}
        )
