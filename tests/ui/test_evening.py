"""A group's evening in the window: its seats, votes, bracket, podium and season."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from dicepeer.session.commands import OfferToCallOff, Say
from dicepeer.wire.members import Intent
from tests.app.group import (
    agree_on,
    arrive,
    benched,
    lead,
    move_on,
    night,
    seated,
    start,
    take_stance,
)
from tests.app.street import comes


async def hosting(robot, street, game, *names, **options):
    await robot.click(f"host:{game}")
    host = await robot.until(lambda: robot.room)
    await robot.until(lambda: host.listening)
    for key, word in options.items():
        robot.window.screens.lobby.chooseOption(key, word)
    return host, *[await arrive(street, host.listing, name) for name in names]


async def play_the_tournament_by_clicks(robot, rooms):
    own, *others = (night(room).pairings for room in rooms)

    def others_play_until(holds):
        for pairings in others:
            if pairings.own:
                pairings.play()
        return holds()

    def is_over():
        return own.fixtures and all(fixture.decided for fixture in own.fixtures)

    while await robot.until(lambda: others_play_until(lambda: own.own or is_over())) and own.own:
        await robot.click("playFixture")
        await robot.until(lambda: others_play_until(lambda: robot.phase in ("table", "result")))
        await robot.play_by_clicks(Random(0))
        await robot.click("backToGroup")
        await robot.sees("fixture")


@pytest.mark.slow
async def test_a_host_sees_votes_pairs_four_off_and_ends_on_a_podium(robot, street):
    rooms = _, bo, cy, _ = await hosting(robot, street, "waterdice", "Bo", "Cy", "Di")
    await take_stance(bo, vote="ur")
    await cy.do(Say("Something short?"))
    await robot.click("vote:ur")
    await robot.reads("waits for a seat")
    await robot.click("changeGame")
    await robot.reads("2 at a table")
    for name in ("game:knucklebones", "pairOff", "knockout"):
        await robot.click(name)
    await play_the_tournament_by_clicks(robot, rooms)
    await robot.reads("The tournament goes to")
    await robot.reads("Something short?")
    for name in ("tonight", "endEvening"):
        await robot.click(name)
    luckiest = await robot.sees("luckiestRoll")
    await robot.until(lambda: "rolled" in " ".join(robot.texts(luckiest)))
    await robot.click("groupName")
    await robot.type("Fridays")
    await robot.press(Qt.Key_Return)
    await comes(bo, lambda: bo.lobby.evening.group_name == "Fridays")
    bo.app.groups.keep(bo.table)
    bo.app.appear()
    await robot.until(lambda: any(each.members for each in robot.window.app.groups.kept.values()))
    await robot.click("back")
    await robot.click("group:Fridays")
    assert {"Owl", "Bo", "Cy", "Di", "Rating"} <= {*robot.texts(await robot.sees("standings"))}
    for name in ("close", "page:history"):
        await robot.click(name)
    for name in ("evening", "close", "page:home", "meet"):
        await robot.click(name)
    await robot.until(lambda: robot.room and robot.room.invited == (bo.key,))
    assert robot.lobby.game == "knucklebones"


async def test_a_latecomer_watches_sits_out_votes_and_takes_over_from_the_host(robot, street):
    ann = await lead(street, "knucklebones", auto=None)
    bo = await arrive(street, ann.listing, "Bo", auto=None)
    await start(ann)
    await robot.click("joinGroup")
    await robot.sees("board")
    bo.live.resign()
    await robot.reads("Left the game")
    await agree_on([ann, bo, robot.room], 1)
    await robot.click("sitOut")
    await move_on([ann, bo])
    for name in ("changeGame", "game:golf"):
        await robot.click(name)
    await comes(ann, lambda: ann.lobby.bench[0].stance.vote == "golf")
    assert benched(ann) == ["Owl"]
    await robot.click("sitOut")
    await comes(ann, lambda: "Owl" in seated(ann))
    for room in (ann, bo):
        await room.close()
    await robot.reads("You are the host now.")
    assert "1" in robot.texts(robot.find("runningScore"))


async def test_removing_asks_first_and_enter_keeps_them(robot, street):
    host, bo = await hosting(robot, street, "waterdice", "Bo")
    await robot.click("swap", await robot.sees("seat:1"))
    await robot.reads("Remove Bo?")
    await robot.press(Qt.Key_Return)
    assert seated(host) == ["Owl", "Bo"]
    await robot.click("swap", robot.find("seat:1"))
    await robot.click("confirm")
    await bo.table.stopped()
    assert not (await arrive(street, host.listing, "Bo", app=bo.app)).stopped


async def test_a_game_starts_once_a_reader_is_ready_and_is_called_off_together(robot, street):
    ann = await lead(street, "ur", auto=None)
    await robot.click("join")
    await robot.click("walkthrough")
    await comes(ann, lambda: ann.lobby.guests and ann.lobby.guests[0].stance.reading)
    await ann.arrange(starts_when_ready=True)
    assert ann.match is None
    await robot.press(Qt.Key_Escape)
    await robot.sees("board")
    await comes(ann, lambda: ann.match.runner)
    await ann.do(OfferToCallOff())
    await robot.reads("For calling the game off, with no winner: Ann.")
    await robot.click("agree")
    await robot.reads("Called off")
    await robot.sees("verdict:verified")
    assert ann.intent is Intent.UNDECIDED


async def test_history_names_the_winner_and_is_filtered(robot, street):
    ann = await lead(street, "ur", auto=None)
    await robot.click("join")
    await comes(ann, lambda: ann.lobby.guests)
    await start(ann)
    await robot.sees("board")
    for name in ("back", "confirm", "page:history"):
        await robot.click(name)
    await robot.reads("Ann won")
    for words, found in (("ANN ur", True), ("yacht", False)):
        robot.find("search").setProperty("text", words)
        await robot.until(lambda found=found: bool(robot.find("match")) == found)
