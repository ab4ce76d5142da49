"""Drives the real window by mouse and keyboard. It knows no game: it plays from the targets."""

import asyncio
import json
from collections.abc import Callable
from contextlib import asynccontextmanager

import PySide6.QtQuick  # noqa: F401 (the app does without these bindings, but a robot needs them)
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.bot_pool import BotPool
from dicepeer.bots.levels import Level
from dicepeer.gui.window import Window
from dicepeer.store.profile import Profile
from tests.app.street import Room
from tests.memory_network import MemoryNetwork

PATIENCE = 30
LEFT, NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def settle_in(profile, name="Owl", **settings):
    """A profile past its first run and its walkthroughs, with no animation."""
    usual = {"emblem": "owl", "pace": "instant", "walkthroughs_seen": " ".join(games.IDS)}
    profile.change(name=name, **usual | {"sound": False, "language": "en"} | settings)


@asynccontextmanager
async def open_robot(folder, network=None, size=(1280, 800), **settings):
    profile = Profile(folder)
    settle_in(profile, **settings)
    app = App(profile, network or MemoryNetwork(), BotPool(apart=False))
    robot = Robot(Window(app))
    try:
        robot.root.resize(*size)
        await robot.frame()
        yield robot
    finally:
        await robot.window.close()
        await app.close()
        profile.close()


def open_file_dialog():
    dialogs = (each for each in QApplication.topLevelWidgets() if isinstance(each, QFileDialog))
    return next((dialog for dialog in dialogs if dialog.isVisible()), None)


def pick_in(dialog, path):
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()


