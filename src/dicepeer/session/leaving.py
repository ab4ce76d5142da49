"""Takes an app out of a match, for now or for good, one saved step at a time."""

from enum import Enum, auto

from dicepeer.session.commands import Resign
from dicepeer.session.match import MatchMachine
from dicepeer.session.state import MatchPhase

HANDING_OVER = 3.0
"""Seconds that a leaving app waits for the others to have its note and its reveal."""


class _Stage(Enum):
    RESIGNING = auto()
    HANDING_OVER = auto()
    FILING = auto()


class Departure:
    def __init__(self, match: MatchMachine | None, now: float, *, keep: bool) -> None:
        """Starts to leave. With `keep`, the app does not resign, and the match can be resumed."""
        self.wake_at = now
        self._match, self.keep = match, keep
        self._stage, self._until = _Stage.RESIGNING, now
        if match and not keep:
            match.finish_house_sessions()

    @property
    def returning(self) -> bool:
        """Says whether the others should expect this app back, if only to deliver its note."""
        state = self._match and self._match.state
        unfinished = state and (state.resignation_waits or state.phase is MatchPhase.REPLACED)
        return self.keep or bool(unfinished)

    def advance(self, now: float) -> bool:
        """Takes the next step, now that the match is on disk, and says whether all are done."""
        match = self._match
        if match is None or match.app is None or match.phase is MatchPhase.REPLACED:
            return True
        if self._stage is _Stage.FILING:
            return True
        if self._stage is _Stage.RESIGNING and not self.keep:
            if len(match.terms.apps) > 1:
                match.handle(Resign(), now)
            self._stage, self._until, self.wake_at = _Stage.HANDING_OVER, now + HANDING_OVER, now
        elif self.keep or match.sync.handed_over or now >= self._until:
            if not (match.state.seated or match.state.resignation_waits):
                match.abandon(forfeit=False)
            self._stage, self.wake_at = _Stage.FILING, now
        else:
            self.wake_at = self._until
        return False
