"""What a relay carries for a table at which no two apps can reach each other directly."""

import json
import os
import subprocess
from threading import Thread
from time import sleep

from benchmarks.floors.app import laboratory
from benchmarks.trials import Row
from tests.network.lab import ROOT
from tests.network.test_online import start_relay

THINKING, WATCHED = 3, 60
"""Seconds for each move, and for which bytes are counted."""
MOST_MEGABYTES = {2: 2.0, 4: 11.3, 8: 54}


def play_slowly(app):
    for line in iter(app.next_line, ""):
        if (event := json.loads(line))["event"] == "move":
            sleep(THINKING)
            if app.poll() is None:
                app.type(event["legal"][0])


def sent_and_received(machine):
    [link] = json.loads(machine.start("ip", "-json", "-stats", "link", "show", "eth0").finish())
    return [link["stats64"][way]["bytes"] for way in ("tx", "rx")]


def table_hour(apps, most):
    with laboratory() as lab:
        flags = "--relay", start_relay(relay := lab.machine()), "--json"
        first, *others = (lab.home_behind("no UDP") for _ in range(apps))
        host = first.dicepeer("host", "waterdice", "--seats", apps, "--private", *flags)
        code = host.next_event("invite")["code"]
        table = [host, *(home.dicepeer("join", code, *flags) for home in others)]
        for app in table:
            app.next_event("started")
            Thread(target=play_slowly, args=(app,), daemon=True).start()
        sleep(5 * THINKING)
        before = sent_and_received(relay)
        sleep(WATCHED)
        after = sent_and_received(relay)
        assert all(app.poll() is None for app in table)
    out, into = ((b - a) * 3600 / WATCHED / 1e6 for a, b in zip(before, after, strict=True))
    found = f"{out:.3g} MB out, {into:.3g} in"
    return Row(f"an hour of {apps} apps", found, f"at most {most} MB out", out <= most)


def relay():
    built = subprocess.check_output([ROOT / "scripts/build-relay"], text=True)
    os.environ["DICEPEER_TEST_RELAY"] = built.strip()
    return [table_hour(apps, most) for apps, most in MOST_MEGABYTES.items()]


TRIALS = {"relay": relay}
