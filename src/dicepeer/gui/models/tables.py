"""Lists the player's tables on the home screen, and goes from one to another."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.offers import game_name
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.table import TableModel
from dicepeer.gui.opener import Opener
from dicepeer.gui.words import say
from dicepeer.rules.text import Text, translate
from dicepeer.store.waiting_tables import TableSummary


@dataclass(frozen=True, slots=True)
class TableRow:
    key: str
    game: str
    game_name: Text
    names: tuple[str, ...]
    status: Text
    your_turn: bool


@dataclass(frozen=True, slots=True)
class TableList:
    tables: tuple[TableRow, ...]
    waiting: int
    """Counts those that need the player, but for the one that is up."""


@singleton
class TablesModel(Model[TableList]):
    called = Signal(str)

    def __init__(self, engine: QObject, app: App, table: TableModel, opener: Opener) -> None:
        super().__init__(engine)
        self._app, self._table, self._opener = app, table, opener
        self._overview = app.tables.overview
        self.listen(self._list, self._overview.changed)
        self.listen(self._call, self._overview.called)
        table.switched.connect(self._list)
        self._list()

    @Slot(str)
    def open(self, room: str) -> None:
        self._opener.resume(b"", bytes.fromhex(room))

    @Slot()
    def next(self) -> None:
        """Goes to the next table that needs the player or, if none does, to the next of all."""
        rooms = sorted(
            self._overview.summaries, key=lambda each: (each.room <= self._shown, each.room)
        )
        others = [each for each in rooms if each.room != self._shown]
        if following := [each for each in others if each.your_turn] or others:
            self._opener.resume(b"", following[0].room)

    @property
    def _shown(self) -> bytes:
        return self._table.table.state.id if self._table.table else b""

    def _call(self, news: Text) -> None:
        self.called.emit(say(news))

    def _list(self) -> None:
        summaries, damaged = self._overview.summaries, self._app.tables.correspondence.damaged
        rows = tuple(_row(each, damaged=each.room in damaged) for each in summaries)
        self.publish(TableList(rows, sum(s.your_turn and s.room != self._shown for s in summaries)))


def _row(summary: TableSummary, *, damaged: bool) -> TableRow:
    game = summary.game if summary.game in games.IDS else ""
    status = translate("gui", "Stopped. Open it to try again") if damaged else _status(summary)
    key, name = summary.room.hex(), game_name(summary.game)
    return TableRow(key, game, name, summary.names, status, summary.your_turn)


def _status(summary: TableSummary) -> Text:
    if summary.over:
        return translate("gui", "Ended. See the result")
    if summary.your_turn:
        return (
            translate("gui", "Your turn") if summary.begun else translate("gui", "Ready to start")
        )
    if summary.move_waits:
        return translate("gui", "Your move waits to be sent")
    if summary.waiting_for:
        return translate("gui", "Waiting for {names}").fill(names=summary.waiting_for)
    return translate("gui", "In play") if summary.begun else translate("gui", "Waiting for players")
