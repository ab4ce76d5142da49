"""The review of a record, beside its replay on the stage. It fills in as it goes."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer.app.app import Club
from dicepeer.app.reviews import keep_grade, reviewing, whole_log
from dicepeer.app.signals import Tasks
from dicepeer.coach import words
from dicepeer.coach.review import Review, Swing
from dicepeer.gui.inspector import Inspector
from dicepeer.gui.outcome import Outcome
from dicepeer.gui.published import Published
from dicepeer.gui.stage import Stage
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.log import Log
from dicepeer.rules.events import Moved, Rolled
from dicepeer.rules.notation import write_faces

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

MISTAKES, ROLLS = 5, 3
GRAPH_POINTS = 300


@QmlElement
@QmlSingleton
class Reviewer(Published):
    def __init__(
        self, engine: QObject, club: Club, stage: Stage, outcome: Outcome, inspector: Inspector
    ) -> None:
        super().__init__(engine)
        self.tasks = Tasks()
        self._profile, self._thinker = club.profile, club.thinker.twin()
        self._stage, self._outcome, self._inspector = stage, outcome, inspector
        self._facts: dict[str, object] = {}
        self._swings: dict[str, Swing] = {}
        inspector.changed.connect(self._follow)

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Reviewer)

    @Slot()
    def open(self) -> None:
        if (verdict := self._outcome.verdict) and not self._facts:
            with self.reporting():
                log = whole_log(verdict)
                self._inspector.open()
                self._tell(working=True, progress=0)
                self.tasks.start(self._review(verdict, log))

    @Slot()
    def cancel(self) -> None:
        """What has been found so far stays."""
        self.tasks.stop()
        self._tell(working=False)

    @Slot(str, bool)
    def show(self, key: str, better: bool) -> None:
        """A roll once it has landed, or a mistake as it was played, or as it should have been."""
        if not (swing := self._swings.get(key)):
            return
        moment = swing.moment
        self._inspector.lookFrom(swing.seat)
        self._inspector.seek(moment.step + isinstance(moment.act, Rolled))
        if isinstance(moment.act, Moved):
            move = swing.better if better else moment.act.move
            self._stage.try_out(moment.before.position, moment.before.secrets, swing.seat, move)

    async def _review(self, verdict: Verdict, log: Log) -> None:
        own = log.people_of(log.terms.app_of(self._profile.identity.key))
        try:
            async for review, share in reviewing(log, self._thinker):
                self._tell(progress=share, **self._findings(log, review))
        except Exception:
            self._tell(working=False)
            raise
        finally:
            self._thinker.close()
        about = own[0] if len(own) == 1 else (verdict.places or (1,)).index(1)
        self._tell(working=False, conclusion=words.conclusion(review, about))
        with self.reporting():
            keep_grade(self._profile, log, review)

    def _findings(self, log: Log, review: Review) -> dict[str, object]:
        unit, graph = review.measure.unit, review.graph
        graph = graph[::-1][:: 1 + len(graph) // GRAPH_POINTS][::-1]
        seats = range(len(review.accounts))

        def row(swing: Swing) -> object:
            act, key = swing.moment.act, f"{swing.moment.step}/{swing.seat}"
            self._swings[key] = swing
            facts = {"key": key, "step": swing.moment.step, "seat": swing.seat}
            if isinstance(act, Rolled):
                return facts | {"what": write_faces(act.faces), "by": words.gain(swing.size, unit)}
            assert isinstance(act, Moved)
            moves = {"what": log.game.write(act.move), "better": log.game.write(swing.better)}
            return facts | moves | {"by": words.gain(-swing.size, unit)}

        return {
            "meaning": words.meaning(review.measure),
            "steps": [steps for steps, _ in graph],
            "lines": [[round(words.shown(at[s], unit), 2) for _, at in graph] for s in seats],
            "accounts": [
                {
                    "luck": words.gain(account.luck, unit),
                    "mistakes": words.gain(-account.mistakes, unit),
                    "costliest": [*map(row, review.costliest(MISTAKES, seat))],
                }
                for seat, account in enumerate(review.accounts)
            ],
            "luckiest": [*map(row, review.luckiest(ROLLS))],
            "unluckiest": [*map(row, review.unluckiest(ROLLS))],
        }

    def _tell(self, **facts: object) -> None:
        self._facts |= facts
        self.publish(self._facts, self._outcome.verdict.names if self._outcome.verdict else ())

    def _follow(self) -> None:
        if self._facts and not self._inspector.is_open:
            self.tasks.stop()
            self._facts, self._swings = {}, {}
            self.publish(None)
