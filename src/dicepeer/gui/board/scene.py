"""Holds a game as far as the screen has come."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from dicepeer.coach.practice import Practice
from dicepeer.records.replay import Replay
from dicepeer.rules.due import Announce, Due, awaited, is_automatic
from dicepeer.rules.events import Event, Left
from dicepeer.rules.seats import Seat
from dicepeer.session.state import MatchState

Shown: TypeAlias = MatchState | Replay | Practice


@dataclass(frozen=True, slots=True)
class Scene:
    position: Due[Any, Any, Any]
    secrets: Mapping[Seat, object]
    awaited: tuple[Seat, ...]
    left: tuple[Seat, ...] = ()

    def after(self, event: Event[Any, Any, Any]) -> "Scene":
        """Gives the scene once an event has happened.

        The turn stays where it was while apps tell, or the rules announce, by themselves.
        """
        leavers = event.what.seats if isinstance(event.what, Left) else ()
        passing = isinstance(event.after, Announce) or is_automatic(event.after)
        seats = self.awaited if passing else awaited(event.after)
        return Scene(event.after, event.secrets, seats, self.left + leavers)
