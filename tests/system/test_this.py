"""The real calls of whichever system the tests are on, which only that system can make."""

import os
import subprocess
import sys

from dicepeer import system
from tests.network.lab import DICEPEER


def test_this_system_answers_every_question():
    this = system.this
    assert type(this).__name__ == {"win32": "Windows", "darwin": "MacOS"}.get(sys.platform, "Linux")
    this.stay_awake(True)
    this.stay_awake(False)
    assert this.wants_reduced_motion() in (True, False)
    checks = {each.check for each in this.check_barriers(hears_multicast=True)}
    assert checks <= {"firewall", "permission", "profile"}
    assert "firewall" in checks or sys.platform == "linux"


def test_a_command_whose_reader_has_gone_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*DICEPEER, "games"], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")
