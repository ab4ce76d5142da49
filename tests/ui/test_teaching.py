"""Lessons on the real board, the cards before them, and a second try at a mistake."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tests.ui import audit
from tests.ui.learner import coaching, follow_to_the_end, open_lesson, ready, take_a_step
from tests.ui.robot import open_robot

RECORDS = Path(__file__).parents[1] / "fixtures/records"


async def test_a_lesson_is_clicked_to_its_end_in_a_small_window(tmp_path, game_id):
    async with open_robot(tmp_path, size=(1024, 640), language="de") as robot:
        robot.window.launcher.setUp(game_id)
        await robot.click("walkthrough")
        await robot.sees("learn")
        await robot.frame()
        clipped = audit.clipped(robot)
        await robot.click("learn")
        await robot.sees("coachSays")
        await ready(robot)
        while not coaching(robot).over:
            if coaching(robot).pointer:
                await robot.sees("lessonArrow")
            await take_a_step(robot)
        assert clipped | audit.clipped(robot) == set()
        await robot.click("onward")
        await robot.sees("start")
        assert robot.window.app.profile.history.entries(1) == []


@pytest.mark.slow
async def test_a_lesson_is_taken_with_enter_alone(robot):
    await open_lesson(robot, "royals-die")
    await follow_to_the_end(robot, by_keyboard=True)
    await robot.press(Qt.Key_Return)
    await robot.sees("start")


async def test_a_wrong_tap_in_a_lesson_gets_a_pointer_and_changes_nothing(robot):
    await open_lesson(robot, "waterdice")
    await ready(robot)
    await take_a_step(robot)
    board = robot.view["board"]
    await robot.click("tap:best")
    await robot.reads("Not that one just yet. Follow the arrow.")
    assert (robot.view["board"], coaching(robot).pointer) == (board, "die-0")


@pytest.mark.slow
async def test_a_lesson_before_a_first_game_can_be_left_for_that_game(tmp_path):
    async with open_robot(tmp_path, walkthroughs_seen="") as robot:
        robot.window.launcher.playBots("knucklebones")
        await robot.click("learn")
        await ready(robot)
        await take_a_step(robot)
        await robot.press(Qt.Key_Escape)
        await robot.sees("menu")
        assert not robot.find("learn")
        await robot.play_as_bot(lambda: False)
        await robot.sees("verdict:verified")


@pytest.mark.slow
async def test_a_mistake_is_named_and_tried_again_without_a_record(robot):
    robot.window.screens.result.open_file(RECORDS / "knucklebones-format-1.dicepeer")
    await robot.click("review")
    await robot.reads("of this result was luck")
    assert ", after rolling " in (await robot.sees("mistake:0")).property("what")
    await robot.click("tryAgain:0")
    await robot.sees("coachSays")
    assert [player["level"] for player in robot.view["players"] if player["bot"]] == ["Expert"]
    while await robot.until(lambda: robot.targets or coaching(robot).over) is not True:
        await robot.tap(robot.targets[0]["id"])
    await robot.click("onward")
    await robot.sees("mistake:0")
    assert robot.window.app.profile.history.entries(1) == []
