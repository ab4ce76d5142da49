"""The real app, on the real network, with a robot at the mouse. Run it only inside the lab.

python -m tests.network.window_player host|join|bots GAME RECORD
"""

import asyncio
import json
import sys
import traceback
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtGui import QGuiApplication

from dicepeer.gui.run import run
from dicepeer.store.profile import Profile, profile_folder
from tests.ui.robot import Robot, settle_in


async def play(robot, role, game, record):
    await robot.click("join" if role == "join" else f"{role}:{game}")
    if role == "host":
        await robot.until(lambda: robot.lobby.joined and not robot.lobby.why_cannot_start)
        await robot.click("start")
    await robot.play_by_clicks(Random(role))
    await robot.sees("verdict:verified")
    robot.window.screens.result.export(Path(record))
    print(json.dumps({"event": "shown", "texts": robot.texts()}), flush=True)


def main(role, game, record):
    with closing(Profile(profile_folder())) as profile:
        settle_in(profile, role.capitalize())
    tasks = []

    def opened(window):
        tasks.append(asyncio.ensure_future(play(Robot(window), role, game, record)))
        tasks[0].add_done_callback(lambda _: QGuiApplication.exit())

    status = run(None, "", opened)
    if error := tasks[0].exception():
        traceback.print_exception(error)
        return 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
