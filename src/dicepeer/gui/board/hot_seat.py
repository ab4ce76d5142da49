"""Decides whose side the screen shows, where several people share a computer."""

from dicepeer.gui.board.scene import Scene, Shown
from dicepeer.records.replay import Replay
from dicepeer.rules.due import awaited, is_automatic
from dicepeer.rules.seats import Seat


class HotSeat:
    """Follows whoever is due. In a game with secrets it shows nobody's side between two people."""

    def __init__(self, *, secretive: bool) -> None:
        self._secretive = secretive
        self._seat: Seat | None = None
        self.invited: Seat | None = None
        """The person whom the board is covered for."""

    def seat(self, match: Shown) -> Seat | None:
        if len(match.people) < 2:
            return match.seat
        return match.seat if self._seat is None and not self._secretive else self._seat

    def successor(self, match: Shown, scene: Scene) -> Seat | None:
        """Says who should have the screen next, if not the person who has it."""
        if isinstance(match, Replay) or is_automatic(scene.position):
            return None
        due = [s for s in awaited(scene.position) if s in match.people and s not in match.chosen]
        return None if self.seat(match) in due or self.invited in due else next(iter(due), None)

    def pass_to(self, seat: Seat) -> None:
        self._seat, self.invited = (None, seat) if self._secretive else (seat, None)

    def admit(self) -> None:
        self._seat, self.invited = self.invited, None
