"""Collects the taps that make up one move."""

import secrets
from collections.abc import Callable, Sequence

from dicepeer.rules.view import Tap, Target, View

_SEED_BITS = 128


class MoveInput:
    def __init__(self) -> None:
        self.taps: tuple[Tap, ...] = ()
        self.early = False
        """The taps were made ahead of the turn, and so outlast other players' events."""
        self.sent = False
        """The move is on its way, and nothing can be tapped until it is played or refused."""

    def tap(self, target: Target, number: int) -> None:
        self.taps += (Tap(target.id, secrets.randbits(_SEED_BITS) if target.seeded else number),)

    def type(self, target: Target, words: str) -> None:
        self.taps = (*(tap for tap in self.taps if tap.id != target.id), Tap(target.id, 0, words))

    def undo(self) -> str:
        """Takes the last tap back, and names its target."""
        last, self.taps, self.sent = self.taps[-1:], self.taps[:-1], False
        return last[0].id if last else ""

    def clear(self) -> None:
        self.taps, self.early, self.sent = (), False, False

    def follow_event(self, view_after: Callable[[Sequence[Tap]], View[object]]) -> None:
        """Starts afresh, unless these are early taps that the board still accepts."""

        def accepted(count: int, tap: Tap) -> bool:
            targets = view_after(self.taps[:count]).targets
            return any(target.id == tap.id and not target.refusal for target in targets)

        if self.sent or not (self.early and all(accepted(*each) for each in enumerate(self.taps))):
            self.clear()
