"""Cuts the walkthroughs' diagrams out of the real boards, for each game or those that are named."""

import asyncio
import re
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from dicepeer.bots.levels import Level
from dicepeer.coach.practice import Practice
from dicepeer.files import bundled
from dicepeer.gui.loop import qt_loop
from dicepeer.rules.due import movers
from tests.games.test_conformance import a_game
from tests.ui import audit
from tests.ui.learner import coaching, ready, take_a_step
from tests.ui.robot import open_robot

WIDTH, HEIGHT = 384, 222


@dataclass(frozen=True)
class Cut:
    """A part of a window of 1280×800, at a beat of the lesson or else late in a game of bots."""

    beat: int | None
    left: int
    top: int
    width: int
    previewed: bool = False
    """The mouse rests on the target that the lesson points at."""


CUTS = {
    "backgammon": {2: Cut(3, 50, 395, 620), 3: Cut(None, 260, 460, 490)},
    "daldos": {3: Cut(3, 30, 250, 560, previewed=True)},
    "fleets": {1: Cut(1, 560, 160, 410), 3: Cut(4, 150, 270, 370)},
    "gears": {1: Cut(2, 530, 325, 430, True), 2: Cut(3, 640, 290, 320), 3: Cut(4, 520, 180, 440)},
    "golf": {1: Cut(1, 280, 330, 380, True), 2: Cut(3, 70, 250, 590), 3: Cut(2, 250, 300, 360)},
    "knucklebones": {2: Cut(3, 40, 150, 940, previewed=True), 3: Cut(None, 40, 150, 940)},
    "minefield": {1: Cut(3, 165, 275, 455), 2: Cut(1, 78, 275, 455), 3: Cut(4, 78, 490, 400)},
    "shut-the-box": {1: Cut(2, 60, 165, 900), 2: Cut(6, 60, 165, 900), 3: Cut(5, 60, 165, 900)},
    "summit": {1: Cut(1, 655, 160, 345), 2: Cut(3, 48, 540, 365), 3: Cut(4, 48, 540, 365)},
    "ur": {1: Cut(2, 36, 155, 335), 2: Cut(4, 330, 165, 360)},
    "venues": {1: Cut(1, 45, 510, 450), 2: Cut(2, 190, 200, 480), 3: Cut(2, 520, 270, 440)},
}
"""By game, and by the number of the card."""


async def go_to(robot, game, cut):
    practice = robot.window.screens.practice
    practice.learn(game)
    await ready(robot)
    if cut.beat is None:
        own_turns = [
            at for at in a_game(game, 0, 2, level=Level.NORMAL) if 0 in movers(at.position)
        ]
        log = replace(robot.window.screens.board.showing.log, start=own_turns[-2])
        practice.open(lambda: Practice(log, 0))
    while cut.beat and coaching(robot).beat < cut.beat:
        await take_a_step(robot)
    await robot.input(QTest.mouseMove, QPoint(1, 1))
    if cut.previewed:
        await robot.hover(f"tap:{coaching(robot).pointer}")
    await asyncio.sleep(0.3)  # for pictures that load in the background


def picture(robot, cut):
    """It has no words, so that it serves every language."""
    worded = [each for each in audit.labels(robot) if re.search(r"[A-Za-z]", each.property("text"))]
    hidden = [*worded, *filter(None, map(robot.find, ("lessonArrow", "preview")))]
    for item in hidden:
        item.setScale(0)
    whole = robot.root.grabWindow()
    for item in hidden:
        item.setScale(1)
    part = whole.copy(cut.left, cut.top, cut.width, cut.width * HEIGHT // WIDTH)
    part = part.scaled(WIDTH, HEIGHT, mode=Qt.TransformationMode.SmoothTransformation)
    return part.convertToFormat(QImage.Format.Format_RGB666)  # it packs a third smaller


async def render(wanted):
    with tempfile.TemporaryDirectory() as profile:
        async with open_robot(Path(profile), theme="dark") as robot:
            for game in wanted:
                for card, cut in CUTS[game].items():
                    with patch("secrets.randbits", Random(1).getrandbits):
                        await go_to(robot, game, cut)
                    file = bundled(f"resources/art/diagrams/{game}-{card}.png")
                    picture(robot, cut).save(str(file), quality=0)


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=qt_loop) as runner:
        runner.get_loop().run_until_complete(render(sys.argv[1:] or [*CUTS]))
