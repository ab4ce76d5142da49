"""Builds the models for friends, tables and records, and decides which of their screens is up.

The first frame needs none of them. They bring in the protocol and the machines, which would add
more than a third to the time that it takes, so the window imports this file just after that.
"""

from contextlib import suppress

from PySide6.QtQml import QQmlEngine

from dicepeer import system
from dicepeer.app.app import App
from dicepeer.app.table import Table
from dicepeer.gui.board.banter import Banter
from dicepeer.gui.board.model import BoardModel
from dicepeer.gui.board.typed_move import TypedMoveModel
from dicepeer.gui.models.career import CareerModel
from dicepeer.gui.models.evening import EveningModel
from dicepeer.gui.models.friends import FriendsModel
from dicepeer.gui.models.groups import GroupsModel
from dicepeer.gui.models.hints import HintsModel
from dicepeer.gui.models.lobby import LobbyModel
from dicepeer.gui.models.navigation import Navigation, Screen
from dicepeer.gui.models.nearby import NearbyModel
from dicepeer.gui.models.network_check import NetworkCheckModel
from dicepeer.gui.models.practice import PracticeModel
from dicepeer.gui.models.replay import ReplayModel
from dicepeer.gui.models.result import ResultModel
from dicepeer.gui.models.review import ReviewModel
from dicepeer.gui.models.sounds import Sounds
from dicepeer.gui.models.table import TableModel
from dicepeer.gui.models.tables import TablesModel
from dicepeer.gui.opener import Opener
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.terms import Terms
from dicepeer.session.state import RoomPhase
from dicepeer.store.database import StorageError
from dicepeer.wire.members import Intent


class TableScreens:
    def __init__(self, engine: QQmlEngine, app: App, navigation: Navigation) -> None:
        self.table = TableModel(engine, app)
        self.lobby = LobbyModel(engine, app, self.table)
        self.board = BoardModel(engine, app.profile)
        self.typed_move = TypedMoveModel(engine, self.board)
        self.hints = HintsModel(engine, app.bots, self.table, self.board)
        self.result = ResultModel(engine, app.profile)
        self.replay = ReplayModel(engine, self.board, self.result)
        self.practice = PracticeModel(engine, app, self.board)
        self.banter = Banter(engine, self.board)
        self.review = ReviewModel(engine, app, self.board, self.result, self.replay, self.practice)
        self.career = CareerModel(engine, app)
        self.network_check = NetworkCheckModel(engine, app)
        self.sounds = Sounds(engine, app.profile)
        self.opener = Opener(app, self.table)
        self.friends = FriendsModel(engine, app, self.opener)
        self.tables = TablesModel(engine, app, self.table, self.opener)
        self.evening = EveningModel(engine, app, self.table, self.opener)
        self.groups = GroupsModel(engine, app, self.opener)
        self.nearby = NearbyModel(engine, app)
        self._engine, self._navigation = engine, navigation
        self._history = app.profile.history
        self._shown: tuple[Table | None, Terms | None] = None, None
        self._verdict: Verdict | None = None
        """Set once the player has moved on from the board to the result."""
        self.table.moved.connect(self._follow_table)
        self.table.leaving.connect(self._note_seen)
        self.table.resigning.connect(self.board.skip)
        self.table.resultWanted.connect(self._show_result)
        self.table.claimed.connect(lambda match: self.result.open_match(bytes.fromhex(match)))
        self.result.moved.connect(self.navigate)
        self.replay.moved.connect(self.navigate)
        self.practice.moved.connect(self._follow_practice)
        self.navigate()

    async def close(self) -> None:
        """Lets go of the table, which is the app's and goes on."""
        for busy in (
            self.opener,
            self.hints,
            self.result,
            self.review,
            self.career,
            self.network_check,
            self.practice,
            self.evening,
        ):
            await busy.job.close()
        self.table.detach()
        await self.table.wait_until_left()

    def _follow_table(self) -> None:
        table = self.table.table
        match = table.state.match if table else None
        in_lobby = table is not None and table.state.phase is RoomPhase.LOBBY
        if match and in_lobby and not (match.outcome and self._shown == (table, match.terms)):
            match = None  # the group has gone on from that game
        shown = table, match.terms if match else None
        if shown != self._shown or (self._verdict and match and not match.outcome):
            from_start = shown != self._shown and self.table.awaits_a_game
            seen = (
                self._history.steps_seen(match.log.table)
                if match and shown != self._shown
                else None
            )
            self._shown, self._verdict = shown, None  # a drop can take an end back
            self.practice.close()
            self.replay.close()
            self.result.close()
            if match and from_start:
                self._engine.trimComponentCache()  # or each board of an evening would stay loaded
            self.board.show(match, table, from_start=from_start, steps_seen=seen)
        elif match and not self.replay.is_open and self.board.table is table:
            self.board.follow(match)
        moved_on = table is not None and table.state.intent is not Intent.UNDECIDED
        stays = table is not None and table.state.phase is not RoomPhase.LEAVING
        if (
            match
            and match.outcome is not self._verdict
            and (self._verdict or moved_on or (stays and not match.verdict))
        ):
            self._show_result()  # a late reveal has changed it, or it was seen or claimed
        system.this.stay_awake(table is not None)
        self.navigate()

    def _note_seen(self) -> None:
        table, terms = self._shown
        if table and terms and table.state.shared and self.board.table is table:
            with suppress(StorageError):
                self._history.note_seen(terms.table, self.board.steps_shown)

    def _follow_practice(self) -> None:
        """Gives the board back to the replay or the table, once a practice has closed."""
        self.navigate()
        if self.practice.is_open:
            return
        if self.replay.is_open:
            self.replay.redraw()
        else:
            table = self.table.table
            self.board.show(table.state.match if table and self._shown[1] else None, table)

    def _show_result(self) -> None:
        table = self.table.table
        if table and table.state.match and table.state.match.outcome:
            earlier, self._verdict = self._verdict, table.state.match.outcome
            self.result.show(self._verdict, table.record())
            if earlier is None:
                self.sounds.play("won" if self.result.state.won else "over")

    def navigate(self) -> None:
        at_table, state = self.table.table is not None, self.table.state
        resigns = at_table and state.playing and state.shared and not state.correspondence
        self._navigation.cover(self._screen(), at_table=at_table, leaving_resigns=resigns)

    def _screen(self) -> Screen | None:
        if self.practice.is_open:
            return Screen.PRACTICE
        if self.replay.is_open:
            return Screen.REPLAY
        if self.table.table is None:
            return Screen.RESULT if self.result.verdict else None
        room = self.table.table.state
        if self._shown[1] and self._verdict is None and room.lobby:
            return Screen.TABLE
        evening = room.lobby.evening if room.lobby else None
        if evening and evening.over:
            return Screen.FINALE
        if self._shown[1] and room.lobby and room.phase is not RoomPhase.LOBBY:
            return Screen.RESULT
        return Screen.BRACKET if evening and evening.tournament else Screen.LOBBY
