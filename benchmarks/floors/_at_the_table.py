"""Run in a lab machine: the real app with its endpoint open, which measures itself.

Qt is imported only once the app has loaded it, so that it is loaded in the app's own way.
"""

import asyncio
import gc
import json
import sys
from itertools import cycle, islice, pairwise
from pathlib import Path
from time import process_time, thread_time

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.gui import open_window
from dicepeer.session.commands import Arrange, FillSeat, StartGame

PLAYING, WAITING, SETTLING = 8, 5, 2
REMATCHES = 100


def megabytes(kind="VmRSS"):
    """The resident size. With "VmHWM", the most that it has been."""
    return int(Path("/proc/self/status").read_text().split(f"{kind}:")[1].split()[0]) * 1024 / 1e6


async def until(holds):
    """The tests' robot would do, but it loads 30 MB of bindings that the app does without."""
    async with asyncio.timeout(60):
        while not (found := holds()):  # noqa: ASYNC110 (a window has no one event to wait on)
            await asyncio.sleep(0.01)
    return found


def due_or_over(window):
    board = json.loads(window.screens.board.state.json) or {}
    return board.get("targets") or window.navigation.state.screen == "result"


async def idling():
    await asyncio.sleep(WAITING)
    began = process_time()
    await asyncio.sleep(WAITING)
    return (process_time() - began) / WAITING


async def sit_down(window, game_id, seats):
    window.launcher.host(game_id)
    table = await until(lambda: window.screens.table.table)
    await until(lambda: table.state.listening)
    while len(table.state.lobby.seats) < seats:
        await table.submit(Arrange(lambda lobby: lobby.with_extra_seat(None)))
    for seat in range(1, seats):
        await table.submit(FillSeat(seat, Level.EXPERT))
    await table.submit(StartGame())


async def play(window, game_id):
    """A frame costs what the drawing thread has worked since the frame before."""
    from PySide6.QtCore import SIGNAL

    table, clocks = window.screens.table, []
    window.settings.choose("pace", "instant")
    while window.navigation.state.screen != "table":  # an expert may win before our first turn
        table.leave()
        await sit_down(window, game_id, games.about(game_id).seats[-1])
        await until(lambda: due_or_over(window))
    window.settings.choose("pace", "normal")
    idle = await idling()
    window.root.connect(SIGNAL("frameSwapped()"), lambda: clocks.append(thread_time()))
    table.stepAway(True)
    await asyncio.sleep(PLAYING)
    frames, playing = [after - before for before, after in pairwise(clocks)], megabytes()
    table.stepAway(False)
    window.settings.choose("pace", "instant")
    await until(lambda: due_or_over(window))
    await asyncio.sleep(SETTLING)
    sizes = {"playing": playing, "caught up": megabytes(), "peak": megabytes("VmHWM")}
    return {"frame": sorted(frames)[len(frames) * 95 // 100], "idle": idle} | sizes


async def rematch(window, game_id):
    robot, sizes = Robot(window), []
    window.settings.choose("pace", "instant")
    await sit_down(window, game_id, 2)
    for _ in range(REMATCHES + 10):
        await until(lambda: robot.phase == "table" and robot.view)
        await robot.frame()
        window.screens.table.resign()
        await robot.click("rematch")
        gc.collect()
        sizes.append(megabytes())
    return {"before": sizes[9], "after": sizes[-1]}


async def evening(window, count):
    """Goes round the games, and plays a moment of each."""
    table, sizes = window.screens.table, []
    window.settings.choose("pace", "instant")
    for game_id in islice(cycle(games.IDS), int(count)):
        await sit_down(window, game_id, max(2, games.about(game_id).seats[0]))
        await until(lambda: due_or_over(window))
        table.stepAway(True)
        await asyncio.sleep(1)
        table.leave()
        await table.wait_until_left()
        gc.collect()
        sizes.append(megabytes())
    return {"sizes": sizes}


async def crowd(window, count):
    """The longest that the window is deaf, from an empty list until it has everyone."""
    await asyncio.sleep(WAITING)
    print("ready", flush=True)
    clocks = []

    def all_listed():
        clocks.append(thread_time())
        return window.screens.nearby.state.total == int(count)

    await until(all_listed)
    await asyncio.sleep(0.01)
    all_listed()
    stall = max(after - before for before, after in pairwise(clocks))
    return {"stall": stall, "idle": await idling()}


def opened(window):
    from PySide6.QtGui import QGuiApplication

    def ended(task):
        try:
            print(json.dumps({"event": "measured"} | task.result()), flush=True)
        finally:
            QGuiApplication.exit()

    trial = {"play": play, "rematch": rematch, "evening": evening, "crowd": crowd}[sys.argv[1]]
    tasks.append(asyncio.ensure_future(trial(window, sys.argv[2])))
    tasks[0].add_done_callback(ended)


if __name__ == "__main__":
    if sys.argv[1] == "rematch":
        sys.path.append(str(Path(__file__).parents[2]))
        from tests.ui.robot import Robot  # before the window is made, which it then sees whole
    tasks = []
    open_window(None, "", opened)
