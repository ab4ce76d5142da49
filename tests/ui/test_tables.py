"""Several tables in one window, and games with no hurry."""

import pytest
from PySide6.QtCore import Qt

from dicepeer.session.commands import StartGame
from dicepeer.session.state import RoomPhase
from tests.app.street import comes, is_ready
from tests.app.test_correspondence import accept, make_a_move, summary, switch_on
from tests.ui.test_friends import friend_of


async def sit_down(robot, street, game):
    host = await street.host(game)
    robot.window.open((await host.make_invite()).link)
    await robot.until(lambda: robot.room and robot.room.id == host.id)
    await is_ready(robot.room, host)
    await host.do(StartGame())
    await robot.until(lambda: robot.targets and robot.view["game"] == game)
    return host


async def test_a_link_opens_in_mid_game_and_one_key_goes_between_the_tables(robot, street):
    first = await sit_down(robot, street, "knucklebones")
    await sit_down(robot, street, "ur")
    await robot.sees("nextTable")
    await robot.press(Qt.Key_F7)
    await robot.until(lambda: robot.targets and robot.view["game"] == "knucklebones")
    await robot.click("home")
    assert "Your turn" in robot.texts(await robot.sees("table:ur"))
    assert robot.find("hero").property("text") != "Resume"
    await robot.click("table:knucklebones")
    await robot.sees("board")
    await robot.play_as_bot(lambda: False)
    await comes(first, lambda: first.match.verdict)


@pytest.mark.slow
async def test_a_table_opens_while_another_is_still_being_left(robot, street, monkeypatch):
    monkeypatch.setattr("dicepeer.session.leaving.HANDING_OVER", 3600)
    await sit_down(robot, street, "knucklebones")
    await sit_down(robot, street, "ur")
    left = robot.room
    left.live.fall_silent()  # so its resignation is never taken
    await robot.click("back")
    await robot.click("confirm")
    try:
        await robot.click("table:knucklebones")
        await robot.until(lambda: robot.targets and robot.view["game"] == "knucklebones")
        assert left.phase is RoomPhase.LEAVING
    finally:
        left.table.task.cancel()


@pytest.mark.slow
async def test_an_offline_friend_is_challenged_and_a_move_waits_for_them(robot, street):
    app, heron = robot.window.app, await friend_of(robot, street)
    await heron.close()
    await robot.click("challenge")
    await robot.reads("Changes hands 16 times")
    tiles = [item.objectName() for item in robot.items() if item.objectName().startswith("game:")]
    assert (
        tiles.index("game:knucklebones") < tiles.index("game:backgammon") < tiles.index("game:ur")
    )
    await robot.click("game:knucklebones")
    await robot.reads("You need not wait here.")
    room = robot.room.id
    await robot.click("back")
    await robot.reads("Waiting for Heron")
    await accept(heron := switch_on(street, heron), app, room)
    await robot.until(
        lambda: (
            summary(heron, room)
            and (summary(heron, room).your_turn or summary(app, room).your_turn)
        )
    )
    await make_a_move(heron, room)
    await robot.reads("Your turn in Knucklebones with Heron")
    await heron.close()
    await robot.click("table:knucklebones")
    await robot.reads("Offline: Heron. You can still make your move.")
    target, before = (await robot.until(lambda: robot.targets))[0], robot.view["board"]
    await robot.tap(target["id"])
    await robot.reads("Your move is stored.")
    await robot.reads("You have moved.")
    assert robot.view["board"] != before
    await robot.click("back")
    await robot.reads("Your move waits to be sent")
    heron = switch_on(street, heron)
    await robot.until(lambda: summary(heron, room).your_turn)
    await make_a_move(heron, room)
    await robot.until(lambda: summary(app, room).your_turn)
    await robot.click("table:knucklebones")
    await robot.until(lambda: robot.targets)
    since = robot.logged[robot.logged.index("While you were away") :]
    assert any(line.startswith("Heron chose") for line in since)


async def test_the_menus_buttons_stay_put_as_the_turn_passes(robot, street):
    rival = await sit_down(robot, street, "knucklebones")
    await robot.play_as_bot(lambda: robot.match.to_move)
    rival.live.fall_silent()
    await robot.click("menu")
    await robot.frame()
    resign = await robot.sees("resign")
    place, match = robot.centre(resign), robot.match
    assert (robot.find("typeMove").isEnabled(), robot.find("nudge").isEnabled()) == (True, False)
    sight = match.runner.sight(match.to_move[0])
    match.move(sight.seat, sight.position, sight.legal()[:1])
    await robot.until(lambda: robot.find("nudge").isEnabled())
    await robot.until(lambda: not robot.find("typeMove").isEnabled())
    await robot.frame()
    assert robot.centre(resign) == place
