"""Moves that are typed in a game's notation."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer.gui.published import Published
from dicepeer.gui.stage import THROW, Stage
from dicepeer.gui.words import say
from dicepeer.records.narration import some_of
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import words_of
from dicepeer.rules.text import translate

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

_NOTHING_DUE = translate("gui", "You have no move to make just now.")
_THROW_DUE = translate("gui", "Press Enter to throw the dice.")
_THROWING = ("", "throw", "roll")


@QmlElement
@QmlSingleton
class Typist(Published):
    def __init__(self, engine: QObject, stage: Stage) -> None:
        super().__init__(engine)
        self._stage = stage

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Typist)

    @Slot(result=str)
    def examples(self) -> str:
        match, sight = self._stage.showing, self._stage.deciding
        if not (match and sight):
            return say(_THROW_DUE if self.throwIsDue() else _NOTHING_DUE)
        listed = " · ".join(map(match.log.game.write, some_of(sight.legal())))
        return say(translate("gui", "For example: {moves}").fill(moves=listed))

    @Slot(result=bool)
    def throwIsDue(self) -> bool:
        return THROW in self._stage.targets

    @Slot(str, result=str)
    def enter(self, line: str) -> str:
        """Makes the move or the throw, or gives the reason why not."""
        match, sight, words = self._stage.showing, self._stage.deciding, words_of(line)
        if self.throwIsDue() and " ".join(words) in _THROWING:
            self._stage.tap(THROW.id)
            return ""
        if not (match and sight):
            return self.examples()
        try:
            self._stage.make(match.log.game.read_typed(words, sight))
        except Illegal as illegal:
            return say(illegal.reason, match.names)
        return ""
