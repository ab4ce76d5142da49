"""Decides who is let into a room, and keeps its invite and its bans."""

from contextlib import suppress
from hmac import compare_digest

from dicepeer.rules.errors import Problem
from dicepeer.session.bench import with_a_seat
from dicepeer.session.saved import SavedRoom
from dicepeer.wire.evening import MOST_MEMBERS
from dicepeer.wire.frames import RefusalReason
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import MOST_WATCHERS, Lobby
from dicepeer.wire.members import Member


class Refused(Problem):
    """A caller is not let into the room."""

    def __init__(self, why: RefusalReason) -> None:
        super().__init__(why.words)
        self.why = why


class Admission:
    def __init__(self, own_key: bytes, acquaintances: frozenset[bytes]) -> None:
        """Lets `acquaintances`, who have played this profile, chat even if they watch uninvited."""
        self.invite: Invite | None = None
        """The invite that this app has made or, as a guest, has followed."""
        self.banned: set[bytes] = set()
        self.welcomed: set[bytes] = set()
        """Those who came by invitation and have not left. They need no new one."""
        self.invited: list[bytes] = []
        """Friends who have yet to come. They need no code, and the first hold the open seats."""
        self.declined: list[bytes] = []
        """Friends who have said no to their invitation."""
        self._own_key, self._acquaintances = own_key, acquaintances

    def restore(self, saved: SavedRoom) -> None:
        self.invite = self.invite or saved.invite
        self.banned, self.welcomed = {*saved.banned}, {*saved.welcomed}
        self.invited = [*saved.invited]

    def take_custody(self, lobby: Lobby) -> None:
        """Takes the invite and the bans, which a leader sends to those who may lead next."""
        if custody := lobby.custody:
            self.invite = custody.invite or self.invite
            self.banned = {*self.banned, *custody.banned} - {each.key for each in lobby.members}

    def is_ticket(self, caller: bytes, ticket: bytes) -> bool:
        """Says whether this proves that the caller holds the invite."""
        invite = self.invite
        return invite is not None and compare_digest(ticket, invite.ticket(caller, self._own_key))

    def invite_friend(self, key: bytes) -> None:
        self.banned.discard(key)
        self.withdraw(key)
        self.invited.append(key)

    def withdraw(self, key: bytes, *, declined: bool = False) -> None:
        """Ends a friend's invitation, and frees any seat that it held."""
        self.declined = [other for other in self.declined if other != key]
        if key in self.invited:
            self.invited.remove(key)
            if declined:
                self.declined.append(key)

    def ban(self, key: bytes) -> None:
        self.banned.add(key)
        self.welcomed.discard(key)
        self.withdraw(key)

    def seat_holders(self, lobby: Lobby) -> list[bytes]:
        """Lists the friends for whom an open seat is held."""
        return [] if lobby.begun else self.invited[: lobby.free]

    def seats_held(self, lobby: Lobby) -> int:
        return len(self.seat_holders(lobby))

    def seats_for(self, lobby: Lobby, key: bytes) -> int:
        """Counts the open seats that are not held for somebody else."""
        return lobby.free - sum(holder != key for holder in self.seat_holders(lobby))

    def admit(
        self,
        lobby: Lobby,
        caller: Member,
        *,
        watching: bool,
        vouched: bool,
        nearby: bool,
        friend: bool,
    ) -> Lobby:
        """Gives the lobby with a newcomer in it, or raises `Refused`.

        A caller is vouched for by a ticket, or by having played the room's latest game. Only a
        listed table takes anyone else, from its LAN or as a friend who watches. To the rest it
        answers just as an app with no such room does.
        """
        key = caller.key
        invited = vouched or key in self.welcomed or key in self.invited
        if not invited and (lobby.private or not (nearby or (friend and watching))):
            raise Refused(RefusalReason.STRANGER)
        if not watching:
            lobby = self._with_member(lobby, caller)
        elif len(lobby.watchers) < MOST_WATCHERS:
            known = invited or friend or key in self._acquaintances
            lobby = lobby.with_watcher(caller, stranger=not known)
        else:
            raise Refused(RefusalReason.FULL)
        if invited:
            self.welcomed.add(key)
            self.withdraw(key)
        return lobby

    def with_watcher_benched(self, lobby: Lobby, key: bytes, *, nearby: bool) -> Lobby:
        """Lets a watcher into the group, if they could have come in as a player."""
        others = lobby.without_watchers([key])
        could_play = key in self.welcomed or (nearby and not lobby.private)
        if could_play and (watcher := lobby.member(key)):
            with suppress(Refused):
                return self._with_member(others, watcher)
        return lobby

    def _with_member(self, lobby: Lobby, caller: Member) -> Lobby:
        """Seats a newcomer or, if they will wait, benches them. Raises `Refused`."""
        if len(lobby.members) >= MOST_MEMBERS:
            if (absent := next((m for m in lobby.bench if not m.connected), None)) is None:
                raise Refused(RefusalReason.GROUP_FULL)
            lobby = lobby.without_guest(absent.key)
        started = lobby.begun is not None and lobby.begun.app_of(caller.key) is None
        held = lobby.free - self.seats_for(lobby, caller.key)
        if not started and (roomier := with_a_seat(lobby, held)):
            return roomier.with_guest(caller, seated=True)
        if caller.stays and lobby.has_bench:
            return lobby.with_guest(caller, seated=False)
        raise Refused(RefusalReason.STARTED if started else RefusalReason.FULL)
