"""Runs a match's turn timer and move deadline, by who is in reach and what the players wish."""

from dicepeer.protocol.log import Log
from dicepeer.protocol.messages import Play
from dicepeer.rules.due import Choose
from dicepeer.session.live_copy import LiveCopy
from dicepeer.session.move_deadline import MoveDeadline
from dicepeer.session.sync import MessageSync
from dicepeer.session.timeouts import CorrespondenceTimer, TurnTimer
from dicepeer.session.wishes import CLOCK, READING, Tally
from dicepeer.wire.match_frames import Wishes

BALLOT_PAUSE = 5.0
"""Seconds between the ballots that an app opens by itself."""


class Timekeeper:
    def __init__(
        self,
        copy: LiveCopy,
        sync: MessageSync,
        now: float,
        *,
        correspondence: bool,
        still_for: float,
    ) -> None:
        """Starts the timer. That of a correspondence game has already run for `still_for`."""
        self._copy, self._sync, self._correspondence = copy, sync, correspondence
        self.timer = TurnTimer(self._log.terms.time_limit, now)
        if correspondence:
            self.timer = CorrespondenceTimer(self._log.head, now - still_for)
        self.deadline, self.wishes = MoveDeadline(), Tally()
        self._reading_ends_at, self._next_ballot_at = now + READING, now

    @property
    def _log(self) -> Log:
        return self._copy.ledger.log

    def thresholds(self) -> list[float]:
        """Lists the times at which the turn timer, a ballot or somebody's reading needs a look."""
        if not self._log.terms.time_limit and len(self._log.terms.apps) == 1:
            return []
        reading = [self._reading_ends_at] if self.wishes.reading else []
        return [*self.timer.thresholds(), self._next_ballot_at, *reading]

    # The turn timer

    def follow_log(self, now: float) -> None:
        others = frozenset(range(len(self._log.terms.apps))) - {self._copy.ledger.own}
        self.timer.follow(self._log.head, others - self._sync.answering, now)

    def follow_wishes(self, now: float, *, calls_off: bool) -> None:
        """Renews this app's wishes, counts everyone's, and starts or holds the timer by them."""
        own = self._sync.own_wishes
        wants_clock = own.clock or self.wishes.starts_clock
        self._sync.own_wishes = Wishes(own.reading, wants_clock, calls_off)
        self.wishes = Tally.of(self._log, self._sync.wishes)
        if self.wishes.starts_clock:
            self.timer.limit_to(CLOCK, now)
        self.timer.hold(bool(self.wishes.reading) and now < self._reading_ends_at, now)

    def turn_has_run_out(self, now: float) -> bool:
        return self.timer.ends_at is not None and now >= self.timer.ends_at

    def may_open_ballot(self, now: float) -> bool:
        return now >= self._next_ballot_at

    def note_ballot(self, now: float) -> None:
        self._next_ballot_at = now + BALLOT_PAUSE

    # The deadline that a game's rules set

    def count_down(self, now: float, *, over: bool, attending: bool) -> None:
        """Runs the deadline of the move that is due. Another's is counted only to be shown."""
        log = self._log
        position = log.runner.position if log.runner and not over else None
        deadline = position.deadline if isinstance(position, Choose) else None
        seconds = deadline.seconds if deadline and not self._correspondence else 0
        apps = {log.chairs[seat].app for seat in log.playing.in_play} if seconds else set()
        in_reach = apps <= {self._copy.ledger.own, *self._sync.reachable}
        running = attending and self._copy.live and log.asks is Play and in_reach
        self.deadline = self.deadline.following(log.head, seconds, now, running=running)

    def stop_deadline(self, now: float) -> None:
        deadline = self.deadline
        self.deadline = deadline.following(deadline.head, deadline.seconds, now, running=False)

    def deadline_has_passed(self, now: float) -> bool:
        ends_at = self.deadline.ends_at
        return ends_at is not None and now >= ends_at and self.deadline.head == self._log.head
