"""What holds for every game's screen. Any QML warning fails a test."""

import re
from collections import defaultdict
from random import Random

import pytest
from PySide6.QtCore import SIGNAL, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.files import bundled
from dicepeer.session.commands import FillSeat
from tests.ui import audit
from tests.ui.robot import open_robot

ARROWS = (Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down)


async def test_a_robot_clicks_a_game_to_its_verified_end(robot, game_id):
    await robot.click(f"bots:{game_id}")
    await robot.play_by_clicks(Random(1))
    await robot.sees("verdict:verified")
    assert robot.find("story").property("item") is not None


@pytest.mark.slow
async def test_a_game_is_played_to_its_end_by_keyboard_alone(robot, game_id):
    random, seen_focus = Random(2), False
    await robot.click(f"bots:{game_id}")
    while await robot.until(lambda: robot.targets or robot.phase) != "result":
        if robot.targets and robot.way_out:
            await robot.press(Qt.Key_Up, robot.way_out["key"])
        elif robot.targets:
            wander = (0, 0, 1, 3) if robot.match.log.number < 40 else (0, 0, 0, 0, 1)
            arrows = random.choices(ARROWS, k=random.choice(wander))
            await robot.press(*arrows)
            if arrows and robot.targets and robot.phase == "table" and not seen_focus:
                seen_focus = robot.find("focusRing", robot.root.activeFocusItem())
            await robot.press(Qt.Key_Return)
        else:
            await robot.frame()
    await robot.sees("verdict:verified")
    assert seen_focus


@pytest.mark.every_game
async def test_a_game_can_be_resigned_at_once(robot, game_id):
    await robot.click(f"bots:{game_id}")
    await robot.until(lambda: robot.targets)
    for name in ("menu", "resign", "confirm"):
        await robot.click(name)
    await robot.sees("verdict:verified")
    assert robot.match.verdict.places[robot.match.seat] == len(robot.match.names)


@pytest.mark.slow
async def test_a_game_is_animated_without_a_warning(tmp_path, game_id):
    async with open_robot(tmp_path, pace="fast") as robot:
        await robot.click(f"bots:{game_id}")
        await robot.play_by_clicks(Random(3), until=lambda: robot.match.log.number > 8)
        assert robot.logged, "no event was played"


def names_and_notation(robot, game_id):
    maps = "".join(
        file.read_text("utf-8") for file in bundled("resources/maps").glob(f"{game_id}/*")
    )
    notation = "bar/", "/off"
    return [*robot.match.names, *notation, *re.findall(r'^name = "(.*)"', maps, re.MULTILINE)]


@pytest.mark.parametrize(
    ("size", "theme", "language"),
    [
        ((1024, 640), "light", "pseudo"),
        pytest.param((1180, 640), "dark", "de", marks=pytest.mark.slow),
        pytest.param((1280, 800), "dark", "es", marks=pytest.mark.slow),
    ],
    ids=["small light pseudo", "short dark German", "usual dark Spanish"],
)
async def test_a_full_table_can_be_read_and_reached(tmp_path, game_id, size, theme, language):
    """Every target has a name and lies on the felt. No text is untranslated, clipped or faint."""
    pseudo, about, faults = language == "pseudo", games.about(game_id), defaultdict(set)

    def look_over():
        faults["clipped"] |= audit.clipped(robot)
        faults["faint"] |= set(audit.faint(robot).items())
        if pseudo:
            faults["untranslated"] |= audit.untranslated(robot, *names_and_notation(robot, game_id))

    def check():
        felt = robot.find("felt")
        bounds = felt.mapRectToScene(QRectF(0, 0, felt.width(), felt.height()))
        taps = {item.objectName(): item for item in robot.items(felt)}
        for target in robot.view["targets"]:
            item = taps[f"tap:{target['id']}"]
            assert bounds.contains(item.mapRectToScene(item.boundingRect())), target["id"]
            name = QAccessible.queryAccessibleInterface(item).text(QAccessible.Text.Name)
            assert name == target["label"] != ""
        if robot.view["targets"]:
            checked.append(len(robot.view["targets"]))
            if len(checked) % 4 == 1:
                look_over()
        return len(checked) == 9

    spoken = "en" if pseudo else language
    async with open_robot(tmp_path, size=size, theme=theme, language=spoken) as robot:
        with audit.in_language(robot.window, language):
            await robot.click(f"setup:{game_id}")
            room, checked = await robot.until(lambda: robot.room), []
            for _ in range(len(room.lobby.seats), about.seats[-1]):
                await robot.click("addBot")
            for seat in range(1, about.seats[-1]):
                room.tell(FillSeat(seat, Level.RANDOM))  # or one might win before our first turn
            await robot.click("start")
            QAccessible.setActive(True)
            await robot.play_by_clicks(Random(4), until=check)
            robot.window.screens.table.resign()
            await robot.sees_the_whole_verdict()
            look_over()
    assert checked
    assert {kind: found for kind, found in faults.items() if found} == {}


def spoken_for(item):
    """What a screen reader finds in an item, besides what can be pressed and plain labels."""
    node = QAccessible.queryAccessibleInterface(item)
    for child in map(node.child, range(node.childCount())):
        if child.role() not in (QAccessible.Role.Button, QAccessible.Role.StaticText):
            yield child.text(QAccessible.Text.Name)
        yield from spoken_for(child.object())


async def test_a_game_is_finished_with_a_screen_reader_and_typed_moves(robot, game_id):
    """The first moves are typed on the sheet. The rest go the same way, without the keystrokes."""
    QAccessible.setActive(True)
    await robot.click(f"bots:{game_id}")
    announcer, heard, boards = await robot.sees("announcer"), [], set()
    announcer.connect(SIGNAL("told(QString)"), heard.append)
    before = len(robot.logged)
    while await robot.until(lambda: robot.due or robot.phase == "result") and robot.due:
        if len(boards) < 5:
            boards.add(tuple(filter(None, spoken_for(robot.find("felt")))))
        if robot.match.to_throw is not None:
            throw = QAccessible.queryAccessibleInterface(await robot.sees("tap:throw"))
            throw.actionInterface().doAction(QAccessibleActionInterface.pressAction())
            continue
        runner, seat = robot.match.runner, robot.match.to_move[0]
        move = await robot.window.app.bots.think(game_id, Level.NORMAL, runner, seat)
        if robot.view["moves"] < 4:
            await robot.press(Qt.Key_F5)
            await robot.sees("typedMove")
            await robot.type(robot.match.log.game.write(move))
            await robot.press(Qt.Key_Return)
        else:
            assert robot.window.screens.typed_move.enter(robot.match.log.game.write(move)) == ""
    await robot.sees("verdict:verified")
    assert heard == robot.logged[before:] != []
    assert len(boards) > 1, "the board's names and states change with the game"
