"""Describes a room's lobby as its screens draw it."""

from dataclasses import dataclass, replace

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.friends import Friends, Standing
from dicepeer.bots.levels import Level
from dicepeer.career.stakes import kind_of_table
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.rules.about import Option, Setting
from dicepeer.rules.text import Text, translate
from dicepeer.session.bench import seats_on_offer, waiting
from dicepeer.session.friendship import Relation
from dicepeer.session.state import RoomState
from dicepeer.wire.lobby import Lobby, LobbyKind
from dicepeer.wire.members import Bot, Intent, LocalPlayer, Member, Occupant
from dicepeer.wire.reach import RelayState

TIME_LIMITS = (0, 30, 60, 180)
NO_HURRY = "correspondence"
_MOST_FRIENDS, _MOST_TO_MUTE = 60, 12
LEVEL_NAMES = {
    Level.RANDOM: translate("gui", "Random"),
    Level.EASY: translate("gui", "Easy"),
    Level.NORMAL: translate("gui", "Normal"),
    Level.EXPERT: translate("gui", "Expert"),
}


@dataclass(frozen=True, slots=True)
class Invitee:
    """A friend who is not at the table."""

    key: str
    name: str
    emblem: str
    online: bool
    invited: bool
    declined: bool


@dataclass(frozen=True, slots=True)
class LobbySeat:
    """A seat or, with no number, a watcher or somebody on the bench."""

    seat: int | None
    open: bool = False
    name: str = ""
    emblem: str = ""

    # An open seat
    held_for: Invitee | None = None

    # A member
    key: str = ""
    fingerprint: str = ""
    you: bool = False
    connected: bool = True
    chats: bool = False
    intent: Intent = Intent.UNDECIDED
    leads: bool = False
    sits_out: bool = False
    reading: bool = False
    cannot_cover_stake: bool = False
    standing: Standing | None = None

    # Someone at a member's computer
    owner: str = ""
    ours: bool = False

    # A bot
    bot: bool = False
    level: Text | str = ""
    next_level: Level | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: Text | str


@dataclass(frozen=True, slots=True)
class HouseRule:
    key: str
    label: Text
    value: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class LobbyState:
    joined: bool = False
    reopened: bool = False
    """No game has begun since the host last opened the lobby."""

    game: str = ""
    game_name: Text | None = None
    pitch: Text | None = None
    house: bool = False
    options: tuple[HouseRule, ...] = ()
    time_limit: str = ""
    time_limits: tuple[Choice, ...] = ()
    hints: bool = False
    play_chips: bool = False
    stake: int = 0
    stakes: Text | None = None
    shortfall: Text | None = None
    why_cannot_start: Text | None = None

    host_name: str = ""
    seats: tuple[LobbySeat, ...] = ()
    players: tuple[LobbySeat, ...] = ()
    bench: tuple[LobbySeat, ...] = ()
    watchers: tuple[LobbySeat, ...] = ()
    seated: bool = False
    sits_out: bool = False
    may_sit_out: bool = False
    pairing: bool = False
    room_to_grow: int = 0
    """The seats that an open table would add for newcomers."""
    may_start: bool = False
    """Nothing stands in the way that waiting will not mend."""
    starts_when_ready: bool = False
    others_chatting: tuple[LobbySeat, ...] = ()
    intent: Intent = Intent.UNDECIDED
    may_chat: bool = False
    free: int = 0
    people: int = 0
    can_add_seat: bool = False
    can_remove_seat: bool = False
    can_share: bool = False

    unlisted: bool = False
    code: str = ""
    making_invite: bool = False
    relay_silent: bool = False
    relay_used: bool = False
    friends: tuple[Invitee, ...] = ()
    declined: tuple[str, ...] = ()


