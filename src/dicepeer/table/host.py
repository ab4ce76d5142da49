"""The host's side of a room: the lobby, and who is let in. In play it is an app like any other."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import replace
from hmac import compare_digest

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.net.network import Address, Advert, Disconnected, reaches_a_relay, tag
from dicepeer.protocol.crypto import SIZE
from dicepeer.protocol.plaintext import CHAT_LENGTH, plain
from dicepeer.rules.about import Options
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import Text, translate
from dicepeer.store.tables import Saved
from dicepeer.table.club import Club
from dicepeer.table.door import ADDRESS_CHECK, Door
from dicepeer.table.frames import (
    Agree,
    Chat,
    Company,
    Frame,
    Goodbye,
    Hello,
    PassedChat,
    Refused,
    Start,
    Welcome,
    Why,
)
from dicepeer.table.friends import Standing
from dicepeer.table.invites import Invite, new_invite
from dicepeer.table.lobby import MOST_WATCHERS, Bot, Lobby, Person, Wish
from dicepeer.table.room import Gathering, Room
from dicepeer.table.signals import Tasks, until


class Host(Room):
    lobby: Lobby

    def __init__(
        self,
        club: Club,
        game: str,
        others: Sequence[Level | None],
        options: Options,
        auto: Level | None = None,
    ) -> None:
        """`others` has a level for each bot, and None for each open seat."""
        super().__init__(club, auto)
        about = games.about(game)
        about.check_seats(1 + len(others))
        lobby = Lobby(game, 0, (), (replace(club.me, wish=Wish.PLAY), *[None] * len(others)))
        for index, level in enumerate(others, 1):
            lobby = lobby.with_bot(index, level) if level else lobby
        self.lobby = lobby.playing(about, options)
        self.inviting = False
        """An invite is being made."""
        self.relay_answered = True
        self.invited: list[bytes] = []
        """Friends on the LAN, who need no code even at a private table."""
        self._welcomed: set[bytes] = set()
        """Those who came by invitation and have not left. A lost link needs no new one."""
        self._door: asyncio.Task[None] | None = None
        self._doors = Tasks()
        """The open one, and any that are still closing."""
        self._shown: Lobby | None = None
        self._connecting = False
        self._update()

    @classmethod
    def returning(
        cls, club: Club, gathering: Gathering, saved: Saved, auto: Level | None
    ) -> "Host":
        lobby = gathering.lobby
        host = cls(club, lobby.game, [Level.NORMAL] * (len(lobby.seats) - 1), {}, auto)
        host._return_to(gathering, saved)
        host._welcomed = {person.key for person in lobby.people}
        if not any(entry.terms == saved.terms for entry in club.profile.tables.unfinished()):
            host.invite = None  # it died with the table, of which only the record is to be mended
        if host.invite:
            host._open_door()
        host._update()
        return host

    @property
    def listening(self) -> bool:
        """Guests can join."""
        return self._mesh is not None

    @property
    def obstacle(self) -> Text | None:
        """What stands in the way of starting, with the open seats left out."""
        lobby, about = self.lobby, games.about(self.lobby.game)
        if (missing := about.seats[0] - (len(lobby.seats) - lobby.free)) > 0:
            return translate("table", "Waiting for %n more players.", None, missing)
        if undecided := tuple(p.name for p in lobby.people[1:] if not p.nonce):
            return translate("table", "Waiting for {names}.").fill(names=undecided)
        if short := tuple(person.name for person in lobby.short):
            others = translate("table", "{names} cannot cover the stake.").fill(names=short)
            return self.shortfall or others
        return None

    @property
    def link(self) -> str | None:
        """It names a relay even while none answers, so that it works once one does."""
        address = replace(self.address, relay=self.address.relay or next(iter(self._relays), ""))
        return replace(self.invite, host=address).link if self.invite else None

    # The lobby

    def arrange(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._update()

    def fill_seat(self, index: int, level: Level | None) -> None:
        """Puts a bot in a seat, or opens it. A guest who sat there is removed."""
        if index == 0:
            return
        if isinstance(guest := self.lobby.seats[index], Person):
            self.remove(guest.key)
        lobby = self.lobby
        self.arrange(lobby.with_bot(index, level) if level else lobby.with_sitter(index, None))

    def remove(self, key: bytes) -> None:
        """Removes a guest or a watcher, who cannot come back."""
        self._ban(key, Why.REMOVED)

    def make_invite(self) -> None:
        """Goes online and makes a code. Any earlier one is dead from this moment."""
        if not self._online:
            self._online, self._relays = True, self.club.relays.urls
            self._reach_out()
        self.invite = None
        self._remember()
        self._open_door()

    def invite_friend(self, key: bytes) -> None:
        if not self.lobby.free:
            self.lobby = self.lobby.with_extra_seat(None)
        self._banned.discard(key)
        self._remember()
        self.invited = [*(other for other in self.invited if other != key), key]
        self._update()

    def start(self) -> None:
        if self.playing:
            return
        if obstacle := self.obstacle:
            raise Illegal(obstacle)
        me = self.lobby.people[0]
        lobby = self.lobby.replacing(me, replace(me, nonce=secrets.token_bytes(SIZE)))
        lobby = replace(lobby, seats=tuple(filter(None, lobby.seats)))
        for key in filter(lobby.person, self.linked):
            self.send(Start(lobby.shown_to(key)), key)
        self._begin(lobby)
        self.invited = []
        self.arrange(lobby.in_play())

    def share(self, names: Sequence[str]) -> None:
        """Where the table is full, a companion takes the place of a bot."""
        if not self.playing:
            lobby, most = self.lobby, games.about(self.lobby.game).seats[-1]
            bots = [index for index, sitter in enumerate(lobby.seats) if isinstance(sitter, Bot)]
            more = len(names) > len(lobby.company(self.key))
            if more and bots and not lobby.free and len(lobby.seats) == most:
                lobby = lobby.with_sitter(bots[-1], None)
            self.arrange(lobby.with_company(self.key, names))

    def wish(self, wish: Wish) -> None:
        if not self.playing:
            me = self.lobby.people[0]
            lobby = self.lobby.replacing(me, replace(me, wish=wish))
            self.arrange(replace(lobby, gathering=lobby.gathering or wish is Wish.ANOTHER_GAME))

    # What the mesh asks and reports

    def admit(self, key: bytes, hello: Hello, *, nearby: bool) -> Welcome:
        """Only a listed table takes the uninvited, and only from its LAN. To anyone else, and to
        a dead invite, it answers just as an app with no table does."""
        lobby = self.lobby
        if key in self._banned:
            raise Refused(Why.REMOVED)
        if lobby.person(key) or (self.person(key) and not lobby.gathering):
            return Welcome(self.address)
        invited = key in self._welcomed or self._is_invited(key, hello.ticket)
        if not invited and (hello.ticket or lobby.private or not nearby):
            raise Refused(Why.STRANGER)
        caller = Person(replace(hello.address, key=key), hello.name, hello.emblem)
        if hello.watching and len(lobby.watchers) < MOST_WATCHERS:
            known = invited or self.club.friends().standing(key, hello.name) is Standing.FRIEND
            self.lobby = lobby.with_watcher(caller, stranger=not known)
        elif not (hello.watching or lobby.gathering):
            raise Refused(Why.STARTED)
        elif hello.watching or not lobby.free:
            raise Refused(Why.FULL)
        else:
            self.lobby = lobby.with_guest(caller)
        if invited:
            self._welcomed.add(key)
        return Welcome(self.address)

    def _is_invited(self, key: bytes, ticket: bytes) -> bool:
        if not ticket:
            return key in self.invited or self.person(key) is not None
        return self.invite is not None and compare_digest(ticket, self.invite.ticket(key, self.key))

    def joined(self, key: bytes, address: Address) -> None:
        self.lobby, self._shown = self.lobby.moving(replace(address, key=key)), None
        self._update()
        if self._began and self.playing:  # for a watcher, or a guest who missed the start
            began = replace(self._began, strangers=self.lobby.strangers)
            self.send(Start(began.shown_to(key)), key)
        super().joined(key, address)

    async def heard(self, key: bytes, frame: Frame) -> None:
        guest = next((person for person in self.lobby.people if person.key == key), None)
        spent = [person.nonce for person in self._began.people] if self._began else []
        match frame:
            case Agree(wish, nonce, coins) if guest and len(nonce) == SIZE and nonce not in spent:
                agreed = replace(guest, wish=wish, nonce=nonce, coins=max(0, coins))
                self.arrange(self.lobby.replacing(guest, agreed))
            case Company(names) if guest and self.lobby.gathering and not self.playing:
                if len(names) <= self.lobby.room_for(key):
                    self.arrange(self.lobby.with_company(key, names))
            case Chat(text, unreached) if key in self._chatting:
                passed = PassedChat(key, plain(text, CHAT_LENGTH))
                self.send(passed, *(other for other in self._chatting if other in unreached))
            case Goodbye():
                self._welcomed.discard(key)
        await super().heard(key, frame)

    def _ban(self, key: bytes, why: Why) -> None:
        """Whoever may know the code takes it with them, so then it is replaced."""
        knew_the_code = self.invite and (key in self._welcomed or self.lobby.is_seated(key))
        self._welcomed.discard(key)
        self.invited = [other for other in self.invited if other != key]
        if knew_the_code:
            self.make_invite()
        super()._ban(key, why)

    def _update(self) -> None:
        if not self._closing:
            self.lobby = self.lobby.keeping_watchers(self.linked)
            if not self.playing:
                self._between_games()
            if self.lobby.free or len(self.lobby.people) > 1 or self.inviting:
                self._listen_once()  # a table that bots fill opens no endpoint
            if self._mesh:
                self._mesh.keep_calling(self._fellow_players())
                self._publish(self.lobby)
        super()._update()

    def _between_games(self) -> None:
        self.lobby = self.lobby.with_sitter(0, replace(self.lobby.people[0], coins=self.coins))
        for guest in self.lobby.people[1:]:
            if guest.key not in self.linked:
                self.lobby = self.lobby.replacing(guest, None)
        if not self.lobby.gathering and all(p.wish is Wish.PLAY for p in self.lobby.people):
            if self.lobby.free or self.obstacle:  # someone has gone, or is short of coins
                self.lobby = replace(self.lobby, gathering=True)
            else:
                self.start()

    def _publish(self, lobby: Lobby) -> None:
        invited = tuple(tag(key) for key in self.invited if lobby.person(key) is None)
        free, listed = lobby.free if lobby.gathering else 0, bool(invited) or not lobby.private
        table = Advert(
            self.address, "", "", lobby.game, len(lobby.seats), free, invited, lobby.private
        )
        self._advertise(table if listed else Advert(self.address))
        if lobby != self._shown:
            self._shown = lobby
            self.send(lobby, *lobby.chatting)
            for key in lobby.strangers:
                self.send(lobby.shown_to(key), key)

    # Being reachable

    def _listen_once(self) -> None:
        if not self._connecting:
            self._connecting = True
            self._tasks.start(self._listen())

    async def _listen(self) -> None:
        try:
            await self._connect()
        except Disconnected as failure:
            self.ended = failure.reason
        while True:  # iroh's own notice of a new address would come on another thread
            self.arrange(self.lobby.moving(self.address))
            await asyncio.sleep(ADDRESS_CHECK)
            await self._check_relay()

    def _open_door(self) -> None:
        """Opens a door for the invite that is set, or else for a new one."""
        if self._door:
            self._door.cancel()
        self.inviting, self.notice = True, None
        self._door = None if self._closing else self._doors.start(self._keep_door(self.invite))
        self._update()

    async def _keep_door(self, earlier: Invite | None) -> None:
        invite = earlier or new_invite(self._relays)
        self.club.own(invite)
        await until(self.changed, lambda: self._mesh)
        await self._check_relay()

        def opened() -> None:
            self.inviting, self.invite = False, invite
            self._remember()
            self._update()

        door = Door(self.club, invite, lambda: self.address, self.incompatible)
        try:
            await door.stand(self._relays, opened)
        except Disconnected as failure:
            self.inviting, self.invite = False, None
            self._note(failure.reason)

    async def _check_relay(self) -> None:
        if self._mesh and self._relays:
            self.relay_answered = await reaches_a_relay(self._mesh.endpoint)

    async def _disconnect(self) -> None:
        if self._door:
            self._door.cancel()
        await asyncio.gather(super()._disconnect(), self._doors.finish())
