"""Shows a record's rolls and secrets, beside its replay on the board."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer.gui.board.model import BoardModel
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.result import ResultModel
from dicepeer.records.evidence import Exhibit, exhibits
from dicepeer.records.replay import Replay
from dicepeer.records.report import Mark
from dicepeer.rules.text import Text

FOLLOWING, ONLOOKER = -2, -1
"""Points of view other than a seat's."""


@dataclass(frozen=True, slots=True)
class ReplayState:
    shown: int = 0
    length: int = 0
    view: int = ONLOOKER
    has_secrets: bool = False
    fault_step: int | None = None
    reason: Text | None = None
    rolls: tuple[Exhibit, ...] = ()
    secrets: tuple[Exhibit, ...] = ()
    lie: int | None = None
    """The place among the secrets of the first that was false."""


@singleton
class ReplayModel(Model[ReplayState]):
    moved = Signal()
    """A replay has been opened or closed."""

    def __init__(self, engine: QObject, board: BoardModel, result: ResultModel) -> None:
        super().__init__(engine)
        self._board, self._result = board, result
        self._replay: Replay | None = None
        self.publish(ReplayState())
        result.moved.connect(self.close)

    @property
    def is_open(self) -> bool:
        return self._replay is not None

    @Slot()
    def open(self) -> None:
        """Opens the replay, at the cheat if there was one."""
        verdict = self._result.verdict
        if not (verdict and verdict.replay and verdict.replay.start):
            return
        self._replay = replay = Replay(verdict.replay)
        found = exhibits(verdict.ledger) if verdict.ledger else []
        secrets = tuple(exhibit for exhibit in found if not exhibit.is_roll)
        state = ReplayState(
            length=replay.log.number,
            has_secrets=replay.following,
            fault_step=verdict.fault.step if verdict.fault else None,
            reason=verdict.reason,
            rolls=tuple(exhibit for exhibit in found if exhibit.is_roll),
            secrets=secrets,
            lie=next((n for n, each in enumerate(secrets) if each.mark is Mark.FAILED), None),
        )
        self.publish(state, verdict.names)
        replay.seek(verdict.fault.step + 1 if verdict.fault else 0)
        self._jump(replay)
        self.moved.emit()

    @Slot(int)
    def seek(self, steps: int) -> None:
        if self._replay and steps != self._replay.shown:
            self._replay.seek(steps)
            self._jump(self._replay)

    @Slot()
    def advance(self) -> None:
        if self._replay:
            self._replay.advance()
            self._board.follow(self._replay)
            self._describe(self._replay)

    @Slot(int)
    def lookFrom(self, view: int) -> None:
        if self._replay:
            self._replay.look_from(view if view >= 0 else None, following=view == FOLLOWING)
            self._jump(self._replay)

    @Slot()
    def close(self) -> None:
        replay, self._replay = self._replay, None
        if replay:
            self.moved.emit()
            if self._board.showing is replay:
                self._board.show(None)

    def redraw(self) -> None:
        if self._replay:
            self._jump(self._replay)

    def _jump(self, replay: Replay) -> None:
        self._board.show(replay)
        self._describe(replay)

    def _describe(self, replay: Replay) -> None:
        seat = ONLOOKER if replay.seat is None else replay.seat
        view = FOLLOWING if replay.following else seat
        self.publish(replace(self.state, shown=replay.shown, view=view), replay.names)
