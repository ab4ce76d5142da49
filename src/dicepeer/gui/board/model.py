"""Gives QML the board of any game, and takes its taps.

It hands QML one event with the view that follows it, and makes that view current only
when QML calls `settled`. The screen reads this and never the live table, so it cannot show
a result before its animation does. While any event waits, there is nothing to tap.
"""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer import games
from dicepeer.app.table import Outcome, Table
from dicepeer.coach.lessons import LessonPlayer
from dicepeer.coach.practice import Practice
from dicepeer.gui.board.event_queue import EventQueue
from dicepeer.gui.board.facts import deadline_facts, setting, spotlight_card
from dicepeer.gui.board.hot_seat import HotSeat
from dicepeer.gui.board.move_input import MoveInput
from dicepeer.gui.board.scene import Scene, Shown
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.words import say, to_json
from dicepeer.records.narration import MEANWHILE, narrate, opening_line
from dicepeer.records.replay import Replay
from dicepeer.rules.due import Due, Sight, Together, thrower
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Event, Line
from dicepeer.rules.prompts import YOUR_TURN
from dicepeer.rules.runner import Runner
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Prompt, Tap, Target, View
from dicepeer.session import commands as do
from dicepeer.session.holdups import move_is_stored, why_closed
from dicepeer.session.state import MatchState
from dicepeer.store.profile import Profile

THROW = Target("throw", translate("gui", "Throw"), key="T", suggested=True)
READY = Target("uncover", translate("gui", "I am ready"), translate("gui", "Or press U"), key="U")
"""Not suggested: the last person's Enter, meant to hurry an animation, would lift the cover."""
_THROW_PROMPT = Prompt(YOUR_TURN, translate("gui", "Throw the dice."))
_STEPS_REPLAYED = 12


@dataclass(frozen=True, slots=True)
class Drawing:
    json: str = "null"
    """Each game has a board of its own shape, so this is JSON, which `Play` parses once."""


