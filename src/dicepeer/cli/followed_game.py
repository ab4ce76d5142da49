"""Picks out of a table's state the one game that a terminal is for."""

from dataclasses import replace

from dicepeer.app.table import Table
from dicepeer.session.state import MatchState, RoomState
from dicepeer.wire.members import Intent


class FollowedGame:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._wanted = False
        self._match: MatchState | None = None

    def follow_next(self) -> None:
        """Takes up the game that is on, or else the next to begin. Until then there is none."""
        self._wanted = True

    @property
    def room(self) -> RoomState:
        """Leaves out a game that the player has moved on from, and any that follows this one."""
        room = self.table.state
        current = room.playing or room.intent is Intent.UNDECIDED
        begins = self._wanted and not self._match and current
        if room.match and (begins or (self._match and self._match.terms == room.match.terms)):
            self._match = room.match
        return room if room.match is self._match else replace(room, match=self._match)

    @property
    def match(self) -> MatchState:
        """Gives the latest state of the game, which must have begun."""
        match = self.room.match
        assert match is not None
        return match

    @property
    def is_over(self) -> bool:
        """Says whether the game has nothing more for this player."""
        return self._match is not None and bool(self.match.outcome or not self.match.seated)

    @property
    def is_on_the_table(self) -> bool:
        """Says whether the game has begun, and no other has taken its place."""
        return self._match is not None and self.room.match is self.table.state.match
