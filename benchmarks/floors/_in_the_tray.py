"""Run in a lab machine: the real app, started into the tray. It obeys a word on each line."""

import asyncio
import json
import os
import sys
from time import monotonic, process_time

from _at_the_table import megabytes, sit_down, until

from dicepeer.cli import keyboard
from dicepeer.gui import load_qt, open_window


async def measure(shell):
    online = len(shell.app.presence.online)
    return {"megabytes": megabytes(), "busy": process_time(), "at": monotonic(), "online": online}


async def until_drawn(window, holds):
    from PySide6.QtCore import SIGNAL

    drawn = asyncio.Event()
    window.root.connect(SIGNAL("frameSwapped()"), lambda: holds() and drawn.set())
    await drawn.wait()


async def open_up(shell):
    began = monotonic()
    await until_drawn(shell.open_window(), lambda: True)
    return {"seconds": monotonic() - began}


async def play(shell):
    window = shell.window
    await until(lambda: window.navigation.state.ready)
    window.settings.choose("pace", "instant")
    await sit_down(window, "knucklebones", 2)
    await until(lambda: window.navigation.state.screen == "table")
    window.screens.table.stepAway(True)
    await until(lambda: window.screens.table.table.state.match.verdict)
    window.screens.table.leave()
    return await close(shell)


async def close(shell):
    await until(lambda: shell.window.navigation.state.ready)
    shell.app.change_settings(on_close="tray")
    shell.window.root.close()
    await until(lambda: shell.window is None)
    await asyncio.sleep(1)
    return {}


async def switch(shell):
    window, times = shell.window, []
    await until(lambda: window.navigation.state.ready)
    for row in window.screens.tables.state.tables[:12]:
        await asyncio.sleep(0.5)
        began = monotonic()
        window.screens.tables.open(row.key)

        def is_shown(key=row.key):
            table, board = window.screens.table.table, window.screens.board
            return table and table.state.id.hex() == key and board.table is table

        await until_drawn(window, is_shown)
        times.append(monotonic() - began)
    return {"seconds": sorted(times[1:])[len(times) // 2], "first": times[0]}


def main():
    load_qt()
    from dicepeer.gui import desktop
    from dicepeer.gui.loop import Application

    def ended(task):
        if task.exception():
            Application.exit()
        print(json.dumps({"event": "measured"} | task.result()), flush=True)

    def obey(shell, word):
        acts = {"measure": measure, "open": open_up, "close": close, "play": play, "switch": switch}
        tasks.append(asyncio.ensure_future(acts[word.strip()](shell)) if word else os._exit(0))
        tasks[-1].add_done_callback(ended)

    def enter_and_listen(shell):
        async def listen():
            keyboard.listen(lambda word: obey(shell, word))

        enter(shell)
        tasks.extend([] if tasks else [asyncio.ensure_future(listen())])

    tasks, enter = [], desktop.Desktop.enter_tray
    Application.has_tray, desktop.Desktop.enter_tray = lambda _: True, enter_and_listen
    return open_window(None, "", in_tray=True)


if __name__ == "__main__":
    sys.exit(main())
