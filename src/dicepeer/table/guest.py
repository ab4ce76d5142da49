"""A guest's side of a room. It trusts the host with the lobby, and checks what it sits down to."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.net.doctor import NO_NETWORK, why_no_relay
from dicepeer.net.link import must_update
from dicepeer.net.network import Address, Advert
from dicepeer.net.relays import PUBLIC
from dicepeer.protocol.crypto import SIZE
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.rules.text import Text, translate
from dicepeer.store.tables import Saved
from dicepeer.table.club import Club
from dicepeer.table.frames import (
    Agree,
    Company,
    Frame,
    Goodbye,
    Hello,
    PassedChat,
    Refusal,
    Refused,
    RemoveWatcher,
    Start,
    Welcome,
    Why,
)
from dicepeer.table.invites import NO_RELAY, OWN_RELAY, Invite
from dicepeer.table.lobby import Lobby, Person, Wish, tidied
from dicepeer.table.mesh import Mesh, NoAnswer
from dicepeer.table.room import Gathering, Room

T = TypeVar("T")

PATIENCE = 40.0
"""Seconds to go on calling by an invite. A host whose relay has died takes up to 30 to move."""

_UNSOUND = translate("table", "The host sent a table that makes no sense.")
_DEAD = translate(
    "table", "The host refused that invite: its table has ended, or its code was replaced."
)
_STILL_TRYING = translate("table", "No answer yet. Still trying…")
_NO_ANSWER = translate(
    "table",
    "Nobody answers to that invite. The table has closed, its code was replaced, or the host is "
    "offline.",
)
_OTHER_RELAY = translate(
    "table", "Nobody answers on your relay. That table uses the public ones: set yours to public."
)
_OWN_RELAY = translate(
    "table", "That table uses a relay of its own. Set the same relay, or ask for the link."
)
_NOT_NEAR = translate(
    "table", "That table was not found on this network, and no relay is in use to look further."
)


class Guest(Room):
    def __init__(
        self,
        club: Club,
        way_in: Address | Invite,
        auto: Level | None = None,
        *,
        watching: bool = False,
    ) -> None:
        """An address is of a table on the LAN, for which no relay is contacted."""
        super().__init__(club, auto)
        self.watching = watching
        self.invite = way_in if isinstance(way_in, Invite) else None
        self.host = way_in.host if isinstance(way_in, Invite) else way_in
        """With a short code, None until its door has answered."""
        self._online = self.invite is not None
        self._relays = self._relays_for(self.invite) if self.invite else ()
        self._relay_answered = False
        self._wish = Wish.UNDECIDED if watching else Wish.PLAY
        self._nonce = secrets.token_bytes(SIZE)
        self._declared = self.coins
        self._companions = 0
        """The most that were asked for. The host cannot hand this app any other seat."""
        self._tasks.start(self._enter())

    @classmethod
    def returning(
        cls, club: Club, gathering: Gathering, saved: Saved, auto: Level | None
    ) -> "Guest":
        guest = cls(club, tidied(gathering.lobby.people[0]).address, auto)
        guest._wish = Wish.UNDECIDED
        guest._companions = len(gathering.lobby.company(guest.key))
        guest._return_to(gathering, saved)
        return guest

    def wish(self, wish: Wish) -> None:
        if not (self.playing or self.watching):
            self._wish = wish
            self._agree()

    def share(self, names: Sequence[str]) -> None:
        if self.host and self.lobby and not (self.playing or self.watching):
            if len(names) > self.lobby.room_for(self.key):
                raise Illegal(translate("table", "No seat is open. Ask the host to add one."))
            self._companions = max(self._companions, len(names))
            self.send(Company(tuple(names)), self.host.key)

    def hello(self, key: bytes) -> Hello:
        return replace(super().hello(key), watching=self.watching)

    def admit(self, key: bytes, hello: Hello, *, nearby: bool) -> Welcome:
        if self.person(key) is None:
            raise Refused(Why.STRANGER)
        return Welcome(self.address)

    async def heard(self, key: bytes, frame: Frame) -> None:
        await super().heard(key, frame)
        from_a_player = self.lobby is not None and self.lobby.is_seated(key)
        if self.watching and from_a_player and frame == Refusal(Why.DISMISSED):
            self._removed(Why.DISMISSED)
        if self.host is None or key != self.host.key or self.ended:
            return
        try:
            match frame:
                case Lobby():
                    self._show(frame)
                    self._agree()
                case Start(lobby):
                    self._sit_down(lobby)
                case PassedChat(speaker, text) if speaker not in (self.key, *self.linked):
                    self._hear(speaker, text)
                case Refusal(Why.REMOVED):
                    self._removed(Why.REMOVED)
                case Refusal(why) if not self.playing:
                    raise Refused(why)
                case Goodbye():
                    raise Problem(translate("table", "The host has closed the table."))
                case _:
                    return
        except Problem as problem:
            self._end(problem.reason)
        self._update()

    # Getting in

    def _relays_for(self, invite: Invite) -> tuple[str, ...]:
        """A relay of the guest's own takes the place of those that the invite names."""
        relays = self.club.relays
        if relays.own or not relays.urls:
            return relays.urls
        linked = [invite.host.relay] if invite.host and invite.host.relay else []
        return tuple(dict.fromkeys([*(PUBLIC if invite.public else ()), *linked]))

    async def _enter(self) -> None:
        try:
            mesh = await self._connect()
            if self.match is None:
                await self._call_host(mesh)
        except Problem as problem:
            self._end(problem.reason)
        self._update()

    async def _call_host(self, mesh: Mesh) -> None:
        if self.invite is None:
            assert self.host is not None
            await mesh.call(self.host)
            return

        async def note_relay() -> None:
            await mesh.endpoint.relay_answers()
            self._relay_answered = True

        self._tasks.start(note_relay())
        try:
            if self.host is None:
                door = await asyncio.to_thread(self.invite.door)
                table = await self._keep_trying(mesh.ask, Address(door.key))
                self.host = tidied(Person(table, "", "")).address
            await self._keep_trying(mesh.call, self.host)
        except NoAnswer:
            raise Problem(self._why_no_answer(self.invite, mesh)) from None
        except Refused as refusal:
            raise (Problem(_DEAD) if refusal.why is Why.STRANGER else refusal) from None

    async def _keep_trying(self, call: Callable[[Address], Awaitable[T]], address: Address) -> T:
        """Calls once or, if a relay answers, for as long as the host may need to find another."""
        now = asyncio.get_running_loop().time
        deadline = now() + PATIENCE
        while True:
            try:
                return await call(address)
            except NoAnswer:
                if not self._relay_answered or now() >= deadline:
                    raise
                self._note(_STILL_TRYING)

    def _why_no_answer(self, invite: Invite, mesh: Mesh) -> Text:
        network, relays = self.club.network, self.club.relays
        if not network.is_connected():
            return NO_NETWORK
        if not self._relays or invite.relay == NO_RELAY:
            return _OWN_RELAY if invite.relay == OWN_RELAY and relays.urls else _NOT_NEAR
        if not self._relay_answered:
            return why_no_relay(network, mesh.endpoint)
        return _OTHER_RELAY if invite.public and relays.own else _NO_ANSWER

    def _removed(self, why: Why) -> None:
        """A player cannot be put out of a game in play. Anyone else has no more to do here."""
        self._end(Refused(why).reason)
        if self._mesh and (self.watching or not self.playing):
            self.lobby = None
            self.gone |= {person.key for person in self._began.people} if self._began else set()
            self._mesh.keep_calling([])
            for key in [*self.linked]:
                self._mesh.drop(key)
            self.club.stand()
        self._update()

    def _end(self, reason: Text) -> None:
        """A game in play goes on, since the host is special only in the lobby."""
        self.ended, self.notice = reason, None
        if self._mesh and self.host and self.match is None:
            self._mesh.drop(self.host.key)

    # The lobby

    def _check(self, lobby: Lobby) -> None:
        ours = games.about(lobby.game).rules_version if lobby.game in games.IDS else 0
        if ours != lobby.rules_version or not ours:
            raise must_update(ours, lobby.rules_version)
        about, first = games.about(lobby.game), lobby.seats[:1]
        about.check_seats(len(lobby.seats))
        about.settle(dict(lobby.options))
        if self.host is None or [p.key for p in first if isinstance(p, Person)] != [self.host.key]:
            raise Illegal(_UNSOUND)

    def _show(self, lobby: Lobby) -> None:
        self._check(lobby)
        if lobby.person(self.key) is None:
            raise Illegal(_UNSOUND)
        self.lobby = self._without_banned(lobby.tidied())
        for key in self._banned & {person.key for person in lobby.watchers}:
            self.send(RemoveWatcher(key), lobby.people[0].key)  # the host was away when it was done

    def _agree(self) -> None:
        me, self._declared = self.lobby and self.lobby.person(self.key), self.coins
        agreed = Agree(self._wish, self._nonce, self._declared)
        decided = self._wish is not Wish.UNDECIDED
        if me and self.host and decided and Agree(me.wish, me.nonce, me.coins) != agreed:
            self.send(agreed, self.host.key)

    def _sit_down(self, lobby: Lobby) -> None:
        """Only at the game that was shown, on terms that hold our current nonce, and only once."""
        self._check(lobby)
        terms, shown = lobby.terms(), self.lobby
        terms.check(games.about(lobby.game))
        if self.match and self.match.terms == terms:
            return
        nonces = [app.nonce for app in terms.apps if app.key == self.key]
        as_shown = shown is not None and shown.offer == lobby.offer
        uninvited = len(lobby.company(self.key)) > self._companions
        if uninvited or not as_shown or nonces != ([] if self.watching else [self._nonce]):
            raise Illegal(_UNSOUND)
        if any(app.key == self.key and app.seats[0].stake > self.coins for app in terms.apps):
            raise Illegal(translate("table", "The game began for more coins than you have."))
        self._wish, self._nonce = Wish.UNDECIDED, secrets.token_bytes(SIZE)
        self._begin(lobby)

    def _update(self) -> None:
        if self._declared != self.coins:
            self._agree()
        if self._mesh and self.lobby and self.host and not self._closing:
            # In the lobby every guest calls the host, and of two guests the lower key calls.
            seated = [
                person.address
                for person in ([] if self.ended else self.lobby.people)
                if person.key == self.host.key or person.key > self.key or self.watching
            ]
            self._mesh.keep_calling([*seated, *self._fellow_players()])
            game = "" if self.lobby.private else self.lobby.game
            self._advertise(Advert(self.address, game=game))
        super()._update()
