"""Shows the review of a record, beside its replay on the board. It fills in as it goes."""

from dataclasses import dataclass, replace
from math import ceil, floor

from PySide6.QtCore import QObject, Slot

from dicepeer.app.app import App
from dicepeer.app.reviews import keep_grade, reviewing, whole_log
from dicepeer.coach import words
from dicepeer.coach.practice import Practice
from dicepeer.coach.review import Review, Swing
from dicepeer.coach.situations import situation
from dicepeer.gui.board.model import BoardModel
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.job import Job
from dicepeer.gui.models.practice import PracticeModel
from dicepeer.gui.models.replay import ReplayModel
from dicepeer.gui.models.result import ResultModel
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.log import Log
from dicepeer.rules.events import Moved, Rolled
from dicepeer.rules.notation import write_faces
from dicepeer.rules.text import Text

MISTAKES, ROLLS = 5, 3
GRAPH_POINTS = 300


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A roll or a move that changed how the game stood."""

    key: str
    step: int
    seat: int
    what: str
    by: Text
    better: str = ""
    when: Text | None = None


@dataclass(frozen=True, slots=True)
class SeatReview:
    luck: Text
    mistakes: Text
    costliest: tuple[TurningPoint, ...]
    line: tuple[float, ...]
    """How the seat stood after each of `steps`."""


@dataclass(frozen=True, slots=True)
class ReviewState:
    open: bool = False
    seat: int = 0
    """Whose game it opens on: the player's own, or else a person's rather than a bot's."""
    working: bool = False
    progress: float = 0
    conclusion: Text | None = None
    meaning: Text | None = None
    steps: tuple[int, ...] = ()
    low: int = 0
    high: int = 1
    seats: tuple[SeatReview, ...] = ()
    luckiest: tuple[TurningPoint, ...] = ()
    unluckiest: tuple[TurningPoint, ...] = ()


@singleton
class ReviewModel(Model[ReviewState]):
    def __init__(
        self,
        engine: QObject,
        app: App,
        board: BoardModel,
        result: ResultModel,
        replay: ReplayModel,
        practice: PracticeModel,
    ) -> None:
        super().__init__(engine)
        self.job = Job()
        self._profile, self._bots = app.profile, app.bots.twin()
        self._board, self._result, self._replay = board, result, replay
        self._practice = practice
        self._swings: dict[str, Swing] = {}
        self.publish(ReviewState())
        replay.moved.connect(self._follow)

    @Slot()
    def begin(self) -> None:
        if (verdict := self._result.verdict) and not self.state.open:
            with self.reporting():
                log = whole_log(verdict)
                seat = self._first_seat(log)
                self.publish(ReviewState(open=True, seat=seat, working=True), verdict.names)
                self._replay.open()
                self._replay.lookFrom(seat)
                self.job.start(self._review(verdict, log))

    @Slot()
    def cancel(self) -> None:
        """Stops reviewing, and keeps what has been found so far."""
        self.job.cancel()
        self._update(replace(self.state, working=False))

    @Slot(str, bool)
    def show(self, key: str, better: bool) -> None:
        """Shows a roll once it has landed, or a mistake as it was played or should have been."""
        if not (swing := self._swings.get(key)):
            return
        moment = swing.moment
        self._replay.lookFrom(swing.seat)
        self._replay.seek(moment.step + isinstance(moment.act, Rolled))
        if isinstance(moment.act, Moved):
            move = swing.better if better else moment.act.move
            self._board.try_out(moment.before.position, moment.before.secrets, swing.seat, move)

    @Slot(str)
    def tryAgain(self, key: str) -> None:
        """Lets the player play on from just before a mistake."""
        if (swing := self._swings.get(key)) and (verdict := self._result.verdict):
            log = whole_log(verdict)
            self._practice.open(lambda: Practice.from_record(log, swing.moment.before, swing.seat))

    def _first_seat(self, log: Log) -> int:
        own = log.people_of(log.terms.app_of(self._profile.identity.key))
        people = (seat for seat, chair in enumerate(log.chairs) if not chair.bot)
        return next(iter([*own, *people]), 0)

    async def _review(self, verdict: Verdict, log: Log) -> None:
        own = log.people_of(log.terms.app_of(self._profile.identity.key))
        try:
            async for review, share in reviewing(log, self._bots):
                self._update(replace(self._describe(log, review), progress=share))
        except Exception:
            self._update(replace(self.state, working=False))
            with self.reporting():
                raise
            return
        finally:
            self._bots.close()
        about = own[0] if len(own) == 1 else (verdict.places or (1,)).index(1)
        self._update(replace(self.state, working=False, conclusion=words.conclusion(review, about)))
        with self.reporting():
            keep_grade(self._profile, log, review)

    def _describe(self, log: Log, review: Review) -> ReviewState:
        unit, graph = review.measure.unit, review.graph
        graph = graph[::-1][:: 1 + len(graph) // GRAPH_POINTS][::-1]

        def turning(swing: Swing) -> TurningPoint:
            act, step = swing.moment.act, swing.moment.step
            self._swings[key := f"{step}/{swing.seat}"] = swing
            if isinstance(act, Rolled):
                return TurningPoint(
                    key, step, swing.seat, write_faces(act.faces), words.gain(swing.size, unit)
                )
            assert isinstance(act, Moved)
            made, better = log.game.write(act.move), log.game.write(swing.better)
            cost, when = words.gain(-swing.size, unit), situation(log, swing.moment, swing.seat)
            return TurningPoint(key, step, swing.seat, made, cost, better, when)

        seats = tuple(
            SeatReview(
                luck=words.gain(account.luck, unit),
                mistakes=words.gain(-account.mistakes, unit),
                costliest=tuple(map(turning, review.costliest(MISTAKES, seat))),
                line=tuple(round(words.shown(at[seat], unit), 2) for _, at in graph),
            )
            for seat, account in enumerate(review.accounts)
        )
        values = [value for seat in seats for value in seat.line]
        return ReviewState(
            open=True,
            seat=self.state.seat,
            working=True,
            meaning=words.meaning(review.measure),
            steps=tuple(steps for steps, _ in graph),
            low=(low := floor(min(values, default=0))),
            high=max(low + 1, ceil(max(values, default=0))),
            seats=seats,
            luckiest=tuple(map(turning, review.luckiest(ROLLS))),
            unluckiest=tuple(map(turning, review.unluckiest(ROLLS))),
        )

    def _update(self, state: ReviewState) -> None:
        self.publish(state, self._result.verdict.names if self._result.verdict else ())

    def _follow(self) -> None:
        if self.state.open and not self._replay.is_open:
            self.job.cancel()
            self._swings = {}
            self.publish(ReviewState())
