"""A game as far as the screen has come, and whose side of it the screen shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from dicepeer.records.replay import Replay
from dicepeer.rules.due import Announce, Due, awaited, is_automatic
from dicepeer.rules.events import Event, Left
from dicepeer.rules.seats import Seat
from dicepeer.session.match import Match

Shown: TypeAlias = Match | Replay


@dataclass(frozen=True, slots=True)
class Scene:
    position: Due[Any, Any, Any]
    secrets: Mapping[Seat, object]
    awaited: tuple[Seat, ...]
    left: tuple[Seat, ...] = ()

    def after(self, event: Event[Any, Any, Any]) -> "Scene":
        """The turn stays where it was while apps tell, or the rules announce, by themselves."""
        leavers = event.what.seats if isinstance(event.what, Left) else ()
        passing = isinstance(event.after, Announce) or is_automatic(event.after)
        seats = self.awaited if passing else awaited(event.after)
        return Scene(event.after, event.secrets, seats, self.left + leavers)


class Viewer:
    """Where several people share a computer, the screen follows whoever is due.

    In a game with secrets it shows nobody's side between two people, until the next is ready.
    """

    def __init__(self, match: Shown, *, secretive: bool) -> None:
        self._match = match
        self._secretive = secretive
        self._seat: Seat | None = None
        self.invited: Seat | None = None
        """The person whom the board is covered for."""

    @property
    def seat(self) -> Seat | None:
        if len(self._match.people) < 2:
            return self._match.seat
        return self._match.seat if self._seat is None and not self._secretive else self._seat

    def successor(self, scene: Scene) -> Seat | None:
        """Who should have the screen next, if not the person who has it."""
        match = self._match
        if isinstance(match, Replay) or is_automatic(scene.position):
            return None
        due = [s for s in awaited(scene.position) if s in match.people and match.chosen(s) is None]
        return None if self.seat in due or self.invited in due else next(iter(due), None)

    def pass_to(self, seat: Seat) -> None:
        self._seat, self.invited = (None, seat) if self._secretive else (seat, None)

    def admit(self) -> None:
        self._seat, self.invited = self.invited, None
