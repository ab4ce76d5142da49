"""Runs a lesson, or a second try at a mistake, on the board. Neither is recorded."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.bots.levels import Level
from dicepeer.coach.lessons import LessonPlayer
from dicepeer.coach.practice import Practice
from dicepeer.gui.board.model import BoardModel
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.job import Job
from dicepeer.protocol.terms import SeatTerms
from dicepeer.rules.dice import throw
from dicepeer.rules.text import Text
from dicepeer.wire.emblems import EMBLEMS, suggested_name


@dataclass(frozen=True, slots=True)
class PracticeState:
    lesson: bool = False
    words: Text | None = None
    beat: int = 0
    beats: int = 0
    pointer: str = ""
    """The target to tap."""
    awaits_next: bool = False
    over: bool = False


@singleton
class PracticeModel(Model[PracticeState]):
    moved = Signal()
    """A practice has been opened or closed."""

    def __init__(self, engine: QObject, app: App, board: BoardModel) -> None:
        super().__init__(engine)
        self.job = Job()
        self._app, self._board = app, board
        self._practice: Practice | None = None
        self._make: Callable[[], Practice] | None = None
        self.publish(PracticeState())
        board.redrawn.connect(self._follow)

    @property
    def is_open(self) -> bool:
        return self._practice is not None

    def open(self, make: Callable[[], Practice]) -> None:
        self.job.cancel()
        self._make, self._practice = make, make()
        self._board.show(self._practice)
        self.moved.emit()

    @Slot(str)
    def learn(self, game: str) -> None:
        others = (e for e in EMBLEMS[1:] if e != self._app.emblem)
        bots = (SeatTerms(suggested_name(e), e, Level.EASY.value) for e in others)
        seats = SeatTerms(self._app.name, self._app.emblem), *bots
        self.open(lambda: LessonPlayer(games.rules(game), games.lesson(game), seats))

    @Slot()
    def startAgain(self) -> None:
        if self._make:
            self.open(self._make)

    @Slot()
    def next(self) -> None:
        if isinstance(lesson := self._practice, LessonPlayer) and self.state.awaits_next:
            lesson.press_next()
            self._board.follow(lesson)
            self._follow()

    @Slot()
    def close(self) -> None:
        if self._practice:
            self.job.cancel()
            self._practice = self._make = None
            self.moved.emit()

    def _follow(self) -> None:
        practice = self._practice
        if practice is None or practice is not self._board.showing:
            return
        seen = self._board.has_shown(len(practice.steps))
        if not isinstance(practice, LessonPlayer):
            if (practice.dice or practice.rival is not None) and not self.job.running:
                self.job.start(self._play_the_others(practice))
            self.publish(PracticeState(over=seen and practice.runner.over))
        elif seen and practice.beat_is_played:
            practice.next_beat()
            self._board.redraw()
        else:
            self.publish(_describe_lesson(practice, seen=seen), practice.names)

    async def _play_the_others(self, practice: Practice) -> None:
        random, rulebook = Random(), practice.terms.rulebook
        while practice.dice or practice.rival is not None:
            if (seat := practice.rival) is None:
                practice.land(throw(practice.dice, random))
            else:
                move = await self._app.bots.think(rulebook, Level.EXPERT, practice.runner, seat)
                practice.answer(move)
            self._board.follow(practice)


def _describe_lesson(lesson: LessonPlayer, *, seen: bool) -> PracticeState:
    return PracticeState(
        lesson=True,
        words=lesson.beat.words,
        beat=lesson.number,
        beats=len(lesson.beats),
        pointer=lesson.pointer or "",
        awaits_next=seen and lesson.awaits_next,
        over=lesson.is_last,
    )