class Robot:
    def __init__(self, window):
        self.window = window
        self.root = window.root
        self._room, self.tapped = None, []
        self.logged = []
        window.screens.board.logged.connect(
            lambda line: self.logged.append(json.loads(line)["text"])
        )
        window.screens.board.tapped.connect(self.tapped.append)

    # Looking

    @property
    def view(self):
        return json.loads(self.window.screens.board.state.json)

    @property
    def room(self):
        """The table that the window shows, if any."""
        table = self.window.screens.table.table
        if table and not (self._room and self._room.table is table):
            self._room = Room(self.window.app, table)
        return table and self._room

    @property
    def lobby(self):
        return self.window.screens.lobby.state

    @property
    def phase(self):
        screen = self.window.navigation.state.screen
        return self.room and ("result" if screen == "replay" else screen)

    @property
    def match(self):
        return self.room.match and self.room.live

    @property
    def busy(self):
        return self.match.busy

    @property
    def targets(self):
        """Those that can be tapped now."""
        return [target for target in (self.view or {}).get("targets", ()) if not target["refusal"]]

    def items(self, under=None):
        """Every visible item. `findChild` would miss a Repeater's delegates."""
        for child in (under or self.root.contentItem()).childItems():
            if child.isVisible():
                yield child
                yield from self.items(child)

    def find(self, name, under=None):
        return next((item for item in self.items(under) if item.objectName() == name), None)

    def texts(self, under=None):
        return [item.property("text") for item in self.items(under) if item.inherits("QQuickText")]

    async def until(self, holds: Callable[[], object]):
        async with asyncio.timeout(PATIENCE):
            while not (found := holds()):  # noqa: ASYNC110 (a window has no one event to wait on)
                await asyncio.sleep(0.002)
        return found

    async def sees(self, name):
        return await self.until(lambda: self.find(name))

    async def sees_the_whole_verdict(self):
        paper = await self.sees("verdict:verified")
        checks = len(self.window.screens.result.state.points)
        await self.until(lambda: paper.property("ticked") > checks)
        await self.frame()

    async def reads(self, words):
        await self.until(lambda: any(words in text for text in self.texts()))

    async def frame(self):
        """Waits until what has changed is laid out and drawn."""
        drawn = []
        self.root.frameSwapped.connect(lambda: drawn.append(1), Qt.SingleShotConnection)
        self.root.update()
        await self.until(lambda: drawn)

    # Acting

    async def input(self, act, *arguments):
        """Outside any task, as a person's input is: QTest runs the event loop while it acts."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        loop.call_soon(lambda: done.set_result(act(self.root, *arguments)))
        return await done

    def centre(self, item):
        return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()

    async def click(self, name, under=None):
        """Aims and clicks in one go, since news from a peer can move an item or build it anew."""

        def click_if_there(root):
            if item := self.find(name, under):
                self.scroll_to(item)
                QTest.mouseClick(root, LEFT, NO_MODIFIER, self.centre(item))
            elif tile := self._tile_with(name):
                self.scroll_to(tile)
                QTest.mouseMove(root, self.centre(tile))
            return item is not None

        clicked = False
        while not clicked:
            await self.until(lambda: self.find(name, under) or self._tile_with(name))
            await self.frame()
            clicked = await self.input(click_if_there)

    def _tile_with(self, name):
        """The tile on the home screen that shows this button once it is pointed at, if any."""
        kind, _, game = name.partition(":")
        if kind in ("bots", "host", "setup") and game in games.IDS:
            return self.find(f"tile:{games.about(game).tile}")
        return None

    def scroll_to(self, item):
        page = item.parentItem()
        while page and not page.inherits("QQuickFlickable"):
            page = page.parentItem()
        if page and (below := item.mapToItem(page, 0, item.height()).y() - page.height()) > 0:
            page.setProperty("contentY", page.property("contentY") + below)

    async def hover(self, name):
        await self.input(QTest.mouseMove, self.centre(await self.sees(name)))
        await self.frame()

    async def drag(self, name, onto):
        """`onto` may appear only once the drag has begun."""
        await self.sees(name)
        await self.frame()
        start = self.centre(self.find(name))
        await self.input(QTest.mousePress, LEFT, NO_MODIFIER, start)
        await self.input(QTest.mouseMove, start + QPointF(12, 12).toPoint())
        await self.hover(onto)
        await self.input(QTest.mouseRelease, LEFT, NO_MODIFIER, self.centre(self.find(onto)))

    async def press(self, *keys):
        self.root.requestActivate()
        for key in keys:
            await self.frame()
            await self.input(QTest.keyClick, key)

    async def type(self, text):
        await self.frame()
        for character in text:
            await self.input(QTest.keyClick, character)

    async def pick_file(self, path, kind=0):
        """Answers the file dialog that is opening, and gives the name that it suggested."""
        dialog = await self.until(open_file_dialog)
        suggested = "".join(dialog.selectedFiles())
        dialog.selectNameFilter(dialog.nameFilters()[kind])
        pick_in(dialog, path)
        return suggested

    async def tap(self, target):
        await self.until(
            lambda: any(t["id"] == target for t in (self.view or {}).get("targets", ()))
        )
        await self.click(f"tap:{target}")

    # Playing

    def pick(self, random):
        """Any target, with a leaning to the suggested one so that games move on."""
        if self.way_out:
            return self.way_out
        focused = self.root.activeFocusItem()
        typing = (
            focused and focused.inherits("QQuickTextInput") and focused.parentItem().objectName()
        )
        targets = [target for target in self.targets if f"tap:{target['id']}" != typing]
        suggested = [target for target in targets if target["suggested"]]
        return random.choice(suggested if suggested and random.random() < 0.7 else targets)

    @property
    def way_out(self):
        """A house table has no end but for this, which is taken after a while."""
        finish = (target for target in self.targets if target["id"] == "finish")
        return next(finish, None) if self.match.log.number > 40 else None

    async def play_by_clicks(self, random, until=None):
        """Clicks until the result screen, or until a condition holds. Every click must tell."""
        while True:
            await self.until(lambda: self.targets or self.phase == "result")
            await self.frame()
            if self.phase == "result" or (until and until()):
                return
            if self.targets and not self.match.busy:
                target = self.pick(random)
                item = self.find(f"tap:{target['id']}")
                assert item, f"the board has no visible Tap for {target['id']}"
                await self.input(QTest.mouseClick, LEFT, NO_MODIFIER, self.centre(item))
                assert self.tapped[-1:] == [target["id"]], f"{target['id']} is covered"
                self.tapped.clear()

    async def play_as_bot(self, until):
        """Makes a normal bot's moves behind the screen's back, to reach a likely position."""
        while True:
            await self.until(lambda: self.due or self.phase == "result")
            if self.phase == "result" or until():
                return
            match = self.match
            if self.view["coveredFor"] is not None:
                self.window.screens.board.tap("uncover")
            elif match.to_throw is not None:
                self.window.screens.board.tap("throw")
            else:
                seat, runner = match.to_move[0], match.runner
                move = await self.window.app.bots.think(
                    match.terms.game, Level.NORMAL, runner, seat
                )
                match.move(seat, runner.position, [move])

    @property
    def due(self):
        match = self.targets and self.match
        return match and not match.busy and (match.to_move or match.to_throw is not None)
