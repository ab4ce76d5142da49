"""Takes moves that are typed in a game's notation."""

from PySide6.QtCore import QObject, Slot

from dicepeer.gui.board.model import BoardModel
from dicepeer.gui.board.shown_game import THROW
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.words import say
from dicepeer.records.narration import some_of
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import words_of
from dicepeer.rules.text import translate

_NOTHING_DUE = translate("gui", "You have no move to make just now.")
_THROW_DUE = translate("gui", "Press Enter to throw the dice.")
_THROWING = ("", "throw", "roll")


@singleton
class TypedMoveModel(Model[None]):
    def __init__(self, engine: QObject, board: BoardModel) -> None:
        super().__init__(engine)
        self._board = board

    @Slot(result=str)
    def examples(self) -> str:
        match, sight = self._board.showing, self._board.deciding
        if not (match and sight):
            return say(_THROW_DUE if self.throwIsDue() else _NOTHING_DUE)
        listed = " · ".join(map(match.log.game.write, some_of(sight.legal())))
        return say(translate("gui", "For example: {moves}").fill(moves=listed))

    @Slot(result=bool)
    def throwIsDue(self) -> bool:
        return THROW in self._board.targets

    @Slot(str, result=str)
    def enter(self, line: str) -> str:
        """Makes the move or the throw, or gives the reason why not."""
        match, sight, words = self._board.showing, self._board.deciding, words_of(line)
        if self.throwIsDue() and " ".join(words) in _THROWING:
            self._board.tap(THROW.id)
            return ""
        if not (match and sight):
            return self.examples()
        try:
            self._board.make(match.log.game.read_typed(words, sight))
        except Illegal as illegal:
            return say(illegal.reason, match.names)
        return ""
