"""Nobody gets in unasked or unseen: real processes, behind a router that lets everything in."""

import json
import sys
from contextlib import closing
from pathlib import Path

import pytest

from dicepeer.store.profile import Profile
from tests.network.test_recovery import AUTO, BY_HAND, kill

pytestmark = pytest.mark.network


def choose_interface(machine, interface):
    with closing(Profile(Path(machine.environment["DICEPEER_HOME"]))) as profile:
        profile.change(interface=interface)


def open_ports(machine, table="udp"):
    rows = machine.start("cat", f"/proc/net/{table}").finish().splitlines()[1:]
    return {int(row.split()[1].rpartition(":")[2], 16) for row in rows}


def answering(caller, address, ports):
    """Those of the ports from which anything at all comes back."""
    assert ports
    return (
        caller.start(sys.executable, "-m", "tests.network.stranger", address, *ports)
        .finish()
        .split()
    )


def records(machine, count):
    listing = sys.executable, "-m", "tests.network.records", machine.address, count
    return json.loads(machine.start(*listing).finish())


def dead_link(machine):
    """The link of a private table that has ended."""
    host = machine.dicepeer("host", "waterdice", "--private", *AUTO)
    link = host.next_event("invite")["link"]
    kill(host)
    return link


@pytest.mark.slow
def test_a_lan_host_sends_nothing_back_to_an_old_link_from_outside(lab):
    home, outsider = lab.exposed_home(), lab.machine()
    link = dead_link(home)
    host = home.dicepeer("host", "waterdice", *AUTO)
    host.next_event("open")
    replies = outsider.count(f"ip saddr {home.router.address} meta l4proto udp")
    outsider.dicepeer("join", link, *AUTO).finish(status=1)
    assert replies() == 0
    housemate = lab.machine_behind(home.router).dicepeer("join", "--lan", *AUTO)
    assert housemate.events()[-1] == host.events()[-1]


@pytest.mark.slow
def test_no_port_answers_from_outside_until_the_host_invites(lab):
    home, outsider = lab.exposed_home(), lab.machine()
    for flags, answered in ((), False), (("--invite",), True):
        host = home.dicepeer("host", "waterdice", *flags, *AUTO)
        host.next_event("open")
        housemate = lab.machine_behind(home.router)
        assert records(housemate, 1)
        assert "5353" in answering(housemate, home.address, [5353])
        ports = answering(outsider, home.router.address, open_ports(home))
        assert (bool(ports), "5353" in ports) == (answered, False)
        kill(host)


@pytest.mark.slow
def test_nor_does_any_answer_over_ipv6(lab):
    home, outsider = lab.exposed_home(), lab.machine()
    forwarding = "echo 1 >/proc/sys/net/ipv6/conf/all/forwarding"
    home.router.start("sh", "-c", forwarding).finish()
    home.router.ip(
        *(f"address add 2001:db8:{n}::1/64 dev {d} nodad" for n, d in enumerate(("eth0", "inside")))
    )
    for net, machine in enumerate((outsider, home)):
        machine.ip(
            f"address add 2001:db8:{net}::2/64 dev eth0 nodad",
            f"route add ::/0 via 2001:db8:{net}::1",
        )
    for flags, answered in (("--invite",), True), ((), False):
        host = home.dicepeer("host", "waterdice", *flags, *AUTO)
        host.next_event("open")
        assert bool(answering(outsider, "2001:db8:1::2", open_ports(home, "udp6"))) == answered
        kill(host)


@pytest.mark.slow
@pytest.mark.parametrize("online", [False, True])
def test_a_resumed_table_answers_outside_only_if_it_was_online(lab, online):
    home, outsider = lab.exposed_home(), lab.machine()
    host = home.dicepeer("host", "fleets", *(["--invite"] if online else []), *BY_HAND)
    housemate = lab.machine_behind(home.router)
    housemate.dicepeer("join", "--lan", *AUTO)
    host.next_event("move")
    kill(host)
    home.dicepeer("resume", *BY_HAND).next_event("move")
    assert bool(answering(outsider, home.router.address, open_ports(home))) == online


@pytest.mark.slow
def test_a_link_crosses_an_open_port_with_no_relay_and_a_housemate_chats_with_its_holder(lab):
    home = lab.exposed_home()
    host = home.dicepeer("host", "royals-die", "--seats", 3, "--invite", *BY_HAND)
    far = lab.machine().dicepeer("join", host.next_event("invite")["link"], *BY_HAND)
    near = lab.machine_behind(home.router).dicepeer("join", "--lan", *BY_HAND)
    for guest in (near, far):
        guest.next_event("started")
    for speaker, listener, words in (near, far, "from near"), (far, near, "from afar"):
        speaker.type(f"say {words}")
        listener.next_event("chat", text=words)


