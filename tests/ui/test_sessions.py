"""The window as one view of the app's tables: they outlive it, and it shows what ails them."""

import threading
from pathlib import Path

import pytest

from dicepeer.app import record_files
from dicepeer.bots.levels import Level
from dicepeer.gui.window import Window
from dicepeer.session.commands import Say, StartGame, StepAway
from dicepeer.session.state import RoomPhase
from tests.app.street import comes, kill, verified
from tests.ui.company import join
from tests.ui.robot import Robot

RECORD = Path(__file__).parents[1] / "fixtures/records/waterdice-format-1.dicepeer"


async def reopened(robot, meanwhile):
    """Closes the window, waits for something to happen without it, and opens another."""
    await robot.window.close()
    await meanwhile()
    robot.window = Window(robot.window.app)
    return Robot(robot.window)


@pytest.mark.slow
async def test_a_table_finishes_with_no_window_and_the_next_one_shows_its_result(robot, street):
    host = await join(robot, street, Level.NORMAL, target=1500)
    room = robot.room

    async def finish():
        assert room.match.verdict is None
        await room.do(StepAway(True))
        await verified(host, room)

    robot = await reopened(robot, finish)
    await robot.sees("verdict:verified")
    assert robot.room.table is room.table


@pytest.mark.slow
async def test_a_table_that_fails_says_so_and_is_resumed_with_one_click(robot, street, caplog):
    host = await join(robot, street, Level.NORMAL, game="knucklebones")
    await robot.until(lambda: robot.targets)
    failed = robot.room
    failed.said.connect(lambda *_: 1 / 0)
    failed.tell(Say("Hello"))
    await robot.reads("An unexpected error has stopped the game.")
    assert "ZeroDivisionError" in caplog.text
    assert not robot.targets
    assert robot.view["prompt"]["lead"] != "Your turn."
    await robot.click("resume")
    await robot.until(lambda: robot.room and robot.room.table is not failed.table and robot.view)
    await robot.play_as_bot(until=lambda: False)
    await verified(host, robot.room)


async def test_a_guest_is_told_when_the_host_vanishes_in_the_lobby(robot, street):
    host = await street.host(others=[None, None])
    await robot.click("join")
    await comes(host, lambda: len(host.lobby.players) == 2)
    await kill(host.app)
    await robot.reads("No connection to the host, Host. Trying again.")


@pytest.mark.parametrize("game_began", [False, True])
@pytest.mark.slow
async def test_a_seat_in_a_lobby_is_taken_up_again_from_home(robot, street, game_began):
    host = await street.host(game="knucklebones")
    await robot.click("join")
    await comes(host, lambda: not host.why_cannot_start)
    room = robot.room

    async def crash():
        room.table.task.cancel()
        if game_began:
            await host.do(StartGame())
        await room.table.stopped()

    robot = await reopened(robot, crash)
    await robot.reads("Knucklebones with Host.")
    await robot.click("hero")
    phase = RoomPhase.PLAYING if game_began else RoomPhase.LOBBY
    await robot.until(lambda: robot.room and robot.room.phase is phase and not host.missing)
    assert len(host.lobby.players) == 2


async def test_the_window_goes_on_drawing_while_a_record_is_checked(robot, monkeypatch):
    judge, seen = record_files.judge, threading.Event()

    def slowly(record, progress):
        progress(0.4)
        seen.wait(30)
        return judge(record, progress)

    monkeypatch.setattr(record_files, "judge", slowly)
    robot.window.screens.result.open_file(RECORD)
    await robot.reads("Checking the record… 40%")
    await robot.frame()
    seen.set()
    await robot.sees("verdict:verified")
    assert not robot.find("toast")
