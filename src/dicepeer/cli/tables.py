"""`dicepeer host`, `join`, `resume` and `peers`: the commands that use the network."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.bot_pool import BotPool
from dicepeer.app.error_log import ErrorLog
from dicepeer.app.friends import Friends
from dicepeer.app.resuming import refuse_own_invite
from dicepeer.app.signals import until
from dicepeer.app.table import Table
from dicepeer.bots.levels import Level
from dicepeer.cli import complain
from dicepeer.cli.arguments import count_seats, read_bots, read_level, read_options
from dicepeer.cli.evening import EveningTerminal
from dicepeer.cli.friends import find_friend
from dicepeer.cli.friends_table import friends_table
from dicepeer.cli.news import News
from dicepeer.cli.open_tables import find_table, open_tables, play_all
from dicepeer.cli.output import print_json, print_table
from dicepeer.cli.profile import open_profile
from dicepeer.cli.terminal import Terminal
from dicepeer.net.real import RealNetwork
from dicepeer.protocol.plaintext import NAME_LENGTH, fingerprint, plain
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.commands import InviteFriend, MakeInvite
from dicepeer.session.friendship import Contact
from dicepeer.session.joining import WayIn
from dicepeer.store.profile import Profile, profile_folder
from dicepeer.wire.advert import Advert
from dicepeer.wire.friend_codes import find_friend_code
from dicepeer.wire.invites import find_invite
from dicepeer.wire.lobby import Hints, Lobby, LobbyKind
from dicepeer.wire.relays import read_relays

LOOKING = 10.0
ROLL_CALL = 2.5
"""Seconds for everyone on the LAN to answer."""
STRAGGLERS = 0.6
"""Seconds for a second table to answer, once one has."""
_EMPTY_SEATS = translate(
    "cli", "Nobody could fill all {seats} seats. Add another --friend, or --bots, or --invite."
)


def host(wanted: Namespace) -> int:
    about, bots, auto = games.about(wanted.game), read_bots(wanted.bots), _auto_level(wanted)
    options = read_options(about, wanted.option)
    friends = _named_friends(wanted, wanted.friend)
    open_seats = count_seats(about, wanted.seats, 1 + len(bots) + len(friends)) - 1 - len(bots)
    if friends and open_seats > len(friends) and not (wanted.invite or wanted.private):
        raise Problem(_EMPTY_SEATS.fill(seats=open_seats + 1 + len(bots)))

    if wanted.correspondence and (wanted.stay or wanted.time_limit):
        raise Problem(
            translate("cli", "--correspondence goes with neither --stay nor --time-limit.")
        )

    def as_asked(lobby: Lobby) -> Lobby:
        if wanted.correspondence:
            lobby = replace(
                lobby, kind=LobbyKind.CORRESPONDENCE, starts_when_ready=bool(open_seats)
            )
        lobby = replace(
            lobby, time_limit=wanted.time_limit, private=wanted.private or bool(friends)
        )
        return replace(
            lobby, play_chips=wanted.free, hints=Hints.ON if wanted.hints else lobby.hints
        )

    async def run() -> int:
        async with _running_app(wanted) as app:
            others = [*[None] * open_seats, *bots]
            table = app.tables.host(
                about.id, others, options, auto, stays=wanted.stay, arranged=as_asked
            )
            if wanted.invite or wanted.private:
                table.submit(MakeInvite())
            for friend in friends:
                table.submit(InviteFriend(friend.key))
            app.presence.seek([friend.key for friend in friends])
            return await _play(app, table, wanted)

    return asyncio.run(run())


def join(wanted: Namespace) -> int:
    auto = _auto_level(wanted)
    if [wanted.lan, bool(wanted.words), wanted.friend is not None].count(True) != 1:
        raise Problem(translate("cli", "Give either a code or a link, or --lan, or --friend."))
    if find_friend_code(words := " ".join(wanted.words)):
        raise Problem(translate("cli", "That is a friend code. `dicepeer friends add` takes it."))
    invite = find_invite(words) if wanted.words else None
    friends = _named_friends(wanted, [] if wanted.friend is None else [wanted.friend])
    if invite:  # this comes first, since its table may well be holding the profile
        with open_profile(wanted) as profile:
            refuse_own_invite(profile, invite)

    async def run() -> int:
        async with _running_app(wanted) as app:
            way_in: WayIn | None = invite
            if friends:
                way_in = await friends_table(app, friends[0], watching=wanted.watch)
            elif wanted.lan:
                way_in = await _pick_table(app, wanted)
            if way_in:
                table = app.tables.join(way_in, auto, watching=wanted.watch, stays=wanted.stay)
                return await _play(app, table, wanted)
            return 1

    return asyncio.run(run())


def resume(wanted: Namespace) -> int:
    auto = _auto_level(wanted)
    if wanted.all and (wanted.table is not None or wanted.record or wanted.stay):
        raise Problem(translate("cli", "--all goes with none of --table, --record and --stay."))

    async def run() -> int:
        async with _running_app(wanted) as app:
            if wanted.all:
                return await play_all(app, auto, as_json=wanted.json)
            if (found := _to_resume(app.profile, wanted.table)) is None:
                complain("There is no unfinished table to resume.")
                return 1
            return await _play(app, app.tables.resume(*found, auto, stays=wanted.stay), wanted)

    return asyncio.run(run())


def peers(wanted: Namespace) -> int:
    async def run() -> list[Advert]:
        with open_profile(wanted) as profile:
            app = App(profile, RealNetwork(), BotPool(apart=False))
            app.lan.advertise(None, profile.settings.interface)
            app.lan.start_discovery()
            await asyncio.sleep(ROLL_CALL)
            await app.close()
            return app.lan.peers

    found = asyncio.run(run())
    if found or wanted.json:
        _print_peers(found, wanted.json)
    else:
        print("Nobody was found on the LAN.")
    return 0 if found else 1


def _to_resume(profile: Profile, words: str | None) -> tuple[bytes, bytes | None] | None:
    """Gives the room and the match that are named, or else the latest that can go on."""
    tables = open_tables(profile)
    for table in tables if words is None else [find_table(tables, words)]:
        return table.room, table.match
    unproven = (entry for entry in profile.history.entries() if entry.completable)
    return next(((entry.room, entry.terms.table) for entry in unproven), None)


def _named_friends(wanted: Namespace, named: list[str]) -> list[Contact]:
    if not named:
        return []
    with open_profile(wanted) as profile:
        known = Friends(profile)
        return [*dict.fromkeys(find_friend(known, words) for words in named)]


def _auto_level(wanted: Namespace) -> Level | None:
    """Checks the relay before a table is made, and gives the `--auto` level."""
    if wanted.relay is not None:
        read_relays(wanted.relay)
    return read_level(wanted.auto) if wanted.auto is not None else None


@asynccontextmanager
async def _running_app(wanted: Namespace) -> AsyncIterator[App]:
    with open_profile(wanted, locked=True) as profile:
        ErrorLog.watch(profile_folder())
        name = plain(wanted.name or "", NAME_LENGTH)
        asks = not (wanted.auto or wanted.json) and sys.stdin.isatty()
        app = App(profile, RealNetwork(), BotPool(apart=False), name, wanted.relay or "")
        if asks and not name and not profile.settings.name:
            print(f"Your name [{app.name}]: ", end="", flush=True)
            typed = plain(sys.stdin.readline(), NAME_LENGTH)
            profile.change(name=typed or app.name, emblem=app.emblem)
        try:
            yield app
        finally:
            await app.close()


async def _play(app: App, table: Table, wanted: Namespace) -> int:
    if wanted.stay and not table.state.correspondence:
        return await EveningTerminal(app, table, as_json=wanted.json).stay(wanted.record)
    return await Terminal(app, table, News(app, table, as_json=wanted.json)).play(wanted.record)


async def _pick_table(app: App, wanted: Namespace) -> Advert | None:
    """Finds the one table on the LAN that has a seat for this player, or that they may watch."""
    own_rooms = {waiting.room for waiting in app.profile.history.resumable()}

    def matches(advert: Advert) -> bool:
        host, key = (wanted.host or "").casefold(), advert.address.key.hex()
        named = host == advert.name.casefold() or key.startswith(host.replace(" ", ""))
        room = advert.seats if wanted.watch else advert.free or advert.room in own_rooms
        room = room or (wanted.stay and advert.has_bench)
        return bool(named and room and advert.address.direct)  # its network may be just coming up

    def tables() -> list[Advert]:
        return [*filter(matches, app.lan.peers)]

    app.lan.advertise(None, app.profile.settings.interface)
    app.lan.start_discovery()
    if await until(app.lan.changed, tables, LOOKING):
        await until(app.lan.changed, lambda: len(tables()) > 1, STRAGGLERS)
    match tables():
        case [table]:
            return table
        case []:
            complain("No open table was found on the LAN. `dicepeer doctor` may say why.")
        case several:
            _print_peers(several, wanted.json)
            complain("There are several tables. Choose one with --host NAME.")
    return None


def _print_peers(adverts: list[Advert], as_json: bool) -> None:
    if as_json:
        print_json([_facts(advert) for advert in adverts])
        return
    rows = [(a.name, fingerprint(a.address.key), _doing(a)) for a in adverts]
    print_table(("Name", "Key", "Table"), rows)


def _facts(advert: Advert) -> object:
    table = {"game": advert.game, "seats": advert.seats, "free": advert.free}
    return {
        "name": advert.name,
        "key": advert.address.key.hex(),
        "table": table if advert.free else None,
    }


def _doing(advert: Advert) -> str:
    if advert.free:
        return f"{advert.game}, {advert.free} of {advert.seats} seats free"
    return f"playing {advert.game}" if advert.game else ""
