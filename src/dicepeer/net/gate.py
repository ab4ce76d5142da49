"""Decides which callers an endpoint answers."""

from collections.abc import Collection

from dicepeer.wire.reach import Needs


class Gate:
    def __init__(self, all_needs: Collection[Needs] = ()) -> None:
        self._open = any(needs.invite_open for needs in all_needs)
        self._known = {key for needs in all_needs if needs.online for key in needs.expected}
        blocked = {key for needs in all_needs for key in needs.blocked}
        self._blocked = blocked - {key for needs in all_needs for key in needs.in_use}

    def admits(self, key: bytes, *, nearby: bool) -> bool:
        """Says whether to speak to a key. Nobody is blocked out of a table that they sit at."""
        return key not in self._blocked and (nearby or self._open or key in self._known)
