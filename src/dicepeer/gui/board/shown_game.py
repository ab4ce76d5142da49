"""Works out what the person at the screen sees of one game, and what they may tap."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dicepeer import games
from dicepeer.app.table import Table
from dicepeer.coach.lessons import LessonPlayer
from dicepeer.coach.practice import Practice
from dicepeer.gui.board.event_queue import EventQueue
from dicepeer.gui.board.hot_seat import HotSeat
from dicepeer.gui.board.move_input import MoveInput
from dicepeer.gui.board.scene import Scene, Shown
from dicepeer.records.narration import narrate
from dicepeer.records.replay import Replay
from dicepeer.rules.due import Due, Sight, Together, thrower
from dicepeer.rules.events import Event, Line
from dicepeer.rules.prompts import YOUR_TURN
from dicepeer.rules.runner import Runner
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Prompt, Tap, Target, View
from dicepeer.session.holdups import move_is_stored, why_closed
from dicepeer.session.state import MatchState

THROW = Target("throw", translate("gui", "Throw"), key="T", suggested=True)
READY = Target("uncover", translate("gui", "I am ready"), translate("gui", "Or press U"), key="U")
"""Not suggested: the last person's Enter, meant to hurry an animation, would lift the cover."""
_THROW_PROMPT = Prompt(YOUR_TURN, translate("gui", "Throw the dice."))


