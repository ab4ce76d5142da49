"""`dicepeer host`, `join`, `resume` and `peers`: the commands that use the network."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.cli import complain
from dicepeer.cli.arguments import count_seats, read_bots, read_level, read_options
from dicepeer.cli.output import print_json, print_table
from dicepeer.cli.profile import open_profile
from dicepeer.cli.terminal import Terminal
from dicepeer.mishaps import Mishaps
from dicepeer.net.network import Address, Advert
from dicepeer.net.real import RealNetwork
from dicepeer.net.relays import read_relays
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.store.profile import profile_folder
from dicepeer.table import history
from dicepeer.table.club import Club, refuse_own
from dicepeer.table.guest import Guest
from dicepeer.table.host import Host
from dicepeer.table.invites import find_invite
from dicepeer.table.lobby import Hints
from dicepeer.table.narration import fingerprint
from dicepeer.table.room import Room
from dicepeer.table.signals import until
from dicepeer.table.thinking import Thinker

LOOKING = 10.0
ROLL_CALL = 2.5
"""Seconds for everyone on the LAN to answer."""
STRAGGLERS = 0.6
"""Seconds for a second table to answer, once one has."""


def host(wanted: Namespace) -> int:
    about, bots, auto = games.about(wanted.game), read_bots(wanted.bots), _playing(wanted)
    options = read_options(about, wanted.option)
    open_seats = count_seats(about, wanted.seats, 1 + len(bots)) - 1 - len(bots)

    async def run() -> int:
        async with _club(wanted) as club:
            room = Host(club, about.id, [*[None] * open_seats, *bots], options, auto)
            lobby = replace(room.lobby, time_limit=wanted.time_limit, private=wanted.private)
            hints = Hints.ON if wanted.hints else lobby.hints
            room.arrange(replace(lobby, play_chips=wanted.free, hints=hints))
            if wanted.invite or wanted.private:
                room.make_invite()
            return await _play(room, wanted)

    return asyncio.run(run())


def join(wanted: Namespace) -> int:
    auto = _playing(wanted)
    if wanted.lan == bool(wanted.words):
        raise Problem(translate("cli", "Give either a code or a link, or --lan."))
    invite = None if wanted.lan else find_invite(" ".join(wanted.words))
    if invite:
        with open_profile(wanted) as profile:
            refuse_own(profile, invite)  # first, since its table may well be holding the profile

    async def run() -> int:
        async with _club(wanted) as club:
            if way_in := invite or await _pick_table(club, wanted):
                return await _play(Guest(club, way_in, auto, watching=wanted.watch), wanted)
            return 1

    return asyncio.run(run())


def resume(wanted: Namespace) -> int:
    auto = _playing(wanted)

    async def run() -> int:
        async with _club(wanted) as club:
            entries = club.profile.tables.entries()
            for entry in (
                *(entry for entry in entries if entry.resumable),
                *(entry for entry in entries if entry.completable),
            ):
                return await _play(history.resume(club, entry.terms.table, auto), wanted)
            complain("There is no unfinished table to resume.")
            return 1

    return asyncio.run(run())


def peers(wanted: Namespace) -> int:
    async def run() -> list[Advert]:
        with open_profile(wanted) as profile:
            club = Club(profile, RealNetwork(), Thinker(apart=False))
            club.look_around()
            await asyncio.sleep(ROLL_CALL)
            await club.close()
            return club.neighbours

    found = asyncio.run(run())
    if found or wanted.json:
        _print_neighbours(found, wanted.json)
    else:
        print("Nobody was found on the LAN.")
    return 0 if found else 1


def _playing(wanted: Namespace) -> Level | None:
    """Checks the relay before a table is made, and gives the `--auto` level."""
    if wanted.relay is not None:
        read_relays(wanted.relay)
    return read_level(wanted.auto) if wanted.auto is not None else None


@asynccontextmanager
async def _club(wanted: Namespace) -> AsyncIterator[Club]:
    with open_profile(wanted) as profile:
        profile.claim()
        Mishaps.watch(profile_folder())
        name = plain(wanted.name or "", NAME_LENGTH)
        asks = not (wanted.auto or wanted.json) and sys.stdin.isatty()
        club = Club(profile, RealNetwork(), Thinker(apart=False), name, wanted.relay or "")
        if asks and not name and not profile.settings.name:
            print(f"Your name [{club.me.name}]: ", end="", flush=True)
            typed = plain(sys.stdin.readline(), NAME_LENGTH)
            profile.change(name=typed or club.me.name, emblem=club.me.emblem)
        try:
            yield club
        finally:
            await club.close()


async def _play(room: Room, wanted: Namespace) -> int:
    return await Terminal(room, as_json=wanted.json).play(wanted.record)


async def _pick_table(club: Club, wanted: Namespace) -> Address | None:
    def matches(advert: Advert) -> bool:
        host, key = (wanted.host or "").casefold(), advert.address.key.hex()
        named = host == advert.name.casefold() or key.startswith(host.replace(" ", ""))
        room = advert.seats if wanted.watch else advert.free
        return bool(named and room and advert.address.direct)  # its network may be just coming up

    def tables() -> list[Advert]:
        return [*filter(matches, club.neighbours)]

    club.look_around()
    if await until(club.changed, tables, LOOKING):
        await until(club.changed, lambda: len(tables()) > 1, STRAGGLERS)
    match tables():
        case [table]:
            return table.address
        case []:
            complain("No open table was found on the LAN. `dicepeer doctor` may say why.")
        case several:
            _print_neighbours(several, wanted.json)
            complain("There are several tables. Choose one with --host NAME.")
    return None


def _print_neighbours(adverts: list[Advert], as_json: bool) -> None:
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
