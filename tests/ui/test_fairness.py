"""The verification view, the replay and the dice page."""

import asyncio
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from dicepeer.gui.failure import show_failure
from dicepeer.protocol import messages
from dicepeer.protocol.record import write_record
from dicepeer.rules.text import translate
from tests.protocol.circle import Circle
from tests.protocol.liars import false_cup
from tests.ui.robot import LEFT, NO_MODIFIER, Robot


def replay(robot):
    return robot.window.screens.replay.state


async def inspect(robot, circle, tmp_path):
    """Drops the record on the window, and opens its verification view."""
    (tmp_path / "r").write_bytes(write_record(circle.players[1].ledger))
    data, spot = QMimeData(), QPointF(400, 400)
    data.setUrls([QUrl.fromLocalFile(tmp_path / "r")])
    for kind in (QDragEnterEvent, QDropEvent):
        await robot.input(
            QGuiApplication.sendEvent, kind(spot, Qt.CopyAction, data, LEFT, NO_MODIFIER)
        )
    await robot.click("inspect")
    await robot.sees("exhibits")


async def test_any_game_replays_on_its_board_from_every_point_of_view(robot, tmp_path, game_id):
    circle = Circle(game_id)
    circle.run(until=lambda: circle.players[1].log.number > 40)
    circle.players[0].leave()
    circle.players[1].leave()
    circle.run()
    await inspect(robot, circle, tmp_path)
    await robot.reads("A fair game")
    await robot.click("playReplay")
    await robot.until(lambda: replay(robot).shown == replay(robot).length and robot.view["idle"])
    assert robot.view["scores"] == list(circle.verdict().scores)
    await robot.click("slider")
    assert abs(replay(robot).shown - replay(robot).length / 2) <= 1
    boards = []
    for view in (-2, -1, 0, 1):
        robot.window.screens.replay.lookFrom(view)
        await robot.frame()
        boards.append(robot.view["board"])
    assert not robot.view["targets"]
    assert (boards[0] != boards[1]) == replay(robot).has_secrets
    await robot.click("back")
    await robot.sees("verdict:verified")


@pytest.mark.slow
async def test_the_slider_may_jump_anywhere_in_a_whole_game(robot, game_id):
    record = next(Path(__file__).parents[1].glob(f"fixtures/records/{game_id}-*"))
    robot.window.screens.result.open_file(record)
    await robot.click("inspect")
    await robot.sees("exhibits")
    random, length = Random(0), replay(robot).length
    for steps in (length, 0, *(random.randrange(length) for _ in range(25))):
        robot.window.screens.replay.lookFrom(random.choice((-2, -1, 0, 1)))
        robot.window.screens.replay.seek(steps)
        await robot.frame()
        assert replay(robot).shown == steps


async def test_a_roll_opens_to_each_apps_commitment_and_share(robot, tmp_path):
    circle = Circle("waterdice")
    circle.run()
    await inspect(robot, circle, tmp_path)
    await robot.click("exhibit:2")
    steps = circle.players[0].log.steps
    shown = {text.replace(" ", "") for text in robot.texts(robot.find("exhibit:2"))}
    for earlier, now in zip(steps[1].messages, steps[2].messages, strict=True):
        assert {earlier.message.body.next.hex(), now.message.body.opened.hex()} <= shown
    assert "".join(map(str, steps[2].roll.faces)) in shown


async def test_a_cheat_is_shown_on_the_board_at_its_step(robot, tmp_path):
    circle, step, true = false_cup(messages.Say)
    await inspect(robot, circle, tmp_path)
    assert f"cheated at step {step}" in robot.texts(await robot.sees("cheat"))[0]
    assert replay(robot).shown == step + 1
    await robot.reads(f"The cup held {' '.join(map(str, true))}")
    assert robot.logged[-1] == "The cup held 6 6 6 6 6: five 6s."
    await robot.click("stepBack")
    assert not robot.find("cheat")


@pytest.mark.slow
async def test_the_dice_page_counts_a_finished_game(robot):
    await robot.click("bots:knucklebones")
    await robot.play_as_bot(until=lambda: False)
    match = robot.match
    yours = sum(len(s.roll.faces) for s in match.steps if s.roll and s.roll.seat == match.seat)
    for name in ("inspect", "back", "back", "page:dice"):
        await robot.click(name)
    await robot.reads(f"{yours} thrown.")
    await robot.click("choice:totals")
    await robot.until(lambda: robot.texts().count("None thrown yet.") == 3)


async def test_a_damaged_profile_offers_a_fresh_one(robot):
    answer = asyncio.ensure_future(
        show_failure(translate("test", "It is damaged."), offer_fresh=True, offer_restore=True)
    )
    other = Robot(robot.window)
    other.root = await robot.until(
        lambda: next((w for w in QGuiApplication.allWindows() if w.property("offersFresh")), None)
    )
    await other.reads("It is damaged.")
    await other.click("fresh")
    assert (await answer).fresh
