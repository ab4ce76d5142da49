"""Does what only a room's leader does: keeps the lobby, admits guests, and starts each game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from dicepeer.protocol.crypto import SIZE
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import Text, translate
from dicepeer.session import bench, readiness
from dicepeer.session import commands as do
from dicepeer.session.effects import Send
from dicepeer.session.room_data import RoomData
from dicepeer.session.saved import new_match
from dicepeer.session.state import RoomPhase
from dicepeer.wire.evening import Entrant, Style, Tournament
from dicepeer.wire.frames import LocalPlayers, Ready, Refusal, RefusalReason
from dicepeer.wire.invites import new_invite
from dicepeer.wire.lobby import Custody, Lobby, LobbyKind
from dicepeer.wire.members import Intent, Member, Stance

_NOT_FOR_PAIRS = translate("table", "{game} cannot be played in pairs.")
_TOO_FEW = translate("table", "A tournament needs three who want to play.")
_BOTS_NEED_LEADER = translate("table", "Bots play at your computer, so take a seat first.")


def obey(room: RoomData, command: do.LeaderCommand, now: float) -> Iterator[Send]:
    """Carries out a command that only the leader may give. Raises `Illegal`."""
    lobby = room.present_lobby
    match command:
        case do.Arrange(change):
            arrange(room, change(_reopened(lobby)))
        case do.ChangeEvening(change):
            room.lobby = replace(lobby, evening=change(lobby.evening))
        case do.FillSeat(index, level) if 0 <= index < len(lobby.seats):
            if level and not lobby.is_seated(room.key):
                raise Illegal(_BOTS_NEED_LEADER)
            if not isinstance(lobby.seats[index], Member):
                filled = lobby.with_bot(index, level) if level else lobby.with_occupant(index, None)
                arrange(room, filled)
        case do.RemoveMember(key, ban) if key != room.key and lobby.is_member(key):
            yield from remove(room, key, RefusalReason.REMOVED, ban=ban)
            arrange(room, room.present_lobby)
        case do.MakeInvite():
            _make_invite(room)
        case do.InviteFriend(key) if not lobby.is_member(key):
            _invite_friend(room, key)
        case do.WithdrawInvitation(key, declined):
            room.admission.withdraw(key, declined=declined)
        case do.StartGame():
            _refresh_lobby(room, now)
            if reason := why_cannot_start(room):
                raise Illegal(reason)
            _start(room, now)
        case do.StartTournament(style):
            _refresh_lobby(room, now)
            _draw_tournament(room, style)


def arrange(room: RoomData, lobby: Lobby) -> None:
    """Takes up a changed lobby, which also opens it again after a game."""
    room.lobby = _reopened(lobby)
    room.consent.decide_if_undecided(Intent.ANOTHER_GAME)


def take_request(
    room: RoomData, key: bytes, request: Ready | LocalPlayers | Stance, *, nearby: bool
) -> None:
    """Enters a guest's consent, local players or stance in the lobby, if it is acceptable."""
    lobby = room.present_lobby
    spent = [app.nonce for app in room.latest_terms.apps] if room.latest_terms else []
    match request:
        case Ready(intent, nonce, stake, coins) if len(nonce) == SIZE and nonce not in spent:
            given = partial(replace, intent=intent, nonce=nonce, stake=stake, coins=max(0, coins))
            room.lobby = lobby.changing_member(key, given)
        case LocalPlayers(names) if lobby.is_seated(key) and lobby.begun is None:
            held = room.admission.seats_held(lobby)
            if len(names) <= lobby.most_local_players(key) - held:
                room.lobby = lobby.with_local_players(key, names)
        case Stance():
            if lobby.is_watching(key) and not request.sits_out:
                lobby = room.admission.with_watcher_benched(lobby, key, nearby=nearby)
            room.lobby = lobby.changing_member(key, partial(replace, stance=request.sanitized()))


def remove(room: RoomData, key: bytes, why: RefusalReason, *, ban: bool) -> Iterator[Send]:
    """Sends someone away. Any player may do so to a watcher. A ban also replaces the invite.

    Only the leader tells them, if it is connected: it must have banned them before they call again.
    """
    lobby = room.present_lobby
    knew_the_code = key in room.admission.welcomed or lobby.is_member(key)
    room.admission.welcomed.discard(key)
    if ban:
        room.admission.ban(key)
    if ban and room.leads and room.admission.invite and knew_the_code:
        _make_invite(room)
    if lobby.led_by not in room.connections:
        yield room.send(Refusal(why), key)
    room.disconnect(key)
    room.lobby = lobby.without_guest(key).without_watchers(room.admission.banned)


def advance(room: RoomData, now: float) -> None:
    """Opens the lobby again, or starts the next game, once the players have asked for that."""
    _refresh_lobby(room, now)
    if room.present_lobby.begun and not _exchanging_reveals(room):
        _move_on_from_game(room, now)
    lobby = room.present_lobby
    seats_to_fill = room.admission.seat_holders(lobby) or (lobby.free and not lobby.is_for_a_group)
    wanted = lobby.starts_when_ready and lobby.begun is None and not lobby.leader.stance.reading
    if wanted and not (room.playing or seats_to_fill or why_cannot_start(room)):
        _start(room, now)


