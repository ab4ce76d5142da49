"""What friends and waiting tables cost, in homes behind routers that use the official relay."""

import asyncio
import os
import subprocess
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, sleep
from unittest.mock import patch

from benchmarks.floors import beside, ratio
from benchmarks.floors.app import desktop, first_frame, laboratory, start
from benchmarks.floors.relay import sent_and_received
from benchmarks.floors.tables import ROUND_TRIP, a_street
from benchmarks.trials import Row
from dicepeer.app.friend_lookup import find_person
from dicepeer.app.friends import Friends
from dicepeer.app.signals import until
from dicepeer.net.dialler import PATIENCE
from dicepeer.protocol.crypto import Identity
from dicepeer.session.commands import InviteFriend, Leave
from dicepeer.session.friendship import Contact, Relation
from dicepeer.store.profile import Profile
from dicepeer.wire.address import Address
from dicepeer.wire.relays import PUBLIC
from tests.app.friendly import befriend, online
from tests.app.street import Street
from tests.app.test_correspondence import begun
from tests.app.virtual_time import VirtualLoop
from tests.memory_network import MemoryStream
from tests.network.internet import Internet
from tests.network.lab import ROOT
from tests.ui.robot import settle_in

SETTLING, WATCHED = 150, 120
"""Seconds for the first calls to every friend to end, and then for which the app is watched."""


def home_of(machine):
    return Path(machine.environment["DICEPEER_HOME"])


def give_friends(folder, folders, absent=0):
    """Makes a friend of each of these profiles, and of so many more who are never online."""
    keys = [Identity(os.urandom(32)).key for _ in range(absent)]
    with closing(Profile(folder)) as profile:
        for other in map(Profile, folders):
            with closing(other):
                settle_in(other, "Heron")
                Friends(other).ask(find_person(Friends(other), profile.identity.key.hex()))
                keys.append(other.identity.key)
        addresses = (Address(key, (), PUBLIC[0]) for key in keys)
        Friends(profile).save(Contact(address, Relation.FRIEND, "Heron") for address in addresses)


