"""Holds who is in a room and what they will play. The leader changes it, and sends out copies."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.protocol.plaintext import NAME_LENGTH, numbered, plain
from dicepeer.protocol.terms import TERMS_VERSION, AppTerms, SeatTerms, Terms
from dicepeer.rules.about import About, Options
from dicepeer.rules.tags import tagged
from dicepeer.rules.tuples import with_item
from dicepeer.wire.address import Address
from dicepeer.wire.emblems import EMBLEMS, suggested_name
from dicepeer.wire.evening import NO_EVENING, Evening
from dicepeer.wire.invites import Invite
from dicepeer.wire.members import Bot, LocalPlayer, Member, Occupant, Stance

MOST_WATCHERS = 32


class Hints(StrEnum):
    AGAINST_BOTS = "against_bots"
    """Hints are on while the host plays bots alone, and otherwise off."""
    ON = "on"
    OFF = "off"


class LobbyKind(StrEnum):
    FIXED = "fixed"
    """It has the seats that it was given."""
    OPEN = "open"
    """It adds a seat for whoever comes, as far as the game has any."""
    PAIRING = "pairing"
    """It is one of the tables of a group's tournament."""
    CORRESPONDENCE = "correspondence"
    """It is for one game with no hurry, and runs only while its players can reach each other."""


@tagged("custody")
@dataclass(frozen=True, slots=True)
class Custody:
    """Holds the invite and the bans, which a member needs in order to lead next."""

    invite: Invite | None
    banned: tuple[bytes, ...]


