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

from dicepeer.app.table import Outcome, Table
from dicepeer.coach.practice import Practice
from dicepeer.gui.board.facts import board_facts, event_facts
from dicepeer.gui.board.scene import Scene, Shown
from dicepeer.gui.board.shown_game import READY, THROW, ShownGame
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.words import say, to_json
from dicepeer.records.narration import MEANWHILE, opening_line
from dicepeer.records.replay import Replay
from dicepeer.rules.due import Due, Sight
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Line
from dicepeer.rules.runner import Runner
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text
from dicepeer.rules.view import Target, View
from dicepeer.session import commands as do
from dicepeer.session.state import MatchState
from dicepeer.store.profile import Profile

_STEPS_REPLAYED = 12


@dataclass(frozen=True, slots=True)
class BoardState:
    json: str = "null"
    """Each game has a board of its own shape, so this is JSON, which `Play` parses once."""


@singleton
class BoardModel(Model[BoardState]):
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
        self._game: ShownGame | None = None
        self._missed = self._moves_sent = 0
        self._summary_drawn: object = None
        self._hidden, self._attention = False, do.Attend(True)
        self.publish(BoardState())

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
        again = match is not None and self.showing is not None and match.terms is self.showing.terms
        if isinstance(match, Practice):
            self._attend(do.Attend(False, 0))  # the player will be back
        elif table is not self.table:
            self._attend(do.Attend(True))  # a table with no board must not wait for one
        self._game = game = ShownGame(match, table) if match else None
        self.table, self._attention = table, do.Attend(True)
        self._missed, self._summary_drawn = 0, None
        self.cleared.emit()
        if not again:  # the same board can stay up
            self.publish(BoardState())
            self.redrawn.emit()
        if game and match:
            self._attend(do.Attend(False, 0))
            if isinstance(match, MatchState) and steps_seen and steps_seen < len(match.steps):
                self._skip_to(game, match, steps_seen)
                self._log(game, [MEANWHILE])
                self._skip_to(game, match, max(steps_seen, len(match.steps) - _STEPS_REPLAYED))
            elif not from_start:
                self._take_steps(game, match)
            self.skip()
            self.follow(match)

    def follow(self, match: Shown) -> None:
        """Takes a later state of the same game, and queues whatever has happened since."""
        if (game := self._game) is None:
            return
        game.match = match
        taken, summary = game.queue.steps_taken, game.summary
        if game.queue.was_taken_back(match):
            self.show(match, self.table)
        elif taken < match.missed and taken < len(match.steps):
            self.skip()
            if game.scene and taken and self._missed != match.missed:
                self._log(game, [MEANWHILE])
            self._missed = match.missed
            self._take_steps(game, match)
            self.skip()
        else:
            idle = not game.queue
            self._take_steps(game, match)
            if summary != self._summary_drawn:
                self.redraw()
            if idle:
                self._hand_over()
        self._summary_drawn = summary

    @property
    def showing(self) -> Shown | None:
        return self._game.match if self._game else None

    @property
    def steps_shown(self) -> int:
        return self._game.queue.steps_taken if self._game else 0

    def has_shown(self, steps: int) -> bool:
        return not (self._game and self._game.queue) and self.steps_shown >= steps

    @property
    def targets(self) -> Sequence[Target]:
        game = self._game
        return game.targets(game.view(game.scene, game.input.taps)) if game and game.scene else ()

    @property
    def deciding(self) -> Sight[Any, Any, Any] | None:
        """Gives what the person at the screen knows, while they have a move to choose."""
        return self._game.deciding if self._game else None

    def try_out(
        self, position: Due[Any, Any, Any], secrets: Mapping[Seat, object], seat: Seat, move: object
    ) -> None:
        """Draws the board as a move would leave it, until `take_back` or the next event."""
        if self._game and self._game.scene:
            self._game.try_out(position, secrets, seat, move)
            self.redraw()

    def take_back(self) -> None:
        if self._game:
            self._game.trial = None
            self.redraw()

    def make(self, move: object) -> None:
        """Makes a whole move, in place of any taps so far. Raises `Illegal`."""
        game, sight = self._game, self.deciding
        if game and game.scene and sight and sight.seat is not None:
            Runner(game.match.log.game, sight.position, game.scene.secrets).move(sight.seat, move)
            game.input.taps, game.trial = (), None
            self._send(game, do.Move(sight.seat, sight.position, [move]))
            self.redraw()

    def skip(self) -> None:
        """Passes every event that waits, with no animation."""
        while self._game and self._game.queue:
            self._pass_event(self._game)
        self.skipped.emit()
        self.redraw()

    def redraw(self) -> None:
        """Publishes the board as it now is, after sending any move that is complete."""
        game = self._game
        if game is None or (scene := game.scene) is None:
            return
        view = game.view(scene, game.input.taps)
        game.input.early |= view.early
        if not isinstance(game.match, Replay):
            self._act(game, scene, view)
        facts = board_facts(game, scene, view, asyncio.get_event_loop().time())
        self.publish(BoardState(to_json(facts | {"moves": self._moves_sent}, game.match.names)))
        self.redrawn.emit()

    # What QML calls

    @Slot(str)
    @Slot(str, int)
    def tap(self, target_id: str, number: int = 0) -> None:
        game, target = self._game, self._target(target_id)
        if game is None or target is None:
            return
        if refusal := game.lesson.why_not(target_id) if game.lesson else target.refusal:
            self.refused.emit(target_id, say(refusal, game.match.names))
            return
        if game.lesson:
            game.lesson.note_tap()
        self.tapped.emit(target_id)
        if target is THROW:
            self._send(game, do.Throw())
        elif target is READY:
            game.hot_seat.admit()
        elif target.hands_over and self.table:
            self.table.submit(do.StepAway(True))
        else:
            game.input.tap(target, number)
        self.redraw()

    @Slot(str, str)
    def type(self, target_id: str, words: str) -> None:
        """Says what a target that is a field now holds."""
        if self._game and (target := self._target(target_id)) and not self._game.lesson:
            self._game.input.type(target, words)
            self.redraw()

    @Slot()
    def undo(self) -> None:
        if self._game and self._game.can_undo:
            self._game.input.undo()
            self.redraw()

    @Slot()
    def settled(self) -> None:
        """Says that the current event's animation has ended."""
        if (game := self._game) and game.queue:
            self.watched.emit(self._pass_event(game))
            if game.only_bots_go_on:
                self.skip()
            else:
                self.redraw()
                self._hand_over()

    @Slot()
    def remind(self) -> None:
        """Hands the current event over again, for a screen that has only just appeared."""
        self._hand_over()

    @Slot()
    def passScreen(self) -> None:
        """Turns to the next person at this computer, once the last has seen their move land."""
        if (game := self._game) and (seat := game.successor) is not None:
            game.hot_seat.pass_to(seat)
            game.input.clear()
            self.redraw()

    @Slot(bool)
    def obscure(self, hidden: bool) -> None:
        """Says that something lies over the board, so that no deadline passes unseen."""
        self._hidden = hidden
        self.redraw()

    def _target(self, target_id: str) -> Target | None:
        return next((target for target in self.targets if target.id == target_id), None)

    # Showing events

    def _take_steps(self, game: ShownGame, match: Shown) -> None:
        had_begun = game.scene is not None
        game.queue.take_steps(match)
        if game.scene and not (had_begun or isinstance(match, Practice)):
            self._log(game, [opening_line(match.log)])

    def _skip_to(self, game: ShownGame, match: MatchState, steps: int) -> None:
        self._take_steps(game, replace(match, steps=match.steps[:steps]))
        self.skip()

    def _hand_over(self) -> None:
        """Gives QML the first event that waits, to animate."""
        if (game := self._game) and game.queue and game.scene:
            if game.trial:
                self.take_back()
            facts = event_facts(game, game.scene, game.queue.first)
            self.happened.emit(to_json(facts, game.match.names))

    def _pass_event(self, game: ShownGame) -> list[Line]:
        event, game.trial = game.queue.pass_event(), None
        assert game.scene is not None
        game.input.follow_event(partial(game.view, game.scene))
        self._log(game, lines := game.narrate(event))
        return lines

    def _log(self, game: ShownGame, lines: Sequence[Line]) -> None:
        for line in lines:
            self.logged.emit(to_json(line, game.match.names))

    # Sending moves

    def _act(self, game: ShownGame, scene: Scene, view: View[object]) -> None:
        """Sends the move that the taps have completed, or a throw that is made for the player."""
        passing = game.successor is not None or game.covered_for is not None
        attending = not (game.queue or self._hidden or passing)
        self._attend(do.Attend(attending, game.queue.steps_taken if attending else 0))
        unasked = self._profile.settings.auto_throw or view.futile
        if game.takes_input and view.moves and game.seat is not None:
            self._send(game, do.Move(game.seat, scene.position, view.moves))
        elif THROW in game.targets(view) and unasked and not game.lesson:
            self._send(game, do.Throw())

    def _send(self, game: ShownGame, command: do.Move | do.Throw) -> None:
        """Sends a move. Nothing can be tapped until it has been played, or has been refused."""

        def take_back_if_refused(outcome: Outcome) -> None:
            refusal = outcome.result()
            if refusal and self.table is table and not isinstance(refusal, do.NotNow):
                self._refuse_move(refusal.reason)

        if table := self.table:
            game.input.sent = True
            self._moves_sent += 1
            table.submit(command).add_done_callback(take_back_if_refused)
        elif isinstance(game.match, Practice):
            game.input.sent = True
            self._moves_sent += 1
            self._practise(game.match, command)

    def _practise(self, practice: Practice, command: do.Move | do.Throw) -> None:
        """Makes a move at once, and shows it once the board has been drawn as it is now."""

        def go_on() -> None:
            if self.showing is practice:
                self.follow(practice)

        loop = asyncio.get_event_loop()
        try:
            practice.throw() if isinstance(command, do.Throw) else practice.choose(command.moves)
        except Illegal as illegal:
            loop.call_soon(self._refuse_move, illegal.reason)
        loop.call_soon(go_on)

    def _refuse_move(self, reason: Text) -> None:
        if game := self._game:
            last = game.input.undo()
            self.redraw()  # the reason is shown at its target, which must be back first
            self.refused.emit(last, say(reason, game.match.names))

    def _attend(self, attention: do.Attend) -> None:
        if self.table and attention != self._attention:
            self._attention = attention
            self.table.submit(attention)
