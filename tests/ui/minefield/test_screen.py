from PySide6.QtCore import Qt


async def test_the_clock_runs_only_while_the_board_can_be_seen(robot):
    def running():
        return robot.match.deadline.ends_at is not None

    await robot.click("bots:minefield")
    await robot.play_as_bot(lambda: robot.match.to_move)
    await robot.until(lambda: running() and robot.find("stopwatch").property("remaining") < 10)
    await robot.press(Qt.Key_F1)
    await robot.until(lambda: not running())
    assert 0 < robot.view["clock"]["left"] == robot.match.deadline.left_when_stopped < 10
    await robot.press(Qt.Key_Escape)
    await robot.until(running)
