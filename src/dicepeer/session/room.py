"""Runs one room for one app: people gathered for one game after another.

The same class serves the leader and its guests: the leader is whoever the lobby names.
`transitions.py` has its states. As in a match, events and commands only change the machine, and
whatever follows from its state is sent on `Idle`, once that state is on disk. Only an answer that
promises nothing, such as a refusal or a line of chat, is sent at once.
"""

from collections.abc import Iterator
from dataclasses import replace

from dicepeer.rules.text import Text, translate
from dicepeer.session import effects as fx
from dicepeer.session import events as ev
from dicepeer.session import following, leading
from dicepeer.session.commands import Command
from dicepeer.session.joining import STILL_TRYING, Joining, WayIn
from dicepeer.session.room_commands import obey
from dicepeer.session.room_data import RoomData, Setup
from dicepeer.session.room_frames import receive
from dicepeer.session.room_view import room_state
from dicepeer.session.saved import Stored
from dicepeer.session.state import MatchPhase, RoomPhase, RoomState
from dicepeer.wire.address import Address
from dicepeer.wire.evening import GROUP_ID_SIZE, NO_EVENING, Evening, next_evening_id
from dicepeer.wire.frames import ROOM_ID_SIZE, Goodbye, Join, Refusal, RefusalReason
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Intent, Stance

RETRY_SAVING = 2.0
"""Seconds after a save has failed before it is tried again."""


