"""Holds who is in a room and what they will play. The leader changes it, and sends out copies."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import TypeAlias

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.protocol.plaintext import NAME_LENGTH, numbered, plain
from dicepeer.protocol.terms import TERMS_VERSION, AppTerms, SeatTerms, Terms
from dicepeer.rules.about import About, Options
from dicepeer.rules.tags import tagged
from dicepeer.rules.tuples import with_item
from dicepeer.wire.address import Address
from dicepeer.wire.emblems import EMBLEMS, known_emblem, suggested_name

MOST_WATCHERS = 32


class Intent(StrEnum):
    UNDECIDED = "undecided"
    PLAY = "play"
    """Ready or, after a game, asking for a rematch."""
    ANOTHER_GAME = "another_game"


class Hints(StrEnum):
    AGAINST_BOTS = "against_bots"
    """On while the host plays bots alone, and otherwise off."""
    ON = "on"
    OFF = "off"


@tagged("member")
@dataclass(frozen=True, slots=True)
class Member:
    """The owner of an app in the room, who plays or watches."""

    address: Address
    name: str
    emblem: str
    connected: bool = True
    """The leader is connected to them. Losing the link changes this, and not their seat."""
    intent: Intent = Intent.UNDECIDED
    nonce: bytes = b""
    """Giving a fresh one is consent to sit at one game."""
    stake: int = 0
    """The stake that they had seen when they consented."""
    coins: int = 0
    """What they say that they can bring."""

    @property
    def key(self) -> bytes:
        return self.address.key

    def sanitized(self) -> "Member":
        """Makes what a peer has sent safe to show and to dial."""
        emblem = known_emblem(self.emblem)
        name = plain(self.name, NAME_LENGTH) or suggested_name(emblem)
        return replace(self, address=self.address.sanitized(), name=name, emblem=emblem)

    def without_consent(self) -> "Member":
        return Member(self.address, self.name, self.emblem, self.connected)

    def as_stored(self) -> "Member":
        """Leaves out all that does not outlast a connection. Addresses are stored apart."""
        return Member(Address(self.key), self.name, self.emblem)


@tagged("bot")
@dataclass(frozen=True, slots=True)
class Bot:
    name: str
    emblem: str
    level: str

    def sanitized(self) -> "Bot":
        name, level = plain(self.name, NAME_LENGTH), plain(self.level, NAME_LENGTH)
        return Bot(name, known_emblem(self.emblem), level)


@tagged("local-player")
@dataclass(frozen=True, slots=True)
class LocalPlayer:
    """Someone who shares a member's computer. That member's app answers for both."""

    name: str
    emblem: str
    app: bytes

    def sanitized(self) -> "LocalPlayer":
        return LocalPlayer(plain(self.name, NAME_LENGTH), known_emblem(self.emblem), self.app)


Occupant: TypeAlias = Member | LocalPlayer | Bot | None
"""None is an open seat."""


@tagged("lobby")
@dataclass(frozen=True, slots=True)
class Lobby:
    game: str
    rules_version: int
    options: tuple[tuple[str, bool | int | str], ...]
    seats: tuple[Occupant, ...]
    """The first is the leader's. The order of play is drawn later."""
    time_limit: int = 0
    private: bool = False
    """It is not listed on the LAN, and admits only those who were invited."""
    play_chips: bool = False
    """A game that could be played for coins is not."""
    hints: Hints = Hints.AGAINST_BOTS
    watchers: tuple[Member, ...] = ()
    strangers: tuple[bytes, ...] = ()
    """The watchers who came uninvited and are new to the leader. They have no part in the chat."""
    begun: Terms | None = None
    """The terms of the latest game, from its start until the leader opens the lobby again."""

    @staticmethod
    def hosted_by(
        leader: Member, about: About, others: Sequence[Level | None], options: Options
    ) -> "Lobby":
        """Makes a new lobby. `others` has a level for each bot, and None for each open seat."""
        about.check_seats(1 + len(others))
        lobby = Lobby(about.id, 0, (), (leader, *[None] * len(others)))
        for index, level in enumerate(others, 1):
            lobby = lobby.with_bot(index, level) if level else lobby
        return lobby.with_game(about, options)

    # Who is here

    @property
    def leader(self) -> Member:
        return self.players[0]

    @property
    def players(self) -> list[Member]:
        return [occupant for occupant in self.seats if isinstance(occupant, Member)]

    @property
    def free(self) -> int:
        return sum(occupant is None for occupant in self.seats)

    @property
    def chatting(self) -> list[bytes]:
        """Lists everyone who may speak and listen."""
        invited = (each for each in self.watchers if each.key not in self.strangers)
        return [member.key for member in (*self.players, *invited)]

    def member(self, key: bytes) -> Member | None:
        return next((each for each in (*self.players, *self.watchers) if each.key == key), None)

    def is_seated(self, key: bytes) -> bool:
        return any(player.key == key for player in self.players)

    def is_watching(self, key: bytes) -> bool:
        return any(watcher.key == key for watcher in self.watchers)

    def local_players(self, key: bytes) -> list[LocalPlayer]:
        return [each for each in self.seats if isinstance(each, LocalPlayer) and each.app == key]

    def most_local_players(self, key: bytes) -> int:
        """Counts the seats that a guest may fill. Only the leader adds seats."""
        return len(self.local_players(key)) + self.free

    # What is played

    @property
    def hints_allowed(self) -> bool:
        """Says whether hints are on.

        This is a matter of manners: no app can keep another from working out its best move.
        """
        alone = all(isinstance(occupant, Bot) for occupant in self.seats[1:])
        return alone if self.hints is Hints.AGAINST_BOTS else self.hints is Hints.ON

    @property
    def stake(self) -> int:
        """Gives the stake in coins. A pot is played for them only by people with a wallet each."""
        stakes = games.about(self.game).stakes
        walleted = all(occupant is None or isinstance(occupant, Member) for occupant in self.seats)
        if stakes is None or self.play_chips or not (stakes.house or walleted):
            return 0
        return stakes.amount(dict(self.options))

    @property
    def least_stake(self) -> int:
        """Gives what a seat must have. At a house table, a part of the stake will do."""
        return min(self.stake, 1) if games.about(self.game).house else self.stake

    @property
    def cannot_cover_stake(self) -> list[Member]:
        """Lists those who have too few coins. A guest says what it has as it consents."""
        told = (player for player in self.players if player.nonce or player == self.leader)
        return [player for player in told if player.coins < self.least_stake]

    def terms(self) -> Terms:
        """Draws up the terms. Open seats are left out, and the leader's app answers for bots."""
        apps = tuple(AppTerms(each.key, each.nonce, self._seats_at(each)) for each in self.players)
        return Terms(
            TERMS_VERSION, self.game, self.rules_version, self.options, self.time_limit, apps
        )

    def _seats_at(self, player: Member) -> tuple[SeatTerms, ...]:
        bots = [each for each in self.seats if isinstance(each, Bot) and player == self.leader]
        return (
            SeatTerms(player.name, player.emblem, stake=min(self.stake, player.coins)),
            *(SeatTerms(each.name, each.emblem) for each in self.local_players(player.key)),
            *(SeatTerms(bot.name, bot.emblem, bot.level) for bot in bots),
        )

    # Changing the game

    def with_game(self, about: About, options: Options) -> "Lobby":
        """Adds or removes seats to fit a game. Raises `Illegal` rather than remove a person."""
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

    def with_option(self, key: str, word: str) -> "Lobby":
        about = games.about(self.game)
        return self.with_game(about, dict(self.options) | {key: about.option(key).read(word)})

    def beginning(self) -> "Lobby":
        """Begins a game, which spends everyone's consent and closes the open seats."""
        lobby = replace(self, seats=tuple(filter(None, self.seats)), begun=self.terms())
        return lobby.changing_players(Member.without_consent)

    def returning_to(self, terms: Terms, addresses: Mapping[bytes, Address]) -> "Lobby":
        """Seats the players of a game again, with their last known addresses."""
        seats: list[Occupant] = []
        for app in terms.apps:
            owner, *others = app.seats
            seats.append(Member(addresses.get(app.key, Address(app.key)), owner.name, owner.emblem))
            seats += (
                Bot(s.name, s.emblem, s.bot) if s.bot else LocalPlayer(s.name, s.emblem, app.key)
                for s in others
            )
        lobby = Lobby(
            terms.game, terms.rules_version, terms.options, tuple(seats), terms.time_limit
        )
        chosen = replace(lobby, private=self.private, play_chips=self.play_chips, hints=self.hints)
        return replace(chosen, begun=terms).sanitized()

    # Changing the seats

    def with_occupant(self, index: int, occupant: Occupant) -> "Lobby":
        return replace(self, seats=with_item(self.seats, index, occupant))

    def with_extra_seat(self, level: Level | None) -> "Lobby":
        index = len(self.seats)
        games.about(self.game).check_seats(index + 1)
        lobby = self.with_occupant(index, None)
        return lobby.with_bot(index, level) if level else lobby

    def without_seat(self, index: int) -> "Lobby":
        """Takes a seat away, unless a member is in it."""
        if isinstance(self.seats[index], Member):
            return self
        games.about(self.game).check_seats(len(self.seats) - 1)
        return replace(self, seats=self.seats[:index] + self.seats[index + 1 :])

    def with_bot(self, index: int, level: Level) -> "Lobby":
        if isinstance(bot := self.seats[index], Bot):
            return self.with_occupant(index, replace(bot, level=level.value))
        # Each host meets other regulars at each game.
        emblem = self._unused_emblem(first=sum(self.leader.key + self.game.encode()))
        return self.with_occupant(index, Bot(suggested_name(emblem), emblem, level.value))

    def with_guest(self, guest: Member) -> "Lobby":
        """Seats a guest in the first open seat, under a name that nobody else here has."""
        named = replace(guest, name=self._unused_name(guest.name))
        return self.with_occupant(self.seats.index(None), named)

    def without_guest(self, key: bytes) -> "Lobby":
        """Opens a guest's seat, and those of the people at their computer."""
        lobby = self.with_local_players(key, ())
        seats = (None if isinstance(s, Member) and s.key == key else s for s in lobby.seats)
        return replace(lobby, seats=tuple(seats))

    def with_local_players(self, key: bytes, names: Sequence[str]) -> "Lobby":
        """Seats exactly these people at one computer: in open seats, and then in new ones."""
        earlier = self.local_players(key)
        lobby = replace(self, seats=tuple(None if s in earlier else s for s in self.seats))
        for typed in names:
            lobby = lobby if lobby.free else lobby.with_extra_seat(None)
            emblem = next((e.emblem for e in earlier if e.name == typed), lobby._unused_emblem())
            name = lobby._unused_name(plain(typed, NAME_LENGTH) or suggested_name(emblem))
            lobby = lobby.with_occupant(lobby.seats.index(None), LocalPlayer(name, emblem, key))
        return lobby

    def changing_players(self, change: Callable[[Member], Member]) -> "Lobby":
        seats = (change(each) if isinstance(each, Member) else each for each in self.seats)
        return replace(self, seats=tuple(seats))

    def changing_player(self, key: bytes, change: Callable[[Member], Member]) -> "Lobby":
        return self.changing_players(lambda player: change(player) if player.key == key else player)

    def with_watcher(self, watcher: Member, *, stranger: bool) -> "Lobby":
        """Adds a watcher under a name that nobody else here has."""
        watchers = (*self.watchers, replace(watcher, name=self._unused_name(watcher.name)))
        strangers = (*self.strangers, watcher.key) if stranger else self.strangers
        return replace(self, watchers=watchers, strangers=strangers)

    def keeping_watchers(self, keys: Collection[bytes]) -> "Lobby":
        watchers = tuple(watcher for watcher in self.watchers if watcher.key in keys)
        strangers = tuple(key for key in self.strangers if key in keys)
        return replace(self, watchers=watchers, strangers=strangers)

    def _unused_name(self, name: str) -> str:
        taken = {each.name for each in (*self.seats, *self.watchers) if each}
        others = (numbered(name, n) for n in count(2))
        return next(n for n in others if n not in taken) if name in taken else name

    def _unused_emblem(self, first: int = 0) -> str:
        taken = {word for s in self.seats if s for word in (s.emblem, s.name.lower())}
        free = [e for e in EMBLEMS[1:] if e not in taken] or [EMBLEMS[0]]
        return free[first % len(free)]

    # Sending and receiving

    def shown_to(self, key: bytes) -> "Lobby":
        """Hides from a stranger where the guests live. It finds those on its LAN by itself."""
        if key not in self.strangers:
            return self

        def unplaced(member: Member) -> Member:
            return member if member == self.leader else replace(member, address=Address(member.key))

        return replace(self.changing_players(unplaced), watchers=(*map(unplaced, self.watchers),))

    def sanitized(self) -> "Lobby":
        """Makes what a leader has sent safe to show and to dial."""
        seats = tuple(occupant and occupant.sanitized() for occupant in self.seats)
        return replace(self, seats=seats, watchers=tuple(w.sanitized() for w in self.watchers))
