"""Becoming friends, seeing them, and inviting them, by mouse and by keyboard."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from dicepeer.app.friend_lookup import find_person, own_code
from dicepeer.bots.levels import Level
from dicepeer.session.commands import InviteFriend, StartGame
from dicepeer.session.friendship import Relation
from dicepeer.wire.friend_frames import FriendsTable
from tests.app.friendly import ask, befriend, online, relation
from tests.app.street import comes, is_ready


async def friend_of(robot, street, name="Heron"):
    await robot.sees("addFriends")
    await befriend(robot.window.app, friend := await online(street, name))
    await robot.sees(f"friend:{name}")
    return friend


async def invitation_to(robot, friend):
    key = robot.window.app.key
    await robot.until(lambda: friend.presence.online[key].invitation)
    return FriendsTable(friend.presence.online[key].address, robot.room.id)


async def invited_by(robot, street, friend, game="knucklebones"):
    host = street.open(friend, game, [None], auto=Level.NORMAL)
    await host.do(InviteFriend(robot.window.app.key))
    await robot.sees("offer")
    return host


async def test_a_copied_code_and_one_accept_make_a_friend(robot, street):
    for name in ("addFriends", "copyFriendCode"):
        await robot.click(name)
    heron = await online(street, "Heron")
    heron.friends.ask(find_person(heron.friends, QGuiApplication.clipboard().text()))
    await robot.reads("Heron asks to be your friend")
    await robot.click("acceptOffer")
    await robot.click("page:home")
    await robot.reads("1 online")
    assert relation(heron, robot.window.app) is Relation.FRIEND


async def test_a_friend_code_is_taken_where_an_invite_is_and_bad_ones_are_named(robot, street):
    app, heron = robot.window.app, await online(street, "Heron")
    for each in (app, heron):
        each.friends.open_code()
    own, theirs = (own_code(each.friends, each.name, each.relays).link for each in (app, heron))
    for words, answer in (
        (own, "That is your own code"),
        (theirs[:-3], "mistyped or cut short"),
        (f"Add me! {theirs}", "Ask Heron to be your friend?"),
    ):
        (await robot.sees("invite")).setProperty("text", words)
        await robot.click("follow")
        await robot.reads(answer)
    await robot.press(Qt.Key_Return)
    await robot.until(lambda: relation(heron, app) is Relation.ASKING)


async def test_one_click_invites_a_friend_and_the_host_sees_a_refusal_and_an_arrival(robot, street):
    heron = await friend_of(robot, street)
    await robot.click("invite", robot.find("friend:Heron"))
    await robot.reads("This seat is held for them")
    way_in = await invitation_to(robot, heron)
    heron.presence.decline(robot.window.app.key, way_in.room)
    await robot.reads("Heron declined")
    await robot.until(lambda: not heron.presence.online[robot.window.app.key].declined)
    await robot.click("inviteFriend")
    await is_ready(street.join(heron, await invitation_to(robot, heron)), robot.room)
    await robot.until(lambda: any(text.startswith("Friend · ") for text in robot.texts()))


@pytest.mark.slow
async def test_an_invitation_shows_on_any_screen_and_is_taken_by_keyboard(robot, street):
    heron = await friend_of(robot, street)
    await robot.click("page:settings")
    host = await invited_by(robot, street, heron)
    await robot.reads("Heron invites you to Knucklebones")
    await robot.press(Qt.Key_F6, Qt.Key_Return)
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await robot.play_by_clicks(Random(0))
    for name in ("back", "page:home", "friend:Heron"):
        await robot.click(name)
    await robot.reads("1 game together")


async def test_a_friend_is_renamed_and_then_removed_only_after_a_second_click(robot, street):
    heron = await friend_of(robot, street)
    await robot.click("friend:Heron")
    await robot.click("nickname")
    robot.find("nickname").selectAll()
    await robot.type("Ada")
    await robot.press(Qt.Key_Return)
    await robot.sees("friend:Ada")
    await robot.click("removeFriend")
    assert relation(robot.window.app, heron) is Relation.FRIEND
    await robot.click("removeFriend")
    await robot.until(lambda: not (robot.find("friend:Ada") or heron.presence.online))


@pytest.mark.slow
async def test_a_rival_is_asked_from_the_result(robot, street):
    host = await street.host("knucklebones")
    await robot.click("join")
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await robot.play_by_clicks(Random(0))
    await robot.click("addFriend")
    await robot.until(lambda: relation(host.app, robot.window.app) is Relation.ASKING)


@pytest.mark.slow
async def test_a_flood_of_requests_is_one_card_that_warns_of_a_namesake(robot, street):
    await friend_of(robot, street)
    for name in ("Heron", *"ABCDEFGH"):
        ask(await online(street, name, far=False), robot.window.app)
        await robot.sees("offer")
    await robot.reads("8 more are waiting.")
    await robot.reads("This is not the Heron whom you know")
    await robot.click("putOff")
    await robot.until(lambda: not robot.find("offer"))
    await robot.reads("9 friend requests")


async def test_play_with_friends_opens_a_table_with_an_open_seat(robot):
    for name in ("playWithFriends", "game:waterdice"):
        await robot.click(name)
    await robot.sees("start")
    assert (robot.lobby.game, robot.lobby.free > 0) == ("waterdice", True)
