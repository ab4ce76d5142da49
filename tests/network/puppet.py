"""The real app on the real network, whose robot obeys lines of JSON. Run it only inside the lab.

python -m tests.network.puppet NAME [--tray]
"""

import asyncio
import json
import sys
import traceback
from contextlib import closing
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from dicepeer.cli import keyboard
from dicepeer.gui import tray
from dicepeer.gui.desktop import Desktop
from dicepeer.gui.loop import Application
from dicepeer.gui.run import run
from dicepeer.session.friendship import Relation
from dicepeer.store.profile import Profile, profile_folder
from tests.ui import robot
from tests.ui.robot import Robot, settle_in


class Puppet:
    """Is the test's end of such a process. Any method of `Hands` can be called on it."""

    def __init__(self, machine, name, *flags):
        self.process = machine.start(sys.executable, "-m", "tests.network.puppet", name, *flags)

    def begin(self, act, *arguments):
        self.process.type(json.dumps([act, *arguments]))

    def outcome(self):
        return self.process.next_event("done")["value"]

    def __getattr__(self, act):
        return lambda *arguments: self.begin(act, *arguments) or self.outcome()

    def quit(self):
        self.process.terminate()
        self.process.finish()


class Hands(Robot):
    async def clicks(self, *names):
        """A name may be `inner@outer`."""
        for name in names:
            inner, _, outer = name.partition("@")
            await self.click(inner, await self.sees(outer) if outer else None)

    async def shows(self, *words):
        for each in words:
            await self.reads(each)

    async def stops_showing(self, words):
        await self.until(lambda: not any(words in text for text in self.texts()))

    async def copied(self):
        return QGuiApplication.clipboard().text()

    async def paste(self, field, words):
        (await self.sees(field)).setProperty("text", words)

    async def start(self):
        await self.until(lambda: self.find("start") and self.find("start").isEnabled())
        await self.click("start")

    async def play(self):
        await self.sees("board")
        await self.play_by_clicks(Random(0))
        await self.sees("verdict:verified")

    async def moves_if_due(self):
        await self.sees("board")
        await self.until(lambda: self.targets or self.room.match.awaited == self.room.match.rivals)
        if self.room.match.to_move:
            await self.tap((await self.until(lambda: self.targets))[0]["id"])
            await self.until(lambda: not self.room.match.to_move)

    async def resigns(self):
        await self.sees("board")
        await self.clicks("back", "confirm")

    async def says(self, words):
        await self.click("chat")
        await self.type(words)
        await self.press(Qt.Key_Return)

    async def stops_hearing(self, name):
        await self.until(lambda: name not in map(self.room.name_of, self.room.connected))

    async def leader_after(self, name):
        await self.until(lambda: self.room.lobby.leader.name != name)
        return self.room.lobby.leader.name

    async def play_the_tournament(self):
        def is_over():
            return any("The tournament goes to" in text for text in self.texts())

        while await self.until(lambda: self.find("playFixture") or is_over()) and not is_over():
            await self.click("playFixture")
            await self.play()
            await self.click("backToGroup")

    async def standings(self):
        return self.texts(await self.sees("standings"))

    async def has_friends(self, count):
        await self.until(lambda: len(self.window.app.friends.having(Relation.FRIEND)) == count)

    async def close_window(self):
        await self.input(lambda root: root.close())

    async def photograph(self, path):
        await self.frame()
        self.root.grabWindow().save(path)


def main(name, *flags):
    with closing(Profile(profile_folder())) as profile:
        if not profile.settings.name:
            settle_in(profile, name)
    robot.PATIENCE, hands, tasks = 120, [], []

    def report(event, **facts):
        print(json.dumps({"event": event} | facts), flush=True)

    async def obey(line):
        act, *arguments = json.loads(line)
        try:
            report("done", value=await getattr(hands[-1], act)(*arguments))
        except Exception:
            print(line, hands[-1].texts(), traceback.format_exc(), file=sys.stderr)
            QGuiApplication.exit()

    async def listen():
        keyboard.listen(lambda line: line and tasks.append(asyncio.ensure_future(obey(line))))

    def opened(window):
        hands.append(Hands(window))
        report("opened")
        if len(hands) == 1:
            tasks.append(asyncio.ensure_future(listen()))

    def enter_tray(desktop, enter=Desktop.enter_tray):
        enter(desktop)
        report("in the tray")

    if flags:  # an offscreen desktop has none
        Desktop.enter_tray = enter_tray
        Application.has_tray = lambda _: True
        tray.Tray.notify = lambda _, news: report("notified", text=str(news))
    return run(None, "", opened, in_tray="--tray" in flags)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
