"""Apps behind home routers, which meet through the official relay by the short code alone."""

import json
import sys

import pytest

from tests.network.internet import start_official_relay

pytestmark = [pytest.mark.network, pytest.mark.slow]

AUTO = ("--auto", "normal", "--json")


def start_relay(machine):
    start_official_relay(machine, 3340, "--dev")
    return f"http://{machine.address}:3340/"


@pytest.fixture
def relay(lab):
    return start_relay(lab.machine())


def assert_one_verified_game(*processes):
    ends = [process.events()[-1] for process in processes]
    assert {(end["verdict"], end["head"]) for end in ends} == {("verified", ends[0]["head"])}


@pytest.mark.parametrize(
    ("nat", "path"), [("cone", "direct"), ("symmetric", "relayed"), ("no UDP", "relayed")]
)
def test_a_game_is_played_from_the_short_code_alone(lab, relay, nat, path):
    host = lab.home_behind(nat).dicepeer("host", "fleets", "--private", "--relay", relay, "--json")
    code = host.next_event("invite")["code"]
    guest = lab.home_behind(nat).dicepeer("join", code.lower(), "--relay", relay, *AUTO)
    host.next_event("connection", state=path)
    host.type("away")
    assert_one_verified_game(host, guest)


def test_three_homes_play_by_link_with_no_relay_set_by_the_guests(lab, relay):
    flags = "--seats", 3, "--invite", "--relay", relay
    host = lab.home_behind("symmetric").dicepeer("host", "royals-die", *flags, *AUTO)
    link = host.next_event("invite")["link"]
    guests = [
        lab.home_behind(nat).dicepeer("join", f"<{link}>", *AUTO) for nat in ("cone", "no UDP")
    ]
    assert_one_verified_game(host, *guests)


def test_a_code_still_works_after_the_hosts_fastest_relay_changes(lab):
    first, second = lab.machine(), lab.machine()
    start_relay(first)
    proxy = first.start(sys.executable, "-m", "tests.network.slow_proxy", 4000)
    proxy.next_line()
    near, far = f"http://{first.address}:4000/", f"http://{second.address}:3340/"
    flags = "--invite", "--relay", f"{near},{far}"
    host = lab.home_behind("no UDP").dicepeer("host", "waterdice", *flags, *AUTO)
    code = host.next_events(invite={}, relay={"url": near})[0]["code"]
    start_relay(second)
    proxy.type(0.15)
    host.next_event("relay", url=far)
    assert_one_verified_game(
        host, lab.home_behind("no UDP").dicepeer("join", code, "--relay", near, *AUTO)
    )


def test_an_online_table_resumes_through_the_relay_after_both_are_killed(lab, relay):
    homes = [lab.home_behind("no UDP") for _ in range(2)]
    host = homes[0].dicepeer("host", "fleets", "--private", "--relay", relay, "--json")
    guest = homes[1].dicepeer("join", host.next_event("invite")["code"], "--relay", relay, *AUTO)
    host.next_event("move")
    for process in (host, guest):
        process.kill()
        process.wait()
    assert_one_verified_game(*[home.dicepeer("resume", "--relay", relay, *AUTO) for home in homes])


def test_a_closed_table_and_an_unreachable_relay_each_get_their_own_message(lab, relay):
    host = lab.home_behind("cone").dicepeer(
        "host", "waterdice", "--invite", "--relay", relay, *AUTO
    )
    code = host.next_event("invite")["code"]
    host.kill()
    nowhere = f"http://{lab.machine().address}:3340/"
    guests = {
        told: lab.home_behind("cone").dicepeer("join", code, "--relay", url, *AUTO)
        for told, url in (("The table has closed", relay), ("The relay cannot be reached", nowhere))
    }
    for told, guest in guests.items():
        guest.finish(status=1)
        assert told in guest.complaints


def test_lan_play_contacts_no_relay(lab):
    listener = lab.machine()
    packets = listener.count("meta l4proto tcp")
    flags = "--relay", f"http://{listener.address}:3340/", *AUTO

    host = lab.machine().dicepeer("host", "waterdice", *flags)
    assert_one_verified_game(host, lab.machine().dicepeer("join", "--lan", *flags))
    assert packets() == 0
    lab.machine().dicepeer("host", "waterdice", "--invite", *flags).next_event("invite")
    assert packets() > 0


def test_the_doctor_says_what_works_and_what_to_fix(lab, relay):
    def examined(machine, status):
        found = json.loads(machine.dicepeer("doctor", "--relay", relay, "--json").finish(status))
        return {each["check"]: each["ok"] for each in found}

    well = dict.fromkeys(("display", "addresses", "multicast", "relay"), True)
    assert examined(lab.machine(), 0) == well
    walled = lab.machine()
    walled.firewall("table ip t { chain c { type filter hook input priority 0; policy drop; }; }")
    assert examined(walled, 1) == well | {"multicast": False, "relay": False}
    assert examined(lab.machine(plugged_in=False), 1) == {
        "display": True,
        "addresses": False,
        "relay": False,
    }
