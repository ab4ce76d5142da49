"""Real commands whose players restore backups, resign, close, vanish and press Ctrl+C."""

import json
import shutil
import signal

import pytest

pytestmark = [pytest.mark.network, pytest.mark.slow]

BY_HAND = ("--relay", "none", "--json")
AUTO = ("--auto", "normal", *BY_HAND)


def sit_down(lab, game, seats, *options):
    """Each machine with its process. The host is first, and everyone plays by hand."""
    machines = [lab.machine() for _ in range(seats)]
    host = machines[0].dicepeer("host", game, "--seats", seats, "--private", *options, *BY_HAND)
    code = host.next_event("invite")["code"]
    guests = [machine.dicepeer("join", code, *BY_HAND) for machine in machines[1:]]
    return machines, [host, *guests]


def play(process, moves, pick=0):
    for _ in range(moves):
        process.type(process.next_event("move")["legal"][pick])


def stop(process, word="pause"):
    process.type(word)
    return process.events(status=1)


def profile(machine):
    return json.loads(machine.dicepeer("profile", "--json").finish())


def assert_nothing_is_set_aside(*machines):
    assert not any("set aside" in machine.dicepeer("profile").finish() for machine in machines)


def kill(process):
    process.kill()
    process.wait()


def until_a_reroll_is_due(process):
    while "call" in (legal := process.next_event("move")["legal"]) or "check" in legal:
        process.type("call" if "call" in legal else "check")
    return legal


@pytest.mark.parametrize(
    "game", ["fleets", *(pytest.param(g, marks=pytest.mark.slow) for g in ("poker-dice", "routes"))]
)
def test_a_game_with_secrets_goes_on_from_an_old_backup(lab, tmp_path, game):
    (_, machine), (host, guest) = sit_down(lab, game, 2)
    host.type("away")
    guest.next_event("started")
    machine.dicepeer("backup", backup := tmp_path / "old.dicepeer-backup").finish()
    if game == "poker-dice":
        guest.type(until_a_reroll_is_due(guest)[0])
    else:
        play(guest, 3)
    guest.next_event("move")
    stop(guest)
    machine.dicepeer("restore", backup).finish()
    events = machine.dicepeer("resume", *AUTO).events()
    assert events[-1] == host.events()[-1]
    assert not any("left the game" in event.get("text", "") for event in events)


def test_a_resignation_from_an_old_backup_is_stored_and_delivered_later(lab, tmp_path):
    machines, (host, guest) = sit_down(lab, "backgammon", 2)
    host.type("away")
    seat = guest.next_event("started")["seat"]
    machines[1].dicepeer("backup", backup := tmp_path / "old.dicepeer-backup").finish()
    play(guest, 3)
    guest.next_event("move")
    for process in (guest, host):
        stop(process)
    machines[1].dicepeer("restore", backup).finish()
    alone = machines[1].dicepeer("resume", *BY_HAND)
    assert {"event": "resigned"} in stop(alone, "resign")
    assert "when you next both resume" in alone.complaints
    resumed = [machine.dicepeer("resume", *BY_HAND) for machine in machines]
    ends = [process.events()[-1] for process in resumed]
    assert ends[0] == ends[1]
    assert ends[0]["places"][seat] == 2


def test_a_synced_folder_that_is_opened_elsewhere_takes_the_game_over(lab):
    (_, machine), (host, guest) = sit_down(lab, "fleets", 2)
    host.type("away")
    play(guest, 2)
    guest.next_event("move")
    laptop = lab.machine()
    shutil.copytree(machine.environment["DICEPEER_HOME"], laptop.environment["DICEPEER_HOME"])
    second = laptop.dicepeer("resume", *BY_HAND)
    guest.finish(status=1)
    assert "another copy of your profile" in guest.complaints
    second.type("away")
    assert second.events()[-1] == host.events()[-1]


def test_ctrl_c_pauses_in_play_and_while_resuming(lab):
    machines, (host, guest) = sit_down(lab, "fleets", 2)
    for process in (host, guest):
        process.next_event("move")
    for process in (host, guest):
        process.send_signal(signal.SIGINT)
        process.finish(status=130)
    waiting = machines[0].dicepeer("resume", *BY_HAND)
    waiting.next_event("connection", state="lost")
    waiting.send_signal(signal.SIGINT)
    waiting.finish(status=130)
    assert all(word in waiting.complaints for word in ("paused", "dicepeer resume", "resign"))
    resumed = [machine.dicepeer("resume", *BY_HAND) for machine in machines]
    for process in resumed:
        process.next_event("move")


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("word", ["close", "resign"])
def test_whoever_leaves_a_pot_pays_it(lab, seats, word):
    machines, (*stayers, leaver) = sit_down(lab, "poker-dice", seats, "--option", "hands=1")
    for process in stayers:
        process.type("away")
    seat = leaver.next_event("started")["seat"]
    leaver.next_event("move")
    leaver.type(word)
    leaver.next_event("resigned")
    if word == "resign":
        stayers[0].next_event("over")
        kill(leaver)
    for process in (*stayers, leaver):
        process.wait(60)
    coins = [profile(machine)["coins"] for machine in machines]
    assert (coins[-1], sum(coins)) == (990, 1000 * seats), seat
    assert_nothing_is_set_aside(*machines)


def test_a_player_who_is_left_alone_claims_the_game_until_it_ends_by_signature(lab):
    machines, (host, guest) = sit_down(lab, "fleets", 2, "--time-limit", 3)
    seat = host.next_event("started")["seat"]
    host.type("claim")
    guest.next_event("started")
    kill(guest)
    assert "claim" in host.next_event("stalled")["choices"]
    assert "can be claimed once" in host.complaints
    *_, claimed, over = stop(host, "claim")
    assert (claimed, over["verdict"]) == ({"event": "claimed"}, "incomplete")
    assert (profile(machines[0])["games"], profile(machines[0])["xp"]) == (1, 10)
    again = [machine.dicepeer("resume", *BY_HAND) for machine in machines]
    again[0].type("resign")
    assert again[0].events()[-1]["places"][seat] == 2
    assert profile(machines[0])["xp"] == 0


def test_those_who_finish_are_paid_although_a_dropped_player_never_reveals(lab):
    options = "--option", "hands=2", "--time-limit", 4
    machines, (*stayers, gone) = sit_down(lab, "poker-dice", 3, *options)
    for process in stayers:
        process.type("away")
    seats = [process.next_event("started")["seat"] for process in stayers]
    gone.type(until_a_reroll_is_due(gone)[0])
    gone.next_event("move")
    kill(gone)
    stayers[0].next_event("stalled")
    stayers[0].type("drop")
    [over, _] = [process.events(status=1)[-1] for process in stayers]
    assert over["verdict"] == "incomplete"
    coins = [profile(machine)["coins"] for machine in machines]
    assert coins[:2] == [1000 + over["scores"][seat] for seat in seats]
    assert sum(coins) == 3000
