"""Does what only a guest does: calls the leader, takes its lobby, consents, and sits down."""

from collections.abc import Iterator
from dataclasses import replace

from dicepeer import games
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.rules.text import translate
from dicepeer.session.effects import Diagnose, FindListener, Request, Send
from dicepeer.session.events import Recalled
from dicepeer.session.lobby_checks import UNSOUND, check_lobby, check_terms
from dicepeer.session.room_data import RoomData
from dicepeer.session.saved import new_match
from dicepeer.session.state import ALREADY_THERE
from dicepeer.wire.frames import Ready, RefusalReason, RemoveWatcher
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Intent


def next_join_request(room: RoomData, now: float) -> Request | None:
    """Asks for what a join needs next: a key to call or, after a while, what is wrong."""
    joining = room.joining
    assert joining is not None
    if room.network.reach:
        joining.note_endpoint_open(now)
    joining.relay_answered |= room.network.relay_answers
    if joining.invite and joining.needs_listener(now):
        return FindListener(joining.invite)
    if now >= joining.check_at:
        joining.check(now)
        return Diagnose()
    return None


def recall(room: RoomData, recalled: Recalled, now: float) -> None:
    """Takes up whatever this profile had in the room that has just welcomed it."""
    if recalled.already_open:
        room.id = b""  # the table that is already open keeps the room
        room.connections.since.clear()
        room.end(ALREADY_THERE)
    elif (stored := recalled.stored) and not room.watching:
        room.restore(stored, now)
        filing = stored.match and stored.match.filing
        over = stored.match is None or (filing and filing.ended)
        room.consent.intent = Intent.PLAY if over else Intent.UNDECIDED


def take_lobby(room: RoomData, leader: bytes, lobby: Lobby, now: float) -> Iterator[Send]:
    """Takes the leader's lobby, and begins any new game in it. An unsound one ends the room."""
    if room.ended:
        return
    try:
        playing_it = lobby.begun is not None and lobby.begun == room.latest_terms
        check_lobby(lobby, leader, playing_it=playing_it)
        if lobby.member(room.key) is None:
            raise Illegal(RefusalReason.FULL.words if room.match else UNSOUND)
        if lobby.is_member(room.key) and not room.stance.sits_out:
            room.watching = False
        if lobby.begun and not playing_it:
            _sit_down_if_free(room, lobby, lobby.begun, now)
    except Problem as problem:
        room.end(problem.reason)
        return
    room.admission.take_custody(lobby)
    shown = replace(lobby, custody=None).sanitized()
    room.lobby = room.lobbies_exchanged[leader] = shown.without_watchers(room.admission.banned)
    room.joining = room.consent.sent = room.stance_sent = None
    for member in shown.members:
        if member.key != room.key and member.key not in room.connections:
            room.addresses[member.key] = member.address
    for key in room.admission.banned & {watcher.key for watcher in lobby.watchers}:
        yield room.send(RemoveWatcher(key), leader)  # the leader was away when it was removed
    room.follow_match()


def take_refusal(room: RoomData, key: bytes, reason: RefusalReason, now: float) -> None:
    """Leaves if the leader says so, or any player does to a watcher, but never in mid-game."""
    room.disconnect(key)
    by_a_player = room.watching and room.present_lobby.is_member(key)
    dismissed = by_a_player and reason is RefusalReason.DISMISSED
    by_the_leader = key == room.leader_key and reason is not RefusalReason.STRANGER
    if (dismissed or by_the_leader) and not (room.playing and room.plays_in_match):
        room.ended = reason.words
        room.depart(now, keep=False)


def send_stance_and_consent(room: RoomData) -> Iterator[Send]:
    """Sends this guest's stance and consent whenever the leader's lobby shows anything else."""
    lobby, consent, stance = room.present_lobby, room.consent, room.own_stance
    if lobby.led_by not in room.lobbies_exchanged or (me := lobby.member(room.key)) is None:
        return
    wants_a_say = not (room.watching and stance.sits_out)
    if wants_a_say and stance not in (me.stance, room.stance_sent):
        room.stance_sent = stance
        yield room.send(stance, lobby.led_by)
    ready = Ready(consent.intent, consent.nonce, lobby.stake, room.balance.free)
    shown = Ready(me.intent, me.nonce, me.stake, me.coins)
    if room.consents and consent.nonce and ready not in (shown, consent.sent):
        consent.sent = ready
        yield room.send(ready, lobby.led_by)


def _sit_down_if_free(room: RoomData, lobby: Lobby, terms: Terms, now: float) -> None:
    """Begins the leader's game, unless a split in the group has put this app into another."""
    if room.playing and room.plays_in_match and room.stays:
        return
    try:
        _sit_down(room, lobby, terms, now)
    except Illegal as illegal:
        if not room.stays:
            raise
        room.notice = illegal.reason


def _sit_down(room: RoomData, lobby: Lobby, terms: Terms, now: float) -> None:
    """Begins the leader's game. Raises `Illegal` if this app did not agree to it."""
    check_terms(terms, lobby)
    app, live = terms.app_of(room.key), True
    if (app is None) != room.watching and not (app is None and room.stays):
        raise Illegal(UNSOUND)
    if app is not None:
        live = room.consent.check(terms, app)  # if an earlier run gave it, it may have played
        stake = 0 if games.about(terms.game).house else terms.apps[app].seats[0].stake
        if stake > room.balance.free:
            raise Illegal(translate("table", "The game began for more coins than you have."))
    room.begin(new_match(room.secret, terms, live=live), lobby, now)
