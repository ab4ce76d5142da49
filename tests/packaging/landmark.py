"""Prints where a control of the home screen is, for clicking it in an app that tells nothing.

python -m tests.packaging.landmark NAME
"""

import asyncio
import sys
from contextlib import closing

from PySide6.QtGui import QGuiApplication

from dicepeer.gui.run import run
from dicepeer.store.profile import Profile, profile_folder
from tests.ui.robot import Robot, settle_in


async def find(robot, name):
    try:
        await robot.sees(name)
        await robot.frame()
        print(*robot.centre(robot.find(name)).toTuple(), flush=True)
    finally:
        QGuiApplication.exit()


if __name__ == "__main__":
    with closing(Profile(profile_folder())) as profile:
        settle_in(profile, visible=False)
    sys.exit(run(None, "", lambda window: asyncio.ensure_future(find(Robot(window), sys.argv[1]))))
