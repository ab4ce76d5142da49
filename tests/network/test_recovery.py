"""Real processes that are killed, cut off, moved, or on a bad line."""

import time

import pytest

pytestmark = pytest.mark.network

AUTO = ("--auto", "normal", "--relay", "none", "--json")
BY_HAND = ("--relay", "none", "--json")
OUTAGE = 60


def dropping(packets):
    return f"table inet t {{ chain c {{ type filter hook input priority 0; {packets} drop; }}; }}"


def play_on(process, moves):
    """Makes a few moves by hand, and stops with one due."""
    for _ in range(moves):
        process.type(process.next_event("move")["legal"][0])
    process.next_event("move")


@pytest.fixture
def table(lab):
    """Two machines in mid-game of Fleets. The guest plays by hand, and is due."""
    machines = lab.machine(), lab.machine()
    host = machines[0].dicepeer("host", "fleets", "--private", *AUTO)
    guest = machines[1].dicepeer("join", host.next_event("invite")["code"], *BY_HAND)
    play_on(guest, 4)
    return machines, host, guest


def assert_it_finishes(host, guest):
    guest.type("away")
    ends = host.events()[-1], guest.events()[-1]
    assert ends[0] == ends[1]
    assert ends[0]["verdict"] == "verified"


def kill(process):
    process.kill()
    process.wait()


def test_a_guest_and_then_the_host_are_killed_and_resume(table):
    machines, host, guest = table
    kill(guest)
    guest = machines[1].dicepeer("resume", *BY_HAND)
    play_on(guest, 4)
    kill(host)
    host = machines[0].dicepeer("resume", *AUTO)
    assert_it_finishes(host, guest)


@pytest.mark.slow
def test_everyone_is_killed_and_comes_back_at_another_address(table):
    machines, host, guest = table
    for number, (machine, process) in enumerate(zip(machines, (host, guest), strict=True)):
        kill(process)
        machine.ip("address flush dev eth0", f"address add 192.168.77.{100 + number}/24 dev eth0")
    assert_it_finishes(
        machines[0].dicepeer("resume", *AUTO), machines[1].dicepeer("resume", *BY_HAND)
    )


@pytest.mark.slow
def test_a_game_follows_a_player_to_a_new_address(table):
    machines, host, guest = table
    machines[1].ip("address flush dev eth0", "address add 192.168.77.99/24 dev eth0")
    assert_it_finishes(host, guest)


@pytest.mark.slow
def test_a_game_outlasts_an_outage_of_a_minute(table):
    machines, host, guest = table
    machines[1].firewall(dropping(""))
    machines[0].firewall(dropping(""))
    began = time.monotonic()
    guest.next_event("connection", state="lost")
    time.sleep(OUTAGE - (time.monotonic() - began))  # the outage itself is what is tested
    for machine in machines:
        machine.firewall()
    assert_it_finishes(host, guest)


@pytest.mark.slow
def test_a_game_is_played_through_a_tenth_of_its_packets_being_lost(lab):
    machines = lab.machine(), lab.machine()
    for machine in machines:
        machine.firewall(dropping("numgen random mod 10 == 0"))
    host = machines[0].dicepeer("host", "fleets", "--invite", *AUTO)
    guest = machines[1].dicepeer("join", host.next_event("invite")["link"], *BY_HAND)
    assert_it_finishes(host, guest)


def test_ones_own_code_and_a_second_copy_of_the_profile_are_refused(lab):
    machine = lab.machine()
    invite = machine.dicepeer("host", "waterdice", "--invite", *AUTO).next_event("invite")
    for command, told in (
        (("join", invite["code"]), "your own invite"),
        (("join", invite["link"]), "your own invite"),
        (("resume",), "open in another copy"),
    ):
        second = machine.dicepeer(*command, *AUTO)
        second.finish(status=2)
        assert told in second.complaints


@pytest.mark.slow
def test_a_spectator_joins_late_and_sees_no_secret(lab):
    host = lab.machine().dicepeer("host", "royals-die", "--bots", 2, "--invite", *BY_HAND)
    host.next_event("move")
    watcher = lab.machine().dicepeer("join", "--lan", "--watch", *BY_HAND)
    assert watcher.next_event("started")["seat"] is None
    host.type("away")
    played, watched = host.events(), watcher.events()
    assert played[-1] == watched[-1]
    assert any("Only you can see" in event.get("text", "") for event in played)
    assert not any("Only you can see" in event.get("text", "") for event in watched)