class ShownGame:
    """Holds a match, a replay or a practice while it is on the board. It sends nothing."""

    def __init__(self, match: Shown, table: Table | None) -> None:
        self.match = match
        """The latest state, which the scene is behind while any event waits."""
        self.queue, self.input = EventQueue(), MoveInput()
        self.hot_seat = HotSeat(secretive=bool(games.looks(match.terms.rulebook).sealed))
        self.trial: Scene | None = None
        """Drawn in place of the scene: a move that has not been made."""
        self._table = table

    @property
    def scene(self) -> Scene | None:
        return self.queue.scene

    @property
    def lesson(self) -> LessonPlayer | None:
        return self.match if isinstance(self.match, LessonPlayer) else None

    # Who is at the screen

    @property
    def seat(self) -> Seat | None:
        """Gives the seat whose side is shown."""
        return self.hot_seat.seat(self.match)

    @property
    def successor(self) -> Seat | None:
        """Gives the person here who should have the screen next, once all has been shown."""
        if self.scene is None or self.queue or self.only_watches:
            return None
        return self.hot_seat.successor(self.match, self.scene)

    @property
    def covered_for(self) -> Seat | None:
        return None if self.only_watches else self.hot_seat.invited

    # What they may do

    @property
    def only_watches(self) -> bool:
        """Says whether the person here has nothing to decide, for now or for good."""
        return not self.match.seated or self.match.away or self.match.verdict is not None

    @property
    def takes_input(self) -> bool:
        if isinstance(self.match, Replay) or self.queue or self.input.sent or self.only_watches:
            return False
        seat = self.seat
        return not self._why_stopped and seat is not None and seat not in self.match.chosen

    @property
    def can_undo(self) -> bool:
        return self.takes_input and bool(self.input.taps) and not self.lesson

    @property
    def deciding(self) -> Sight[Any, Any, Any] | None:
        """Gives what the person at the screen knows, while they have a move to choose."""
        match, scene, seat = self.match, self.scene, self.seat
        if isinstance(match, MatchState) and scene and self.takes_input and seat in match.to_move:
            return match.log.game.sight(scene.position, scene.secrets, seat)
        return None

    def targets(self, view: View[object]) -> Sequence[Target]:
        """Gives what can be tapped now: the view's targets, the throw, the cover or nothing."""
        if self.covered_for is not None:
            return () if self.queue else (READY,)
        if not self.takes_input or self.successor is not None or self.trial or self._lesson_is_over:
            return ()
        if self.match.to_throw == self.seat:
            return (THROW,)
        if lesson := self.lesson:
            return [replace(each, suggested=each.id == lesson.pointer) for each in view.targets]
        return view.targets

    def prompt(self, view: View[object], targets: Sequence[Target]) -> Prompt:
        if reason := self._why_stopped:
            return Prompt(reason)
        if (seat := self.covered_for) is not None:
            return Prompt(translate("gui", "Waiting for {name}.").fill(name=Name(seat)))
        if isinstance(self.match, MatchState) and self.match.resignation_waits:
            return Prompt(translate("gui", "You have resigned."))
        if self.has_stored_move:
            return Prompt(translate("gui", "You have moved."))
        return _THROW_PROMPT if THROW in targets else view.prompt

    # What they see

    def view(self, scene: Scene, taps: Sequence[Tap] = ()) -> View[object]:
        match, position, seat = self.match, scene.position, self.seat
        sight = match.log.game.sight(position, scene.secrets, seat)
        if isinstance(position, Together):
            sealed = position.sealed | self.others_ready
            sight = replace(sight, position=replace(position, sealed=sealed))
            if sight.secret is None and not taps and seat is not None:
                chosen = match.chosen if isinstance(match, MatchState) else {}
                sight = replace(sight, secret=self.queue.sealed_move(seat, chosen.get(seat)))
        return games.looks(match.terms.rulebook).view(sight, taps)

    def narrate(self, event: Event[Any, Any, Any]) -> list[Line]:
        match = self.match
        if not isinstance(match, Practice):
            return narrate(match.log, event, match.reader)
        sight = match.log.game.sight(event.after, event.secrets, match.reader)
        return [*match.log.game.describe(event.what, event.before, sight)]

    def try_out(
        self, position: Due[Any, Any, Any], secrets: Mapping[Seat, object], seat: Seat, move: object
    ) -> None:
        """Makes the trial the scene that a move would leave."""
        assert self.scene is not None
        before = replace(self.scene, position=position, secrets=secrets)
        self.trial = self._after(before, seat, move)

    @property
    def others_ready(self) -> frozenset[Seat]:
        """Gives the other seats that have already moved, of those that move at once."""
        together = self.scene is not None and isinstance(self.scene.position, Together)
        if together and isinstance(self.match, MatchState) and not self.queue:
            return self.match.ready - {self.seat}
        return frozenset()

    @property
    def awaits_own_roll(self) -> bool:
        if self.scene is None or self.queue or self.only_watches or self._lesson_is_over:
            return False
        return self.seat is not None and thrower(self.scene.position) == self.seat

    @property
    def only_bots_go_on(self) -> bool:
        match, scene = self.match, self.scene
        if not (isinstance(match, MatchState) and scene):
            return False
        in_play = match.log.game.in_play(scene.position.state)
        return all(match.log.chairs[seat].bot for seat in in_play) and self.view(scene).finished

    @property
    def has_stored_move(self) -> bool:
        """Says whether a move has been made that waits for a rival to come within reach."""
        return self._table is not None and move_is_stored(self._table.state)

    @property
    def after_stored_move(self) -> Scene | None:
        """Gives the scene after a move that waits to be sent. A sealed one is drawn anyway."""
        match, scene, seat = self.match, self.scene, self.seat
        if not (isinstance(match, MatchState) and self.has_stored_move):
            return None
        if scene is None or seat is None or isinstance(scene.position, Together):
            return None
        current = seat in match.chosen and scene.position == match.log.playing.position
        return self._after(scene, seat, match.chosen[seat]) if current else None

    @property
    def summary(self) -> object:
        """Gives a value that changes whenever a later state of the match needs drawing."""
        match = self.match
        if self.queue:  # the scene is behind the match, and further steps leave it as it is
            return self.only_watches, self.has_stored_move
        counting = isinstance(match, MatchState) and match.deadline.ends_at
        progress = len(match.steps), match.verdict is None, self.only_watches
        waits = match.to_throw, counting, self.others_ready, self.has_stored_move
        return progress, waits, self.takes_input, self.successor, bool(self.deciding)

    @property
    def _lesson_is_over(self) -> bool:
        return self.lesson is not None and self.lesson.is_last

    @property
    def _why_stopped(self) -> Text | None:
        return why_closed(self._table.state) if self._table and self._table.state.stopped else None

    def _after(self, scene: Scene, seat: Seat, move: object) -> Scene:
        runner = Runner(self.match.log.game, scene.position, scene.secrets)
        event = runner.move(seat, move).events[0]
        return replace(scene, position=event.after, secrets=event.secrets)
