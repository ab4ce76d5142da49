"""Lists all of a player's tables, and says when one that they are not looking at needs them."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from dicepeer.app.offers import game_name
from dicepeer.app.signals import Signal
from dicepeer.app.table_summaries import summary_of
from dicepeer.rules.text import Text, translate
from dicepeer.session.state import RoomPhase
from dicepeer.store.waiting_tables import TableSummary

if TYPE_CHECKING:
    from dicepeer.app.app import App
    from dicepeer.app.open_tables import OpenTables
    from dicepeer.app.table import Table

QUIET = 20.0
"""Seconds between two calls to a table that has not been looked at since the first."""
_YOUR_TURN = translate("table", "Your turn in {game} with {names}")
_OVER = translate("table", "Your game of {game} with {names} has ended")
_NUDGE = translate("table", "{name} is waiting for you")


class Overview:
    def __init__(self, app: App, tables: OpenTables) -> None:
        self.changed: Signal[[]] = Signal()
        self.called: Signal[[Text]] = Signal()
        self._app, self._correspondence = app, tables.correspondence
        self._running: dict[Table, TableSummary] = {}
        self._quiet_until: dict[bytes, float] = {}
        self._known = {summary.room: summary for summary in self._correspondence.summaries}
        self._correspondence.changed.connect(self._follow)
        tables.opened.connect(self._take_up)

    @property
    def summaries(self) -> list[TableSummary]:
        """Lists those that wait for the player first, and then those that have ended."""
        return sorted(self._known.values(), key=lambda each: (not each.your_turn, not each.over))

    def _take_up(self, table: Table) -> None:
        table.changed.connect(lambda: self._sum_up(table))
        table.nudged.connect(lambda name: self.called.emit(_NUDGE.fill(name=name)))

    def _sum_up(self, table: Table) -> None:
        room = table.state
        listed = room.shared and not (
            room.correspondence or room.stopped or room.phase is RoomPhase.LEAVING
        )
        summary = summary_of(room, self._app.friends) if listed else None
        if summary != self._running.get(table):
            self._running = {t: s for t, s in (self._running | {table: summary}).items() if s}
            self._follow()

    def _follow(self) -> None:
        earlier, now = self._known, asyncio.get_event_loop().time()
        self._known = {
            s.room: s for s in (*self._running.values(), *self._correspondence.summaries)
        }
        for room, summary in self._known.items():
            news = _news(earlier.get(room, summary), summary)
            if self._correspondence.is_in_use(room):
                self._quiet_until.pop(room, None)  # the last call has been answered
            elif news and now >= self._quiet_until.get(room, now):
                self._quiet_until[room] = now + QUIET
                self.called.emit(news.fill(game=game_name(summary.game), names=summary.names))
        self._quiet_until = {
            room: until for room, until in self._quiet_until.items() if until > now
        }
        self.changed.emit()


def _news(was: TableSummary, now: TableSummary) -> Text | None:
    if now.over and not was.over:
        return _OVER
    return _YOUR_TURN if now.your_turn and not was.your_turn else None
