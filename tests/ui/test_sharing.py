"""Several people at one computer."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.session.commands import StartGame
from tests.app.street import comes, verified


async def add_companion(robot, name="Ada"):
    await robot.click("addCompanion")
    await robot.type(name)
    await robot.press(Qt.Key_Return)
    await robot.reads("At this computer")


async def share(robot, game_id):
    await robot.click(f"setup:{game_id}")
    await add_companion(robot)
    await robot.click("start")


@pytest.mark.slow
async def test_two_people_finish_any_game_in_one_window(robot, game_id):
    await share(robot, game_id)
    sides = set()

    def follows_whoever_is_due():
        if robot.targets and robot.view["coveredFor"] is None:
            sides.add(robot.view["seat"])
            assert robot.view["players"][robot.view["seat"]]["here"]

    def under_way():
        follows_whoever_is_due()
        return robot.match.log.number > 40

    await robot.play_by_clicks(Random(1), until=under_way)
    await robot.play_as_bot(until=follows_whoever_is_due)  # random clicks make a long game
    await robot.sees("verdict:verified")
    assert sides == set(robot.match.people)
    assert "You" not in robot.texts()


async def test_a_cover_hides_every_secret_until_the_next_person_is_ready(robot):
    await share(robot, "fleets")
    for seat in (0, 1):
        await robot.sees("cover")
        assert robot.view["coveredFor"] == seat
        assert [target["id"] for target in robot.view["targets"]] == ["uncover"]
        await robot.reads(f"Over to {robot.match.names[seat]}")
        await robot.tap("uncover")
        await robot.play_by_clicks(Random(seat), until=lambda: robot.find("cover"))
    log = robot.match.log
    assert len(log.playing.secrets) == 2
    shown = robot.window.screens.board._game
    onlooker = shown.view(shown.scene)
    assert onlooker == games.looks("fleets").view(log.playing.sight(None), ())


@pytest.mark.slow
async def test_an_enter_from_habit_leaves_the_cover_on_and_its_own_key_lifts_it(robot):
    await share(robot, "fleets")
    await robot.play_as_bot(lambda: robot.match.log.number > 4 and robot.find("cover"))
    await robot.press(Qt.Key_Return, Qt.Key_Space)
    assert robot.find("cover")
    await robot.press(Qt.Key_U)
    assert not robot.find("cover")


@pytest.mark.slow
async def test_the_cover_says_who_is_awaited_and_what_they_missed(robot):
    await share(robot, "fleets")
    await robot.play_as_bot(lambda: robot.match.log.number > 4 and robot.find("cover"))
    name = robot.match.names[robot.view["coveredFor"]]
    assert robot.view["prompt"]["lead"] == f"Waiting for {name}."
    assert robot.texts(robot.find("missed"))[-1] == robot.logged[-1]


async def test_two_people_at_a_guests_computer_play_a_third_on_the_lan(robot, street):
    host = await street.host("waterdice", [None, None], Level.NORMAL, target=500)
    await robot.click("join")
    await add_companion(robot)
    await comes(host, lambda: not host.why_cannot_start and not host.lobby.free)
    await host.do(StartGame())
    await robot.play_by_clicks(Random(2))
    await verified(host, robot.room)
    assert [[seat.name for seat in app.seats] for app in host.match.terms.apps] == [
        ["Host"],
        ["Owl", "Ada"],
    ]
