"""Invites, waiting and watching, as a player meets them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.protocol.codec import pack
from dicepeer.session.commands import (
    DismissWatcher,
    DropOverdue,
    Resign,
    StartGame,
    StepAway,
)
from dicepeer.wire.invites import find_invite
from tests.app.street import comes, verified
from tests.ui.company import join
from tests.ui.robot import open_robot


async def paste_invite(robot, text):
    (await robot.sees("invite")).setProperty("text", text)
    await robot.click("follow")


async def test_the_copied_invite_says_where_to_paste_it_and_lets_a_friend_in(robot, street):
    for name in ("host:royals-die", "makeInvite"):
        await robot.click(name)
    for button in ("copyCode", "copyLink"):
        await robot.click(button)
        copied = QGuiApplication.clipboard().text()
        assert "Got an invite?" in copied
        assert "You need dicepeer installed" in copied
        street.join(await street.app(button), find_invite(copied))
        await robot.reads(button)
    await robot.reads("New to you · Direct · 0 ms")
    code = robot.lobby.code
    await robot.click("swap", robot.find("seat:1"))
    await robot.click("ban")
    await robot.until(lambda: robot.lobby.code not in ("", code))
    await robot.click("back")
    await paste_invite(robot, code)
    await robot.reads("That is your own invite")


async def test_a_pasted_message_is_followed_and_a_typo_is_not(robot, street):
    host = await street.host()
    await host.make_invite()
    await paste_invite(robot, host.invite.invite.code[:-1])
    await robot.reads("has a typo")
    assert robot.room is None
    await paste_invite(robot, f"hey, join me ({host.invite.invite.code.lower()})")
    await robot.reads("Waiting for Host to start.")


async def test_an_invite_on_the_command_line_waits_for_the_first_run(tmp_path, street):
    host = await street.host()
    await host.make_invite()
    async with open_robot(tmp_path / "new", street.network, name="") as newcomer:
        newcomer.window.open(host.invite.link)
        await newcomer.click("enter")
        await newcomer.reads("Waiting for Host to start.")


async def test_a_spectator_watches_any_game_to_its_verdict(robot, street, game_id):
    seats = max(2, games.about(game_id).seats[0])
    host = await street.host(game_id, [None] + [Level.NORMAL] * (seats - 2), auto=None)
    guest = await street.guest(host)
    await host.do(StartGame())
    await robot.click("watch")
    await robot.sees("board")
    await robot.until(lambda: robot.view)
    assert not any(player["you"] for player in robot.view["players"])
    assert not robot.view["targets"]
    host.tell(StepAway(True))
    await verified(host, guest)
    await robot.until(lambda: robot.phase == "result" or robot.window.screens.board.skip())
    await robot.sees("verdict:verified")
    assert not robot.find("rematch")


async def stranger_at(street, host, name):
    watcher = street.join(await street.app(name), host.listing, watching=True)
    await comes(watcher, lambda: watcher.lobby)
    return watcher


async def test_a_guest_is_told_who_watches_and_removes_them_by_mouse_and_by_keys(robot, street):
    host = await street.host(auto=None)
    await robot.click("join")
    first = await stranger_at(street, host, "Eve")
    await robot.reads("Watching: Eve")
    await robot.click("watchers")
    await robot.reads("sees the board, but no chat")
    await robot.click("removeWatcher")
    await comes(first, lambda: first.ended)
    await robot.reads("Eve has stopped watching.")
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await robot.sees("board")
    second = await stranger_at(street, host, "<b>Bo")
    await robot.reads("<b>Bo is watching.")
    (await robot.sees("watchers")).forceActiveFocus()
    await robot.press(Qt.Key_Space)
    await robot.sees("removeWatcher")
    await robot.press(Qt.Key_Tab, Qt.Key_Space)
    await comes(second, lambda: second.ended)
    await robot.until(lambda: not robot.find("watchers"))
    await comes(host, lambda: not host.watchers)


@pytest.mark.slow
async def test_an_uninvited_watcher_has_no_chat_and_is_sent_home_when_removed(robot, street):
    _, guest = await street.table("fleets", auto=None)
    await robot.click("watch")
    await robot.sees("board")
    await robot.reads("Chat is for the invited")
    assert not robot.find("chat").isEnabled()
    await comes(guest, lambda: guest.watchers)
    await guest.do(DismissWatcher(guest.watchers[0].key))
    await robot.reads("The players have removed you")
    await robot.until(lambda: robot.room is None)


@pytest.mark.slow
async def test_the_smallest_window_names_a_watcher_though_its_rail_is_hidden(robot, street):
    robot.root.resize(1024, 640)
    host = await join(robot, street)
    for name in ("Bo", "Eve"):
        await stranger_at(street, host, name)
    await robot.reads("Eve +1")


async def test_the_host_is_told_of_a_caller_who_must_update(robot, street):
    await robot.click("host:waterdice")
    await robot.until(lambda: street.network.endpoints)
    (await street.bare_link(robot.room)).send(pack(["dicepeer", 1]))
    await robot.reads("They need to update")


async def test_a_bot_stands_in_visibly_until_the_player_is_back(robot, street):
    host = await join(robot, street, target=100_000)
    for name in ("menu", "stepAway"):
        await robot.click(name)
    await comes(host, lambda: host.match.stood_in_for == {1})
    await robot.click("takeBack")
    await comes(host, lambda: not host.match.stood_in_for)
    host.tell(StepAway(True))
    await robot.reads("A bot is playing")


@pytest.mark.slow
async def test_a_player_steps_out_resumes_and_is_told_what_happened_meanwhile(robot, street):
    host = await street.host(others=[None, None], auto=None, target=100_000)
    await robot.click("join")
    friend = await street.guest(host)
    await comes(host, lambda: len(host.lobby.players) == 3 and not host.why_cannot_start)
    await host.do(StartGame())
    await robot.until(lambda: robot.view)
    for name in ("back", "stepOut"):
        await robot.click(name)
    await robot.reads("Your table is waiting")
    host.tell(StepAway(True))
    for room in (host, friend):
        room.run_out_of_time()
    await comes(host, lambda: host.match.can_drop)
    await host.do(DropOverdue())
    await comes(friend, lambda: len(friend.match.steps) > 30)
    host.tell(StepAway(False))
    await robot.click("hero")
    await robot.reads("played on without you")
    assert "While you were away" in robot.logged
    assert not robot.targets


async def test_a_stalled_table_offers_to_play_on_without_the_silent(robot, street):
    host = await street.host(others=[None, None], target=100_000)
    await robot.click("join")
    silent = await street.guest(host, "Sleepy", None)
    await comes(host, lambda: len(host.lobby.players) == 3 and not host.why_cannot_start)
    await host.do(StartGame())
    await robot.until(lambda: robot.view)
    await silent.close(keep=True)
    for room in (host, robot.room):
        room.run_out_of_time()
    robot.window.screens.table.stepAway(True)
    await robot.click("drop")
    await robot.until(lambda: "Sleepy did not answer, and was dropped." in robot.logged)
    robot.window.screens.table.stepAway(False)


@pytest.mark.slow
async def test_a_stalled_game_of_two_can_be_closed_and_reopened(robot, street):
    host = await join(robot, street, game="fleets")
    await host.close(keep=True)
    robot.room.run_out_of_time()
    await robot.sees("giveUp")
    assert not robot.find("drop")
    for name in ("giveUp", "page:history"):
        await robot.click(name)
    await robot.sees("complete")


async def test_the_time_limit_is_shown_and_counts_down(robot, street):
    host = await street.host("fleets", auto=None)
    await host.arrange(time_limit=10)
    await robot.click("join")
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await robot.reads("s until a bot plays for you.")
    await robot.reads("Time for a move")


@pytest.mark.slow
async def test_a_rival_nearby_is_marked_and_so_is_a_namesake(robot, street):
    host = await join(robot, street)
    await host.do(Resign())
    assert "1" in robot.texts(await robot.sees("runningScore"))
    await host.close()
    await robot.click("back")
    (await street.app("Host")).start_discovery()
    await robot.reads("A stranger with a friend's name")
    await robot.reads("Played with · Free to play")


async def test_a_relay_of_ones_own_is_checked_before_it_is_kept(robot):
    profile = robot.window.app.profile
    await robot.click("page:settings")
    (await robot.sees("choice:own")).forceActiveFocus()
    await robot.click("choice:own")
    await robot.type("relay.example")
    await robot.press(Qt.Key_Return)
    await robot.reads("A relay is public, none, or like")
    assert profile.settings.relay == "public"
    robot.find("relay").setProperty("text", "https://relay.example")
    await robot.press(Qt.Key_Return)
    assert profile.settings.relay == "https://relay.example"


async def test_the_checkup_is_behind_its_link(robot):
    await robot.click("checkup")
    await robot.reads("answers.")
