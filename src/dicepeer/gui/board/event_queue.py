"""Holds the events that have happened in a game, and that the screen has yet to show."""

from collections import deque
from typing import Any

from dicepeer.gui.board.scene import Scene, Shown
from dicepeer.protocol.log import Step
from dicepeer.rules.due import awaited
from dicepeer.rules.events import Event, Hid, Left
from dicepeer.rules.seats import Seat
from dicepeer.session.state import MatchState


class EventQueue:
    def __init__(self) -> None:
        self.scene: Scene | None = None
        """The game as far as it has been shown. None until it has begun."""
        self.steps_taken = 0
        self._latest: Step | None = None
        self._events: deque[Event[Any, Any, Any]] = deque()

    def __bool__(self) -> bool:
        return bool(self._events)

    @property
    def first(self) -> Event[Any, Any, Any]:
        """Gives the event that is being animated."""
        return self._events[0]

    def take_steps(self, match: Shown) -> None:
        """Queues the events of each step that is new."""
        if (start := match.log.start) and (match.steps or not isinstance(match, MatchState)):
            self.scene = self.scene or Scene(start.position, start.secrets, awaited(start.position))
            self._events += (e for step in match.steps[self.steps_taken :] for e in step.events)
            self.steps_taken, self._latest = len(match.steps), next(reversed(match.steps), None)

    def was_taken_back(self, match: Shown) -> bool:
        """Says whether a drop has undone a step that is queued or shown."""
        taken = self.steps_taken
        return taken > 0 and [*match.steps[taken - 1 : taken]] != [self._latest]

    def pass_event(self) -> Event[Any, Any, Any]:
        """Moves the scene past the first event, and gives that event."""
        assert self.scene is not None
        event = self._events.popleft()
        self.scene = self.scene.after(event)
        return event

    def sealed_move(self, seat: Seat, chosen: object) -> object:
        """Gives a move made at once with others, from its sealing until it is opened.

        `chosen` is the move that the seat has made since the last of these events, if any.
        """
        for event in self._events:
            if not isinstance(event.what, Hid | Left):
                return None
            if move := event.secrets.get(seat):
                return move
        return chosen
