"""Plays any game's lesson: it lets one tap through at a time, and supplies the set dice."""

from collections import deque
from collections.abc import Sequence

from dicepeer.coach.practice import Practice, PracticeLog
from dicepeer.protocol.terms import TERMS_VERSION, AppTerms, SeatTerms, Terms
from dicepeer.rules.game import AnyGame
from dicepeer.rules.lessons import Beat, Lesson, lines_of
from dicepeer.rules.referee import Referee, read_roll
from dicepeer.rules.text import Text, translate

THROW = "throw"


class LessonPlayer(Practice):
    def __init__(self, game: AnyGame, lesson: Lesson, seats: Sequence[SeatTerms]) -> None:
        """Sets a lesson up.

        `seats` are the learner's, and at least as many others as the lesson needs.
        """
        referee, about = Referee(game, lesson.seats, lesson.options), game.about
        for line in lines_of(lesson.before):
            referee.apply(line)
        options = tuple(about.settle(lesson.options).items())
        apps = (AppTerms(b"", b"", tuple(seats[: lesson.seats])),)
        terms = Terms(TERMS_VERSION, about.id, about.rules_version, options, 0, apps)
        super().__init__(PracticeLog(terms, terms.chairs, referee.runner), seat=0)
        self.beats, self.number = lesson.beats, -1
        self._taps: deque[str] = deque()
        self._script: deque[str] = deque()
        self.next_beat()

    @property
    def beat(self) -> Beat:
        return self.beats[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.beats) - 1

    @property
    def pointer(self) -> str | None:
        """Names the one target that may be tapped now."""
        if self.to_throw is not None and self._script:
            return THROW
        return self._taps[0] if self._taps else None

    @property
    def beat_is_played(self) -> bool:
        return self._begun and not (self._taps or self._script)

    @property
    def awaits_next(self) -> bool:
        """Says whether this beat has nothing to tap, and so goes on at the press of a button."""
        return not (self._begun or self.pointer or self.is_last)

    def why_not(self, target_id: str) -> Text | None:
        if target_id == self.pointer:
            return None
        if self.pointer:
            return translate("coach", "Not that one just yet. Follow the arrow.")
        return translate("coach", "Nothing to tap just now. The lesson goes on at the right.")

    def note_tap(self) -> None:
        """Takes note that the target which was pointed at has been tapped."""
        if self.pointer != THROW:
            self._taps.popleft()
        self._begun = True

    def throw(self) -> None:
        super().throw()
        self._follow_script()

    def choose(self, moves: Sequence[object]) -> None:
        super().choose(moves)
        self._follow_script()

    def press_next(self) -> None:
        self._begun = True
        self._follow_script()

    def next_beat(self) -> None:
        """Goes on from a beat that has been played, once the learner has seen all of it."""
        self.number, self._begun = self.number + 1, False
        self._taps += self.beat.taps.split()
        self._script += lines_of(self.beat.then)

    def _follow_script(self) -> None:
        while self._script and (self.dice or self.rival is not None):
            line = self._script.popleft()
            if self.dice:
                self.land(read_roll(self.dice, line.split()[1:]))
            else:
                self.answer(self.log.game.parse(line))
