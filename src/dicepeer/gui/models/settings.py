"""Shows and changes the player's name, emblem and settings."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer import system
from dicepeer.app.app import App
from dicepeer.career.levels import level_at, level_for
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.words import say
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.text import translate
from dicepeer.store.profile import Settings
from dicepeer.wire.emblems import EMBLEMS, suggested_name
from dicepeer.wire.relays import read_relays


@dataclass(frozen=True, slots=True)
class Emblem:
    key: str
    name: str
    level: int


@dataclass(frozen=True, slots=True)
class SettingsState:
    name: str
    emblem: str
    emblems: tuple[Emblem, ...]
    settings: Settings


@singleton
class SettingsModel(Model[SettingsState]):
    languageChosen = Signal()
    introduced = Signal()

    def __init__(self, engine: QObject, app: App) -> None:
        super().__init__(engine)
        self._app = app
        self.listen(self._refresh, app.settings_changed)
        self._refresh()

    @Slot(str, str)
    def introduce(self, name: str, emblem: str) -> None:
        self._change(name=plain(name, NAME_LENGTH) or suggested_name(emblem), emblem=emblem)
        self._app.appear()
        if self._app.profile.settings.name:
            self.introduced.emit()

    @Slot(str, str)
    def choose(self, key: str, value: str) -> None:
        if level_for(key, value) <= level_at(self._app.profile.wallet.balance.xp):
            self._change(**{key: value})
        if key == "language":
            self.languageChosen.emit()

    @Slot(result=list)
    def interfaces(self) -> list[str]:
        return self._app.network.interfaces()

    @Slot(str)
    def useRelay(self, setting: str) -> None:
        with self.reporting():
            read_relays(setting)
            self._change(relay=setting.strip())

    @Slot(str, bool)
    def turn(self, key: str, on: bool) -> None:
        self._change(**{key: on})

    @Slot(result=bool)
    def startsAtLogin(self) -> bool:
        return system.this.starts_at_login()

    @Slot(bool)
    def startAtLogin(self, wanted: bool) -> None:
        try:
            system.this.start_at_login(wanted)
        except OSError as error:
            reason = translate("gui", "That could not be set: {cause}.")
            self.failed.emit(say(reason.fill(cause=error.strerror or "")))

    @Slot(str)
    def sawWalkthrough(self, game: str) -> None:
        seen = {game, *self._app.profile.settings.walkthroughs_seen.split()}
        self._change(walkthroughs_seen=" ".join(sorted(seen)))

    @Slot(str, str, bool)
    def flip(self, game: str, key: str, on: bool) -> None:
        others = {*self._app.profile.settings.switches.split()} - {switch := f"{game}/{key}"}
        self._change(switches=" ".join(sorted({*others, switch} if on else others)))

    def _change(self, **changes: object) -> None:
        with self.reporting():
            self._app.change_settings(**changes)

    def _refresh(self) -> None:
        app = self._app
        emblems = (Emblem(e, suggested_name(e), level_for("emblem", e)) for e in EMBLEMS)
        self.publish(SettingsState(app.name, app.emblem, tuple(emblems), app.profile.settings))