class RoomMachine:
    def __init__(self, room: RoomData) -> None:
        self.room = room
        self._reserved = 0
        self._saved: fx.SaveRoom | None = None
        self._saving: fx.SaveRoom | None = None
        self._save_error: Text | None = None
        self._retry_at: float | None = None
        self._departed = False

    @classmethod
    def hosting(cls, setup: Setup, lobby: Lobby) -> "RoomMachine":
        room = RoomData(setup)
        room.id, room.lobby = room.random_bytes()[:ROOM_ID_SIZE], lobby
        room.consent.intent = Intent.PLAY
        if lobby.evening == NO_EVENING:
            group = room.random_bytes()[:GROUP_ID_SIZE]
            evening = Evening(group, next_evening_id(None, room.random_bytes()))
            room.lobby = replace(lobby, evening=evening)
        room.follow_match()
        return cls(room)

    @classmethod
    def joining(cls, setup: Setup, way_in: WayIn, now: float, *, watching: bool) -> "RoomMachine":
        room = RoomData(setup)
        room.joining = joining = Joining(way_in, room.key, setup.relays, now)
        room.watching, room.admission.invite = watching, joining.invite
        room.stance = Stance(sits_out=watching)
        room.consent.intent = Intent.UNDECIDED if watching else Intent.PLAY
        if joining.invite or joining.relays:
            room.network.go_online(joining.relays)
        return cls(room)

    @classmethod
    def resuming(cls, setup: Setup, stored: Stored, now: float) -> "RoomMachine":
        room = RoomData(setup)
        room.restore(stored, now)
        room.lobby = stored.room.lobby.changing_members(
            lambda member: replace(member, address=room.address_of(member.key))
        )
        room.network.restore(stored.room, setup.relays)
        room.follow_match()
        return cls(room)

    @property
    def id(self) -> bytes:
        return self.room.id

    @property
    def state(self) -> RoomState:
        return room_state(self.room, self._save_error)

    def may_concern(self, key: bytes, room_id: bytes) -> bool:
        """Says whether an envelope may be for this room, by the time that it is handled."""
        joining = self.room.joining
        return bool(joining and joining.is_calling(key)) or self.room.is_addressed(key, room_id)

    def is_reached_by(self, way_in: WayIn) -> bool:
        """Says whether an invite or an advert leads to this room."""
        invite, joining = self.room.admission.invite, self.room.joining
        if isinstance(way_in, Invite):
            return invite is not None and invite.secret == way_in.secret
        return way_in.room == (joining.room_at(b"") if joining else self.id)

    def goodbye(self, *, returning: bool) -> fx.Send:
        return self.room.send(Goodbye(returning), *self.room.connections.since)

    def handle(self, event: ev.Event | Command, now: float) -> list[fx.Effect]:
        """Takes an event, and gives its effects. Raises `Illegal` for a command that is refused."""
        effects: list[fx.Effect] = []
        if isinstance(event, ev.Idle):
            effects = self._advance(now)
        elif isinstance(event, ev.Received):
            effects += receive(self.room, event, now)
        elif isinstance(event, Command):
            effects += obey(self.room, event, now)
        else:
            self._note(event, now)
        if self._reserved != (reserved := self.room.reserved):
            self._reserved = reserved
            effects.insert(0, fx.Reserve(reserved))
        return effects

    # Taking events

    def _note(self, event: ev.Event, now: float) -> None:
        room, match = self.room, self.room.match
        match event:
            case ev.Linked(key) | ev.Unlinked(key):
                room.disconnect(key)
                room.connections.relink(key, linked=isinstance(event, ev.Linked))
            case ev.WalletChanged(balance):
                room.balance = balance
                if match:
                    match.coins = balance.free
            case ev.Saved() | ev.SaveFailed():
                self._note_save(event, now)
            case ev.Audited() if match:
                match.handle(event, now)
            case ev.BotMoved(table) if match and table == match.log.table:
                match.handle(event, now)
            case ev.Recalled():
                following.recall(room, event, now)
            case _:
                self._note_network(event)

    def _note_network(self, event: ev.Event) -> None:
        room, joining = self.room, self.room.joining
        match event:
            case ev.ReachChanged(reach):
                room.network.reach = reach
            case ev.EndpointFailed(reason) if room.match is None and room.network.reach is None:
                room.end(reason)
            case ev.EndpointFailed(reason):
                room.notice = reason
            case ev.InviteOpened(invite):
                room.network.listening_for = invite
            case ev.InviteFailed(invite, reason) if invite == room.admission.invite:
                room.admission.invite, room.notice = None, reason
            case ev.VersionMismatch(key, reason) if joining and joining.is_calling(key):
                room.end(reason)
            case ev.VersionMismatch(key, reason) if room.lobby:
                room.notice = _mismatch_notice(room.lobby, room.key, key, reason) or room.notice
            case ev.ListenerFound(key) if joining:
                joining.listener = Address(key)
            case ev.Diagnosed() if joining and joining.given_up:
                room.end(joining.why_no_answer(event))
            case ev.Diagnosed() if joining:
                room.notice = STILL_TRYING.fill(reason=joining.why_no_answer(event))

    def _note_save(self, event: ev.Saved | ev.SaveFailed, now: float) -> None:
        saving, self._saving = self._saving, None
        if isinstance(event, ev.SaveFailed):
            self._save_error, self._retry_at = event.reason, now + RETRY_SAVING
        else:
            self._save_error, self._saved = None, saving or self._saved
        if self.room.match and (saving is None or self._save_error):
            self.room.match.handle(event, now)

    # Acting on the state, once the queue is empty

    def _advance(self, now: float) -> list[fx.Effect]:
        """Asks for whatever must come first or, with all on disk, sends what follows from it."""
        room, earlier = self.room, self.room.phase
        if self._retry_at is not None and now < self._retry_at:
            return self._close() if room.departure else self._publish(now)
        self._retry_at = None
        if request := self._prepare(now) or self._unsaved():
            return [request]
        in_match = room.match.handle(ev.Idle(), now) if room.match else []
        if any(isinstance(effect, fx.Request) for effect in in_match):
            return in_match
        if self._departed:
            return [*in_match, *self._close()]
        if room.match and room.match.phase is MatchPhase.REPLACED:
            room.depart(now, keep=True)
        if room.departure:
            self._departed = room.departure.advance(now)
        elif room.lobby:
            room.follow_match()
        effects = [*self._update_connections(), *self._send_to_members(), *in_match]
        if room.lobby and not room.leads:
            effects += following.send_stance_and_consent(room)
        effects += self._publish(now)
        if self._departed or room.phase is not earlier:
            effects.append(fx.WakeAt(now))
        return effects

    def _prepare(self, now: float) -> fx.Request | None:
        """Makes the changes that are due before a save, and gives any request of a join."""
        room = self.room
        if room.ended and room.phase in (RoomPhase.JOINING, RoomPhase.LOBBY):
            room.depart(now, keep=room.playing)
        elif room.phase is RoomPhase.JOINING:
            room.network.shared = True
            return following.next_join_request(room, now)
        elif room.departure is None:
            self._play_own_role(now)
        room.network.shared |= not room.is_alone
        return None

    def _play_own_role(self, now: float) -> None:
        """Follows a new leader if one is due, and then does the part of a leader or a guest."""
        room = self.room
        if room.lead_can_pass and (leader := room.succession.next_leader(room, now)):
            room.follow(leader)
        if room.leads:
            leading.advance(room, now)
        elif room.consents and not room.consent.nonce and room.leader_key in room.lobbies_exchanged:
            # Only a few nonces are kept, and until the leader is heard an old one may be in play.
            room.consent.nonce = room.present_lobby.evening.nonce(room.random_bytes())
        if room.match:
            room.match.note_reading(room.stance.reading)

    def _send_to_members(self) -> Iterator[fx.Send]:
        room = self.room
        if room.lobby and room.lead_can_pass:
            yield from room.succession.announce(room)
        if room.leads:
            yield from leading.send_lobby(room)
        if room.lobby and room.departure is None:
            yield from room.chat.catch_up(room.lobby)

    def _unsaved(self) -> fx.SaveRoom | None:
        """Gives the room, if what is kept of it has changed. A watcher keeps nothing."""
        room, shared = self.room, self.room.network.shared
        if room.lobby and not room.watching and (shared or room.latest_terms):
            waits = room.correspondence and room.departure is not None and room.departure.keep
            save = fx.SaveRoom(room.saved(), is_open=waits or (shared and not self._departed))
            self._saving = None if save == self._saved else save
        return self._saving

    def _update_connections(self) -> Iterator[fx.Send]:
        """Sends `Join` to whoever is wanted, and disconnects whoever is not shown at the table."""
        room, setup = self.room, self.room.setup
        watchers = [watcher.key for watcher in room.lobby.watchers] if room.lobby else []
        wanted = [*(address.key for address in room.dialled), *([] if room.watching else watchers)]
        for key in room.connections.since.keys() - {*wanted, *watchers, *room.match_players}:
            if not (room.lobby and room.lobby.is_member(key)):
                yield room.send(Refusal(RefusalReason.STRANGER), key)
                room.disconnect(key)
        for key in room.connections.to_greet(wanted) if room.network.reach else ():
            join = Join(setup.name, setup.emblem, room.network.address, room.watching, setup.stays)
            yield fx.Send(join, (key,), room.joining.room_at(key) if room.joining else None)

    def _close(self) -> list[fx.Effect]:
        room = self.room
        assert room.departure is not None
        returning = room.departure.returning or bool(self._save_error and room.playing)
        room.enter(RoomPhase.CLOSED)
        return [self.goodbye(returning=returning), fx.Publish(self.state)]

    def _publish(self, now: float) -> list[fx.Effect]:
        """Gives the room's state, its needs of the network, and the time of its next wake."""
        room, network = self.room, self.room.network
        may_admit = room.leads or not room.correspondence
        open_to_all = network.online and may_admit and room.admission.invite is not None
        needs = network.needs(
            room.dialled,
            room.connections.since,
            room.expected,
            invite_open=open_to_all,
            correspondence=room.correspondence,
        )
        invite = room.admission.invite if room.leads and network.reach else None
        return [
            fx.UseNetwork(needs if network.shared else None),
            fx.ListenForInvite(invite, network.relays, network.online),
            fx.Publish(self.state),
            fx.WakeAt(self._wake_at(now) if self._retry_at is None else self._retry_at),
        ]

    def _wake_at(self, now: float) -> float | None:
        room, times = self.room, [self.room.match.wake_at(now) if self.room.match else None]
        if room.departure:
            times.append(room.departure.wake_at)
        elif room.joining:
            times.append(room.joining.wake_at)
        else:
            times.append(room.absences.wake_at if room.leads else room.succession.wake_at)
        return min((time for time in times if time is not None), default=None)


def _mismatch_notice(lobby: Lobby, own_key: bytes, key: bytes, reason: Text) -> Text | None:
    if member := lobby.member(key):
        text = translate("table", "{name} cannot connect. {reason}").fill(name=member.name)
    elif lobby.led_by == own_key:
        text = translate("table", "Someone could not join. {reason}")
    else:
        return None
    return text.fill(reason=reason)
