"""Plays a game by its rules alone, from any position. Nothing is signed, sent, paid or kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from dicepeer.bots.levels import Level
from dicepeer.coach.moments import Point
from dicepeer.protocol.log import Log, Step
from dicepeer.protocol.terms import Chair, Terms
from dicepeer.rules.dice import Die, Face
from dicepeer.rules.due import Roll, SecretRoll, movers, thrower
from dicepeer.rules.game import AnyGame
from dicepeer.rules.referee import disclose_all
from dicepeer.rules.runner import AnyRunner, Runner
from dicepeer.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class PracticeLog:
    """Holds what a board reads from a match's `Log`."""

    terms: Terms
    chairs: Sequence[Chair]
    start: AnyRunner
    table: bytes = b"practice"
    seals: Mapping[Seat, bytes] = field(default_factory=dict)

    @property
    def game(self) -> AnyGame:
        return self.start.game


class Practice:
    """Is shown on a board in place of a `MatchState`. One seat is the learner's.

    Whoever runs it supplies the rolls and the other seats' moves, as they fall due.
    """

    verdict = None
    seated, away, missed = True, False, 0

    def __init__(self, log: PracticeLog, seat: Seat) -> None:
        self.log, self.terms, self.runner = log, log.terms, log.start
        self.seat = self.reader = seat
        self.people, self.names = [seat], [chair.name for chair in log.chairs]
        self.steps: list[Step] = []
        self.chosen: Mapping[Seat, object] = {}
        self._thrown = False

    @staticmethod
    def from_record(log: Log, point: Point, seat: Seat) -> "Practice":
        """Goes back to a point in a finished game, with an expert in every other seat."""
        chairs = [
            replace(chair, bot="" if each == seat else Level.EXPERT.value, stake=0)
            for each, chair in enumerate(log.chairs)
        ]
        start = Runner(log.game, point.position, point.secrets)
        return Practice(PracticeLog(replace(log.terms, time_limit=0), chairs, start), seat)

    # What is due

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return (self.seat,) if self.seat in movers(self.runner.position) else ()

    @property
    def to_throw(self) -> Seat | None:
        """Gives the learner's seat while the dice wait for their throw."""
        return (
            self.seat if thrower(self.runner.position) == self.seat and not self._thrown else None
        )

    @property
    def dice(self) -> Sequence[Die[Face]]:
        """Gives the dice that are in the air, if any."""
        position = self.runner.position
        in_the_air = self.to_throw is None
        return position.dice if isinstance(position, Roll | SecretRoll) and in_the_air else ()

    @property
    def rival(self) -> Seat | None:
        """Gives the other seat that has a move to make. Where all move at once, they go last."""
        return None if self.to_move else min(movers(self.runner.position), default=None)

    # What the learner does

    def throw(self) -> None:
        self._thrown = True

    def choose(self, moves: Sequence[object]) -> None:
        """Makes the learner's moves. Raises `Illegal`, and then makes none of them."""
        runners = [self.runner]
        for move in moves:
            runners.append(runners[-1].move(self.seat, move))
        for runner in runners[1:]:
            self._go_on_to(runner)
        self._thrown = self.runner.has_thrown(self.seat)

    # What is supplied

    def land(self, faces: Sequence[Face]) -> None:
        self._go_on_to(self.runner.roll(faces))

    def answer(self, move: object) -> None:
        assert self.rival is not None
        self._go_on_to(self.runner.move(self.rival, move))

    def _go_on_to(self, runner: AnyRunner) -> None:
        (self.runner, events), self._thrown = disclose_all(runner), False
        self.steps.append(Step(len(self.steps), (), tuple(events), None))
