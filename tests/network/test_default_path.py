"""Default settings and no flags, against stand-ins for the public relays."""

import json
import time

import pytest

from dicepeer.wire.relays import PUBLIC
from tests.network.internet import Internet
from tests.network.test_online import AUTO, assert_one_verified_game
from tests.network.test_recovery import kill

pytestmark = [pytest.mark.network, pytest.mark.slow]

STORM = 16
"""Seconds for which DNS packets are counted."""


@pytest.fixture
def internet(lab):
    internet = Internet(lab)
    internet.start_name_server()
    internet.start_relays()
    return internet


@pytest.mark.parametrize(("nat", "path"), [("cone", "direct"), ("no UDP", "relayed")])
def test_two_homes_meet_by_code_and_go_direct_where_they_can(internet, nat, path):
    host = internet.home(nat).dicepeer("host", "fleets", "--invite", "--json")
    guest = internet.home(nat).dicepeer("join", host.next_event("invite")["code"], *AUTO)
    host.next_event("connection", state=path)
    host.type("away")
    assert_one_verified_game(host, guest)


@pytest.mark.parametrize("way", ["code", "link"])
def test_two_homes_play_fleets_with_the_hosts_nearest_relay_down(internet, way):
    internet.make_nearest(nearest := PUBLIC[1])
    host = internet.home().dicepeer("host", "fleets", "--invite", *AUTO)
    invite = host.next_events(invite={}, relay={"url": nearest})[0][way]
    internet.stop_relay(nearest)
    assert_one_verified_game(internet.home().dicepeer("join", invite, *AUTO), host)


@pytest.mark.parametrize("way", ["code", "link"])
def test_an_invite_made_offline_works_once_any_relay_answers(lab, way):
    internet = Internet(lab)
    host = internet.home().dicepeer("host", "waterdice", "--invite", *AUTO)
    invite = host.next_event("invite")[way]
    internet.start_name_server()
    internet.start_relays(PUBLIC[-1:])
    host.next_event("relay", url=PUBLIC[-1])
    assert "No relay answers" in host.complaints
    assert_one_verified_game(internet.home().dicepeer("join", invite, *AUTO), host)


def test_a_game_resumes_after_the_relay_that_it_began_on_has_died(internet):
    homes = internet.home("no UDP"), internet.home("no UDP")
    host = homes[0].dicepeer("host", "fleets", "--private", "--json")
    invite, relay = host.next_events(invite={}, relay={})
    guest = homes[1].dicepeer("join", invite["code"], *AUTO)
    host.next_event("move")
    for process in (host, guest):
        kill(process)
    internet.stop_relay(relay["url"])
    assert_one_verified_game(*[home.dicepeer("resume", *AUTO) for home in homes])


def test_a_relayed_game_goes_on_when_its_relay_dies(lab):
    internet, (first, *others) = Internet(lab), PUBLIC
    internet.start_name_server()
    internet.start_relays([first])
    host = internet.home("no UDP").dicepeer("host", "fleets", "--invite", "--json")
    guest = internet.home("no UDP").dicepeer("join", host.next_event("invite")["code"], *AUTO)
    host.next_event("move")
    internet.stop_relay(first)
    internet.start_relays(others)
    host.type("away")
    assert_one_verified_game(host, guest)


def test_dns_that_does_not_answer_is_asked_less_and_less(lab):
    internet = Internet(lab)
    questions = internet.name_server.count("udp dport 53")
    internet.home().dicepeer("host", "waterdice", "--invite", *AUTO).next_event("invite")
    time.sleep(STORM)  # the rate itself is what is tested
    assert 0 < questions() < 250


def test_each_way_of_failing_is_told_apart(lab, internet):
    host = internet.home().dicepeer("host", "waterdice", "--private", *AUTO)
    closed = host.next_event("invite")["code"]
    kill(host)
    home = internet.home()
    host = home.dicepeer("host", "waterdice", "--private", *AUTO)
    dead = host.next_event("invite")["link"]
    kill(host)
    home.dicepeer("host", "waterdice", "--invite", *AUTO).next_event("relay")
    unplugged, cut_off = lab.machine(plugged_in=False), internet.home()
    unplugged.ip("link set lo up")
    cut_off.router.ip("link set eth0 down")
    typo = closed[:-1] + ("2" if closed[-1] != "2" else "3")
    attempts = {
        "has a typo": (internet.home(), typo, 2),
        "is on no network": (unplugged, closed, 1),
        "Check your internet connection": (cut_off, closed, 1),
        "intercept TLS": (internet.home(trusting=False), closed, 1),
        "The host refused that invite": (internet.home(), dead, 1),
        "Nobody answers to that invite": (internet.home(), closed, 1),
    }
    guests = {told: at.dicepeer("join", words, *AUTO) for told, (at, words, _) in attempts.items()}
    for told, guest in guests.items():
        guest.finish(status=attempts[told][2])
        assert [words for words in attempts if words in guest.complaints] == [told]


def test_the_doctor_finds_a_public_relay(internet):
    found = json.loads(internet.home().dicepeer("doctor", "--json").finish())
    assert any(f"{url} answers." == found[-1]["detail"] for url in PUBLIC)
