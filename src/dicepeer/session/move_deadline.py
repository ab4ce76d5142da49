"""Counts down the seconds that a game's own rules give a move."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class MoveDeadline:
    """Counts down the seconds that the rules allow for a move, but only while it can be made."""

    head: bytes = b""
    seconds: int = 0
    """The whole allowance, or 0 if the move that is due has none."""
    ends_at: float | None = None
    """None while it is stopped."""
    left_when_stopped: float = 0

    def left(self, now: float) -> float:
        return self.left_when_stopped if self.ends_at is None else max(0, self.ends_at - now)

    def following(self, head: bytes, seconds: int, now: float, *, running: bool) -> "MoveDeadline":
        """Starts afresh for each new head, and otherwise goes on from where it stopped."""
        if not seconds:
            return MoveDeadline()
        this = self if head == self.head else MoveDeadline(head, seconds, None, seconds)
        if running == (this.ends_at is not None):
            return this
        left = this.left(now)
        return replace(this, ends_at=now + left if running else None, left_when_stopped=left)
