"""The Screen paragraph of the rules, on the real window."""

import re
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicepeer.protocol import joint_dice
from dicepeer.session.commands import Arrange
from tests.app.street import Street
from tests.games.routes.sheets import DICE, OTHER_ROUND
from tests.ui.robot import NO_MODIFIER

TAPS = ("square-b1", "slot-2", "square-b2", "square-e1", "right", "square-c2")


@pytest.fixture(autouse=True)
def _same_dice(monkeypatch):
    monkeypatch.setattr(joint_dice, "roll", lambda *_: tuple(DICE.split()[1:]))
    monkeypatch.setattr(joint_dice, "drawn_order", lambda chairs, *_: list(chairs))


async def start(robot):
    await robot.click("bots:routes")
    await robot.until(lambda: robot.targets)


@asynccontextmanager
async def with_friends(robot, folder, *names):
    """Gives their matches, which move only when the test says."""
    await robot.click("host:routes")
    room = await robot.until(lambda: robot.room)
    await robot.until(lambda: room.listening)
    while len(room.lobby.seats) <= len(names):
        await room.do(Arrange(lambda lobby: lobby.with_extra_seat(None)))
    async with AsyncExitStack() as stack:
        street = Street(folder, stack, robot.window.app.network)
        guests = [await street.guest(room, name, None, name.lower()) for name in names]
        await robot.click("start")
        await robot.until(
            lambda: robot.targets and all(g.match and g.match.to_move for g in guests)
        )
        yield [guest.live for guest in guests]


def ringed(robot):
    taps = (item.parentItem() for item in robot.items() if item.objectName() == "ring")
    return {tap.property("target").removeprefix("square-") for tap in taps}


def pieces_on(robot, name):
    """Those that are drawn, and not the one that a square tries on while it is pointed at."""
    items = [*robot.items(robot.find(name))]
    tried = {item for tap in items if tap.property("trying") for item in robot.items(tap)}
    sources = (item.property("name") or "" for item in items if item not in tried)
    return sorted(
        found[1] for s in sources if (found := re.fullmatch(r"routes/([rt-]{4})\.svg", s))
    )


async def test_rings_follow_the_turns_and_an_illegal_tap_costs_nothing(robot):
    await start(robot)
    assert ringed(robot) == {"b1", "e6"}
    await robot.tap("right")
    assert ringed(robot) == {"f2", "a5"}
    before = robot.view
    await robot.tap("square-a2")
    assert "Road meets only road" in robot.texts(await robot.sees("refusal"))[0]
    assert robot.view == before
    await robot.input(
        QTest.mouseClick, Qt.RightButton, NO_MODIFIER, robot.centre(robot.find("easel"))
    )
    assert ringed(robot) == {"b1", "e6"}


@pytest.mark.slow
async def test_the_score_is_live_with_a_chip_at_the_edge_and_specials_are_stamped(robot):
    await start(robot)
    await robot.tap("square-b1")
    await robot.press(Qt.Key_Backspace, Qt.Key_3)
    await robot.tap("square-b1")
    await robot.press(Qt.Key_5)
    await robot.hover("tap:square-c1")
    assert robot.texts(robot.find("part:3")) == ["Off map", "−2", "−2"]
    await robot.tap("square-c1")
    assert robot.find("stray", robot.find("easel"))
    assert [robot.texts(robot.find(f"part:{n}"))[1] for n in range(4)] == ["0", "2", "0", "−2"]
    stamps = [robot.texts(robot.find(f"tap:slot-{n}")) for n in (4, 5, 6)]
    assert stamps == [["spent"], ["next round"], ["next round"]]


@pytest.mark.slow
async def test_a_round_waits_sealed_and_then_a_rivals_map_can_be_seen_large(robot, tmp_path):
    async with with_friends(robot, tmp_path, "Heron") as (heron,):
        own, miniature = ["r-r-", "rrr-", "rtrt", "tt--"], f"miniature:{heron.seat}"
        for name in (*TAPS, "seal"):
            await robot.tap(name)
        await robot.reads("Waiting for Heron.")
        await robot.press(Qt.Key_Backspace)
        assert (robot.view["targets"], pieces_on(robot, "easel")) == ([], own)
        assert pieces_on(robot, miniature) == []
        move = heron.log.game.parse(f"{OTHER_ROUND} b6:tttt")
        heron.move(heron.seat, heron.log.playing.position, [move])
        await robot.until(lambda: robot.targets)
        assert not robot.view["canUndo"]
        await robot.click(miniature)
        assert pieces_on(robot, "easel") == pieces_on(robot, miniature) == [*own, "tttt"]
        await robot.click("return")
        assert pieces_on(robot, "easel") == own


@pytest.mark.slow
async def test_the_table_waits_only_for_those_who_have_not_sealed(robot, tmp_path):
    async with with_friends(robot, tmp_path, "Heron", "Otter") as (heron, otter):
        await robot.reads("Opened once all have sealed.")
        await robot.tap(TAPS[0])
        heron.move(heron.seat, heron.log.playing.position, [heron.log.game.parse(OTHER_ROUND)])
        await robot.until(lambda: robot.view["awaited"] == [robot.match.seat, otter.seat])
        for name in (*TAPS[1:], "seal"):
            await robot.tap(name)
        await robot.reads("Waiting for Otter.")


@pytest.mark.slow
async def test_a_half_drawn_round_outlasts_another_seats_leaving(robot, tmp_path):
    async with with_friends(robot, tmp_path, "Heron") as (heron,):
        await robot.tap("square-b1")
        heron.resign()
        await robot.until(lambda: robot.view["left"] and robot.targets)
        assert pieces_on(robot, "easel") == ["r-r-"]
