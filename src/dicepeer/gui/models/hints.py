"""Shows hints at the table: the best moves, each of which can be tried on the board, or played."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Slot

from dicepeer.app.bot_pool import BotPool
from dicepeer.coach import words
from dicepeer.coach.hints import hint
from dicepeer.gui.board.model import BoardModel
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.job import Job
from dicepeer.gui.models.table import TableModel
from dicepeer.rules.due import Sight
from dicepeer.rules.text import Text
from dicepeer.session.state import MatchState

SHOWN = 4


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    value: Text
    loss: Text


@dataclass(frozen=True, slots=True)
class Hints:
    open: bool = False
    moves: tuple[Hint, ...] = ()
    meaning: Text | None = None


@singleton
class HintsModel(Model[Hints]):
    def __init__(
        self, engine: QObject, bots: BotPool, table: TableModel, board: BoardModel
    ) -> None:
        super().__init__(engine)
        self.job = Job()
        self._bots, self._table, self._board = bots, table, board
        self._asked: Sight[Any, Any, Any] | None = None
        self._moves: list[object] = []
        self.publish(Hints())
        board.redrawn.connect(self._follow)

    @Slot()
    def ask(self) -> None:
        room, sight = self._table.table and self._table.table.state, self._board.deciding
        if room and room.match and room.hints_allowed and sight and not self._asked:
            self._asked = sight
            self.publish(Hints(open=True))
            self.job.start(self._think(room.match, sight))

    @Slot(int)
    def show(self, index: int) -> None:
        if (sight := self._asked) and sight.seat is not None and 0 <= index < len(self._moves):
            secrets = {sight.seat: sight.secret}
            self._board.try_out(sight.position, secrets, sight.seat, self._moves[index])

    @Slot(int)
    def play(self, index: int) -> None:
        if 0 <= index < len(self._moves):
            self._board.make(self._moves[index])

    @Slot()
    def close(self) -> None:
        if self._asked:
            self._asked, self._moves = None, []
            self.job.cancel()
            self.publish(replace(self.state, open=False))
            self._board.take_back()

    async def _think(self, match: MatchState, sight: Sight[Any, Any, Any]) -> None:
        try:
            found = await self._bots.work(hint, match.terms.rulebook, sight)
        except Exception:
            self.close()
            with self.reporting():
                raise
            return
        best, unit = found.ranked[:SHOWN], found.measure.unit
        self._moves = [move for move, _ in best]
        rows = (
            Hint(
                match.log.game.write(move),
                words.worth(value, unit),
                words.gain(value - best[0][1], unit),
            )
            for move, value in best
        )
        self.publish(Hints(True, tuple(rows), words.meaning(found.measure)))
        self.show(0)

    def _follow(self) -> None:
        if self._asked and self._asked != self._board.deciding:
            self.close()
