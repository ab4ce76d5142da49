"""Hints at the table: the best moves, each of which can be tried on the board, or played."""

from typing import Any

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer.app.app import Club
from dicepeer.app.signals import Tasks
from dicepeer.coach import words
from dicepeer.coach.hints import hint
from dicepeer.gui.party import Party
from dicepeer.gui.published import Published
from dicepeer.gui.stage import Stage
from dicepeer.rules.due import Sight
from dicepeer.session.match import Match

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

SHOWN = 4


@QmlElement
@QmlSingleton
class Advice(Published):
    def __init__(self, engine: QObject, club: Club, party: Party, stage: Stage) -> None:
        super().__init__(engine)
        self.tasks = Tasks()
        self._thinker, self._party, self._stage = club.thinker, party, stage
        self._asked: Sight[Any, Any, Any] | None = None
        self._moves: list[object] = []
        stage.changed.connect(self._follow)

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Advice)

    @Slot()
    def ask(self) -> None:
        room, sight = self._party.room, self._stage.deciding
        if room and room.match and room.hints_allowed and sight and not self._asked:
            self._asked = sight
            self.publish({"moves": []})
            self.tasks.start(self._think(room.match, sight))

    @Slot(int)
    def show(self, index: int) -> None:
        if (sight := self._asked) and sight.seat is not None and 0 <= index < len(self._moves):
            secrets = {sight.seat: sight.secret}
            self._stage.try_out(sight.position, secrets, sight.seat, self._moves[index])

    @Slot(int)
    def play(self, index: int) -> None:
        if 0 <= index < len(self._moves):
            self._stage.make(self._moves[index])

    @Slot()
    def close(self) -> None:
        if self._asked:
            self._asked, self._moves = None, []
            self.tasks.stop()
            self.publish(None)
            self._stage.take_back()

    async def _think(self, match: Match, sight: Sight[Any, Any, Any]) -> None:
        try:
            found = await self._thinker.work(hint, match.terms.rulebook, sight)
        except Exception:
            self.close()
            raise
        best, unit = found.ranked[:SHOWN], found.measure.unit
        self._moves = [move for move, _ in best]
        rows = [
            {
                "move": match.log.game.write(move),
                "value": words.worth(value, unit),
                "loss": words.gain(value - best[0][1], unit),
            }
            for move, value in best
        ]
        self.publish({"moves": rows, "meaning": words.meaning(found.measure)})
        self.show(0)

    def _follow(self) -> None:
        if self._asked and self._asked != self._stage.deciding:
            self.close()
