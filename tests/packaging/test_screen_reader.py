"""A whole game through the real accessibility bus, in a real window."""

import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from dicepeer.app.record_files import judge, record_of
from dicepeer.records.narration import narrate
from dicepeer.rules.text import render
from dicepeer.store.profile import Profile
from tests.network.lab import DICEPEER
from tests.ui.robot import settle_in

pytestmark = [pytest.mark.slow, pytest.mark.network]

PYTHON = "/usr/bin/python3"
REGISTRY = Path("/usr/libexec/at-spi2-registryd")


def test_a_whole_game_is_heard_and_played_through_at_spi(desktop, tmp_path):
    if not REGISTRY.exists() or subprocess.call([PYTHON, "-c", "import pyatspi"]):
        pytest.skip("this needs at-spi2-core and python3-pyatspi")
    machine, bus = desktop.machine(), f"unix:path={tmp_path}/bus"
    home = Path(machine.environment["DICEPEER_HOME"])
    with closing(Profile(home)) as profile:
        settle_in(profile)
    machine.environment |= {
        "AT_SPI_BUS_ADDRESS": bus,
        "DBUS_SESSION_BUS_ADDRESS": bus,
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
    }
    rules = "--config-file=/usr/share/defaults/at-spi2/accessibility.conf"
    machine.start("dbus-daemon", rules, f"--address={bus}", "--print-address").next_line()
    listener = machine.start(PYTHON, Path(__file__).with_name("listener.py"))
    assert listener.next_line() == "listening\n", listener.complaints
    app = desktop.open(machine, *DICEPEER)
    (told,) = listener.events()
    app.terminate()
    app.finish()
    with closing(Profile(home)) as profile:
        (entry,) = profile.history.entries()
        verdict = judge(record_of(profile, entry.terms.table))
    log = verdict.replay
    happened = (event for step in log.steps for event in step.events)
    lines = [render(line.text, verdict.names) for e in happened for line in narrate(log, e, None)]
    assert len(lines) > 16
    assert [words for words in told["heard"] if words in lines] == lines
    assert sum("scoring" in board for board in told["boards"]) > 8, "the columns fill as it reads"
