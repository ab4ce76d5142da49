"""People gathered for one game after another. This is what the host and the guests have alike."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from dicepeer.bots.levels import Level
from dicepeer.net.network import Address, Advert, Route
from dicepeer.net.relays import PUBLIC
from dicepeer.protocol.codec import codec, pack, unpack
from dicepeer.protocol.crypto import SIZE
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.plaintext import CHAT_LENGTH, NAME_LENGTH, plain, skeleton
from dicepeer.rules.errors import Illegal, Malformed
from dicepeer.rules.text import Text, translate
from dicepeer.store.database import StorageError
from dicepeer.store.tables import Saved
from dicepeer.table.club import Club
from dicepeer.table.frames import Chat, Frame, Goodbye, Hello, Refusal, RemoveWatcher, Welcome, Why
from dicepeer.table.game_frames import Messages, Status
from dicepeer.table.invites import Invite
from dicepeer.table.leaving import leave
from dicepeer.table.lobby import Lobby, Person, Wish, tidied
from dicepeer.table.match import Match
from dicepeer.table.mesh import Mesh
from dicepeer.table.signals import Signal, Tasks
from dicepeer.table.stakes import own_shortfall

GATHERING_FORMAT = 2
"""The names and the order of the fields in every class that a gathering holds are its format."""


@dataclass(frozen=True, slots=True)
class Gathering:
    """What is stored beside a game so that its players can be found again."""

    lobby: Lobby
    """As the game began, with each person's latest address."""
    relays: tuple[str, ...]
    """Those that were in use. A LAN table has none."""
    invite: Invite | None
    online: bool
    banned: tuple[bytes, ...]

    def write(self) -> bytes:
        return pack((GATHERING_FORMAT, codec(Gathering).flatten(self)))

    @staticmethod
    def read(stored: bytes) -> "Gathering":
        match unpack(stored):
            case (tuple(lobby), relays, invite):  # format 1 had no number, strangers or bans
                online = bool(relays or invite)
                return codec(Gathering).build(((*lobby, ()), relays, invite, online, ()))
            case (number, fields) if number == GATHERING_FORMAT:
                return codec(Gathering).build(fields)
        raise Malformed(
            translate("table", "A newer dicepeer saved that table. You need to update.")
        )


