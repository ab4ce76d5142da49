"""Shows the table that the player is at: who is connected, why it waits, and what can be done."""

import asyncio
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from dicepeer.app.app import App
from dicepeer.app.table import Outcome, Table
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.table_state import TableState, describe_table
from dicepeer.gui.words import isolated, say
from dicepeer.session import commands as do
from dicepeer.session import holdups
from dicepeer.session.state import RoomPhase, RoomState
from dicepeer.wire.chat_frames import ChatLine
from dicepeer.wire.members import Intent, Member

_TICK_MS = 1000
"""Between looks at the round trips, and at the time that is left."""
_LINES_RECALLED = 30


@singleton
class TableModel(Model[TableState]):
    spoke = Signal(str, str, str)
    """Gives the speaker's key, their name and their words."""
    recalled = Signal(str, str, str)
    """Gives an earlier line in the same way, for a log that has been cleared."""
    talked = Signal()
    switched = Signal()
    moved = Signal()
    """The table, or its state, is another."""
    leaving = Signal()
    """Comes before the table's screen goes."""
    left = Signal()
    """Comes once the table has closed, which can take some seconds."""
    claimed = Signal(str)
    resigning = Signal()
    resultWanted = Signal()

    def __init__(self, engine: QObject, app: App) -> None:
        super().__init__(engine)
        self.table: Table | None = None
        self.awaits_a_game = False
        """The player has been here since before the next game, and so is shown all of it."""
        self._app = app
        self._talk: Table | None = None
        self._reading = False
        self._muted: set[str] = set()
        self._closing: dict[asyncio.Task[None], bytes] = {}
        """The wait for each table that is being closed, with the id of its room."""
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._describe)
        self.publish(TableState())

    def show(self, table: Table, *, from_start: bool = False) -> None:
        self.step_out()
        night = self._app.tables.night_of(table)
        self.table, self.awaits_a_game = table, from_start
        self._talk = night.table if night else table
        table.changed.connect(self._follow)
        self._talk.said.connect(self._hear)
        self._app.tables.correspondence.use(table, in_use=True)
        self._follow()
        self.switched.emit()

    def detach(self) -> Table | None:
        """Takes the table out of the window, and leaves it running."""
        if (table := self.table) and self._talk:
            self.read(False)
            self.leaving.emit()
            table.changed.disconnect(self._follow)
            self._talk.said.disconnect(self._hear)
            self.table = self._talk = None
            self._app.tables.correspondence.use(table, in_use=False)
            self._ticker.stop()
            self.moved.emit()
            self.publish(TableState())
            self.switched.emit()
        return table

    def step_out(self) -> None:
        """Puts the table away. One with other people goes on, and any other is paused."""
        if self.table and self.table.state.shared and not self.table.state.stopped:
            self.detach()
            self.left.emit()
        else:
            self._stop(do.Pause())

    @property
    def remarks(self) -> list[ChatLine]:
        """Lists the talk so far. At a tournament's table it is that of the whole group."""
        said = self._talk.state.chat if self._talk else ()
        return [remark for remark in said if remark.speaker.hex() not in self._muted]

    def submit(self, command: do.Command, table: Table | None = None) -> None:
        """Sends a command, and tells the player if it is refused for a reason worth telling."""

        def report(outcome: Outcome) -> None:
            refusal = outcome.result()
            if refusal and self.table and not isinstance(refusal, do.NotNow):
                self.failed.emit(say(refusal.reason))

        if table := table or self.table:
            table.submit(command).add_done_callback(report)

    async def wait_until_left(self, room: bytes = b"") -> None:
        """Waits for this room if it is being closed or, with none named, for all that are."""
        if waits := [wait for wait, closing in self._closing.items() if room in (b"", closing)]:
            await asyncio.wait(waits)

    # Leaving

    @Slot()
    def leave(self) -> None:
        """Resigns any game with other people."""
        self._stop_and_return(do.Leave())

    @Slot()
    def goHome(self) -> None:
        self.step_out()

    @Slot()
    def keep(self) -> None:
        """Steps out of a game, which can be resumed."""
        self._stop_and_return(do.Pause())

    @Slot()
    def giveUp(self) -> None:
        """Files a stalled game as incomplete. If it has just come to life again, this resigns."""
        self.submit(do.Close())

    @Slot()
    def claim(self) -> None:
        """Takes the win by forfeit, and then shows it."""
        self.submit(do.Claim())

    def _stop_and_return(self, command: do.LeavingCommand) -> None:
        """Closes the table, and goes back to its group if it is one of a tournament's."""
        group = self._talk if self._talk is not self.table else None
        self._stop(command)
        if group and not group.state.stopped:
            self.show(group)

    def _stop(self, command: do.LeavingCommand) -> None:
        async def wait(table: Table) -> None:
            await table.stopped()
            self.left.emit()

        if table := self.detach():
            table.submit(command)
            task = asyncio.ensure_future(wait(table))
            self._closing[task] = table.state.id
            task.add_done_callback(self._closing.pop)

    # Playing

    @Slot(str)
    def say(self, text: str) -> None:
        self.submit(do.Say(text), self._talk)

    @Slot()
    def recallChat(self) -> None:
        for remark in self.remarks[-_LINES_RECALLED:]:
            self.recalled.emit(remark.speaker.hex(), isolated(remark.name), isolated(remark.text))

    @Slot(bool)
    def read(self, reading: bool) -> None:
        """Says that the player is reading how to play, so that nothing starts without them."""
        if self.table and self.table.state.shared and (reading or self._reading):
            self.submit(do.ChangeStance(lambda stance: replace(stance, reading=reading)))
        self._reading = reading

    @Slot()
    def nudge(self) -> None:
        self.submit(do.Nudge())

    @Slot()
    def askForClock(self) -> None:
        self.submit(do.AskForClock())

    @Slot()
    def offerToCallOff(self) -> None:
        self.submit(do.OfferToCallOff())

    @Slot(str)
    def toggleMute(self, key: str) -> None:
        self._muted ^= {key}
        self._describe()
        self.talked.emit()

    @Slot()
    def resign(self) -> None:
        self.resigning.emit()
        self.submit(do.Resign())

    @Slot(bool)
    def stepAway(self, away: bool) -> None:
        self.submit(do.StepAway(away))

    @Slot()
    def dropOverdue(self) -> None:
        self.submit(do.DropOverdue())

    @Slot()
    def showResult(self) -> None:
        self.resultWanted.emit()

    @Slot(str)
    def decide(self, intent: str) -> None:
        self.submit(do.Decide(Intent(intent)))

    @Slot(result=str)
    def matchId(self) -> str:
        match = self.table and self.table.state.match
        return match.log.table.hex() if match else ""

    # Following the table

    def _hear(self, speaker: Member, text: str) -> None:
        if (key := speaker.key.hex()) not in self._muted:
            self.spoke.emit(key, isolated(speaker.name), isolated(text))

    def _follow(self) -> None:
        assert self.table is not None
        room = self.table.state
        if room.phase is RoomPhase.CLOSED or (room.stopped and room.match is None):
            self._take_end(room)
            return
        self._describe()
        timed = room.match is not None and room.match.turn_ends_at is not None
        if not (room.connected or timed):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()
        self.moved.emit()
        self.awaits_a_game = room.lobby is not None and not room.playing

    def _take_end(self, room: RoomState) -> None:
        """Tells why a table has closed without being left."""
        in_tournament = self._talk is not self.table
        self.keep()
        if room.match and room.match.forfeited and not (room.ended or in_tournament):
            self.claimed.emit(room.match.log.table.hex())
        elif reason := holdups.why_closed(room):
            self.failed.emit(say(reason))

    def _describe(self) -> None:
        if self.table is None:
            return
        now, route_to = asyncio.get_event_loop().time(), self._app.tables.pool.route
        self.publish(describe_table(self.table.state, route_to, self._muted, now))
