"""Coins, XP and the house table, in the real window."""

import pytest
from PySide6.QtCore import Qt


def ids(robot):
    return {target["id"] for target in robot.targets}


def coins(robot):
    return robot.window.app.profile.wallet.balance.coins


async def lose(robot, amount):
    await robot.tap("amount")
    await robot.type(amount)
    await robot.press(Qt.Key_Return)
    await robot.until(
        lambda: any(line.endswith(f"bet {amount.replace(',', '')}.") for line in robot.logged)
    )
    while await robot.until(lambda: robot.phase == "result" or ids(robot)) == {"roll", "bank"}:
        await robot.tap("roll")


async def test_a_player_alone_is_rolling_within_two_clicks(robot):
    await robot.click("bots:farkle")
    await robot.tap("bet")
    await robot.until(lambda: robot.view["rolling"] or robot.view["board"]["play"]["turn"]["dice"])
    assert len(robot.match.names) == 1


async def test_a_bad_bet_says_why_and_the_same_bet_again_is_one_key(robot):
    await robot.click("bots:push-your-luck")
    await robot.tap("amount")
    await robot.type("1 001")
    await robot.press(Qt.Key_Return)
    assert robot.texts(await robot.sees("refusal")) == ["You cannot bet 1001: you have 1000."]
    await robot.press(Qt.Key_Up)
    await lose(robot, "37")
    assert coins(robot) == 963
    await robot.press(Qt.Key_B)
    await robot.until(lambda: robot.logged.count("Owl bet 37.") == 2)


@pytest.mark.slow
async def test_going_broke_ends_with_xp_and_the_lobby_offers_the_top_up(robot):
    await robot.click("bots:push-your-luck")
    await lose(robot, "1,000")
    assert (await robot.sees("headline")).property("text") == "The house wins"
    assert "0 coins. You lost 1000." in robot.texts(robot.find("earned"))
    await robot.click("rematch")
    await robot.reads("You have no coins to bring.")
    await robot.click("topUp")
    await robot.click("start")
    await robot.until(lambda: "bet" in ids(robot))
    assert coins(robot) == 1000


@pytest.mark.slow
async def test_a_new_level_is_celebrated_and_a_look_can_be_used_only_from_it(robot):
    await robot.click("purse")
    await robot.click("felt:wine")
    assert robot.window.app.profile.settings.felt == "green"
    while robot.window.app.profile.wallet.balance.xp < 100:
        robot.window.screens.table.leave()
        robot.window.launcher.playBots("waterdice")
        await robot.until(lambda: robot.phase == "table")
        await robot.play_as_bot(until=lambda: False)
    robot.window.settings.choose("pace", "slow")
    assert "Level 2!" in robot.texts(await robot.sees("spotlight"))
    await robot.click("spotlight")
    assert not robot.find("spotlight")
    robot.window.screens.table.leave()
    await robot.click("purse")
    await robot.click("felt:wine")
    assert robot.window.app.profile.settings.felt == "wine"