class Room(ABC):
    def __init__(self, club: Club, auto: Level | None = None) -> None:
        self.club = club
        self.key = club.profile.identity.key
        self.automatic = auto
        """The level of the bot that plays this app's own seat throughout, if any."""
        self.lobby: Lobby | None = None
        """None only for a guest who is still being let in, or has been removed."""
        self.match: Match | None = None
        self.invite: Invite | None = None
        self.ended: Text | None = None
        """Why nothing more can be started here."""
        self.notice: Text | None = None
        """Something that the player should know, and that stops nothing."""
        self.gone: set[bytes] = set()
        """Those who have said goodbye."""
        self.changed: Signal[[]] = Signal()
        self.said: Signal[[Person, str]] = Signal()
        self._mesh: Mesh | None = None
        self._online = False
        """This app has made or followed an invite to this table. Otherwise it keeps to the LAN."""
        self._relays: tuple[str, ...] = ()
        self._banned: set[bytes] = set()
        self._began: Lobby | None = None
        """The lobby of the latest game, whatever has become of it since."""
        self._closing = False
        self._tasks = Tasks()

    @property
    def address(self) -> Address:
        return self._mesh.endpoint.address if self._mesh else Address(self.key)

    @property
    def linked(self) -> Collection[bytes]:
        return self._mesh.linked if self._mesh else ()

    @property
    def playing(self) -> bool:
        return self.match is not None and self.match.verdict is None

    @property
    def missing(self) -> list[bytes]:
        """The players still in the game who cannot be reached, even through another."""
        if not (self.match and self.playing):
            return []
        log, here = self.match.log, {self.match.app, *self.match.exchange.reachable}
        return [log.terms.apps[app].key for app in sorted(log.members(log.number) - here)]

    @property
    def watchers(self) -> list[Person]:
        """The host lists them all. While it is away, an app knows of those whom it serves."""
        if self.lobby is None:
            return []
        here = {self.key, *self.linked}
        return [p for p in self.lobby.watchers if self.lobby.people[0].key in here or p.key in here]

    @property
    def hints_allowed(self) -> bool:
        """At the latest game, by what everyone agreed to before it."""
        return self._began is not None and self._began.hints_allowed

    @property
    def coins(self) -> int:
        return self.club.profile.wallet.balance.free

    @property
    def shortfall(self) -> Text | None:
        """Why this player cannot cover the stake of the next game, if they cannot."""
        if self.lobby is None or self.playing or not self.lobby.is_seated(self.key):
            return None
        return own_shortfall(self.lobby, self.club.profile.wallet.balance)

    def route(self, key: bytes) -> Route | None:
        return self._mesh.route(key) if self._mesh else None

    def person(self, key: bytes) -> Person | None:
        """Finds someone who is at the table now, or who played its latest game."""
        present = self.lobby.person(key) if self.lobby else None
        players = self._began.people if self._began else []
        return present or next((tidied(person) for person in players if person.key == key), None)

    @abstractmethod
    def wish(self, wish: Wish) -> None:
        """After a game: asks for a rematch, or for another game."""

    @abstractmethod
    def share(self, names: Sequence[str]) -> None:
        """Seats exactly these people at this computer, beside its owner. Raises `Illegal`."""

    def recount(self) -> None:
        """The wallet has changed."""
        self._update()

    def say(self, text: str) -> None:
        if self.key not in self._chatting:
            self._note(translate("table", "Only players and invited watchers can chat."))
        elif text := plain(text, CHAT_LENGTH):
            others = [key for key in self._chatting if key != self.key]
            self.send(Chat(text, tuple(key for key in others if key not in self.linked)), *others)
            self._hear(self.key, text)

    def remove_watcher(self, key: bytes) -> None:
        """Any player may, and the watcher cannot come back. Raises `Illegal`."""
        if self.lobby is None or not self.lobby.is_seated(self.key):
            raise Illegal(translate("table", "Only a player can remove a watcher."))
        if self._is_watcher(key):
            self.send(RemoveWatcher(key), *(person.key for person in self.lobby.people))
            self._ban(key, Why.DISMISSED)

    def watcher_named(self, name: str) -> Person:
        """Raises `Illegal`. Case and spacing matter only where they tell two watchers apart."""
        exact = [person for person in self.watchers if person.name == plain(name, NAME_LENGTH)]
        match exact or [p for p in self.watchers if skeleton(p.name) == skeleton(name)]:
            case [watcher]:
                return watcher
        if names := tuple(person.name for person in self.watchers):
            raise Illegal(
                translate("table", "Name one of the watchers: {names}.").fill(names=names)
            )
        raise Illegal(translate("table", "Nobody is watching."))

    def send(self, frame: Frame, *keys: bytes) -> None:
        if self._mesh:
            self._mesh.send(frame, *keys)

    async def close(self, *, keep: bool = False) -> None:
        """Resigns a game with other people, unless it is kept. One against bots is always kept."""
        if self._closing:
            return
        self._closing = True
        if self.match is None or await leave(self.match, keep=keep):
            self._tell_all(Goodbye())
        await self._tasks.cancel()
        await self._disconnect()
        self.club.stand()

    # What the mesh asks and reports

    def hello(self, key: bytes) -> Hello:
        me, ticket = self.club.me, self.invite.ticket(self.key, key) if self.invite else b""
        return Hello(me.name, me.emblem, self.address, ticket, watching=False)

    def locate(self, address: Address) -> Address:
        """A relay that is named on the LAN is never used."""
        direct = (*self.club.advertised(address.key), *address.direct)
        return replace(address, direct=tuple(dict.fromkeys(direct)))

    @abstractmethod
    def admit(self, key: bytes, hello: Hello, *, nearby: bool) -> Welcome: ...

    def incompatible(self, key: bytes, reason: Text) -> None:
        if person := self.person(key):
            told = translate("table", "{name} cannot connect. {reason}").fill(name=person.name)
        else:
            told = translate("table", "Someone could not join. {reason}")
        self._note(told.fill(reason=reason))

    def joined(self, key: bytes, address: Address) -> None:
        self.gone.discard(key)
        self.notice = None
        if self._began and self.match:
            self._began = self._began.moving(replace(address, key=key))
            self._remember()
            self.match.relink()
        self._update()

    def parted(self, key: bytes) -> None:
        if self.match:
            self.match.relink()
        self._update()

    async def heard(self, key: bytes, frame: Frame) -> None:
        match frame:
            case Messages() | Status() if self.match:
                await self.match.receive(key, frame)
            case Chat(text):
                self._hear(key, text)
            case RemoveWatcher(watcher) if self.lobby and self.lobby.is_seated(key):
                if self._is_watcher(watcher):
                    self._ban(watcher, Why.DISMISSED)
            case Goodbye():
                self.gone.add(key)
                self._update()

    # For the host and the guest

    @property
    def _chatting(self) -> list[bytes]:
        return self.lobby.chatting if self.lobby else []

    def _hear(self, key: bytes, text: str) -> None:
        allowed, text = {key, self.key} <= {*self._chatting}, plain(text, CHAT_LENGTH)
        if allowed and text and (speaker := self.person(key)):
            self.said.emit(speaker, text)

    def _note(self, notice: Text | None) -> None:
        self.notice = notice
        self.changed.emit()

    def _is_watcher(self, key: bytes) -> bool:
        return self.lobby is not None and any(p.key == key for p in self.lobby.watchers)

    def _ban(self, key: bytes, why: Why) -> None:
        """The host tells them if it can, since it must have barred them before they try again."""
        assert self.lobby is not None
        self._banned.add(key)
        self._remember()
        if self._mesh:
            if self.lobby.people[0].key not in self.linked:
                self._mesh.send(Refusal(why), key)
            self._mesh.drop(key)
        self.lobby = self._without_banned(self.lobby)
        self._update()

    def _without_banned(self, lobby: Lobby) -> Lobby:
        return lobby.keeping_watchers({person.key for person in lobby.watchers} - self._banned)

    async def _connect(self) -> Mesh:
        self._mesh = Mesh(await self.club.bind(), self)
        self.club.look_around()
        self._reach_out()
        return self._mesh

    def _reach_out(self) -> None:
        if self._mesh and self._online:
            self._mesh.endpoint.go_online()
            self._mesh.endpoint.use_relays(self._relays)

    def _advertise(self, table: Advert) -> None:
        if self._mesh:
            self.club.sit(replace(table, address=self._mesh.endpoint.lan_address))

    async def _disconnect(self) -> None:
        if self._mesh:
            await self._mesh.close()

    def _tell_all(self, frame: Frame) -> None:
        self.send(frame, *self.linked)

    def _begin(self, lobby: Lobby, saved: Saved | None = None) -> None:
        if self.match:
            self.match.changed.disconnect(self._update)
            self._tasks.start(self.match.close())
        self._began = lobby
        saved = saved or Saved(lobby.terms(), secrets.token_bytes(SIZE), self._gathering())
        self.match = Match(self.club, saved, self, self.automatic)
        self.match.changed.connect(self._update)

    def _return_to(self, gathering: Gathering, saved: Saved) -> None:
        """An online table goes online again. Its watchers come back only through the host."""
        relays = self.club.relays
        if gathering.online and (relays.own or not relays.urls):
            self._relays = relays.urls
        elif {*gathering.relays} & {*PUBLIC} or (gathering.invite and gathering.invite.public):
            self._relays = PUBLIC
        else:
            self._relays = gathering.relays
        self._online, self.invite = gathering.online, gathering.invite
        self._banned = {*gathering.banned}
        self.lobby = gathering.lobby.tidied().in_play().keeping_watchers(())
        self._begin(gathering.lobby, saved)

    def _gathering(self) -> bytes:
        assert self._began is not None
        banned = tuple(sorted(self._banned))
        return Gathering(self._began, self._relays, self.invite, self._online, banned).write()

    def _remember(self) -> None:
        if self.match:
            with suppress(StorageError):  # the match itself reports a disk that fails
                self.club.profile.tables.regather(self.match.log.table, self._gathering())

    def _fellow_players(self) -> list[Address]:
        """While a game needs them, every player calls every other: any may have restarted."""
        verdict = self.match and self.match.verdict
        if self._began is None or (verdict and verdict.finding is not Finding.INCOMPLETE):
            return []
        people = map(tidied, self._began.people)
        return [p.address for p in people if p.key != self.key and p.key not in self.gone]

    def _update(self) -> None:
        if self._mesh and self.lobby:  # nobody may follow the table who is not shown at it
            for key in [key for key in self.linked if self.person(key) is None]:
                self._mesh.drop(key)
        self.changed.emit()