def time_limit_words(seconds: int) -> Text:
    if not seconds:
        return translate("gui", "None")
    if seconds % 60:
        return translate("gui", "{seconds} s").fill(seconds=seconds)
    return translate("gui", "{minutes} min").fill(minutes=seconds // 60)


def describe_lobby(room: RoomState, app: App) -> LobbyState:
    if (lobby := room.lobby) is None:
        return LobbyState()
    friends, invitees = app.friends, _invitees(room, lobby, app) if room.is_leader else {}
    about = games.about(lobby.game)
    seats = [_seat(room, lobby, friends, n, each) for n, each in enumerate(lobby.seats)]
    holders = (invitees.get(key) for key in room.seat_holders)
    seats = [replace(seat, held_for=next(holders, None)) if seat.open else seat for seat in seats]
    watchers = [_seat(room, lobby, friends, None, each) for each in room.watchers]
    bench = [_seat(room, lobby, friends, None, each) for each in lobby.bench]
    chatting = [each for each in (*seats, *bench, *watchers) if each.chats and not each.you]
    expected = len(seats) - lobby.free + len(room.seat_holders)
    can_add_seat = room.is_leader and len(seats) < about.seats[-1]
    spare_seat = lobby.free > 0 or (room.is_leader and any(seat.bot for seat in seats))
    return LobbyState(
        joined=True,
        reopened=lobby.begun is None,
        game=about.id,
        game_name=about.name,
        pitch=about.pitch,
        house=about.house,
        options=tuple(_house_rule(about.option(key), value) for key, value in lobby.options),
        time_limit=NO_HURRY if room.correspondence else str(lobby.time_limit),
        time_limits=_time_limits(room, lobby),
        hints=lobby.hints_allowed,
        play_chips=lobby.play_chips,
        stake=lobby.stake,
        stakes=kind_of_table(lobby),
        shortfall=room.shortfall,
        why_cannot_start=room.why_cannot_start,
        host_name=lobby.leader.name,
        seats=tuple(seats),
        players=tuple(seat for seat in seats if seat.key),
        bench=tuple(bench),
        watchers=tuple(watchers),
        seated=lobby.is_seated(room.key),
        sits_out=room.stance.sits_out,
        may_sit_out=room.stays and lobby.leader.stays and (room.watching or len(lobby.members) > 1),
        pairing=lobby.kind is LobbyKind.PAIRING,
        room_to_grow=seats_on_offer(lobby) - lobby.free,
        may_start=expected >= about.seats[0] and not lobby.cannot_cover_stake,
        starts_when_ready=lobby.starts_when_ready,
        others_chatting=tuple(chatting[:_MOST_TO_MUTE]),
        intent=room.intent,
        may_chat=room.key in lobby.chatting,
        free=lobby.free,
        people=sum(not (seat.open or seat.bot) for seat in seats) + len(waiting(lobby)),
        can_add_seat=can_add_seat,
        can_remove_seat=len(seats) > about.seats[0],
        can_share=can_add_seat or (spare_seat and lobby.is_seated(room.key)),
        unlisted=lobby.private,
        code=room.invite.invite.code if room.invite else "",
        making_invite=room.making_invite,
        relay_silent=room.relay is RelayState.SILENT,
        relay_used=room.relay is not RelayState.UNUSED,
        friends=tuple(invitees.values())[:_MOST_FRIENDS],
        declined=tuple(each.name for each in invitees.values() if each.declined),
    )


def _seat(
    room: RoomState, lobby: Lobby, friends: Friends, number: int | None, occupant: Occupant
) -> LobbySeat:
    if occupant is None:
        return LobbySeat(number, open=True)
    seat = LobbySeat(number, name=occupant.name, emblem=occupant.emblem)
    match occupant:
        case Member(connected=connected, intent=intent):
            key = occupant.key
            return replace(
                seat,
                key=key.hex(),
                fingerprint=fingerprint(key),
                you=key == room.key,
                connected=connected and key not in room.missing,
                chats=key in lobby.chatting,
                intent=intent,
                leads=key == lobby.led_by,
                sits_out=occupant.stance.sits_out,
                reading=occupant.stance.reading,
                cannot_cover_stake=occupant in lobby.cannot_cover_stake,
                standing=friends.standing(key, occupant.name),
            )
        case LocalPlayer(app=app):
            return replace(seat, owner=room.name_of(app) or "?", ours=app == room.key)
        case Bot(level=level) if level in LEVEL_NAMES:
            levels = [*Level]
            following = levels[(levels.index(Level(level)) + 1) % len(levels)]
            return replace(seat, bot=True, level=LEVEL_NAMES[Level(level)], next_level=following)
    return replace(seat, bot=True)


def _time_limits(room: RoomState, lobby: Lobby) -> tuple[Choice, ...]:
    seconds = sorted({*TIME_LIMITS, lobby.time_limit})
    limits = tuple(Choice(str(limit), time_limit_words(limit)) for limit in seconds)
    may_wait = room.shared and not lobby.bench and lobby.kind is not LobbyKind.PAIRING
    return (*limits, Choice(NO_HURRY, translate("gui", "No hurry"))) if may_wait else limits


def _house_rule(option: Option, value: Setting) -> HouseRule:
    settings = dict.fromkeys([*(choice for choice, _ in option.choices), value])
    choices = tuple(Choice(str(setting), option.show(setting)) for setting in settings)
    return HouseRule(option.key, option.label, str(value), choices)


def _invitees(room: RoomState, lobby: Lobby, app: App) -> dict[bytes, Invitee]:
    """Lists the friends who could be invited: those who are online, and then by when last seen."""
    online = app.presence.online
    absent = [each for each in app.friends.having(Relation.FRIEND) if not lobby.member(each.key)]
    absent.sort(key=lambda each: (each.key not in online, -(each.last_seen or 0)))
    return {
        (key := each.key): Invitee(
            key.hex(),
            each.name,
            each.emblem,
            key in online,
            key in room.invited,
            key in room.declined,
        )
        for each in absent
    }
