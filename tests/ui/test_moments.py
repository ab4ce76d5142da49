"""Outcomes that explain themselves, big moments, and the bots as company."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import QMetaObject, QObject, Qt
from PySide6.QtTest import QTest

from dicepeer.files import bundled
from dicepeer.rules.spotlight import Flourish
from dicepeer.wire.members import Intent
from tests.ui.learner import coaching, open_lesson, ready, take_a_step
from tests.ui.robot import LEFT, NO_MODIFIER, open_robot


async def to_the_last_tap(robot, game, last_beat):
    await open_lesson(robot, game)
    await ready(robot)
    while coaching(robot).beat < last_beat:
        await take_a_step(robot)


@pytest.mark.parametrize("name", [*Flourish, "promotion"])
def test_a_big_moment_has_an_animation_and_a_sound(name):
    assert bundled(f"ui/controls/flourishes/{name.capitalize()}.qml").is_file()
    assert bundled(f"resources/sounds/{name}.wav").is_file()


@pytest.mark.parametrize(("pace", "moves"), [("slow", True), ("still", False)])
@pytest.mark.slow
async def test_a_showdown_says_who_won_and_why_until_it_is_hurried(robot, monkeypatch, pace, moves):
    await to_the_last_tap(robot, "poker-dice", 3)
    played = []
    robot.window.screens.sounds.played.connect(played.append)
    monkeypatch.setattr("dicepeer.gui.speaker.Speaker", Mock)
    robot.window.settings.turn("sound", True)
    robot.window.settings.choose("pace", pace)
    await robot.tap("bet")
    card = await robot.sees("spotlight")
    assert (card.property("at") < 1) is moves
    said = " ".join(robot.texts(card))
    assert "Owl wins the hand" in said
    assert "Full house" in said
    assert "Three 5s" in said
    assert "showdown" in played
    await robot.input(QTest.mouseClick, LEFT, NO_MODIFIER, robot.centre(card))
    assert not robot.find("spotlight")
    assert any(line.startswith("The best hand") for line in robot.logged)


def prolong(item, timer):
    """Makes a guard against second clicks outlast any delay of the test's own."""
    found = item.findChild(QObject, timer)
    found.setProperty("interval", 600_000)
    return found


@pytest.mark.slow
async def test_clicks_that_hurry_do_not_press_what_appears_under_them(robot):
    await to_the_last_tap(robot, "push-your-luck", 1)
    spot = robot.centre(robot.find("tap:bank"))
    lingering = prolong(felt := robot.find("felt"), "lingering")
    robot.window.settings.choose("pace", "slow")
    await robot.click("tap:roll")
    await robot.until(lambda: felt.property("busy"))
    await robot.input(QTest.mouseClick, LEFT, NO_MODIFIER, spot)
    await robot.until(lambda: coaching(robot).pointer == "bank")
    await ready(robot)
    await robot.until(lambda: not felt.property("busy"))
    await robot.click("tap:bank")
    assert robot.tapped[-1] == "roll"
    QMetaObject.invokeMethod(lingering, "stop")
    await robot.click("tap:bank")
    assert robot.tapped[-1] == "bank"


async def test_a_click_that_was_meant_for_the_game_does_not_start_a_rematch(robot):
    robot.window.launcher.playBots("knucklebones")
    await robot.until(lambda: robot.targets)
    robot.window.screens.table.resign()
    buttons, first = await robot.sees("whatNext"), robot.match.log.table
    arrival = prolong(buttons, "arrival")
    robot.window.settings.choose("pace", "fast")
    await robot.click("rematch")
    await robot.frame()
    assert (robot.phase, robot.room.table.state.intent) == ("result", Intent.UNDECIDED)
    QMetaObject.invokeMethod(arrival, "stop")
    await robot.click("rematch")
    await robot.until(lambda: robot.room.match and robot.match.log.table != first)


async def test_a_bot_shows_its_level_and_greets_the_table_unless_it_is_muted(tmp_path):
    async with open_robot(tmp_path, pace="fast") as robot:
        said = []
        robot.window.screens.banter.remarked.connect(lambda _, words: said.append(words))
        robot.window.launcher.playBots("knucklebones")
        await robot.reads("Normal")
        await robot.play_as_bot(lambda: said)
        await robot.click("menu")
        await robot.click("muteBots")
        await robot.press(Qt.Key_Escape)
        robot.window.screens.banter.remarked.emit(1 - robot.match.seat, "Muted words")
        assert "Muted words" not in robot.texts()
        await robot.click("menu")
        await robot.click("muteBots")
        robot.window.screens.banter.remarked.emit(1 - robot.match.seat, "Spoken words")
        await robot.reads("Spoken words")


@pytest.mark.slow
async def test_a_stand_in_keeps_to_the_pace_of_the_screen_and_can_be_relieved(tmp_path):
    async with open_robot(tmp_path, pace="fast") as robot:
        robot.window.launcher.playBots("ur")
        await robot.until(lambda: robot.targets)
        await robot.click("menu")
        await robot.click("stepAway")
        shown = len(robot.logged)
        await robot.until(lambda: len(robot.logged) > shown + 4)
        assert robot.match.log.number < 30  # a whole game has hundreds of steps
        await robot.click("takeBack")
        await robot.until(lambda: robot.targets)


@pytest.mark.slow
async def test_a_stand_in_at_the_house_finishes_the_round_and_bets_no_more(robot):
    robot.window.launcher.playBots("yacht")
    await robot.tap("bet")
    await robot.click("menu")
    await robot.click("stepAway")
    await robot.sees("verdict:verified")
    assert len([line for line in robot.logged if line.startswith("Owl bet ")]) == 1
    assert any(line.startswith("Owl was paid ") for line in robot.logged)
