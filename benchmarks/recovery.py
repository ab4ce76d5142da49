"""How long resuming, joining and giving up take, between real processes in the network lab.

.venv/bin/python -m benchmarks.recovery
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from dicepeer.wire.relays import PUBLIC
from tests.network.internet import Internet
from tests.network.lab import Lab
from tests.network.test_recovery import BY_HAND, kill

RUNS = 5


def seconds(act):
    began = time.monotonic()
    act()
    return time.monotonic() - began


def resuming(lab):
    """From starting `dicepeer resume` until the killed app is asked for its move again."""
    machines = lab.machine(), lab.machine()
    apps = [machines[0].dicepeer("host", "fleets", *BY_HAND)]
    apps.append(machines[1].dicepeer("join", "--lan", *BY_HAND))
    for app in apps:
        app.next_event("move")
    start = min(seconds(machines[0].dicepeer("profile").finish) for _ in range(RUNS))
    for who, index in ("guest", 1), ("host", 0):
        times = []
        for _ in range(RUNS):
            kill(apps[index])
            apps[index] = machines[index].dicepeer("resume", *BY_HAND)
            times.append(seconds(lambda index=index: apps[index].next_event("move")))
        print(
            f"a killed {who} resumes: {max(times):.1f} s, {max(times) / start:.0f} × a bare start"
        )


def joining(lab):
    """From starting `dicepeer join` until play begins, with the host's relay up or just dead."""
    internet = Internet(lab)
    internet.start_name_server()
    internet.start_relays()
    for state in "up", "down":
        times = []
        for _ in range(RUNS):
            internet.make_nearest(nearest := PUBLIC[0])
            host = internet.home().dicepeer("host", "fleets", "--invite", "--json")
            code = host.next_event("invite")["code"]
            host.next_event("relay", url=nearest)
            if state == "down":
                internet.stop_relay(nearest)
            guest = internet.home().dicepeer("join", code, "--json")
            times.append(seconds(lambda guest=guest: guest.next_event("started")))
            kill(host)
            kill(guest)
            if state == "down":
                internet.start_relays([nearest])
        print(f"joining by code, with the host's nearest relay {state}: {max(times):.1f} s")
    giving_up(internet, code)


def giving_up(internet, code):
    """From starting `dicepeer join` until it has said why not, and ended."""
    for why, trusting in ("a closed table", True), ("an unreachable relay", False):
        guest = internet.home(trusting=trusting).dicepeer("join", code)
        began = time.monotonic()
        while not guest.complaints:
            time.sleep(0.05)
        told = time.monotonic() - began
        guest.finish(status=1)
        print(
            f"{why} is reported in {told:.1f} s, and given up in {time.monotonic() - began:.1f} s"
        )


if __name__ == "__main__":
    os.environ["DICEPEER_TEST_RELAY"] = subprocess.check_output(
        "scripts/build-relay", text=True
    ).strip()
    with tempfile.TemporaryDirectory() as folder, Lab(Path(folder), verbose=False) as lab:
        resuming(lab)
        joining(lab)
