from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicepeer.bots.levels import Level
from dicepeer.session.commands import Arrange, FillSeat
from tests.ui.drafting import drawn_on, liftable, sit_down
from tests.ui.robot import open_robot


def lying_across(robot):
    return sum(abs(item.rotation()) == 90 for item in robot.items() if item.objectName() == "peg")


async def test_a_step_is_planned_by_two_taps_and_cancelled_by_a_third(robot):
    await sit_down(robot, "daldos")
    peg, step = liftable(robot)[0], robot.match.log.number
    start, end = peg["place"], peg["landings"][0]["place"]
    await robot.tap(f"lift-{start}")
    await robot.tap(f"land-{end}")
    await robot.until(lambda: (drawn_on(robot, start), drawn_on(robot, end)) == (0, 1))
    await robot.tap(f"back-{end}")
    await robot.until(lambda: (drawn_on(robot, start), drawn_on(robot, end)) == (1, 0))
    assert robot.match.log.number == step


async def test_only_awake_pegs_point_along_their_row(robot):
    await sit_down(robot, "daldos")
    await robot.play_as_bot(lambda: robot.match.runner.position.state.boat.mine.awake)
    boat = robot.match.runner.position.state.boat
    awake = len(boat.mine.awake) + len(boat.theirs.awake)
    assert awake
    await robot.until(lambda: lying_across(robot) == 24 - awake)


async def test_the_arrows_stop_at_idle_holes_only_with_shift(robot):
    async def roles_met(modifier):
        met = set()
        for key in (Qt.Key_Up, Qt.Key_Up, Qt.Key_Right, Qt.Key_Down, Qt.Key_Left, Qt.Key_Left):
            await robot.input(QTest.keyClick, key, modifier)
            met.add(robot.root.activeFocusItem().property("role"))
        return met

    await sit_down(robot, "daldos")
    await robot.press(Qt.Key_Up)
    assert await roles_met(Qt.NoModifier) - {None} == {"lift"}
    assert "still" in await roles_met(Qt.ShiftModifier)


@pytest.mark.slow
async def test_the_danish_board_is_played_to_its_end_in_the_smallest_window(tmp_path):
    async with open_robot(tmp_path, size=(1024, 640)) as robot:
        await robot.click("setup:daldos")
        room = await robot.until(lambda: robot.room)
        await room.do(Arrange(lambda lobby: lobby.with_option("size", "16")))
        await room.do(FillSeat(1, Level.NORMAL))
        await robot.click("start")
        await robot.reads("0 of 16 captured")
        await robot.play_by_clicks(Random(1))
        await robot.sees("verdict:verified")
        assert max(robot.view["scores"]) == 16
