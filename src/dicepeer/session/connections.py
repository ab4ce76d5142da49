"""Knows who is connected in one room.

A link belongs to the app, and may serve several rooms. Two apps are connected in a room once one
has sent `Join` over their present link, and the other has answered `Welcome`.
"""

from collections.abc import Collection


class Connections:
    def __init__(self) -> None:
        self.since: dict[bytes, float] = {}
        """Each key that is connected, with the time at which that began."""
        self.gone: set[bytes] = set()
        """Those who have said goodbye for good."""
        self._linked: set[bytes] = set()
        self._greeted: set[bytes] = set()

    def __contains__(self, key: object) -> bool:
        return key in self.since

    def relink(self, key: bytes, *, linked: bool) -> None:
        """Notes that a link has come or gone. Nobody has been greeted on a new one."""
        self._greeted.discard(key)
        if linked:
            self._linked.add(key)
        else:
            self._linked.discard(key)

    def connect(self, key: bytes, now: float) -> None:
        self.since[key] = now
        self._greeted.add(key)
        self.gone.discard(key)

    def disconnect(self, key: bytes) -> None:
        self.since.pop(key, None)

    def awaits_welcome(self, key: bytes) -> bool:
        return key in self._greeted and key not in self.since

    def to_greet(self, wanted: Collection[bytes]) -> list[bytes]:
        """Gives the keys that are due a `Join`, and counts them as greeted on their present link.

        A peer that has refused us, or has closed the room, calls by itself when that changes.
        """
        self._greeted = {key for key in self._greeted if key in wanted or key in self.since}
        due = [key for key in wanted if key in self._linked and key not in self._greeted]
        self._greeted.update(due)
        return due
