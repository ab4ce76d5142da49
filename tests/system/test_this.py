"""The real calls of whichever system the tests are on, which only that system can make."""

import sys

from dicepeer import system


def test_this_system_answers_every_question():
    this = system.this
    assert type(this).__name__ == {"win32": "Windows", "darwin": "MacOS"}.get(sys.platform, "Linux")
    this.stay_awake(True)
    this.stay_awake(False)
    this.return_memory()
    assert this.wants_reduced_motion() in (True, False)
    checks = {each.check for each in this.check_barriers(hears_multicast=True)}
    assert checks <= {"firewall", "permission", "profile"}
    assert "firewall" in checks or sys.platform == "linux"
