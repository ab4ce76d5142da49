"""Renders each tile's game, or those that are named, in mid-play. The dice are seeded."""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import Qt

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.gui.loop import qt_loop
from dicepeer.session.commands import Arrange, StartGame
from tests.games.test_conformance import a_game
from tests.ui.robot import open_robot

FOLDER = Path(__file__).parents[2] / "docs/gallery"
WIDTH = 880
SHOWN = sorted({games.on_tile(about.tile)[0].id for about in games.catalogue()})


async def portray(game_id, profile):
    about = games.about(game_id)
    seats = 2 if about.house else min(3, about.seats[-1])
    length = len(a_game(game_id, 0, seats, level=Level.NORMAL))
    steps = min(90, length // (5 if about.house else 3))
    async with open_robot(profile, theme="dark") as robot:
        robot.window.launcher.setUp(game_id)
        room = await robot.until(lambda: robot.room)
        while len(room.lobby.seats) < seats:
            await room.do(Arrange(lambda lobby: lobby.with_extra_seat(Level.NORMAL)))
        await room.do(StartGame())

        def mid_game():
            choosing = robot.match.to_move and len(robot.targets) > 1
            return robot.match.log.number > steps and choosing and robot.view["idle"]

        await robot.play_as_bot(mid_game)
        await asyncio.sleep(0.3)  # for pictures that load in the background
        await robot.frame()
        smooth = Qt.TransformationMode.SmoothTransformation
        picture = robot.root.grabWindow().scaledToWidth(WIDTH, smooth)
        picture.save(str(FOLDER / f"{game_id}.jpg"), quality=82)
        return robot.phase == "table"


async def render(wanted):
    for game_id in wanted:
        for seed in range(20):  # a short game may be over before its middle
            random = Random(seed)
            with (
                tempfile.TemporaryDirectory() as profile,
                patch.multiple(
                    "secrets", token_bytes=random.randbytes, randbits=random.getrandbits
                ),
            ):
                if await portray(game_id, Path(profile)):
                    break


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with asyncio.Runner(loop_factory=qt_loop) as runner:
        runner.get_loop().run_until_complete(render(sys.argv[1:] or SHOWN))
