"""A lobby, as its screen draws it."""

from dicepeer import games
from dicepeer.app.friends import Friends
from dicepeer.bots.levels import Level
from dicepeer.career.stakes import kind_of_table
from dicepeer.records.narration import fingerprint
from dicepeer.rules.about import Option, Setting
from dicepeer.rules.text import Text, translate
from dicepeer.session.room import Room
from dicepeer.table.host import Host
from dicepeer.wire.lobby import Bot, Companion, Lobby, Person, Sitter

TIME_LIMITS = (0, 30, 60, 180)
_LEVELS = {
    Level.RANDOM: translate("gui", "Random"),
    Level.EASY: translate("gui", "Easy"),
    Level.NORMAL: translate("gui", "Normal"),
    Level.EXPERT: translate("gui", "Expert"),
}


def time_limit_words(seconds: int) -> Text:
    if not seconds:
        return translate("gui", "None")
    if seconds % 60:
        return translate("gui", "{seconds} s").fill(seconds=seconds)
    return translate("gui", "{minutes} min").fill(minutes=seconds // 60)


def lobby_facts(room: Room, lobby: Lobby, friends: Friends) -> object:
    about, wins = games.about(lobby.game), friends.wins([person.key for person in lobby.people])
    limits = sorted({*TIME_LIMITS, lobby.time_limit})

    def seat(index: int, sitter: Sitter) -> object:
        facts: dict[str, object] = {"seat": index, "open": not sitter, "name": "", "emblem": ""}
        facts |= {"name": sitter.name, "emblem": sitter.emblem} if sitter else {}
        if isinstance(sitter, Person):
            key = sitter.key
            facts |= {"key": key.hex(), "print": fingerprint(key), "you": key == room.key}
            facts |= {"wish": sitter.wish, "wins": wins.get(key, 0), "short": sitter in lobby.short}
            facts |= {"standing": friends.standing(key, sitter.name)}
        if isinstance(sitter, Companion):
            owner = lobby.person(sitter.app)
            facts |= {"sharing": owner.name if owner else "?", "ours": sitter.app == room.key}
        return facts | {"bot": isinstance(sitter, Bot), "level": getattr(sitter, "level", "")}

    return {
        "game": about.id,
        "gameName": about.name,
        "pitch": about.pitch,
        "gathering": lobby.gathering,
        "free": lobby.free,
        "seats": [seat(index, sitter) for index, sitter in enumerate(lobby.seats)],
        "watchers": [seat(-1, watcher) for watcher in room.watchers],
        "seated": lobby.is_seated(room.key),
        "chatting": [key.hex() for key in lobby.chatting],
        "mayChat": room.key in lobby.chatting,
        "notice": room.notice,
        "canAdd": len(lobby.seats) < about.seats[-1],
        "company": [companion.name for companion in lobby.company(room.key)],
        "canRemove": len(lobby.seats) > about.seats[0],
        "levels": [{"value": level, "label": _LEVELS[level]} for level in Level],
        "options": [_option(about.option(key), value) for key, value in lobby.options],
        "timeLimit": lobby.time_limit,
        "timeLimits": [{"value": limit, "label": time_limit_words(limit)} for limit in limits],
        "hints": lobby.hints_allowed,
        "unlisted": lobby.private,
        "house": about.house,
        "playChips": lobby.play_chips,
        "stake": lobby.stake,
        "stakes": kind_of_table(lobby),
        "shortfall": room.shortfall,
    } | (_hosts_own(room) if isinstance(room, Host) else {})


def _hosts_own(host: Host) -> dict[str, object]:
    return {
        "obstacle": host.obstacle,
        "code": host.invite.code if host.invite else "",
        "inviting": host.inviting,
        "online": bool(host.club.relays.urls) and host.relay_answered,
        "relayAnswered": host.relay_answered,
        "invited": [key.hex() for key in host.invited],
    }


def _option(option: Option, value: Setting) -> object:
    settings = dict.fromkeys([*(choice for choice, _ in option.choices), value])
    return {
        "key": option.key,
        "label": option.label,
        "value": str(value),
        "choices": [{"value": str(setting), "label": option.show(setting)} for setting in settings],
    }