@tagged("lobby")
@dataclass(frozen=True, slots=True)
class Lobby:
    game: str
    rules_version: int
    options: tuple[tuple[str, bool | int | str], ...]
    seats: tuple[Occupant, ...]
    """These are not in the order of play, which is drawn later."""
    time_limit: int = 0
    private: bool = False
    """It is not listed on the LAN, and admits only those who were invited."""
    play_chips: bool = False
    """A game with stakes is played for chips, and not for coins."""
    hints: Hints = Hints.AGAINST_BOTS
    watchers: tuple[Member, ...] = ()
    strangers: tuple[bytes, ...] = ()
    """The watchers who came uninvited and are new to the leader. They have no part in the chat."""
    begun: Terms | None = None
    """The terms of the latest game, from its start until the leader opens the lobby again."""
    led_by: bytes = b""
    """The leader's key."""
    bench: tuple[Member, ...] = ()
    """The members who have no seat in this game, in the order in which they would get one."""
    kind: LobbyKind = LobbyKind.FIXED
    starts_when_ready: bool = False
    evening: Evening = NO_EVENING
    custody: Custody | None = None
    """Only a copy that is sent to a member who may lead next has this."""

    @staticmethod
    def hosted_by(
        leader: Member, about: About, others: Sequence[Level | None], options: Options
    ) -> "Lobby":
        """Makes a new lobby. `others` has a level for each bot, and None for each open seat."""
        about.check_seats(1 + len(others))
        lobby = Lobby(about.id, 0, (), (leader, *[None] * len(others)), led_by=leader.key)
        for index, level in enumerate(others, 1):
            if level:
                lobby = lobby.with_bot(index, level)
        return lobby.with_game(about, options)

    # Who is here

    @property
    def leader(self) -> Member:
        return next(member for member in self.members if member.key == self.led_by)

    @property
    def members(self) -> list[Member]:
        """Lists all who play or wait to. Those who only watch are no part of the group."""
        return [*self.players, *self.bench]

    @property
    def guests(self) -> list[Member]:
        return [member for member in self.members if member.key != self.led_by]

    @property
    def entrants(self) -> list[Member]:
        """Lists those who would be drawn into a tournament."""
        return [m for m in self.members if m.stays and m.connected and not m.stance.sits_out]

    @property
    def is_for_a_group(self) -> bool:
        """Says whether people may come and go, and the lead may pass between them."""
        return self.kind in (LobbyKind.FIXED, LobbyKind.OPEN)

    @property
    def players(self) -> list[Member]:
        return [occupant for occupant in self.seats if isinstance(occupant, Member)]

    @property
    def free(self) -> int:
        """Counts the open seats."""
        return sum(occupant is None for occupant in self.seats)

    @property
    def taken(self) -> int:
        return len(self.seats) - self.free

    @property
    def addable_seats(self) -> int:
        """Counts the seats that the game has room for, beyond those at the table."""
        return self.about.seats[-1] - len(self.seats)

    @property
    def has_bench(self) -> bool:
        """Says whether a latecomer may wait here for the next game."""
        return self.leader.stays and self.is_for_a_group

    @property
    def chatting(self) -> list[bytes]:
        """Lists everyone who may speak and listen."""
        invited = (each for each in self.watchers if each.key not in self.strangers)
        return [member.key for member in (*self.members, *invited)]

    def member(self, key: bytes) -> Member | None:
        return next((each for each in (*self.members, *self.watchers) if each.key == key), None)

    def is_member(self, key: bytes) -> bool:
        return any(member.key == key for member in self.members)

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
    def about(self) -> About:
        return games.about(self.game)

    @property
    def correspondence(self) -> bool:
        return self.kind is LobbyKind.CORRESPONDENCE

    @property
    def hints_allowed(self) -> bool:
        """Says whether hints are on.

        This is a matter of manners: no app can keep another from working out its best move.
        """
        alone = sum(not isinstance(occupant, Bot) for occupant in self.seats) == 1
        return alone if self.hints is Hints.AGAINST_BOTS else self.hints is Hints.ON

    @property
    def stake(self) -> int:
        """Gives the stake in coins. A pot is played for them only by people with a wallet each."""
        stakes = self.about.stakes
        all_have_wallets = all(
            occupant is None or isinstance(occupant, Member) for occupant in self.seats
        )
        for_chips = self.play_chips or not self.is_for_a_group
        if stakes is None or for_chips or not (stakes.house or all_have_wallets):
            return 0
        return stakes.amount(dict(self.options))

    @property
    def least_stake(self) -> int:
        """Gives what a seat must have. At a house table, a part of the stake will do."""
        return min(self.stake, 1) if self.about.house else self.stake

    @property
    def cannot_cover_stake(self) -> list[Member]:
        """Lists those who have too few coins. A guest says what it has as it consents."""
        told = (player for player in self.players if player.nonce or player.key == self.led_by)
        return [player for player in told if player.coins < self.least_stake]

    def terms(self) -> Terms:
        """Draws up the terms. Open seats are left out, and the leader's app answers for bots."""
        apps = tuple(AppTerms(each.key, each.nonce, self._seats_at(each)) for each in self.players)
        return Terms(
            TERMS_VERSION, self.game, self.rules_version, self.options, self.time_limit, apps
        )

    def _seats_at(self, player: Member) -> tuple[SeatTerms, ...]:
        bots = [each for each in self.seats if isinstance(each, Bot) and player.key == self.led_by]
        return (
            SeatTerms(player.name, player.emblem, stake=min(self.stake, player.coins)),
            *(SeatTerms(each.name, each.emblem) for each in self.local_players(player.key)),
            *(SeatTerms(bot.name, bot.emblem, bot.level) for bot in bots),
        )

    # Changing the game

    def with_game(self, about: About, options: Options) -> "Lobby":
        """Adds or removes seats to fit a game, and benches the members whom it has no seat for.

        Raises `Illegal` rather than remove anyone who cannot wait.
        """
        seats, bench = [*self.seats, *[None] * (about.seats[0] - len(self.seats))], self.bench
        bots = [seat for seat in reversed(seats) if isinstance(seat, Bot)]
        can_wait = [p for p in reversed(self.players) if p.stays and not self.local_players(p.key)]
        for spare in (*[None] * self.free, *bots, *(can_wait if self.is_for_a_group else ())):
            if len(seats) > about.seats[-1]:
                seats.remove(spare)
                if isinstance(spare, Member):
                    bench = (spare, *bench)
        about.check_seats(len(seats))
        settled = tuple(about.settle(options).items())
        return replace(
            self,
            game=about.id,
            rules_version=about.rules_version,
            options=settled,
            seats=tuple(seats),
            bench=bench,
        )

    def with_option(self, key: str, word: str) -> "Lobby":
        """Sets one option to the value that a player has typed or picked."""
        value = self.about.option(key).read(word)
        return self.with_game(self.about, dict(self.options) | {key: value})

    def beginning(self) -> "Lobby":
        """Begins a game, which spends everyone's consent and closes the open seats."""
        seats, number = tuple(filter(None, self.seats)), self.evening.number + 1
        evening = replace(self.evening, number=number, tournament=None, over=False)
        lobby = replace(self, seats=seats, begun=self.terms(), evening=evening)
        return replace(lobby, starts_when_ready=False).changing_members(Member.without_consent)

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
        lobby = replace(lobby, private=self.private, play_chips=self.play_chips, hints=self.hints)
        lobby = replace(lobby, kind=self.kind, evening=self.evening, led_by=terms.apps[0].key)
        return replace(lobby, begun=terms).sanitized()

    # Changing the seats

    def with_occupant(self, index: int, occupant: Occupant) -> "Lobby":
        return replace(self, seats=with_item(self.seats, index, occupant))

    def with_extra_seat(self, level: Level | None) -> "Lobby":
        index = len(self.seats)
        self.about.check_seats(index + 1)
        lobby = self.with_occupant(index, None)
        return lobby.with_bot(index, level) if level else lobby

    def without_seat(self, index: int) -> "Lobby":
        """Takes a seat away, unless a member is in it."""
        if isinstance(self.seats[index], Member):
            return self
        self.about.check_seats(len(self.seats) - 1)
        return replace(self, seats=self.seats[:index] + self.seats[index + 1 :])

    def with_bot(self, index: int, level: Level) -> "Lobby":
        if isinstance(bot := self.seats[index], Bot):
            return self.with_occupant(index, replace(bot, level=level.value))
        # The bots' names differ from host to host and from game to game, and are otherwise steady.
        emblem = self._unused_emblem(first=sum(self.leader.key + self.game.encode()))
        return self.with_occupant(index, Bot(suggested_name(emblem), emblem, level.value))

    def with_guest(self, guest: Member, *, seated: bool) -> "Lobby":
        """Puts a newcomer in an open seat or on the bench, under a name that nobody here has."""
        arrival = 1 + max(member.arrival for member in self.members)
        named = replace(guest, name=self._unused_name(guest.name), arrival=arrival)
        if seated:
            return self.with_occupant(self.seats.index(None), named)
        return replace(self, bench=(*self.bench, named))

    def without_guest(self, key: bytes) -> "Lobby":
        """Takes a member out, and opens their seat and those of the people at their computer."""
        lobby = self.with_local_players(key, ())
        seats = (None if isinstance(s, Member) and s.key == key else s for s in lobby.seats)
        bench = (member for member in self.bench if member.key != key)
        return replace(lobby, seats=tuple(seats), bench=tuple(bench))

    def with_benched(self, key: bytes) -> "Lobby":
        """Moves a member to the end of the bench."""
        lobby = self.without_guest(key)
        return replace(lobby, bench=(*lobby.bench, *(m for m in self.members if m.key == key)))

    def with_local_players(self, key: bytes, names: Sequence[str]) -> "Lobby":
        """Seats exactly these people at one computer: in open seats, and then in new ones."""
        earlier = self.local_players(key)
        lobby = replace(self, seats=tuple(None if s in earlier else s for s in self.seats))
        for typed in names:
            if not lobby.free:
                lobby = lobby.with_extra_seat(None)
            emblem = next((e.emblem for e in earlier if e.name == typed), lobby._unused_emblem())
            name = lobby._unused_name(plain(typed, NAME_LENGTH) or suggested_name(emblem))
            lobby = lobby.with_occupant(lobby.seats.index(None), LocalPlayer(name, emblem, key))
        return lobby

    def changing_members(self, change: Callable[[Member], Member]) -> "Lobby":
        seats = tuple(change(each) if isinstance(each, Member) else each for each in self.seats)
        bench = tuple(map(change, self.bench))
        same = (seats, bench) == (self.seats, self.bench)
        return self if same else replace(self, seats=seats, bench=bench)

    def changing_member(self, key: bytes, change: Callable[[Member], Member]) -> "Lobby":
        return self.changing_members(lambda member: change(member) if member.key == key else member)

    def with_watcher(self, watcher: Member, *, stranger: bool) -> "Lobby":
        """Adds a watcher under a name that nobody else here has."""
        name = self._unused_name(watcher.name)
        watchers = (*self.watchers, replace(watcher, name=name, stance=Stance(sits_out=True)))
        strangers = (*self.strangers, watcher.key) if stranger else self.strangers
        return replace(self, watchers=watchers, strangers=strangers)

    def keeping_watchers(self, keys: Collection[bytes]) -> "Lobby":
        watchers = tuple(watcher for watcher in self.watchers if watcher.key in keys)
        strangers = tuple(key for key in self.strangers if key in keys)
        same = (watchers, strangers) == (self.watchers, self.strangers)
        return self if same else replace(self, watchers=watchers, strangers=strangers)

    def without_watchers(self, keys: Collection[bytes]) -> "Lobby":
        return self.keeping_watchers({watcher.key for watcher in self.watchers}.difference(keys))

    def _unused_name(self, name: str) -> str:
        taken = {each.name for each in (*self.seats, *self.bench, *self.watchers) if each}
        others = (numbered(name, n) for n in count(2))
        return next(n for n in others if n not in taken) if name in taken else name

    def _unused_emblem(self, first: int = 0) -> str:
        taken = {word for s in self.seats if s for word in (s.emblem, s.name.lower())}
        free = [e for e in EMBLEMS[1:] if e not in taken] or [EMBLEMS[0]]
        return free[first % len(free)]

    # Sending and receiving

    def shown_to(self, key: bytes, custody: Custody) -> "Lobby":
        """Gives the copy to send to a key. Only a member who may lead next gets the custody.

        A stranger is not told the guests' addresses, and finds those on its LAN by itself.
        """
        if key not in self.strangers:
            may_lead = self.is_for_a_group and any(m.key == key and m.stays for m in self.members)
            return replace(self, custody=custody) if may_lead else self

        def without_address(member: Member) -> Member:
            if member.key == self.led_by:
                return member
            return replace(member, address=Address(member.key))

        watchers = tuple(map(without_address, self.watchers))
        return replace(self.changing_members(without_address), watchers=watchers)

    def sanitized(self) -> "Lobby":
        """Makes what a leader has sent safe to show and to dial."""
        seats = tuple(occupant and occupant.sanitized() for occupant in self.seats)
        bench = tuple(map(Member.sanitized, self.bench))
        watchers = tuple(map(Member.sanitized, self.watchers))
        evening = self.evening.sanitized()
        return replace(self, seats=seats, bench=bench, watchers=watchers, evening=evening)
