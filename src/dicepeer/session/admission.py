"""Decides who is let into a room, and keeps its invite and its bans."""

from hmac import compare_digest

from dicepeer.rules.errors import Problem
from dicepeer.session.saved import SavedRoom
from dicepeer.wire.frames import RefusalReason
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import MOST_WATCHERS, Lobby, Member


class Refused(Problem):
    def __init__(self, why: RefusalReason) -> None:
        super().__init__(why.words)
        self.why = why


class Admission:
    def __init__(self, own_key: bytes, acquaintances: frozenset[bytes]) -> None:
        """Lets `acquaintances`, who have played this profile, chat even if they watch uninvited."""
        self.invite: Invite | None = None
        """The one that this app has made or, as a guest, has followed."""
        self.banned: set[bytes] = set()
        self.welcomed: set[bytes] = set()
        """Those who came by invitation and have not left. They need no new one."""
        self.invited: list[bytes] = []
        """Friends on the LAN, who need no code even at a private table."""
        self._own_key, self._acquaintances = own_key, acquaintances

    def restore(self, saved: SavedRoom) -> None:
        self.invite = self.invite or saved.invite
        self.banned, self.welcomed = {*saved.banned}, {*saved.welcomed}

    def is_ticket(self, caller: bytes, ticket: bytes) -> bool:
        """Says whether this proves that the caller holds the invite."""
        invite = self.invite
        return invite is not None and compare_digest(ticket, invite.ticket(caller, self._own_key))

    def invite_friend(self, key: bytes) -> None:
        self.banned.discard(key)
        self.invited = [*(other for other in self.invited if other != key), key]

    def ban(self, key: bytes) -> None:
        self.banned.add(key)
        self.welcomed.discard(key)
        self.invited = [other for other in self.invited if other != key]

    def without_banned(self, lobby: Lobby) -> Lobby:
        return lobby.keeping_watchers({watcher.key for watcher in lobby.watchers} - self.banned)

    def admit(
        self, lobby: Lobby, caller: Member, *, watching: bool, vouched: bool, nearby: bool
    ) -> Lobby:
        """Gives the lobby with a newcomer in it, or raises `Refused`.

        A caller is vouched for by a ticket, or by having played the room's latest game. Only a
        listed table takes anyone else, and only from its LAN. To the rest it answers just as an
        app with no such room does.
        """
        key = caller.key
        invited = vouched or key in self.welcomed or key in self.invited
        if not invited and (lobby.private or not nearby):
            raise Refused(RefusalReason.STRANGER)
        if watching and len(lobby.watchers) < MOST_WATCHERS:
            lobby = lobby.with_watcher(caller, stranger=not (invited or key in self._acquaintances))
        elif not watching and lobby.begun and lobby.begun.app_of(key) is None:
            raise Refused(RefusalReason.STARTED)
        elif watching or not lobby.free:
            raise Refused(RefusalReason.FULL)
        else:
            lobby = lobby.with_guest(caller)
        if invited:
            self.welcomed.add(key)
        return lobby
