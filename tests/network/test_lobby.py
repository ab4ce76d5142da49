"""Real commands that are killed before the game has begun."""

import pytest

from tests.network.test_online import assert_one_verified_game

pytestmark = [pytest.mark.network, pytest.mark.slow]

IN_WORDS = ("--auto", "normal", "--relay", "none")
AUTO = (*IN_WORDS, "--json")
HOSTING = ("host", "waterdice", "--seats", 3, "--private")


def line_with(process, words):
    return next(line for line in iter(process.next_line, "") if words in line)


def kill_when_both_are_seated(process, other):
    line_with(process, "2 of 3 seats")
    process.kill()
    other.next_event("connection", state="lost")


def test_a_host_that_is_killed_resumes_its_lobby_and_its_code(lab):
    machine = lab.machine()
    host = machine.dicepeer(*HOSTING, *IN_WORDS)
    code = line_with(host, "Invite code").split()[-1]
    guest = lab.machine().dicepeer("join", code, *AUTO)
    kill_when_both_are_seated(host, guest)
    host = machine.dicepeer("resume", *AUTO)
    guest.next_event("connection", state="direct")
    assert_one_verified_game(host, guest, lab.machine().dicepeer("join", code, *AUTO))


@pytest.mark.parametrize("by_code", [False, True])
def test_a_guest_that_is_killed_takes_its_seat_up_again(lab, by_code):
    host, machine = lab.machine().dicepeer(*HOSTING, *AUTO), lab.machine()
    joining = "join", host.next_event("invite")["code"]
    kill_when_both_are_seated(machine.dicepeer(*joining, *IN_WORDS), host)
    guest = machine.dicepeer(*(joining if by_code else ["resume"]), *AUTO)
    host.next_event("connection", state="direct")
    assert_one_verified_game(host, guest, lab.machine().dicepeer(*joining, *AUTO))
