"""Real processes, real iroh and real mDNS."""

import json
import sys
from contextlib import closing
from pathlib import Path

import pytest

from dicepeer import games
from dicepeer.store.profile import Profile
from tests.cli.commands import dicepeer

pytestmark = pytest.mark.network

AUTO = ("--auto", "normal", "--relay", "none", "--json")
WINDOW = (sys.executable, "-m", "tests.network.window_player")
OFFSCREEN_NOISE = "QUnifiedTimer::stopAnimationDriver: driver is not running"
"""Qt says this now and then of an offscreen window that goes while an animation ends."""


def verified_heads(*records):
    results = [dicepeer("verify", "--json", record) for record in records]
    assert [(r.status, r.json["verdict"]) for r in results] == [(0, "verified")] * len(records)
    return {result.json["head"] for result in results}


@pytest.mark.slow
def test_two_windows_find_each_other_and_click_through_fleets(lab, tmp_path):
    records = {role: tmp_path / f"{role}.dicepeer" for role in ("host", "join")}
    windows = [lab.machine().start(*WINDOW, role, "fleets", file) for role, file in records.items()]
    for window in windows:
        assert "The reveal · Verified" in window.events()[0]["texts"]
        assert {*window.complaints.splitlines()} <= {OFFSCREEN_NOISE}
    assert len(verified_heads(*records.values())) == 1


@pytest.mark.parametrize(
    "game_id", [pytest.param("royals-die", marks=pytest.mark.slow), "waterdice"]
)
@pytest.mark.slow
def test_three_terminals_and_a_bot_play_to_one_verified_record(lab, tmp_path, game_id):
    records = [tmp_path / f"{number}.dicepeer" for number in range(3)]
    host = lab.machine().dicepeer(
        "host", game_id, "--seats", 4, "--bots", 1, *AUTO, "--record", records[0]
    )
    host.next_event("open")
    guests = [lab.machine().dicepeer("join", "--lan", *AUTO, "--record", r) for r in records[1:]]
    told = [process.events() for process in (host, *guests)]
    assert len({event["seat"] for run in told for event in run if event["event"] == "started"}) == 3
    for run in told:
        steps = [event["number"] for event in run if event["event"] == "step"]
        assert steps == list(range(len(steps)))
        assert run[-1] == told[0][-1]
    assert told[0][-1]["verdict"] == "verified"
    assert len(told[0][-1]["places"]) == 4
    assert verified_heads(*records) == {told[0][-1]["head"]}


@pytest.mark.slow
def test_every_game_is_played_between_two_processes_to_one_verified_record(lab, tmp_path, game_id):
    records = [tmp_path / f"{role}.dicepeer" for role in ("host", "guest")]
    seats = max(2, games.about(game_id).seats[0])
    table = "--seats", seats, *(("--bots", seats - 2) if seats > 2 else ())
    host = lab.machine().dicepeer("host", game_id, *table, *AUTO, "--record", records[0])
    host.next_event("open")
    guest = lab.machine().dicepeer("join", "--lan", *AUTO, "--record", records[1])
    ends = [process.events()[-1] for process in (host, guest)]
    assert verified_heads(*records) == {ends[0]["head"]} == {ends[1]["head"]}


@pytest.mark.slow
def test_peers_lists_open_tables_and_join_asks_which_of_several(lab):
    for name in ("<b>Ada</b>\x1b[31m", "Bo"):
        lab.machine().dicepeer("host", "waterdice", "--name", name, *AUTO).next_event("open")
    onlooker = lab.machine()
    listed = json.loads(onlooker.dicepeer("peers", "--json").finish())
    assert [peer["name"] for peer in listed] == ["<b>Ada</b>[31m", "Bo"]
    assert [peer["table"] for peer in listed] == [{"game": "waterdice", "seats": 2, "free": 1}] * 2
    undecided = onlooker.dicepeer("join", "--lan", "--auto", "easy")
    assert "Bo" in undecided.finish(status=1)
    assert "several tables" in undecided.complaints
    assert "Bo" in onlooker.dicepeer("join", "--lan", "--host", "bo", *AUTO).events()[-1]["names"]


def test_nobody_on_the_lan_is_a_negative_result(lab):
    assert lab.machine().dicepeer("peers", "--json").finish(status=1) == "[]\n"


@pytest.mark.slow
def test_join_gives_up_when_no_table_appears(lab):
    guest = lab.machine(plugged_in=False).dicepeer("join", "--lan", *AUTO)
    guest.finish(status=1)
    assert "No open table" in guest.complaints


def test_two_profiles_on_one_computer_play_with_loopback_alone(lab):
    machine = lab.machine(plugged_in=False)
    machine.ip("link set lo up")
    host = machine.dicepeer("host", "waterdice", *AUTO)
    guest = machine.dicepeer("--profile", "second", "join", "--lan", *AUTO)
    assert host.events()[-1] == guest.events()[-1]


def test_the_window_plays_a_bot_with_no_interface_up(lab, tmp_path):
    record = tmp_path / "alone.dicepeer"
    window = lab.machine(plugged_in=False).start(*WINDOW, "bots", "waterdice", record)
    window.finish()
    assert {*window.complaints.splitlines()} <= {OFFSCREEN_NOISE}
    assert verified_heads(record)


@pytest.mark.slow
def test_a_table_is_found_once_the_cable_is_plugged_in(lab):
    late = lab.machine(plugged_in=False)
    host = late.dicepeer("host", "waterdice", *AUTO)
    host.next_event("open")
    lab.plug_in(late)
    guest = lab.machine().dicepeer("join", "--lan", *AUTO)
    assert guest.events()[-1] == host.events()[-1]


@pytest.mark.slow
@pytest.mark.parametrize(("interface", "seen"), [("eth0", ["Ada"]), ("lo", [])])
def test_the_lan_is_used_only_on_the_interface_that_is_chosen(lab, interface, seen):
    machine = lab.machine()
    with closing(Profile(Path(machine.environment["DICEPEER_HOME"]))) as profile:
        profile.change(interface=interface)
    machine.dicepeer("host", "waterdice", "--name", "Ada", *AUTO).next_event("open")
    listed = json.loads(lab.machine().dicepeer("peers", "--json").finish(status=int(not seen)))
    assert [peer["name"] for peer in listed] == seen


@pytest.mark.slow
def test_a_late_answer_does_not_undo_a_change_of_advert(lab):
    def start(role):
        machine = lab.machine()
        return machine.start(sys.executable, "-m", "tests.network.renaming", role, machine.address)

    listener = start("listen")
    listener.next_line()
    announcer = start("announce")
    for _ in ("announcing", "announced"):
        announcer.next_line()
        listener.type("")
    assert listener.next_line().split() in (["New"], ["Old", "New"])