@pytest.mark.slow
def test_a_vpn_is_not_the_lan_unless_it_is_chosen(lab):
    home, colleague = lab.machine(), lab.machine(plugged_in=False)
    home.ip(
        f"link add wg0 type veth peer name eth0 netns {colleague.pid}",
        *("address add 10.8.0.1/24 dev wg0", "link set wg0 up"),
    )
    colleague.ip("link set lo up", "address add 10.8.0.2/24 dev eth0", "link set eth0 up")
    link = dead_link(home)
    host = home.dicepeer("host", "waterdice", *AUTO)
    host.next_event("open")
    colleague.dicepeer("peers").finish(status=1)
    replies = colleague.count("ip saddr 10.8.0.1 meta l4proto udp")
    colleague.dicepeer("join", link, *AUTO).finish(status=1)
    assert replies() == 0
    kill(host)
    choose_interface(home, "wg0")
    host = home.dicepeer("host", "waterdice", *AUTO)
    assert colleague.dicepeer("join", "--lan", *AUTO).events()[-1] == host.events()[-1]


@pytest.mark.slow
def test_the_link_of_an_ended_table_is_refused_at_the_hosts_next(lab):
    home = lab.machine()
    link = dead_link(home)
    home.dicepeer("host", "waterdice", "--invite", *AUTO).next_event("invite")
    guest = lab.machine().dicepeer("join", link, *AUTO)
    assert guest.finish(status=1) == ""
    assert "The host refused that invite" in guest.complaints


def test_records_on_the_lan_hold_no_public_address(lab):
    home = lab.exposed_home()
    home.dicepeer("host", "waterdice", "--invite", "--name", "Ada", *AUTO).next_event("invite")
    found = records(lab.machine_behind(home.router), 2)
    ips = {name: [each.rpartition(":")[0] for each in direct] for name, direct in found.items()}
    assert ips == {"Ada": [home.address], "": [home.address]}


@pytest.mark.slow
def test_an_invites_record_keeps_to_the_interface_that_is_chosen(lab):
    home, neighbour = lab.machine(), lab.machine()
    choose_interface(home, "lo")
    packets = neighbour.count(f"ip saddr {home.address} udp dport 5353")
    home.dicepeer("host", "waterdice", "--invite", *AUTO).next_event("invite")
    assert (records(neighbour, 1), packets()) == ({}, 0)


@pytest.mark.slow
def test_all_are_told_who_watches_and_only_the_invited_watcher_chats(lab):
    host = lab.machine().dicepeer("host", "fleets", "--invite", *BY_HAND)
    code = host.next_event("invite")["code"]
    guest = lab.machine().dicepeer("join", "--lan", *BY_HAND)
    guest.next_event("move")
    stranger = lab.machine().dicepeer("join", "--lan", "--watch", "--name", "Eve", *BY_HAND)
    stranger.next_event("started")
    stranger.type("say let me in")
    invited = lab.machine().dicepeer("join", code, "--watch", "--name", "Bo", *BY_HAND)
    for app in (host, guest, invited):
        app.next_event("watchers", names=["Eve", "Bo"])
    for speaker, words in (host, "one"), (guest, "two"), (invited, "three"):
        speaker.type(f"say {words}")
        assert [app.next_event("chat")["text"] for app in (host, guest, invited)] == [words] * 3
    for player in (host, guest):
        player.type("away")
    watched = stranger.events()
    assert watched[-1]["verdict"] == "verified"
    assert [event for event in watched if event["event"] == "chat"] == []
    assert "Only players and invited watchers can chat" in stranger.complaints


@pytest.mark.slow
def test_a_guest_removes_a_watcher_by_name(lab):
    host = lab.machine().dicepeer("host", "fleets", *BY_HAND)
    guest = lab.machine().dicepeer("join", "--lan", *BY_HAND)
    guest.next_event("move")
    watcher = lab.machine().dicepeer("join", "--lan", "--watch", "--name", "Eve", *BY_HAND)
    for player in (host, guest):
        player.next_event("watchers", names=["Eve"])
    guest.type("remove eve")
    for player in (host, guest):
        player.next_event("watchers", names=[])
    watcher.finish(status=1)
    assert "The players have removed you" in watcher.complaints


SLOW_TO_LIST = """
import asyncio, iroh
from dicepeer.net.quic import QuicEndpoint
from dicepeer.protocol.crypto import Identity

iroh.EndpointAddr.direct_addresses = lambda _: []
endpoint = asyncio.run(QuicEndpoint.bind(Identity(bytes(32)), 4000, ""))
endpoint.go_online()
print(*endpoint.address.direct)
"""


def test_a_forwarded_port_is_in_the_address_before_iroh_has_listed_it(lab):
    home = lab.exposed_home()
    found = home.start(sys.executable, "-c", SLOW_TO_LIST).finish().split()
    assert found == [f"{home.address}:4000", f"{home.router.address}:4000"]
