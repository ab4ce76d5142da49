"""People gathered for one game after another. This is what the host and the guests have alike."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from dicepeer.bots.levels import Level
from dicepeer.net.network import Address, Route
from dicepeer.protocol.codec import codec
from dicepeer.protocol.crypto import SIZE
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.plaintext import CHAT_LENGTH, plain
from dicepeer.rules.text import Text
from dicepeer.store.database import StorageError
from dicepeer.store.tables import Saved
from dicepeer.table.club import Club
from dicepeer.table.frames import Chat, Frame, Goodbye, Hello, Welcome
from dicepeer.table.game_frames import Messages, Status
from dicepeer.table.invites import Invite
from dicepeer.table.leaving import leave
from dicepeer.table.lobby import Lobby, Person, Wish, tidied
from dicepeer.table.match import Match
from dicepeer.table.mesh import Mesh
from dicepeer.table.signals import Signal, Tasks
from dicepeer.table.stakes import own_shortfall


@dataclass(frozen=True, slots=True)
class Gathering:
    """What is stored beside a game so that its players can be found again."""

    lobby: Lobby
    """As the game began, with each person's latest address."""
    relays: tuple[str, ...]
    """Those that were in use. A LAN table has none."""
    invite: Invite | None

    @staticmethod
    def read(stored: bytes) -> "Gathering":
        return codec(Gathering).decode(stored)


class Room(ABC):
    def __init__(self, club: Club, auto: Level | None = None) -> None:
        self.club = club
        self.key = club.profile.identity.key
        self.automatic = auto
        """The level of the bot that plays this app's own seat throughout, if any."""
        self.lobby: Lobby | None = None
        """None only while a guest is still being let in."""
        self.match: Match | None = None
        self.invite: Invite | None = None
        self.ended: Text | None = None
        """Why nothing more can be started here."""
        self.gone: set[bytes] = set()
        """Those who have said goodbye."""
        self.changed: Signal[[]] = Signal()
        self.said: Signal[[Person, str]] = Signal()
        self._mesh: Mesh | None = None
        self._relays: tuple[str, ...] = ()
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
    def hints_allowed(self) -> bool:
        """At the latest game, by what everyone agreed to before it."""
        return self._began is not None and self._began.hints_allowed

    @property
    def coins(self) -> int:
        return self.club.profile.wallet.balance.free

    @property
    def shortfall(self) -> Text | None:
        """Why this player cannot cover the stake of the next game, if they cannot."""
        if self.lobby is None or self.playing or self.key not in (p.key for p in self.lobby.people):
            return None
        return own_shortfall(self.lobby, self.club.profile.wallet.balance)

    def route(self, key: bytes) -> Route | None:
        return self._mesh.route(key) if self._mesh else None

    def person(self, key: bytes) -> Person | None:
        lobbies = filter(None, (self.lobby, self._began and self._began.tidied()))
        return next(filter(None, (lobby.person(key) for lobby in lobbies)), None)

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
        if (text := plain(text, CHAT_LENGTH)) and (me := self.person(self.key)):
            self._tell_all(Chat(text))
            self.said.emit(me, text)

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
    def admit(self, key: bytes, hello: Hello) -> Welcome: ...

    def joined(self, key: bytes, address: Address) -> None:
        self.gone.discard(key)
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
            case Chat(text) if speaker := self.person(key):
                if text := plain(text, CHAT_LENGTH):
                    self.said.emit(speaker, text)
            case Goodbye():
                self.gone.add(key)
                self._update()

    # For the host and the guest

    async def _connect(self) -> Mesh:
        self._mesh = Mesh(await self.club.bind(), self)
        self.club.look_around()
        await self._use_relays(self._relays)
        return self._mesh

    async def _use_relays(self, relays: Sequence[str]) -> None:
        assert self._mesh is not None
        self._relays = tuple(relays)
        await self._mesh.endpoint.use_relays(relays)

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
        """An online table goes online again, by the relays that are set now."""
        relays = self.club.relays
        self._relays = (
            gathering.relays and relays.urls and (relays.urls if relays.own else gathering.relays)
        )
        self.lobby, self.invite = gathering.lobby.tidied().in_play(), gathering.invite
        self._begin(gathering.lobby, saved)

    def _gathering(self) -> bytes:
        assert self._began is not None
        return codec(Gathering).encode(Gathering(self._began, self._relays, self.invite))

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
        self.changed.emit()
