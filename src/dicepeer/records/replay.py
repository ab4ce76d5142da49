"""Steps through a record, in a form that the board can show."""

from collections.abc import Sequence
from dataclasses import replace

from dicepeer.protocol.log import Log, Step
from dicepeer.rules import events
from dicepeer.rules.seats import Seat


class Replay:
    """Shows a record at one step, in place of a `MatchState`.

    The log holds the secrets that passed their audit.
    """

    verdict = to_throw = None
    seated = away = False
    missed = 0
    people: Sequence[Seat] = ()

    def __init__(self, log: Log) -> None:
        assert log.start is not None
        self.log, self.terms = log, log.terms
        self.names = [chair.name for chair in log.chairs]
        self.steps: list[Step] = []
        self.following = bool(log.insiders) and any(
            self._secret_holder(step) is not None for step in log.steps
        )
        """The point of view goes with whoever's secret is in play, so that all is seen."""
        self._seat: Seat | None = None
        self._rest: list[Step] = []

    @property
    def seat(self) -> Seat | None:
        if not self.following:
            return self._seat
        holders = (self._secret_holder(step) for step in reversed(self.steps))
        return next((seat for seat in holders if seat is not None), None)

    @property
    def reader(self) -> Seat | None:
        return self.seat

    @property
    def shown(self) -> int:
        return self.steps[-1].number + 1 if self.steps else 0

    def seek(self, count: int) -> None:
        """Shows the game after this many steps, with no animation.

        It stops at what the last step itself did, so a bust or a lifted cup is still there.
        """
        self.steps, self._rest = self.log.steps[: max(0, count)], []
        if 0 < count < self.log.number and len((last := self.steps[-1]).events) > 1:
            self.steps[-1] = replace(last, events=last.events[:1])
            self._rest = [replace(last, events=last.events[1:])]

    def advance(self) -> None:
        """Plays on to the next step in which something happens."""
        rest, self._rest = self._rest, []
        for step in rest + self.log.steps[self.shown :]:
            self.steps.append(step)
            if step.events:
                break

    def look_from(self, seat: Seat | None, *, following: bool = False) -> None:
        self._seat, self.following = seat, following
        self.seek(self.shown)

    def _secret_holder(self, step: Step) -> Seat | None:
        for event in reversed(step.events):
            match event.what:
                case (
                    events.Whispered(to=seat)
                    | events.Told(seat)
                    | events.RolledInSecret(seat)
                    | events.Hid(seat)
                ):
                    if seat in event.secrets:
                        return seat
        return None
