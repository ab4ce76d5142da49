"""Who is at a table and what they will play. The host changes it, and guests are sent copies."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache
from itertools import count
from typing import TypeAlias

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.net.adverts import dialable
from dicepeer.net.network import Address
from dicepeer.net.relays import is_relay
from dicepeer.protocol.plaintext import NAME_LENGTH, numbered, plain
from dicepeer.protocol.terms import PROTOCOL_VERSION, AppTerms, SeatTerms, Terms
from dicepeer.rules.about import About, Options
from dicepeer.rules.tuples import with_item
from dicepeer.table.emblems import EMBLEMS, known_emblem, suggested_name

MOST_WATCHERS = 32


class Wish(StrEnum):
    UNDECIDED = auto()
    PLAY = auto()
    """Ready, or after a game: a rematch."""
    ANOTHER_GAME = auto()


class Hints(StrEnum):
    AGAINST_BOTS = auto()
    """On while the host plays bots alone, and otherwise off."""
    ON = auto()
    OFF = auto()


@dataclass(frozen=True, slots=True)
class Person:
    address: Address
    name: str
    emblem: str
    wish: Wish = Wish.UNDECIDED
    nonce: bytes = b""
    """Giving a fresh one is consent to sit at one game."""
    coins: int = 0
    """What they say that they can bring."""

    @property
    def key(self) -> bytes:
        return self.address.key


@dataclass(frozen=True, slots=True)
class Bot:
    name: str
    emblem: str
    level: str


@dataclass(frozen=True, slots=True)
class Companion:
    """Someone who shares a person's computer. That person's app answers for both."""

    name: str
    emblem: str
    app: bytes


Sitter: TypeAlias = Person | Companion | Bot | None
"""None is an open seat."""


@dataclass(frozen=True, slots=True)
class Lobby:
    game: str
    rules_version: int
    options: tuple[tuple[str, bool | int | str], ...]
    seats: tuple[Sitter, ...]
    """The first is the host's. The order of play is drawn later."""
    gathering: bool = True
    """From a game's start until the host opens the lobby again, nobody new may sit down."""
    time_limit: int = 0
    private: bool = False
    """Not listed on the LAN, and open only to those who were invited."""
    watchers: tuple[Person, ...] = ()
    play_chips: bool = False
    """A game that could be played for coins is not."""
    hints: Hints = Hints.AGAINST_BOTS
    strangers: tuple[bytes, ...] = ()
    """The watchers who came uninvited and are new to the host. They have no part in the chat."""

    @property
    def offer(self) -> object:
        """What a guest agrees to by being ready."""
        return self.game, self.options, self.time_limit, self.stake, self.hints

    @property
    def hints_allowed(self) -> bool:
        """This is a matter of manners: no app can keep another from working out its best move."""
        alone = all(isinstance(sitter, Bot) for sitter in self.seats[1:])
        return alone if self.hints is Hints.AGAINST_BOTS else self.hints is Hints.ON

    @property
    def stake(self) -> int:
        """In coins. A pot is played for them only by people with a wallet each."""
        stakes = games.about(self.game).stakes
        walleted = all(sitter is None or isinstance(sitter, Person) for sitter in self.seats)
        if stakes is None or self.play_chips or not (stakes.house or walleted):
            return 0
        return stakes.amount(dict(self.options))

    @property
    def least_stake(self) -> int:
        """At a house table, a seat brings as much of the stake as it has."""
        return min(self.stake, 1) if games.about(self.game).house else self.stake

    @property
    def short(self) -> list[Person]:
        """Those who cannot cover the stake. A guest says what it has as it agrees to play."""
        told = (p for p in self.people if p.nonce or p == self.seats[0])
        return [person for person in told if person.coins < self.least_stake]

    @property
    def people(self) -> list[Person]:
        return [sitter for sitter in self.seats if isinstance(sitter, Person)]

    @property
    def free(self) -> int:
        return self.seats.count(None)

    def person(self, key: bytes) -> Person | None:
        """Seated or watching."""
        return next((p for p in (*self.people, *self.watchers) if p.key == key), None)

    def is_seated(self, key: bytes) -> bool:
        return any(person.key == key for person in self.people)

    @property
    def chatting(self) -> list[bytes]:
        """Everyone who may speak and listen."""
        invited = (p for p in self.watchers if p.key not in self.strangers)
        return [person.key for person in (*self.people, *invited)]

    def with_watcher(self, watcher: Person, *, stranger: bool) -> "Lobby":
        """Adds them under a name that nobody else here has."""
        watcher = tidied(watcher)
        watchers = (*self.watchers, replace(watcher, name=self._new(watcher.name)))
        strangers = (*self.strangers, watcher.key) if stranger else self.strangers
        return replace(self, watchers=watchers, strangers=strangers)

    def keeping_watchers(self, keys: Collection[bytes]) -> "Lobby":
        watchers = tuple(person for person in self.watchers if person.key in keys)
        strangers = tuple(key for key in self.strangers if key in keys)
        return replace(self, watchers=watchers, strangers=strangers)

    def shown_to(self, key: bytes) -> "Lobby":
        """A stranger is not told where anyone lives. It finds those on its LAN by itself."""
        if key not in self.strangers:
            return self
        guests = (_unplaced(s) if isinstance(s, Person) else s for s in self.seats[1:])
        watchers = tuple(map(_unplaced, self.watchers))
        return replace(self, seats=(self.seats[0], *guests), watchers=watchers)

    def company(self, key: bytes) -> list[Companion]:
        return [s for s in self.seats if isinstance(s, Companion) and s.app == key]

    def room_for(self, key: bytes) -> int:
        """How many companions a guest may have. Only the host adds seats."""
        return len(self.company(key)) + self.free

    def moving(self, address: Address) -> "Lobby":
        """With a seated person's new address."""
        for person in self.people:
            if person.key == address.key:
                return self.replacing(person, replace(person, address=_safe(address)))
        return self

    def in_play(self) -> "Lobby":
        """Once a game has begun, everyone's consent is spent."""
        seats = (
            replace(s, wish=Wish.UNDECIDED, nonce=b"") if isinstance(s, Person) else s
            for s in self.seats
        )
        return replace(self, seats=tuple(seats), gathering=False)

    def with_option(self, key: str, word: str) -> "Lobby":
        about = games.about(self.game)
        return self.playing(about, dict(self.options) | {key: about.option(key).read(word)})

    def with_extra_seat(self, level: Level | None) -> "Lobby":
        index = len(self.seats)
        games.about(self.game).check_seats(index + 1)
        lobby = self.with_sitter(index, None)
        return lobby.with_bot(index, level) if level else lobby

    def without_seat(self, index: int) -> "Lobby":
        """Never one with a person in it."""
        if isinstance(self.seats[index], Person):
            return self
        games.about(self.game).check_seats(len(self.seats) - 1)
        return replace(self, seats=self.seats[:index] + self.seats[index + 1 :])

    def playing(self, about: About, options: Options) -> "Lobby":
        """For another game, seats are added or removed to fit it. People are never removed."""
        seats = [*self.seats, *[None] * (about.seats[0] - len(self.seats))]
        for spare in [None] * self.free + [s for s in reversed(seats) if isinstance(s, Bot)]:
            if len(seats) > about.seats[-1]:
                seats.remove(spare)
        about.check_seats(len(seats))
        settled = tuple(about.settle(options).items())
        return replace(
            self,
            game=about.id,
            rules_version=about.rules_version,
            options=settled,
            seats=tuple(seats),
        )

    def with_sitter(self, index: int, sitter: Sitter) -> "Lobby":
        return replace(self, seats=with_item(self.seats, index, sitter))

    def replacing(self, person: Person, sitter: Sitter) -> "Lobby":
        """A person who goes takes their company along."""
        lobby = self if isinstance(sitter, Person) else self.with_company(person.key, ())
        return lobby.with_sitter(self.seats.index(person), sitter)

    def with_guest(self, guest: Person) -> "Lobby":
        """Takes the first open seat, under a name that nobody else here has."""
        guest = tidied(guest)
        return self.with_sitter(self.seats.index(None), replace(guest, name=self._new(guest.name)))

    def with_company(self, key: bytes, names: Sequence[str]) -> "Lobby":
        """Seats exactly these people at one computer: in open seats, and then in new ones."""
        company = self.company(key)
        lobby = replace(self, seats=tuple(None if s in company else s for s in self.seats))
        for name in names:
            lobby = lobby if lobby.free else lobby.with_extra_seat(None)
            emblem = next((c.emblem for c in company if c.name == name), lobby._new_emblem())
            name = lobby._new(plain(name, NAME_LENGTH) or suggested_name(emblem))
            lobby = lobby.with_sitter(lobby.seats.index(None), Companion(name, emblem, key))
        return lobby

    def with_bot(self, index: int, level: Level) -> "Lobby":
        if isinstance(bot := self.seats[index], Bot):
            return self.with_sitter(index, replace(bot, level=level.value))
        emblem = self._new_emblem()
        return self.with_sitter(index, Bot(suggested_name(emblem), emblem, level.value))

    def tidied(self) -> "Lobby":
        """A host's copy, made safe to show."""
        seats = map(_tidied_sitter, self.seats)
        return replace(self, seats=tuple(seats), watchers=tuple(map(tidied, self.watchers)))

    def terms(self) -> Terms:
        """Open seats are left out. The host's app answers for the bots."""
        apps = tuple(AppTerms(p.key, p.nonce, self._seats_at(p)) for p in self.people)
        return Terms(
            PROTOCOL_VERSION, self.game, self.rules_version, self.options, self.time_limit, apps
        )

    def _seats_at(self, person: Person) -> tuple[SeatTerms, ...]:
        bots = [s for s in self.seats if isinstance(s, Bot) and person == self.seats[0]]
        return (
            SeatTerms(person.name, person.emblem, stake=min(self.stake, person.coins)),
            *(SeatTerms(each.name, each.emblem) for each in self.company(person.key)),
            *(SeatTerms(bot.name, bot.emblem, bot.level) for bot in bots),
        )

    def _new(self, name: str) -> str:
        """The name, numbered if someone here has it already."""
        taken = {sitter.name for sitter in (*self.seats, *self.watchers) if sitter}
        others = (numbered(name, n) for n in count(2))
        return next(n for n in others if n not in taken) if name in taken else name

    def _new_emblem(self) -> str:
        taken = {word for s in self.seats if s for word in (s.emblem, s.name.lower())}
        return next((e for e in (*EMBLEMS[1:], EMBLEMS[0]) if e not in taken), EMBLEMS[0])


def _tidied_sitter(sitter: Sitter) -> Sitter:
    if sitter is None or isinstance(sitter, Person):
        return sitter and tidied(sitter)
    shown = replace(
        sitter, name=plain(sitter.name, NAME_LENGTH), emblem=known_emblem(sitter.emblem)
    )
    return (
        replace(shown, level=plain(shown.level, NAME_LENGTH)) if isinstance(shown, Bot) else shown
    )


@lru_cache(maxsize=256)
def tidied(person: Person) -> Person:
    emblem = known_emblem(person.emblem)
    name = plain(person.name, NAME_LENGTH) or suggested_name(emblem)
    return replace(person, address=_safe(person.address), name=name, emblem=emblem)


def _unplaced(person: Person) -> Person:
    return replace(person, address=Address(person.key))


def _safe(address: Address) -> Address:
    return Address(address.key, dialable(address.direct), address.relay * is_relay(address.relay))
