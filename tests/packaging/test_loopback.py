"""Two processes play over loopback. It is the one real connection that every system can test."""

import sys
from contextlib import ExitStack

from tests.network.lab import DICEPEER
from tests.packaging.trial import try_out


def test_two_processes_play_over_loopback_and_the_window_opens(request, tmp_path):
    if sys.platform == "linux":
        machine = request.getfixturevalue("lab").machine(plugged_in=False)
        machine.ip("link set lo up")
        trial = machine.start(sys.executable, "-m", "tests.packaging.trial", *DICEPEER)
        assert "played a verified game" in trial.finish()
    else:
        with ExitStack() as stack:
            try_out(DICEPEER, tmp_path, stack)
