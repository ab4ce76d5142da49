"""A group's evening and a game with no hurry, in real terminals and windows on the lab's LAN."""

import json
import signal

import pytest

from tests.network.puppet import Puppet
from tests.network.test_friends import add_each_other
from tests.network.test_online import AUTO, assert_one_verified_game

pytestmark = [pytest.mark.network, pytest.mark.slow]

STAY = ("--stay", *AUTO)


def standings_after(games, process):
    """Waits until the players' games add up to so many, and gives each one's games and points."""
    while True:
        players = process.next_event("standings")["players"]
        if sum(player["games"] for player in players) == games:
            return {player["name"]: (player["games"], player["points"]) for player in players}


def agreed_after(games, *processes):
    first, *rest = (standings_after(games, process) for process in processes)
    assert all(other == first for other in rest)
    return first


def test_terminals_stay_for_a_latecomer_a_lost_leader_and_a_knockout(lab):
    def join(name):
        return lab.machine().dicepeer("join", link, "--name", name, *STAY)

    flags = "--invite", "--relay", "none", "--seats", 3, "--name", "Ann"
    ann = lab.machine().dicepeer("host", "ship-captain-crew", *flags, *STAY)
    link = ann.next_event("invite")["link"]
    bo, cy = join("Bo"), join("Cy")
    assert sum(points for _, points in agreed_after(3, ann, bo, cy).values()) == 3

    di = join("Di")
    assert di.next_event("leader")["name"] == "Ann"
    assert standings_after(3, di).keys() == {"Ann", "Bo", "Cy"}
    ann.type("next Waterdice target=100")
    assert agreed_after(7, ann, bo, cy, di)["Di"][0] == 1

    ann.kill()
    [leader] = {process.next_event("leader")["name"] for process in (bo, cy, di)}
    members = {"Bo": bo, "Cy": cy, "Di": di, "Ed": join("Ed")}
    standings_after(7, members["Ed"])
    members[leader].type("next knucklebones knockout")
    assert agreed_after(13, *members.values())["Ann"][0] == 2
    for process in members.values():
        process.type("leave")
        process.finish()


def test_two_correspondence_games_are_listed_and_resumed_in_one_process(lab):
    ann, bo = lab.machine(), lab.machine()
    ann_key, bo_key = add_each_other(ann, bo)
    for game in ("knucklebones", "ur"):
        flags = "--correspondence", "--friend", bo_key, "--name", "Ann", "--json"
        host = ann.dicepeer("host", game, *flags)
        guest = bo.dicepeer("join", "--friend", ann_key, "--name", "Bo", "--json")
        for process in (host, guest):
            process.next_event("started")
        for process in (host, guest):
            process.type("pause")
            process.finish(1)
    listed = json.loads(bo.dicepeer("tables", "--json").finish())
    assert {(row["game"], *sorted(row["names"])) for row in listed} == {
        ("knucklebones", "Ann", "Bo"),
        ("ur", "Ann", "Bo"),
    }
    first, second = (row["id"] for row in listed)
    everything = ann.dicepeer("resume", "--all", *AUTO)
    one = bo.dicepeer("resume", "--table", first, *AUTO)
    assert one.events()[-1]["verdict"] == "verified"
    everything.next_event("over", table=first, verdict="verified")
    assert_one_verified_game(everything, bo.dicepeer("resume", "--table", second, *AUTO))
    assert json.loads(ann.dicepeer("tables", "--json").finish()) == []


def together(act, *puppets):
    for puppet in puppets:
        puppet.begin(*act)
    return [puppet.outcome() for puppet in puppets]


@pytest.mark.timeout(600)
def test_windows_play_an_evening_through_every_mishap_and_meet_again(lab):
    machines = {name: lab.machine() for name in ("Ann", "Bo", "Cy", "Di")}
    ann, bo, cy, di = (Puppet(machine, name) for name, machine in machines.items())
    ann.clicks("host:knucklebones")
    bo.clicks("join")
    ann.start()
    cy.clicks("joinGroup", "board")
    di.clicks("joinGroup", "board")
    di.process.send_signal(signal.SIGSTOP)
    together(["play"], ann, bo)
    ann.says("Good game")
    ann.stops_hearing("Di")
    di.process.send_signal(signal.SIGCONT)
    di.shows("Good game")

    ann.process.kill()
    rest = {"Bo": bo, "Cy": cy, "Di": di}
    [name] = {*together(["leader_after", "Ann"], *rest.values())}
    leader = rest.pop(name)
    leader.clicks("another", "pairOff", "knockout")
    together(["play_the_tournament"], bo, cy, di)
    leader.clicks("tonight", "endEvening")
    leader.paste("groupName", "Fridays")
    leader.clicks("keepGroup")
    for puppet in rest.values():
        puppet.shows("Fridays")
        puppet.clicks("keepGroup")
    tonight = together(["standings"], bo, cy, di)
    assert tonight == [tonight[0]] * 3
    assert {"Ann", "Bo", "Cy", "Di"} <= {*tonight[0]}
    together(["has_friends", 2], bo, cy, di)

    for puppet in (bo, cy, di):
        puppet.quit()
    bo, cy, di = (Puppet(machines[name], name) for name in ("Bo", "Cy", "Di"))
    together(["clicks", "group:Fridays"], bo, cy, di)
    seasons = together(["standings"], bo, cy, di)
    assert seasons == [seasons[0]] * 3
    together(["clicks", "close"], bo, cy, di)
    cy.clicks("meet")
    together(["clicks", "acceptOffer"], bo, di)
    cy.shows("Knucklebones", "Bo", "Di")


def test_a_window_plays_two_tables_and_one_goes_on_from_the_tray(lab):
    ann, bo = lab.machine(), lab.machine()
    add_each_other(ann, bo)
    window, rival = Puppet(ann, "Ann", "--with-a-tray"), Puppet(bo, "Bo")
    together(["shows", "1 online"], window, rival)
    rival.quit()
    window.clicks("challenge", "game:knucklebones", "back")
    rival = Puppet(bo, "Bo")
    rival.clicks("acceptOffer", "board", "back")
    rival.clicks("invite@friend:Ann")
    window.clicks("acceptOffer")
    rival.clicks("changeGame", "game:ur")
    rival.start()
    rival.resigns()
    window.clicks("verdict:verified", "back")

    together(["clicks", "table:knucklebones"], window, rival)
    window.moves_if_due()
    window.close_window()
    window.begin("clicks", "stay")
    window.process.next_event("in the tray")
    rival.begin("play")
    assert "Your turn in Knucklebones" in window.process.next_event("notified")["text"]
    ann.dicepeer().finish()
    window.process.next_event("opened")
    window.clicks("table:knucklebones")
    window.play()
    rival.outcome()
