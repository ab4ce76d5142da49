"""Defines the frozen states that a window or a terminal reads. All that they show is on disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dicepeer.bots.levels import Level
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.log import Log, Step
from dicepeer.protocol.plaintext import NAME_LENGTH, plain, skeleton
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Illegal
from dicepeer.rules.runner import AnyRunner
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.session.move_deadline import MoveDeadline
from dicepeer.session.wishes import Tally
from dicepeer.wire.advert import Advert
from dicepeer.wire.chat_frames import ChatLine
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Intent, Member, Stance
from dicepeer.wire.reach import RelayState

ALREADY_THERE = translate("table", "You are already at that table.")


class MatchPhase(StrEnum):
    CATCHING_UP = "catching up"
    """The app has just started, and signs nothing until its peers have answered."""
    PLAYING = "playing"
    WATCHING = "watching"
    AWAITING_REVEALS = "awaiting reveals"
    """Play has ended, and a late reveal may still change the verdict."""
    FINISHED = "finished"
    ABANDONED = "abandoned"
    """The player has closed or claimed a stalled game."""
    REPLACED = "replaced"
    """Another copy of this profile has taken the seat over."""


class RoomPhase(StrEnum):
    JOINING = "joining"
    LOBBY = "lobby"
    PLAYING = "playing"
    RESULT = "result"
    LEAVING = "leaving"
    CLOSED = "closed"
    FAILED = "failed"
    """An unexpected error has stopped the room. What is on disk can be resumed."""


@dataclass(frozen=True, slots=True)
class MatchState:
    phase: MatchPhase
    log: Log
    """It may be ahead of this state, so read from it only what is fixed once play has begun."""
    app: int | None
    """This app's number in the terms. A watcher has none."""
    steps: tuple[Step, ...]
    """A drop can take the latest of these back."""
    head: bytes
    runner: AnyRunner | None
    """None until the order of play is drawn."""
    missed: int
    """The steps before this one were played while this app was not there to see them."""
    verdict: Verdict | None
    outcome: Verdict | None
    """The verdict or, for a game that was closed or claimed here, the audit of it as it stood."""

    # What is asked of the people here
    to_move: tuple[Seat, ...]
    to_throw: Seat | None
    chosen: Mapping[Seat, object]
    """The moves that seats here have made, while the step that takes them waits for others."""
    ready: frozenset[Seat]
    """The seats that have sealed their move, while the step waits for others."""
    deadline: MoveDeadline
    turn_ends_at: float | None
    bots_thinking: bool

    # This app's own standing
    seated: bool
    away: bool
    dropped: bool
    forfeited: bool
    """This app has claimed the game."""
    lacks_moves: bool
    """This copy cannot play on, since nobody could return a move that another one sealed."""
    resignation_waits: bool
    """This app has resigned, and no other player has heard of it yet."""
    awaited_to_take_over: frozenset[int]
    """The apps that a restored or copied profile must still connect to, before it may sign."""

    # The other apps
    rivals: frozenset[int]
    """The other apps that are still in the game."""
    reachable: frozenset[int]
    stood_in_for: frozenset[int]
    """The apps whose bot is playing for a person who is away."""
    overdue: tuple[int, ...]
    """The apps that have held the table up for too long."""
    silent: frozenset[int]
    """The rivals who are overdue, or have been out of reach for as long."""
    can_drop: bool
    voting: bool
    """This app is bound by its vote to drop."""
    awaited: frozenset[int]
    """The apps that the open step is waiting for, which may include this one."""
    caught_up: frozenset[int]
    """The apps that are known to hold all that this one does, once the game has ended."""
    wishes: Tally
    timed: bool

    @property
    def terms(self) -> Terms:
        return self.log.terms

    @property
    def people(self) -> list[Seat]:
        """Lists the seats of all who play at this computer."""
        return self.log.people_of(self.app)

    @property
    def seat(self) -> Seat | None:
        """Gives the seat of this app's owner."""
        return next(iter(self.people), None)

    @property
    def reader(self) -> Seat | None:
        """Gives the seat whose secrets may be shown, or None if several people share the screen."""
        return self.seat if len(self.people) == 1 else None

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.log.chairs]

    @property
    def can_claim(self) -> bool:
        """Says whether every rival is silent, so that this player is left alone."""
        return self.seated and bool(self.rivals) and self.silent == self.rivals

    @property
    def closing_resigns(self) -> bool:
        """Says whether closing would resign. Only a game that has stalled is closed unfinished."""
        return self.seated and not self.silent and bool(self.rivals & self.reachable)


