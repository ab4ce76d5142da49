"""Times the frames of each big moment on the software renderer, as its lesson brings it about.

A frame costs what the drawing thread has worked since the frame before.
"""

import asyncio
import os
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from time import thread_time

from dicepeer.gui.loop import qt_loop
from tests.ui.learner import coaching, ready, take_a_step
from tests.ui.robot import open_robot

MOMENTS = {
    "A showdown": "poker-dice",
    "A called bluff": "royals-die",
    "A sunk ship": "fleets",
    "A holed putt": "golf",
    "A top throw": "farmers",
}
TARGET_MS = 16


async def frames_of(robot, game):
    clocks = []

    def note():
        clocks.append(thread_time())

    robot.window.screens.practice.learn(game)
    await ready(robot)
    while coaching(robot).beat < coaching(robot).beats - 2:
        await take_a_step(robot)
    robot.window.settings.choose("pace", "normal")
    while robot.targets:
        await robot.tap(coaching(robot).pointer)
    card = await robot.sees("spotlight")
    robot.root.frameSwapped.connect(note)
    await robot.until(lambda: card.property("at") == 1)
    robot.root.frameSwapped.disconnect(note)
    robot.window.settings.choose("pace", "instant")
    return [1000 * (after - before) for before, after in pairwise(clocks)]


async def measure():
    with tempfile.TemporaryDirectory() as profile:
        async with open_robot(Path(profile)) as robot:
            for name, game in MOMENTS.items():
                frames = await frames_of(robot, game)
                slow = quantiles(frames, n=20)[-1]
                print(
                    f"{name}: {slow:.1f} ms, {slow / TARGET_MS:.2f} of the target ({len(frames)})"
                )


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with asyncio.Runner(loop_factory=qt_loop) as runner:
        runner.get_loop().run_until_complete(measure())
