"""Claiming, resigning alone, coins at another table and a second copy, in the real window."""

import shutil
from contextlib import AsyncExitStack

import pytest
from PySide6.QtCore import Qt

from tests.app.street import Street, comes, verified
from tests.memory_network import MemoryNetwork
from tests.ui.company import join
from tests.ui.robot import open_robot


def balance(robot):
    return robot.window.app.profile.wallet.balance


async def test_a_player_who_is_left_alone_claims_the_game(robot, street):
    host = await join(robot, street, game="poker-dice")
    await host.close(keep=True)
    await robot.reads("No connection to Host.")
    assert not robot.find("claim")
    robot.room.run_out_of_time()
    await robot.click("claim")
    assert (await robot.sees("headline")).property("text") == "You win by forfeit"
    assert robot.find("verdict:incomplete")
    assert (balance(robot).coins, balance(robot).held) == (990, 0)
    assert balance(robot).xp >= 10
    for name in ("back", "page:history"):
        await robot.click(name)
    await robot.reads("Won by forfeit")
    await robot.sees("complete")


@pytest.mark.slow
async def test_a_resignation_with_nobody_there_is_acknowledged_and_delivered_later(robot, street):
    host = await join(robot, street, game="fleets")
    await host.close(keep=True)
    for name in ("menu", "resign", "confirm"):
        await robot.click(name)
    await robot.reads("You have resigned. That reaches Host when")
    await robot.click("keep")
    await robot.reads("Your table is waiting")
    await robot.click("hero")
    await verified(host := street.resume(host.app, host.match.log.table))
    assert host.match.verdict.places[host.match.seat] == 1


async def leave_a_bet_riding(robot, amount):
    await robot.click("bots:shut-the-box")
    await robot.tap("amount")
    await robot.type(amount)
    await robot.press(Qt.Key_Return)
    await robot.until(lambda: balance(robot).riding)
    await robot.click("back")


@pytest.mark.slow
async def test_coins_that_ride_at_another_table_are_named_and_one_click_away(robot):
    await leave_a_bet_riding(robot, "1000")
    riding = "1000 coins are riding on your game of Shut the Box."
    await robot.reads(riding)
    await robot.click("purse")
    await robot.sees("tiedUp")
    await robot.click("page:home")
    await robot.click("bots:craps")
    await robot.until(lambda: robot.phase == "lobby")
    await robot.reads(riding)
    await robot.click("tiedUp")
    await robot.until(lambda: robot.view and robot.view["game"] == "shut-the-box")


@pytest.mark.slow
async def test_a_bet_that_the_wallet_no_longer_covers_is_refused_on_the_board(robot):
    await leave_a_bet_riding(robot, "1")
    await robot.click("bots:yacht")
    await robot.tap("amount")
    await robot.type("999")
    await robot.press(Qt.Key_Return)
    await robot.until(lambda: balance(robot).coins == 0)
    await robot.click("back")
    robot.window.launcher.resume(balance(robot).tied_up[1].terms.table.hex())
    await robot.until(lambda: robot.view and robot.view["game"] == "shut-the-box")
    await robot.play_as_bot(until=lambda: any(each["id"] == "bet" for each in robot.targets))
    await robot.tap("amount")
    await robot.type("500")
    await robot.press(Qt.Key_Return)
    await robot.reads(f"You cannot bet 500: your wallet has {balance(robot).coins} left.")
    await robot.tap("finish")
    await robot.until(lambda: robot.phase == "result")


@pytest.mark.slow
async def test_the_window_steps_out_when_another_copy_takes_the_game_over(tmp_path):
    network = MemoryNetwork(copies=True)
    async with open_robot(tmp_path / "me", network) as robot, AsyncExitStack() as stack:
        street = Street(tmp_path, stack, network)
        host = await join(robot, street, game="fleets")
        folder = shutil.copytree(tmp_path / "me", tmp_path / "laptop")
        app = await street.app("Owl", folder=folder)
        laptop = street.resume(app, host.match.log.table)
        await robot.reads("now being played from another copy of your profile")
        await comes(laptop, lambda: laptop.match.to_move)
        assert robot.room is None