def send_lobby(room: RoomData) -> Iterator[Send]:
    """Sends the lobby to each follower who does not have it as it now stands."""
    custody = Custody(room.admission.invite, tuple(sorted(room.admission.banned)))
    for key in room.connections.since:
        if room.succession.follows_another(key, room.key):
            continue
        shown = room.present_lobby.shown_to(key, custody)
        if room.lobbies_exchanged.get(key) != shown:
            room.lobbies_exchanged[key] = shown
            yield room.send(shown, key)


def why_cannot_start(room: RoomData) -> Text | None:
    return readiness.why_cannot_start(room.present_lobby, _exchanging_reveals(room), room.shortfall)


def _reopened(lobby: Lobby) -> Lobby:
    return bench.rotated(replace(lobby, begun=None)) if lobby.begun else lobby


def _move_on_from_game(room: RoomData, now: float) -> None:
    """Reopens the lobby or starts a rematch, once the players of the latest game ask for that.

    A leader who only watches reopens it in mid-game too, if the players have given the game up.
    """
    lobby = room.present_lobby
    staying = [player for player in lobby.players if not player.stance.sits_out]
    present = [player for player in lobby.players if player.key not in room.connections.gone]
    here = [player for player in present if player.connected]
    moved_on = all(player.intent is not Intent.UNDECIDED for player in here)
    if room.playing:
        if not room.plays_in_match and moved_on and (here or not present):
            arrange(room, lobby)
    elif room.phase is not RoomPhase.RESULT:
        return
    elif room.consent.intent is Intent.ANOTHER_GAME:
        arrange(room, lobby)
    elif staying and all(player.intent is Intent.PLAY for player in staying):
        if bench.waiting(lobby) or staying != lobby.players:
            arrange(room, replace(lobby, starts_when_ready=True))
            _refresh_lobby(room, now)
        elif lobby.free or why_cannot_start(room):
            arrange(room, lobby)
        else:
            _start(room, now)


def _exchanging_reveals(room: RoomData) -> list[bytes]:
    """Lists the guests whose record of the last game, or ours, a new game would leave short."""
    exchanging = room.match.sync.exchanging_reveals if room.match and room.plays_in_match else []
    return [key for key in exchanging if room.present_lobby.is_member(key)]


def _invite_friend(room: RoomData, key: bytes) -> None:
    """Holds a seat for a friend. At a full table that has no bench, it raises `Illegal`."""
    lobby = _reopened(room.present_lobby)
    if not room.admission.seats_for(lobby, key):
        if roomier := bench.without_spare_bot(lobby):
            lobby = roomier
        elif lobby.addable_seats or lobby.kind is not LobbyKind.OPEN:
            lobby = lobby.with_extra_seat(None)
    if not room.playing:
        arrange(room, lobby)
    room.admission.invite_friend(key)
    if room.setup.relays.urls and not room.network.online:
        room.network.go_online(room.setup.relays.urls)


def _make_invite(room: RoomData) -> None:
    if not room.network.online:
        room.network.go_online(room.setup.relays.urls)
    room.admission.invite, room.notice = new_invite(room.network.relays, room.random_bytes()), None


def _draw_tournament(room: RoomData, style: Style) -> None:
    """Draws the entrants in a random order. Raises `Illegal`."""
    lobby = room.present_lobby
    about, evening = lobby.about, lobby.evening
    if 2 not in about.seats:
        raise Illegal(_NOT_FOR_PAIRS.fill(game=about.name))
    entrants = [Entrant(each.key, each.name, each.emblem) for each in lobby.entrants]
    if len(entrants) < 3:
        raise Illegal(_TOO_FEW)
    Random(room.random_bytes()).shuffle(entrants)
    tournament = Tournament(style, evening.number, tuple(entrants))
    number = evening.number + tournament.length
    evening = replace(evening, number=number, tournament=tournament, over=False)
    arrange(room, replace(lobby, evening=evening, starts_when_ready=False))


def _refresh_lobby(room: RoomData, now: float) -> None:
    """Brings the lobby up to date with who is connected, and with the leader's own part."""
    lobby = room.absences.apply(room.present_lobby, room.connections, now, playing=room.playing)
    me = replace(
        lobby.leader,
        address=room.network.address,
        intent=room.consent.intent,
        coins=0 if room.playing else room.balance.free,
        stays=room.setup.stays,
        stance=room.own_stance,
    )
    if me != lobby.leader:
        lobby = lobby.changing_member(room.key, lambda _: me)
    room.lobby = bench.reseated(lobby, held=room.admission.seats_held(lobby))


def _start(room: RoomData, now: float) -> None:
    lobby = room.present_lobby
    nonce = lobby.evening.nonce(room.random_bytes())
    room.lobby = lobby = lobby.changing_member(room.key, partial(replace, nonce=nonce)).beginning()
    assert lobby.begun is not None
    room.admission.declined = []
    if lobby.correspondence:
        room.admission.invite = None  # or its listener would be kept online for weeks
    room.begin(new_match(room.secret, lobby.begun, live=True), lobby, now)
    room.enter(RoomPhase.PLAYING)
