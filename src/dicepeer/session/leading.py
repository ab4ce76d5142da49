"""Does what only a room's leader does: keeps the lobby, admits guests, and starts each game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dicepeer.protocol.crypto import SIZE
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import Text
from dicepeer.session import commands as do
from dicepeer.session import seating
from dicepeer.session.effects import Send
from dicepeer.session.room_data import RoomData
from dicepeer.session.saved import new_match
from dicepeer.session.state import RoomPhase
from dicepeer.wire.frames import LocalPlayers, Ready, Refusal, RefusalReason
from dicepeer.wire.invites import new_invite
from dicepeer.wire.lobby import Intent, Lobby, Member


def obey(room: RoomData, command: do.LeaderCommand, now: float) -> Iterator[Send]:
    """Carries out a command that only the leader may give. Raises `Illegal`."""
    lobby = room.present_lobby
    match command:
        case do.Arrange(change):
            arrange(room, change(lobby))
        case do.FillSeat(index, level) if 0 < index < len(lobby.seats):
            if isinstance(guest := lobby.seats[index], Member):
                yield from ban(room, guest.key, RefusalReason.REMOVED)
            lobby = room.present_lobby
            arrange(
                room, lobby.with_bot(index, level) if level else lobby.with_occupant(index, None)
            )
        case do.MakeInvite():
            _make_invite(room)
        case do.InviteFriend(key) if not lobby.is_seated(key):
            has_seat = room.admission.seats_for(replace(lobby, begun=None), key)
            arrange(room, lobby if has_seat else _with_open_seat(lobby))
            room.admission.invite_friend(key)
            if room.setup.relays.urls and not room.exposure.online:
                room.exposure.go_online(room.setup.relays.urls)
        case do.WithdrawInvitation(key, declined):
            room.admission.withdraw(key, declined=declined)
        case do.StartGame():
            _tend_lobby(room, now)
            if reason := why_cannot_start(room):
                raise Illegal(reason)
            _start(room, now)


def arrange(room: RoomData, lobby: Lobby) -> None:
    """Takes up a changed lobby, which also opens it again after a game."""
    room.lobby = replace(lobby, begun=None)
    if room.consent.intent is Intent.UNDECIDED:
        room.consent.intent = Intent.ANOTHER_GAME


def take_request(room: RoomData, key: bytes, request: Ready | LocalPlayers) -> None:
    lobby = room.present_lobby
    spent = [app.nonce for app in room.latest.apps] if room.latest else []
    match request:
        case Ready(intent, nonce, stake, coins) if len(nonce) == SIZE and nonce not in spent:
            given = partial(replace, intent=intent, nonce=nonce, stake=stake, coins=max(0, coins))
            room.lobby = lobby.changing_player(key, given)
        case LocalPlayers(names) if lobby.is_seated(key) and lobby.begun is None:
            held = len(room.admission.seat_holders(lobby))
            if len(names) <= lobby.most_local_players(key) - held:
                room.lobby = lobby.with_local_players(key, names)


def ban(room: RoomData, key: bytes, why: RefusalReason) -> Iterator[Send]:
    """Bars someone, as any player may a watcher. Whoever may know the code takes it with them.

    The leader tells them if it can, since it must have barred them before they call again.
    """
    lobby = room.present_lobby
    knew_the_code = key in room.admission.welcomed or lobby.is_seated(key)
    room.admission.ban(key)
    if room.leads and room.admission.invite and knew_the_code:
        _make_invite(room)
    if lobby.leader.key not in room.connections:
        yield room.send(Refusal(why), key)
    room.disconnect(key)
    room.lobby = room.admission.without_banned(lobby.without_guest(key))


def go_on(room: RoomData, now: float) -> None:
    """Starts a rematch once all have asked, or opens the lobby if something is in the way."""
    _tend_lobby(room, now)
    lobby = room.present_lobby
    all_ask = all(player.intent is Intent.PLAY for player in lobby.players)
    if room.phase is RoomPhase.RESULT and lobby.begun and all_ask and not _still_exchanging(room):
        if lobby.free or why_cannot_start(room):
            arrange(room, lobby)
        else:
            _start(room, now)


def send_lobby(room: RoomData) -> Iterator[Send]:
    for key in room.connections.since:
        if room.shown.get(key) != (shown := room.present_lobby.shown_to(key)):
            room.shown[key] = shown
            yield room.send(shown, key)


def why_cannot_start(room: RoomData) -> Text | None:
    return seating.why_cannot_start(room.present_lobby, _still_exchanging(room), room.shortfall)


def _still_exchanging(room: RoomData) -> list[bytes]:
    """Lists the guests whose record of the last game, or ours, a new game would leave short."""
    exchanging = room.match.sync.exchanging_reveals if room.match else []
    return [key for key in exchanging if room.present_lobby.is_seated(key)]


def _with_open_seat(lobby: Lobby) -> Lobby:
    """Adds a seat or, at a full table, frees a bot's. Raises `Illegal` if it can do neither."""
    return seating.without_spare_bot(lobby) or lobby.with_extra_seat(None)


def _make_invite(room: RoomData) -> None:
    if not room.exposure.online:
        room.exposure.go_online(room.setup.relays.urls)
    room.admission.invite, room.notice = new_invite(room.exposure.relays, room.draw()), None


def _tend_lobby(room: RoomData, now: float) -> None:
    """Brings the lobby up to date with who is connected, and with the leader's own part."""
    lobby = room.absences.apply(room.present_lobby, room.connections, now, playing=room.playing)
    coins = 0 if room.playing else room.balance.free
    me = replace(
        lobby.leader, address=room.exposure.address, intent=room.consent.intent, coins=coins
    )
    room.lobby = lobby if me == lobby.leader else lobby.with_occupant(0, me)


def _start(room: RoomData, now: float) -> None:
    lobby = room.present_lobby
    room.lobby = lobby = lobby.with_occupant(
        0, replace(lobby.leader, nonce=room.draw())
    ).beginning()
    assert lobby.begun is not None
    room.admission.declined = []
    room.begin(new_match(room.secret, lobby.begun, live=True), lobby, now)
    room.enter(RoomPhase.PLAYING)
