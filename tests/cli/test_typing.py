"""A person at a real terminal, whose lines are not a script."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.cli.commands import dicepeer

pytestmark = pytest.mark.skipif(not hasattr(os, "openpty"), reason="it needs a POSIX terminal")


class Typist:
    def __init__(self, *arguments):
        self._keys, terminal = os.openpty()
        command = ["env", "--default-signal=INT", sys.executable, "-m", "dicepeer", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen([*command, "--json"], stdin=terminal, text=True, **pipes)
        os.close(terminal)

    def type(self, text):
        os.write(self._keys, text.encode())

    def until_a_move_is_due(self):
        """Gives what was said on the way."""
        said = []
        while (event := json.loads(self.process.stdout.readline()))["event"] != "move":
            said.append(event.get("text", ""))
        return " ".join(said)

    def finish(self):
        _, complaints = self.process.communicate(timeout=60)
        os.close(self._keys)
        return self.process.returncode, complaints


def test_a_move_typed_twice_is_played_once():
    typist = Typist("host", "knucklebones", "--bots", "1", "--name", "Typist")
    typist.until_a_move_is_due()
    typist.type("place 1\nplace 1\n")
    typist.until_a_move_is_due()
    typist.type("pause\n")
    _, complaints = typist.finish()
    assert "It is not your move, so that was not played." in complaints
    steps = [each.get("text", "") for each in dicepeer("resume", "--json").lines]
    assert sum(text.startswith("Typist") and "column 1" in text for text in steps) == 1


def test_the_same_lines_in_a_script_are_both_played():
    typed = "place 1\nplace 1\npause\n"
    played = dicepeer(
        "host", "knucklebones", "--bots", 1, "--name", "Typist", "--json", stdin=typed
    )
    steps = [each.get("text", "") for each in played.lines]
    assert sum(text.startswith("Typist") and "column 1" in text for text in steps) == 2


def test_ctrl_c_between_rounds_at_a_house_table_pauses_it():
    typist = Typist("host", "farkle", "--seats", "1")
    typist.until_a_move_is_due()
    typist.process.send_signal(signal.SIGINT)
    status, complaints = typist.finish()
    assert (status, "The game is paused." in complaints) == (130, True)
    assert dicepeer("resume", "--json", stdin="finish\n").lines[-1]["verdict"] == "verified"


def test_a_table_that_is_left_in_mid_round_holds_only_its_bet():
    dicepeer("host", "shut-the-box", "--seats", 1, stdin="bet 100\n")
    assert "100 coins are riding on your game of Shut the Box." in dicepeer("profile").out
    craps = dicepeer("host", "craps", "--seats", 1, "--json", stdin="finish\n")
    assert (craps.status, dicepeer("profile", "--json").json["coins"]) == (0, 900)
