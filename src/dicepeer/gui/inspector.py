"""The verification view: a record's rolls and secrets, beside its replay on the stage."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer.gui.outcome import Outcome
from dicepeer.gui.published import Published
from dicepeer.gui.stage import Stage
from dicepeer.gui.words import to_json
from dicepeer.records.evidence import exhibits
from dicepeer.records.replay import Replay

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

FOLLOWING, ONLOOKER = -2, -1
"""Points of view other than a seat's."""


@QmlElement
@QmlSingleton
class Inspector(Published):
    def __init__(self, engine: QObject, stage: Stage, outcome: Outcome) -> None:
        super().__init__(engine)
        self._stage, self._outcome = stage, outcome
        self._replay: Replay | None = None
        self._secrets = False
        outcome.changed.connect(self.close)

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Inspector)

    @property
    def is_open(self) -> bool:
        return self._replay is not None

    @Slot()
    def open(self) -> None:
        """At the cheat, if there was one."""
        verdict = self._outcome.verdict
        if verdict and verdict.replay and verdict.replay.start:
            self._replay = replay = Replay(verdict.replay)
            self._secrets = replay.following
            replay.changed.connect(self._refresh)
            self._stage.show(replay)
            replay.seek(verdict.fault.step + 1 if verdict.fault else 0)

    @Slot(result=str)
    def exhibits(self) -> str:
        verdict = self._outcome.verdict
        return (
            to_json(exhibits(verdict.ledger), verdict.names) if verdict and verdict.ledger else "[]"
        )

    @Slot(int)
    def seek(self, steps: int) -> None:
        if self._replay and steps != self._replay.shown:
            self._replay.seek(steps)

    @Slot()
    def advance(self) -> None:
        if self._replay:
            self._replay.advance()

    @Slot(int)
    def lookFrom(self, view: int) -> None:
        if self._replay:
            self._replay.look_from(view if view >= 0 else None, following=view == FOLLOWING)

    @Slot()
    def close(self) -> None:
        replay, self._replay = self._replay, None
        self.publish(None)
        if replay and self._stage.showing is replay:
            self._stage.show(None)

    def _refresh(self) -> None:
        replay, verdict = self._replay, self._outcome.verdict
        if replay and verdict:
            seat = ONLOOKER if replay.seat is None else replay.seat
            facts = {
                "shown": replay.shown,
                "length": replay.log.number,
                "view": FOLLOWING if replay.following else seat,
                "hasSecrets": self._secrets,
                "faultStep": verdict.fault and verdict.fault.step,
                "reason": verdict.reason,
            }
            self.publish(facts, verdict.names)