async def give_tables(folder, count):
    async with AsyncExitStack() as stack:
        street = Street(folder.with_name(f"{folder.name}-rivals"), stack)
        (app := await street.app(folder=folder)).appear()
        for _ in range(count // 10):
            await befriend(app, rival := await online(street, "Heron"))
            for _ in range(10):
                await begun(app, "knucklebones", rival)


@contextmanager
def homes():
    built = subprocess.check_output([ROOT / "scripts/build-relay"], text=True)
    os.environ["DICEPEER_TEST_RELAY"] = built.strip()

    def home():
        machine = internet.home()
        machine.environment["QT_QPA_PLATFORM"] = "offscreen"
        with closing(Profile(home_of(machine))) as profile:
            settle_in(profile)
        return machine

    with laboratory() as lab:
        internet = Internet(lab)
        internet.start_name_server()
        internet.start_relays()
        internet.make_nearest(PUBLIC[0])
        yield lab, home


def told(app, word):
    app.type(word)
    return app.next_event("measured")


def idle_share(before, after):
    return (after["busy"] - before["busy"]) / (after["at"] - before["at"])


def under(what, figure, most, unit):
    return Row(what, f"{figure:.3g}{unit}", f"under {most}{unit}", figure < most)


def invitation():
    async def write(stream, data):
        asyncio.get_running_loop().call_later(ROUND_TRIP / 2, stream.peer._chunks.put_nowait, data)

    async def shown_after(host, guest):
        began, table = monotonic(), host.tables.host("ur", [None], {})
        table.submit(InviteFriend(guest.key))
        await until(guest.presence.changed, lambda: guest.presence.online[host.key].invitation)
        seconds = monotonic() - began
        table.submit(Leave())
        await asyncio.sleep(4 * ROUND_TRIP)
        return seconds

    async def timed():
        async with a_street() as street:
            await befriend(*(pair := [await online(street, name) for name in ("Owl", "Heron")]))
            with patch.object(MemoryStream, "write", write):
                return median([await shown_after(*pair) for _ in range(9)])

    return [ratio("an invitation, against the round trip", asyncio.run(timed()), ROUND_TRIP, 3)]


def coming_online():
    with homes() as (lab, home):
        machine, folders = home(), [lab.folder / f"friend-{n}" for n in range(5)]
        give_friends(home_of(machine), folders)
        watcher = start(machine, "_friends", "watch", home_of(machine))
        others, times = start(home(), "_friends", "apps", *folders), []
        sleep(3 * PATIENCE)
        for _ in folders:
            others.type("")
            times.append(-float(others.next_line()) + float(watcher.next_line()))
    return [under("a friend shows as online, at worst of five", max(times), 5, " s")]


def tray():
    with homes() as (lab, home):
        machines, folders = [home() for _ in range(3)], [lab.folder / str(n) for n in range(10)]
        give_friends(home_of(machines[0]), folders, absent=40)
        run_in_virtual_time(give_tables(home_of(machines[1]), 50))
        give_friends(home_of(alone := home()), [], absent=5)
        apps = [start(machine, "_in_the_tray") for machine in (*machines[:2], alone)]
        start(machines[2], "_friends", "bare")
        others = start(home(), "_friends", "apps", *folders)
        for _ in folders:
            others.type("")
        sleep(SETTLING)
        before = [told(app, "measure") for app in apps], [*map(sent_and_received, machines)]
        sleep(WATCHED)
        after = [told(app, "measure") for app in apps], [*map(sent_and_received, machines)]
        friendly, waiting, plain = after[0]
        assert friendly["online"] == len(folders), (friendly, others.complaints)
        ours, _, bare = (sum(b) - sum(a) for a, b in zip(before[1], after[1], strict=True))
        told(apps[0], "open")
        told(apps[0], "play")
        sleep(5)
        played = told(apps[0], "measure")["megabytes"]
        told(apps[1], "open")
        switching = told(apps[1], "switch")["seconds"]
    traffic = f"{ours / bare:.2f} times, {ours / 1000:.0f} kB against {bare / 1000:.0f}"
    return [
        under("a core, with 50 friends", 100 * idle_share(before[0][0], friendly), 0.5, "%"),
        Row("their traffic, against a bare endpoint", traffic, "at most 2", ours <= 2 * bare),
        under("memory, started into the tray", friendly["megabytes"], 120, " MB"),
        Row("memory in the tray after a game", f"{played:.0f} MB", "no target", True),
        under("a core, with 50 waiting tables", 100 * idle_share(before[0][1], waiting), 0.5, "%"),
        under("memory for those", waiting["megabytes"] - plain["megabytes"], 20, " MB"),
        under("switching between them", switching * 1000, 150, " ms"),
    ]


def launch_with_tables():
    with laboratory() as lab:
        busy, plain = desktop(lab), desktop(lab)
        run_in_virtual_time(give_tables(home_of(busy), 50))
        ours, reference = first_frame(busy, "app"), first_frame(plain, "app")
        return [beside("launch with 50 waiting tables, against none", ours, reference, 1.2, 9)]


def launch_with_friends():
    """Coming back from the tray is timed within the app, and the empty window from its start."""

    def come_back():
        seconds = told(in_the_tray, "open")["seconds"]
        told(in_the_tray, "close")
        return seconds

    with laboratory() as lab:
        machine = desktop(lab)
        run_in_virtual_time(give_tables(home_of(machine), 20))
        give_friends(home_of(machine), [], absent=48)
        app, empty = first_frame(machine, "app"), first_frame(machine, "empty")
        launch = beside("launch with 50 friends and 20 tables", app, empty, 2.2, 9)
        in_the_tray = start(machine, "_in_the_tray")
        return [launch, beside("back from the tray, against an empty window", come_back, empty, 1)]


def run_in_virtual_time(work):
    with asyncio.Runner(loop_factory=lambda: VirtualLoop(Random(0))) as runner:
        runner.run(work)


TRIALS = {
    each.__name__: each
    for each in (invitation, coming_online, tray, launch_with_tables, launch_with_friends)
}
