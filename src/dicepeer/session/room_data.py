"""Holds all that a room's machine knows, and what follows directly from that."""

from dataclasses import dataclass, replace
from itertools import count

from dicepeer.bots.levels import Level
from dicepeer.career.coins import Balance
from dicepeer.career.stakes import own_shortfall
from dicepeer.protocol.copies import TOKEN_SIZE
from dicepeer.protocol.crypto import Identity, derive
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.terms import Terms
from dicepeer.rules.text import Text
from dicepeer.session import transitions
from dicepeer.session.absences import Absences
from dicepeer.session.admission import Admission
from dicepeer.session.chat import ChatLog
from dicepeer.session.connections import Connections
from dicepeer.session.consent import Consent
from dicepeer.session.effects import Send
from dicepeer.session.joining import Joining
from dicepeer.session.leaving import Departure
from dicepeer.session.match import MatchMachine
from dicepeer.session.room_network import RoomNetwork
from dicepeer.session.saved import SavedMatch, SavedRoom, Stored
from dicepeer.session.state import RoomPhase
from dicepeer.session.succession import Succession
from dicepeer.wire.address import Address
from dicepeer.wire.frames import Frame
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Intent, Member, Stance
from dicepeer.wire.relays import Relays


@dataclass(frozen=True, slots=True)
class Setup:
    """Holds what a room is told of its app as it opens."""

    identity: Identity
    name: str
    emblem: str
    relays: Relays
    acquaintances: frozenset[bytes]
    balance: Balance
    auto: Level | None
    entropy: bytes
    """Fresh random bytes, from which the machine derives all that it makes up."""
    stays: bool = False
    """The player is to stay with the group between games, and may come to lead it."""


