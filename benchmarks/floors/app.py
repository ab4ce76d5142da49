"""The real app in a lab machine, drawing offscreen with the software renderer."""

import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from time import monotonic

from benchmarks.floors import beside, seconds
from benchmarks.floors.records import SLACK, played
from benchmarks.trials import Row
from dicepeer import games
from dicepeer.career.coins import Account
from dicepeer.career.history import Filing
from dicepeer.protocol.findings import Finding
from dicepeer.session.saved import SavedMatch
from dicepeer.store.database import FILE_NAME
from dicepeer.store.matches import save_match
from dicepeer.store.profile import Profile
from tests.network.lab import Lab
from tests.ui.robot import settle_in


@contextmanager
def laboratory():
    with tempfile.TemporaryDirectory() as folder, Lab(Path(folder), verbose=False) as lab:
        yield lab


def desktop(lab, matches=10):
    machine = lab.machine()
    machine.environment["QT_QPA_PLATFORM"] = "offscreen"
    with closing(Profile(Path(machine.environment["DICEPEER_HOME"]))) as profile:
        settle_in(profile, pace="normal", sound=True)
        terms = played("waterdice").terms
        terms = replace(
            terms, apps=(replace(terms.apps[0], key=profile.identity.key), *terms.apps[1:])
        )
        filing = Filing(Finding.VERIFIED, (1, 2))
        save_match(profile, b"", SavedMatch(terms, bytes(32), filing=filing), 0, Account(xp=1), 0)
    with closing(sqlite3.connect(profile.folder / FILE_NAME)) as db, db:
        (match,), (account,) = (
            db.execute(f"SELECT * FROM {t}").fetchall() for t in ("tables", "accounts")
        )
        for copy in (number.to_bytes(32) for number in range(1, matches)):
            db.execute(
                f"INSERT INTO tables VALUES (?{', ?' * (len(match) - 1)})", (copy, *match[1:])
            )
            db.execute("INSERT INTO accounts VALUES (?, ?, ?, ?, ?)", (copy, *account[1:]))
    return machine


def start(machine, module, *arguments):
    """Runs a program by its path, since this package's own imports would count as the app's."""
    return machine.start(sys.executable, Path(__file__).with_name(f"{module}.py"), *arguments)


def first_frame(machine, kind):
    return lambda: seconds(lambda: start(machine, "_first_frame", kind).finish(), monotonic)


def launch():
    with laboratory() as lab:
        machine = desktop(lab)
        app, empty = first_frame(machine, "app"), first_frame(machine, "empty")
        old = first_frame(desktop(lab, 10_000), "app")
        return [
            beside("launch to the first frame, against an empty window", app, empty, 2.5, 9),
            beside("launch and history with 10,000 matches, against 10", old, app, SLACK),
        ]


def listing():
    def timed(*command):
        return lambda: seconds(lambda: subprocess.check_output(command), monotonic)

    ours = timed(Path(sys.executable).with_name("dicepeer"), "games")
    return [
        beside("dicepeer games, against Python", ours, timed(sys.executable, "-c", "pass"), 8, 15)
    ]


def tables():
    with laboratory() as lab:
        found = {
            game: start(desktop(lab), "_at_the_table", "play", game).events()[-1]
            for game in games.IDS
        }

    def worst(what, key, scale, unit, most):
        figures = sorted(((each[key] * scale, game) for game, each in found.items()), reverse=True)
        listed = ", ".join(f"{figure:.3g}{unit} in {game}" for figure, game in figures[:3])
        return Row(what, listed, f"under {most}{unit}", figures[0][0] < most)

    return [
        worst("memory at the heaviest tables", "playing", 1, " MB", 200),
        worst("memory once all that the bots have played is shown", "caught up", 1, " MB", 200),
        worst("memory at its peak, as one screen gives way to the next", "peak", 1, " MB", 200),
        worst("a frame, at the 95th percentile", "frame", 1000, " ms", 16),
        worst("a core, while waiting for a move", "idle", 100, "%", 1),
    ]


def rematches():
    with laboratory() as lab:
        sizes = start(desktop(lab), "_at_the_table", "rematch", "backgammon").events()[-1]
    found = f"from {sizes['before']:.0f} MB to {sizes['after']:.0f}"
    return [Row("100 rematches", found, "within 3%", sizes["after"] < 1.03 * sizes["before"])]


def evening():
    with laboratory() as lab:
        sizes = start(desktop(lab), "_at_the_table", "evening", 50).events()[-1]["sizes"]
    five, each_once, fifty = sizes[4], sizes[len(games.IDS) - 1], sizes[-1]
    found = f"{five:.0f} MB after five, {each_once:.0f} after one of each, and {fifty:.0f} at last"
    return [Row("an evening of 50 games", found, "within 3%", fifty < 1.03 * five)]


def discovery():
    def seen_after(kind):
        with laboratory() as lab:
            machines = {role: lab.machine() for role in ("browse", "announce")}
            apps = [start(m, "_neighbour", kind, role, m.address) for role, m in machines.items()]
            for app in apps:
                app.next_line()
            apps[1].type("")
            return float(apps[0].next_line()) - float(apps[1].next_line())

    ours, bare = lambda: seen_after("ours"), lambda: seen_after("bare")
    return [beside("a new table appears, against bare zeroconf", ours, bare, 1.2, 3)]


def crowd():
    with laboratory() as lab:
        app, others = start(desktop(lab), "_at_the_table", "crowd", 200), lab.machine()
        app.next_line()
        start(others, "_crowd", others.address, 200)
        stall, idle = map(app.events()[-1].get, ("stall", "idle"))
    found = f"{stall * 1000:.0f} ms, and then {idle:.2%} of a core"
    return [Row("the longest stall as 200 peers arrive", found, "under 100 ms", stall < 0.1)]


TRIALS = {
    each.__name__: each for each in (launch, listing, tables, rematches, evening, discovery, crowd)
}
