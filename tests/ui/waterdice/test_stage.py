"""The stage's order of things, tried on the simplest game."""

import json

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest

from tests.ui.robot import LEFT, NO_MODIFIER, open_robot


def ids(robot):
    return {target["id"] for target in robot.targets}


async def start(robot):
    """A game too long to end by chance."""
    await robot.click("setup:waterdice")
    await robot.until(lambda: robot.room)
    robot.window.screens.lobby.chooseOption("target", "1000000")
    await robot.click("start")


async def at_a_choice(robot, also=lambda: True):
    await start(robot)
    await robot.play_as_bot(until=lambda: "best" in ids(robot) and also())
    await robot.frame()


async def test_a_forced_roll_waits_for_the_throw_unless_a_setting_throws(tmp_path):
    for folder, auto_throw, first in ("by hand", False, "throw"), ("for me", True, "best"):
        async with open_robot(tmp_path / folder, auto_throw=auto_throw) as robot:
            await start(robot)
            assert first in {target["id"] for target in await robot.until(lambda: robot.targets)}


async def test_nothing_shows_or_can_be_tapped_before_the_dice_land_and_a_click_hurries(robot):
    await start(robot)
    await robot.until(lambda: ids(robot) == {"throw"})
    lines, steps = robot.find("log").property("count"), robot.match.log.number
    robot.window.settings.choose("pace", "slow")
    robot.find("page").setEnabled(False)  # as under a sheet: the event waits, however slow we are
    robot.window.screens.board.tap("throw")
    await robot.until(lambda: len(robot.match.steps) > steps and not robot.busy)
    assert (robot.view["board"]["turn"]["dice"], robot.view["targets"]) == ([], [])
    assert robot.find("log").property("count") == lines
    robot.window.screens.board.tap("best")
    assert robot.tapped == ["throw"]
    robot.find("page").setEnabled(True)
    await robot.input(QTest.mouseClick, LEFT, NO_MODIFIER, robot.centre(robot.find("felt")))
    assert len(robot.view["board"]["turn"]["dice"]) == 6


async def test_an_illegal_tap_says_its_rule_and_costs_nothing(robot):
    await at_a_choice(robot)
    before = robot.view
    await robot.click("tap:bank")
    assert robot.texts(await robot.sees("refusal")) == ["Set at least one scoring die aside first."]
    assert robot.view == before


async def test_undo_works_until_the_move_is_sent(robot):
    await at_a_choice(robot)
    before = robot.view
    await robot.press(Qt.Key_A)
    assert robot.view["board"]["turn"]["pickedPoints"]
    await robot.press(Qt.Key_Backspace)
    assert robot.view == before
    await robot.press(Qt.Key_A, Qt.Key_B)
    assert not robot.view["canUndo"]


async def test_a_double_click_makes_one_move(robot):
    await at_a_choice(robot)
    await robot.tap("best")
    spot = robot.centre(robot.find("tap:bank"))
    robot.tapped.clear()
    await robot.input(QTest.mouseClick, LEFT, NO_MODIFIER, spot, 1)
    await robot.until(lambda: ids(robot) == {"throw"})  # which lies where the bank button was
    await robot.frame()
    await robot.input(QTest.mouseDClick, LEFT, NO_MODIFIER, spot)
    assert robot.tapped == ["bank", "throw"]


async def test_a_key_that_is_held_down_answers_nothing(robot):
    await at_a_choice(robot)
    robot.tapped.clear()
    held = QKeyEvent(QEvent.KeyPress, Qt.Key_Return, NO_MODIFIER, "\r", True)
    await robot.input(QGuiApplication.sendEvent, held)
    assert not robot.tapped
    await robot.press(Qt.Key_Return)
    assert robot.tapped == ["best"]


async def test_closing_in_the_middle_of_an_animation_is_quiet(tmp_path):
    async with open_robot(tmp_path) as robot:
        await start(robot)
        await robot.until(lambda: ids(robot) == {"throw"})
        robot.window.settings.choose("pace", "slow")
        await robot.tap("throw")
        await robot.until(lambda: any(i.objectName() == "tumble" for i in robot.items()))


async def test_an_event_that_comes_as_the_screen_goes_is_not_played(robot, qtlog):
    await start(robot)
    await robot.until(lambda: ids(robot) == {"throw"})
    event = {"what": {"kind": "Nothing"}, "next": robot.view, "spotlight": None}
    robot.window.screens.board.happened.emit(json.dumps(event))
    robot.find("page").setProperty("source", "")
    await robot.frame()
    assert not qtlog.records