class RoomData:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.key, self.balance = setup, setup.identity.key, setup.balance
        self._draws = count()
        self.phase, self.id, self.secret = RoomPhase.JOINING, b"", self.random_bytes()
        self.watching = False
        self.lobby: Lobby | None = None
        self.match: MatchMachine | None = None
        self.latest_terms: Terms | None = None
        """The terms of the latest game that has begun for this app."""
        self.hints_allowed = False

        self.addresses: dict[bytes, Address] = {}
        self.network = RoomNetwork(self.key)
        self.connections = Connections()
        self.admission = Admission(self.key, setup.acquaintances)
        self.absences = Absences()
        self.consent = Consent()
        self.stance = Stance()
        self.stance_sent: Stance | None = None
        self.succession = Succession()
        self.chat = ChatLog(setup.identity, self.connections)
        self._stored_lobby: tuple[Lobby, Lobby] | None = None
        """The lobby that was last stored, and the form in which it was."""
        self.nudged_at: float | None = None
        self.joining: Joining | None = None
        self.departure: Departure | None = None
        self.lobbies_exchanged: dict[bytes, Lobby] = {}
        """The latest lobby that has passed between this app and each peer, since they connected."""

        self.notice: Text | None = None
        self.ended: Text | None = None

    # Changing it

    def enter(self, phase: RoomPhase) -> None:
        if phase is not self.phase and phase not in transitions.NEXT[self.phase]:
            raise RuntimeError(f"a room cannot pass from {self.phase} to {phase}")
        self.phase = phase

    def follow_match(self) -> None:
        """Enters the phase that the match calls for. A result stays until its player moves on."""
        lobby = self.present_lobby
        if not (self.plays_in_match or self.watching or lobby.begun) and lobby.is_seated(self.key):
            # Whoever has only looked on, and now has a seat, need not ask to play.
            self.consent.decide_if_undecided(Intent.PLAY)
        moved_on = not self.plays_in_match or self.consent.intent is not Intent.UNDECIDED
        if self.playing:
            self.enter(RoomPhase.PLAYING)
        elif self.match is None or (lobby.begun is None and moved_on):
            self.enter(RoomPhase.LOBBY)
        else:
            self.enter(RoomPhase.RESULT)

    def begin(self, saved: SavedMatch, lobby: Lobby, now: float) -> None:
        """Puts a match in the place of any before it, and spends this app's consent."""
        setup, token = self.setup, self.random_bytes()[:TOKEN_SIZE]
        self.match = MatchMachine(
            saved, setup.identity, token, setup.auto, now, correspondence=lobby.correspondence
        )
        self.match.coins = self.balance.free
        self.latest_terms, self.hints_allowed = saved.terms, lobby.hints_allowed
        self.consent.spend()
        self.stance = replace(self.stance, vote="")
        for key in self.connections.since:
            self.match.sync.connect(key)

    def end(self, reason: Text) -> None:
        """Notes that nothing more can be started. A game in play goes on without the leader."""
        self.ended, self.notice = self.ended or reason, None

    def depart(self, now: float, *, keep: bool) -> None:
        """Starts to close the room. With `keep`, a game that goes on can be resumed."""
        if self.departure is None:
            self.enter(RoomPhase.LEAVING)
            keep = keep and (self.playing or self.correspondence)
            self.departure = Departure(self.match, now, keep=keep)

    def follow(self, leader: bytes) -> None:
        """Takes another member, or this app, as the leader. Everyone must consent afresh."""
        lobby = self.present_lobby.changing_members(
            lambda member: replace(member.without_consent(), connected=True)
        )
        self.lobby = replace(lobby, led_by=leader, starts_when_ready=False)
        self.admission.welcomed |= {member.key for member in lobby.guests} - {self.key}
        self.lobbies_exchanged.clear()
        self.succession.told.clear()  # so the leader hears of this, and sends its lobby again
        self.consent.sent = self.stance_sent = None

    def connect(self, address: Address, now: float) -> None:
        """Counts a peer as connected in this room, and forgets what it was told before."""
        key, self.notice = address.key, None
        self.disconnect(key)
        self.connections.connect(key, now)
        if self.match:
            self.match.sync.connect(key)
        if self.lobby is None or not self.lobby.is_watching(key):
            self.addresses[key] = address
        if self.lobby and self.leads:  # it may have restarted, and so must consent afresh
            lobby = self.lobby.changing_member(key, Member.without_consent)
            self.lobby = lobby.changing_member(key, lambda guest: replace(guest, address=address))

    def disconnect(self, key: bytes) -> None:
        self.connections.disconnect(key)
        self.lobbies_exchanged.pop(key, None)
        self.succession.forget(key)
        if self.match:
            self.match.sync.disconnect(key)

    def random_bytes(self) -> bytes:
        """Makes up 32 bytes that nobody else can guess."""
        return derive(self.setup.entropy, "draw", next(self._draws))

    def send(self, frame: Frame, *keys: bytes) -> Send:
        """Addresses a frame to those of these keys that are connected."""
        return Send(frame, tuple(key for key in keys if key in self.connections))

    # Storing it

    def saved(self) -> SavedRoom:
        admission, consent = self.admission, self.consent
        return SavedRoom(
            self.id,
            self.secret,
            self._lobby_to_store(),
            self.latest_terms,
            tuple(self.addresses.values()),
            self.network.online,
            self.network.relays_to_keep,
            admission.invite,
            tuple(sorted(admission.banned)),
            tuple(sorted(admission.welcomed)),
            consent.intent,
            consent.nonces,
            consent.most_local_players,
            tuple(admission.invited),
            self.chat.lines,
        )

    def _lobby_to_store(self) -> Lobby:
        """Gives the lobby as it is stored. That is cached, since every message asks for it."""
        lobby = self.present_lobby
        if self._stored_lobby is None or self._stored_lobby[0] is not lobby:
            stored = lobby.keeping_watchers(()).changing_members(Member.as_stored)
            self._stored_lobby = lobby, stored
        return self._stored_lobby[1]

    def restore(self, stored: Stored, now: float) -> None:
        saved = stored.room
        self.id, self.secret = saved.id, saved.secret or self.secret
        self.latest_terms = saved.latest_terms
        self.addresses = {address.key: address for address in saved.addresses} | self.addresses
        self.admission.restore(saved)
        self.chat.lines = saved.chat
        if me := saved.lobby.member(self.key):
            self.stance = replace(self.stance, sits_out=me.stance.sits_out)
        if stored.match:
            self.begin(stored.match, saved.lobby, now)
        self.consent.restore(saved)

    # What follows from it

    @property
    def present_lobby(self) -> Lobby:
        assert self.lobby is not None, "only a room that is being joined has no lobby"
        return self.lobby

    @property
    def leader_key(self) -> bytes | None:
        if self.lobby:
            return self.lobby.led_by
        return self.joining.target.key if self.joining and self.joining.target else None

    @property
    def leads(self) -> bool:
        return self.lobby is not None and self.lobby.led_by == self.key

    @property
    def stays(self) -> bool:
        """Says whether this app is with a group for the evening, rather than for one game."""
        return self.setup.stays and (self.lobby is None or self.lobby.is_for_a_group)

    @property
    def lead_can_pass(self) -> bool:
        """Says whether anyone here would take the lead if the leader were lost."""
        lobby = self.present_lobby
        return lobby.is_for_a_group and any(member.stays for member in lobby.members)

    @property
    def has_company(self) -> bool:
        """Says whether any other member is connected."""
        return any(member.key in self.connections for member in self.present_lobby.members)

    @property
    def correspondence(self) -> bool:
        return self.lobby is not None and self.lobby.correspondence

    @property
    def own_stance(self) -> Stance:
        return replace(self.stance, online=self.network.online and self.stays)

    @property
    def plays_in_match(self) -> bool:
        """Says whether this app has a seat in the room's latest match."""
        return self.match is not None and self.match.app is not None

    @property
    def playing(self) -> bool:
        """Says whether a game goes on. A member on the bench leaves that to the leader's word."""
        if self.match is None or self.match.state.outcome:
            return False
        benched = self.lobby is not None and not (self.plays_in_match or self.watching)
        return not benched or self.present_lobby.begun == self.match.terms

    @property
    def consents(self) -> bool:
        """Says whether this app is a seated guest who has asked for the next game."""
        between_games = self.phase in (RoomPhase.LOBBY, RoomPhase.RESULT) and not self.ended
        guest = between_games and not self.leads and self.present_lobby.is_seated(self.key)
        return guest and self.consent.intent is not Intent.UNDECIDED

    @property
    def reserved(self) -> int:
        """Gives the coins that this room has promised, and that no account on disk holds yet."""
        lobby, promised = self.lobby, self.match.reserved if self.match else 0
        if lobby and self.consents and not (lobby.evening.tournament or lobby.about.house):
            return promised + min(lobby.stake, max(0, self.balance.free - promised))
        return promised

    @property
    def shortfall(self) -> Text | None:
        """Says why this player cannot cover the stake of the next game, if they cannot."""
        if self.lobby is None or self.playing or not self.lobby.is_seated(self.key):
            return None
        return own_shortfall(self.lobby, self.balance)

    @property
    def is_alone(self) -> bool:
        """Says whether nobody else is here or expected, as at a table that bots fill."""
        lobby, others = self.lobby, self.match_players[1:] or self.admission.invite
        return lobby is not None and not (
            lobby.free or lobby.guests or lobby.watchers or others or self.watching
        )

    @property
    def match_players(self) -> list[bytes]:
        return [app.key for app in self.match.terms.apps] if self.match else []

    @property
    def dialled(self) -> list[Address]:
        """Lists those who are called whenever there is no link, since any may have restarted."""
        if self.joining:
            return self.joining.called
        keys = [member.key for member in self.present_lobby.members] if not self.ended else []
        verdict = self.match and self.match.state.verdict
        if not verdict or verdict.finding is Finding.INCOMPLETE:
            keys += self.match_players
        wanted = (
            k for k in dict.fromkeys(keys) if k != self.key and k not in self.connections.gone
        )
        return [self.address_of(key) for key in wanted]

    @property
    def expected(self) -> set[bytes]:
        """Gives everyone who may call without an invite."""
        members = [*self.lobby.members, *self.lobby.watchers] if self.lobby else []
        admitted = (*self.admission.welcomed, *self.admission.invited, *self.match_players)
        return {*admitted, *(member.key for member in members)}

    def address_of(self, key: bytes) -> Address:
        return self.addresses.get(key) or Address(key)

    def is_addressed(self, key: bytes, room: bytes) -> bool:
        """Says whether an envelope from this key names this room, by its id or by a ticket."""
        if self.joining and self.joining.is_calling(key) and room == self.joining.room_at(key):
            return True
        by_ticket = (
            (self.leads or self.stays) and room != self.id and self.admission.is_ticket(key, room)
        )
        return bool(room) and (room == self.id or by_ticket)