@singleton
class BoardModel(Model[Drawing]):
    happened = Signal(str)
    logged = Signal(str)
    watched = Signal(list)
    """Gives the lines of an event that the player has seen, rather than skipped."""
    tapped = Signal(str)
    refused = Signal(str, str)
    cleared = Signal()
    skipped = Signal()
    redrawn = Signal()

    def __init__(self, engine: QObject, profile: Profile) -> None:
        super().__init__(engine)
        self.table: Table | None = None
        """Where its moves go. A replay has none."""
        self._profile = profile
        self._match: Shown | None = None
        self._hot_seat: HotSeat | None = None
        self._queue, self._input = EventQueue(), MoveInput()
        self._missed = 0
        self._drawn: object = None
        self._moves = 0
        self._hidden, self._attention = False, do.Attend(True)
        self._trial: Scene | None = None
        """Drawn in place of the scene: a move that has not been made."""
        self.publish(Drawing())

    def show(
        self,
        match: Shown | None,
        table: Table | None = None,
        *,
        from_start: bool = False,
        steps_seen: int | None = None,
    ) -> None:
        """Puts up a game in place of the last. Unless `from_start`, its past is skipped.

        The last few steps after `steps_seen` are played, for a player who has been away.
        """
        again = match is not None and self._match is not None and match.terms is self._match.terms
        if isinstance(match, Practice):
            self._attend(do.Attend(False, 0))  # the player will be back
        elif table is not self.table:
            self._attend(do.Attend(True))  # a table with no board must not wait for one
        self._match, self.table = match, table
        self._attention = do.Attend(True)
        self._queue, self._input, self._missed = EventQueue(), MoveInput(), 0
        self._trial = self._drawn = None
        self.cleared.emit()
        if not again:  # the same board can stay up
            self.publish(Drawing())
            self.redrawn.emit()
        if match:
            self._hot_seat = HotSeat(secretive=bool(games.looks(match.terms.rulebook).sealed))
            self._attend(do.Attend(False, 0))
            if isinstance(match, MatchState) and steps_seen and steps_seen < len(match.steps):
                self._skip_to(match, steps_seen)
                self._log([MEANWHILE])
                self._skip_to(match, max(steps_seen, len(match.steps) - _STEPS_REPLAYED))
            elif not from_start:
                self._take_steps(match)
            self.skip()
            self.follow(match)

    def follow(self, match: Shown) -> None:
        """Takes a later state of the same game, and queues whatever has happened since."""
        self._match, taken = match, self._queue.steps_taken
        counting = isinstance(match, MatchState) and match.deadline.ends_at
        stored = self.table and move_is_stored(self.table.state)
        waits = match.to_throw, counting, self._ready, self._live, self._successor, stored
        now = len(match.steps), _ended(match), match.verdict is None, waits, bool(self.deciding)
        if self._queue.was_taken_back(match):
            self.show(match, self.table)
        elif taken < match.missed and taken < len(match.steps):
            self.skip()
            if self._scene and taken and self._missed != match.missed:
                self._log([MEANWHILE])
            self._missed = match.missed
            self._take_steps(match)
            self.skip()
        elif now != self._drawn:
            idle = not self._queue
            self._take_steps(match)
            self._refresh()
            if idle:
                self._hand_over()
        self._drawn = now

    @property
    def showing(self) -> Shown | None:
        return self._match

    @property
    def steps_shown(self) -> int:
        return self._queue.steps_taken

    def has_shown(self, steps: int) -> bool:
        return not self._queue and self._queue.steps_taken >= steps

    def redraw(self) -> None:
        self._refresh()

    @property
    def targets(self) -> Sequence[Target]:
        return self._targets(self._view(self._scene, self._input.taps)) if self._scene else ()

    @property
    def deciding(self) -> Sight[Any, Any, Any] | None:
        """What the person at the screen knows, while they have a move to choose."""
        match, scene = self._match, self._scene
        if not (
            isinstance(match, MatchState) and scene and self._live and self._seat in match.to_move
        ):
            return None
        return match.log.game.sight(scene.position, scene.secrets, self._seat)

    def try_out(
        self, position: Due[Any, Any, Any], secrets: Mapping[Seat, object], seat: Seat, move: object
    ) -> None:
        """Draws the board as a move would leave it, until `take_back` or the next event."""
        if self._match and self._scene:
            before = replace(self._scene, position=position, secrets=secrets)
            self._trial = _after(self._match, before, seat, move)
            self._refresh()

    def take_back(self) -> None:
        self._trial = None
        self._refresh()

    def make(self, move: object) -> None:
        """Makes a whole move, in place of any taps so far. Raises `Illegal`."""
        if (sight := self.deciding) and self._match and self._scene and sight.seat is not None:
            Runner(self._match.log.game, sight.position, self._scene.secrets).move(sight.seat, move)
            self._input.taps, self._trial = (), None
            self._move(do.Move(sight.seat, sight.position, [move]))
            self._refresh()

    @Slot(str)
    @Slot(str, int)
    def tap(self, target_id: str, number: int = 0) -> None:
        target = self._target(target_id)
        if target is None or self._match is None:
            return
        if refusal := self._lesson.why_not(target_id) if self._lesson else target.refusal:
            self.refused.emit(target_id, say(refusal, self._match.names))
            return
        if self._lesson:
            self._lesson.note_tap()
        self.tapped.emit(target_id)
        if target is THROW:
            self._move(do.Throw())
        elif target is READY and self._hot_seat:
            self._hot_seat.admit()
        elif target.hands_over and self.table:
            self.table.submit(do.StepAway(True))
        else:
            self._input.tap(target, number)
        self._refresh()

    @Slot(str, str)
    def type(self, target_id: str, words: str) -> None:
        """Says what a target that is a field now holds."""
        if (target := self._target(target_id)) and not self._lesson:
            self._input.type(target, words)
            self._refresh()

    @Slot()
    def undo(self) -> None:
        if self._can_undo:
            self._input.undo()
            self._refresh()

    @Slot()
    def settled(self) -> None:
        if self._queue:
            self.watched.emit(self._pass_event())
            if self._only_bots_go_on:
                self.skip()
            self._refresh()
            self._hand_over()

    @Slot()
    def remind(self) -> None:
        """Hands the current event over again, for a screen that has only just appeared."""
        self._hand_over()

    @Slot()
    def passScreen(self) -> None:
        """Turns to the next person at this computer, once the last has seen their move land."""
        if self._hot_seat and (seat := self._successor) is not None:
            self._hot_seat.pass_to(seat)
            self._input.clear()
            self._refresh()

    @Slot(bool)
    def obscure(self, hidden: bool) -> None:
        """Says that something lies over the board, so that no deadline passes unseen."""
        self._hidden = hidden
        self._refresh()

    def skip(self) -> None:
        while self._queue:
            self._pass_event()
        self.skipped.emit()
        self._refresh()

    @property
    def _scene(self) -> Scene | None:
        return self._queue.scene

    @property
    def _lesson(self) -> LessonPlayer | None:
        return self._match if isinstance(self._match, LessonPlayer) else None

    @property
    def _lesson_is_over(self) -> bool:
        return self._lesson is not None and self._lesson.is_last

    @property
    def _seat(self) -> Seat | None:
        return self._hot_seat.seat(self._match) if self._hot_seat and self._match else None

    @property
    def _successor(self) -> Seat | None:
        waiting = self._queue or _ended(self._match)
        return (
            self._hot_seat.successor(self._match, self._scene)
            if self._hot_seat and self._match and self._scene and not waiting
            else None
        )

    @property
    def _invited(self) -> Seat | None:
        return self._hot_seat.invited if self._hot_seat and not _ended(self._match) else None

    @property
    def _only_bots_go_on(self) -> bool:
        match, scene = self._match, self._scene
        if not (isinstance(match, MatchState) and scene and self._view(scene, ()).finished):
            return False
        return all(match.log.chairs[s].bot for s in match.log.game.in_play(scene.position.state))

    @property
    def _live(self) -> bool:
        match = self._match
        if (
            match is None
            or isinstance(match, Replay)
            or self._queue
            or self._input.sent
            or _ended(match)
        ):
            return False
        return not self._why_stopped and self._seat is not None and self._seat not in match.chosen

    @property
    def _can_undo(self) -> bool:
        return self._live and bool(self._input.taps) and not self._lesson

    @property
    def _after_stored_move(self) -> Scene | None:
        """Gives the scene after a move that waits to be sent. A sealed one is drawn anyway."""
        match, scene, seat = self._match, self._scene, self._seat
        if not (self.table and isinstance(match, MatchState) and move_is_stored(self.table.state)):
            return None
        if scene is None or seat is None or isinstance(scene.position, Together):
            return None
        current = seat in match.chosen and scene.position == match.log.playing.position
        return _after(match, scene, seat, match.chosen[seat]) if current else None

    @property
    def _why_stopped(self) -> Text | None:
        return why_closed(self.table.state) if self.table and self.table.state.stopped else None

    @property
    def _ready(self) -> frozenset[Seat]:
        """The other seats that nobody is waiting for any more, of those that move at once."""
        match, scene = self._match, self._scene
        together = scene is not None and isinstance(scene.position, Together)
        if not (together and isinstance(match, MatchState)) or self._queue:
            return frozenset()
        return match.ready - {self._seat}

    def _target(self, target_id: str) -> Target | None:
        return next((target for target in self.targets if target.id == target_id), None)

    def _take_steps(self, match: Shown) -> None:
        had_begun = self._scene is not None
        self._queue.take_steps(match)
        if self._scene and not (had_begun or isinstance(match, Practice)):
            self._log([opening_line(match.log)])

    def _skip_to(self, match: MatchState, steps: int) -> None:
        self._take_steps(replace(match, steps=match.steps[:steps]))
        self.skip()

    def _hand_over(self) -> None:
        if self._queue and self._match and self._scene:
            if self._trial:
                self.take_back()
            event = self._queue.first
            after = self._scene.after(event)
            facts = {
                "what": event.what,
                "next": self._facts(after, self._view(after, ())),
                "spotlight": spotlight_card(_narrate(self._match, event)),
            }
            self.happened.emit(to_json(facts, self._match.names))

    def _pass_event(self) -> list[Line]:
        assert self._match is not None
        event, self._trial = self._queue.pass_event(), None
        assert self._scene is not None
        self._input.follow_event(partial(self._view, self._scene))
        self._log(lines := _narrate(self._match, event))
        return lines

    def _log(self, lines: Sequence[Line]) -> None:
        assert self._match is not None
        for line in lines:
            self.logged.emit(to_json(line, self._match.names))

    def _move(self, command: do.Move | do.Throw) -> None:
        """Sends a move. Nothing can be tapped until it has been played, or has been refused."""

        def take_back_if_refused(outcome: Outcome) -> None:
            refusal = outcome.result()
            if refusal and self.table is table and not isinstance(refusal, do.NotNow):
                self._refuse_move(refusal.reason)

        if table := self.table:
            self._input.sent = True
            self._moves += 1
            table.submit(command).add_done_callback(take_back_if_refused)
        elif isinstance(self._match, Practice):
            self._practise(self._match, command)

    def _practise(self, practice: Practice, command: do.Move | do.Throw) -> None:
        """Makes a move at once, and shows it once the board has been drawn as it is now."""

        def go_on() -> None:
            if self._match is practice:
                self.follow(practice)

        loop = asyncio.get_event_loop()
        self._input.sent = True
        self._moves += 1
        try:
            practice.throw() if isinstance(command, do.Throw) else practice.choose(command.moves)
        except Illegal as illegal:
            loop.call_soon(self._refuse_move, illegal.reason)
        loop.call_soon(go_on)

    def _refuse_move(self, reason: Text) -> None:
        if self._match:
            last = self._input.undo()
            self._refresh()  # the reason is shown at its target, which must be back first
            self.refused.emit(last, say(reason, self._match.names))

    def _attend(self, attention: do.Attend) -> None:
        if self.table and attention != self._attention:
            self._attention = attention
            self.table.submit(attention)

    def _view(self, scene: Scene, taps: Sequence[Tap]) -> View[object]:
        assert self._match is not None
        position = scene.position
        sight = self._match.log.game.sight(position, scene.secrets, self._seat)
        if isinstance(position, Together):
            sight = replace(sight, position=replace(position, sealed=position.sealed | self._ready))
            if sight.secret is None and not taps and (seat := self._seat) is not None:
                chosen = self._match.chosen if isinstance(self._match, MatchState) else {}
                sight = replace(sight, secret=self._queue.sealed_move(seat, chosen.get(seat)))
        return games.looks(self._match.terms.rulebook).view(sight, taps)

    def _targets(self, view: View[object]) -> Sequence[Target]:
        if self._invited is not None:
            return () if self._queue else (READY,)
        if not (self._live and self._match) or self._successor is not None or self._trial:
            return ()
        if self._lesson_is_over:
            return ()
        if self._match.to_throw == self._seat:
            return (THROW,)
        if lesson := self._lesson:
            return [replace(each, suggested=each.id == lesson.pointer) for each in view.targets]
        return view.targets

    def _prompt(self, view: View[object], targets: Sequence[Target]) -> Prompt:
        if reason := self._why_stopped:
            return Prompt(reason)
        if (seat := self._invited) is not None:
            return Prompt(translate("gui", "Waiting for {name}.").fill(name=Name(seat)))
        if isinstance(self._match, MatchState) and self._match.resignation_waits:
            return Prompt(translate("gui", "You have resigned."))
        if self.table and move_is_stored(self.table.state):
            return Prompt(translate("gui", "You have moved."))
        return _THROW_PROMPT if THROW in targets else view.prompt

    def _refresh(self) -> None:
        match, scene = self._match, self._scene
        if match is None or scene is None:
            return
        view = self._view(scene, self._input.taps)
        self._input.early |= view.early
        if not isinstance(match, Replay):
            self._act(scene, view)
        targets = self._targets(view)
        now = asyncio.get_event_loop().time()
        own_roll = self._seat is not None and thrower(scene.position) == self._seat
        throwing = own_roll and not (self._queue or _ended(match) or self._lesson_is_over)
        facts = self._facts(scene, replace(view, prompt=self._prompt(view, targets)))
        if ahead := self._trial or self._after_stored_move:
            facts["board"] = self._view(ahead, ()).board
        facts |= {
            "targets": targets,
            "trial": self._trial is not None,
            "deciding": self.deciding is not None,
            "canUndo": self._can_undo and not self._trial,
            "rolling": throwing and THROW not in targets,
            "moves": self._moves,
            "idle": not self._queue,
            "passing": self._successor is not None,
            "coveredFor": self._invited,
            "clock": deadline_facts(match, now)
            if isinstance(match, MatchState) and not self._queue
            else None,
            "finished": match.verdict is not None and not self._queue,
        }
        self.publish(Drawing(to_json(facts | setting(match, scene, self._seat), match.names)))
        self.redrawn.emit()

    def _act(self, scene: Scene, view: View[object]) -> None:
        """Sends the move that the taps have completed, or a throw that is made for the player."""
        passing = self._successor is not None or self._invited is not None
        attending = not (self._queue or self._hidden or passing)
        self._attend(do.Attend(attending, self._queue.steps_taken if attending else 0))
        unasked = self._profile.settings.auto_throw or view.futile
        if self._live and view.moves and self._seat is not None:
            self._move(do.Move(self._seat, scene.position, view.moves))
        elif THROW in self._targets(view) and unasked and not self._lesson:
            self._move(do.Throw())

    def _facts(self, scene: Scene, view: View[object]) -> dict[str, object]:
        assert self._match is not None
        ready = self._ready
        return {
            "board": view.board,
            "caption": view.caption,
            "prompt": view.prompt,
            "awaited": [seat for seat in scene.awaited if seat not in ready],
            "scores": self._match.log.game.scores(scene.position.state),
            "left": scene.left,
        }


def _after(match: Shown, scene: Scene, seat: Seat, move: object) -> Scene:
    event = Runner(match.log.game, scene.position, scene.secrets).move(seat, move).events[0]
    return replace(scene, position=event.after, secrets=event.secrets)


def _narrate(match: Shown, event: Event[Any, Any, Any]) -> list[Line]:
    if not isinstance(match, Practice):
        return narrate(match.log, event, match.reader)
    sight = match.log.game.sight(event.after, event.secrets, match.reader)
    return [*match.log.game.describe(event.what, event.before, sight)]


def _ended(match: Shown | None) -> bool:
    """Says whether the person here has nothing to decide, for now or for good."""
    return match is None or not match.seated or match.away or match.verdict is not None