@dataclass(frozen=True, slots=True)
class InviteState:
    """Holds an invite that admits guests just now."""

    invite: Invite
    link: str


@dataclass(frozen=True, slots=True)
class RoomState:
    phase: RoomPhase
    id: bytes
    key: bytes
    """This app's own key."""
    auto: Level | None
    """The level of the bot that plays this app's own seat throughout, if any."""
    watching: bool
    stays: bool
    """This app is with a group for the evening, rather than for one game."""
    stance: Stance
    intent: Intent
    """What this app's player has asked for next. It is undecided from the start of each game."""
    lobby: Lobby | None
    """None while a guest is being let in."""
    match: MatchState | None
    hints_allowed: bool
    """Hints are on in the latest game, by what everyone agreed to before it."""

    playing: bool
    chat: tuple[ChatLine, ...]
    connected_since: Mapping[bytes, float]
    gone: frozenset[bytes]
    """Those who have said goodbye for good."""
    missing: tuple[bytes, ...]
    """The players who are needed and cannot be reached, even through another."""
    watchers: tuple[Member, ...]

    shared: bool
    """Other people are in the room, or may come."""
    listening: bool
    """The app's endpoint is open, so guests can join."""
    relay: RelayState
    relay_url: str
    making_invite: bool
    invite: InviteState | None
    invited: tuple[bytes, ...]
    """The friends who have been invited, and have yet to come."""
    seat_holders: tuple[bytes, ...]
    """The invited friends for whom a seat is held."""
    declined: tuple[bytes, ...]
    """The friends who have said no."""
    advert: Advert | None

    shortfall: Text | None
    """Why this player cannot cover the stake of the next game."""
    why_cannot_start: Text | None
    notice: Text | None
    """Something that the player should know, and that stops nothing."""
    save_error: Text | None
    """Why the room is paused, while it cannot be saved."""
    ended: Text | None
    """Why nothing more can be started here."""

    returning: bool
    """The room is closing, and is to be resumed."""

    @property
    def connected(self) -> frozenset[bytes]:
        return frozenset(self.connected_since)

    @property
    def is_leader(self) -> bool:
        return self.lobby is not None and self.lobby.led_by == self.key

    @property
    def correspondence(self) -> bool:
        return self.lobby is not None and self.lobby.correspondence

    @property
    def stopped(self) -> bool:
        return self.phase in (RoomPhase.CLOSED, RoomPhase.FAILED)

    def name_of(self, key: bytes) -> str | None:
        """Names someone who is in the room now, or who played its latest game."""
        if self.lobby and (member := self.lobby.member(key)):
            return member.name
        app = self.match.terms.app_of(key) if self.match else None
        chairs = self.match.terms.chairs if self.match else []
        return next((chair.name for chair in chairs if chair.app == app), None)

    def watcher_named(self, name: str) -> Member:
        """Finds a watcher. Case and spacing matter only where they tell two apart."""
        exact = [each for each in self.watchers if each.name == plain(name, NAME_LENGTH)]
        match exact or [each for each in self.watchers if skeleton(each.name) == skeleton(name)]:
            case [watcher]:
                return watcher
        if names := tuple(watcher.name for watcher in self.watchers):
            reason = translate("table", "Name one of the watchers: {names}.")
            raise Illegal(reason.fill(names=names))
        raise Illegal(translate("table", "Nobody is watching."))
