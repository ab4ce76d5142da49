"""Renders a game's screens, or the rest of the app's, as PNG files."""

import asyncio
import tempfile
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from functools import cached_property
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt

from dicepeer import games
from dicepeer.app.settings import LANGUAGES
from dicepeer.bots.levels import Level
from dicepeer.gui.loop import qt_loop
from dicepeer.session.commands import Arrange, FillSeat, Say
from dicepeer.wire.lobby import Hints
from tests.app.street import Street
from tests.memory_network import MemoryNetwork
from tests.ui.robot import open_robot
from tests.ui.test_sharing import add_companion

LONG_NAME = "Wilhelmina the Most Magnanimous"


class Studio:
    def __init__(self, robot, wanted, stack, scratch):
        self.robot, self.wanted, self.stack, self.scratch = robot, wanted, stack, scratch

    async def shoot(self, name):
        await asyncio.sleep(0.3)  # for pictures that load in the background
        await self.robot.frame()
        path = self.wanted.out / f"{name}-{self.wanted.theme}.png"
        self.robot.root.grabWindow().save(str(path))
        print(path)

    async def friend(self, name, emblem):
        name = LONG_NAME if self.wanted.long_names else name
        return await self.street.app(name, emblem)

    @cached_property
    def street(self):
        return Street(self.scratch, self.stack, self.robot.window.app.network)

    async def game(self, game):
        robot, random = self.robot, Random(self.wanted.seed)
        await robot.click(f"host:{game}")
        room = await robot.until(lambda: robot.room)
        await robot.until(lambda: room.listening)
        guest = self.street.join(await self.friend("Heron", "heron"), room.listing, Level.NORMAL)
        await robot.until(lambda: len(room.lobby.players) == 2 and room.lobby.players[1].nonce)
        while len(room.lobby.seats) < (self.wanted.seats or 0):
            await room.do(Arrange(lambda lobby: lobby.with_extra_seat(Level.NORMAL)))
        while room.lobby.free:
            await room.do(FillSeat(room.lobby.seats.index(None), Level.NORMAL))
        for pair in self.wanted.option:
            await room.do(Arrange(lambda lobby, pair=pair: lobby.with_option(*pair.split("="))))
        await robot.click("makeInvite")
        await robot.sees("code")
        await room.arrange(time_limit=60, hints=Hints.ON)
        await guest.do(Say("Hello! Ready when you are."))
        await self.shoot(f"{game}-lobby")
        await robot.until(lambda: not room.why_cannot_start)
        await robot.click("start")
        await robot.until(lambda: robot.targets)
        await self.shoot(f"{game}-start")

        def mid_game():
            choosing = robot.match.to_move and len(robot.targets) > 1
            return robot.match.log.number >= self.wanted.steps and choosing

        await robot.play_as_bot(mid_game)
        if robot.phase == "table":
            await guest.do(Say("Feeling lucky?"))
            for _ in range(self.wanted.taps):
                if robot.targets:
                    await robot.tap(robot.pick(random)["id"])
            if robot.targets:
                await robot.hover(f"tap:{random.choice(robot.targets)['id']}")
            await self.shoot(f"{game}-table")
            await self.hint(game)
            for key, name in (
                (Qt.Key_F1, "rules"),
                (Qt.Key_Question, "keys"),
                (Qt.Key_Escape, "menu"),
            ):
                await robot.press(key)
                await self.shoot(f"{game}-{name}")
                await (robot.press(Qt.Key_Escape) if name != "menu" else robot.click("walkthrough"))
            await self.shoot(f"{game}-walkthrough")
            await robot.click("play")
            await robot.click("back")
            await self.shoot(f"{game}-leaving")
            await robot.press(Qt.Key_Escape)
            self.robot.window.app.network.part(room.key, guest.key)
            await robot.sees("banner")
            await self.shoot(f"{game}-cut-off")
            self.robot.window.app.network.parted.clear()
        await robot.play_as_bot(lambda: False)
        await robot.sees("verdict:verified")
        await guest.do(Say("Well played. One more?"))
        await self.shoot(f"{game}-result")
        await robot.click("inspect")
        await robot.sees("exhibits")
        rolls = [step.number for step in robot.match.steps if step.roll]
        await robot.click(f"exhibit:{rolls[min(5, len(rolls) - 1)]}")
        await self.shoot(f"{game}-replay")
        await robot.click("back")
        await robot.click("review")
        await robot.until(lambda: not robot.find("cancelReview") and robot.find("account:0"))
        if robot.find("better:0"):
            await robot.click("better:0")
        await self.shoot(f"{game}-review")

    async def hint(self, game):
        if self.robot.view["deciding"]:
            await self.robot.press(Qt.Key_F2)
            await self.robot.sees("hint:0")
            await self.shoot(f"{game}-hint")
            await self.robot.press(Qt.Key_Escape)

    async def shared_computer(self):
        robot = self.robot
        await robot.click("setup:fleets")
        await add_companion(robot, LONG_NAME if self.wanted.long_names else "Ada")
        await self.shoot("shared-lobby")
        await robot.click("start")
        await robot.play_as_bot(lambda: robot.match.log.number > 12 and robot.find("cover"))
        await self.shoot("shared-cover")
        await robot.click("back")
        await robot.until(lambda: not robot.room)

    async def app(self):
        robot = self.robot
        await self.shoot("home-alone")
        for game in games.IDS:
            await robot.click(f"bots:{game}")
            await robot.until(lambda: robot.targets)
            await robot.play_as_bot(lambda game=game: game == games.IDS[-1])
            await robot.click("back")
            await robot.until(lambda: not robot.room)
        await self.shared_computer()
        self.street.open(
            await self.friend("Otter", "otter"), "royals-die", [None, None, Level.EASY]
        )
        (await self.friend("Badger", "badger")).start_discovery()
        await robot.sees("join")
        await self.shoot("home")
        await robot.click("checkup")
        await self.shoot("checkup")
        await robot.press(Qt.Key_Escape)
        for page in ("history", "dice", "profile", "settings"):
            await robot.click(f"page:{page}")
            await self.shoot(page)
        robot.window.screens.result.open_file(Path(__file__))
        await robot.sees("verdict:invalid")
        await self.shoot("invalid-record")
        settings = {"name": "", "theme": self.wanted.theme, "language": self.wanted.language}
        async with open_robot(self.scratch / "new", size=size_of(self.wanted), **settings) as new:
            self.robot = new
            await self.shoot("first-run")


def size_of(wanted):
    return tuple(map(int, wanted.size.split("x")))


async def render(wanted):
    settings = {"theme": wanted.theme, "language": wanted.language}
    with tempfile.TemporaryDirectory() as scratch:
        async with AsyncExitStack() as stack:
            opened = open_robot(Path(scratch, "me"), MemoryNetwork(), size_of(wanted), **settings)
            studio = Studio(await stack.enter_async_context(opened), wanted, stack, Path(scratch))
            await (studio.game(wanted.game) if wanted.game else studio.app())


def main():
    parser = ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("game", nargs="?", choices=games.IDS, help="default: the other screens")
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--theme", choices=["dark", "light"], default="dark")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--size", default="1280x800")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--steps", type=int, default=20, help="how far to play for the table")
    parser.add_argument("--taps", type=int, default=1, help="random taps before that picture")
    parser.add_argument("--seed", type=int, default=1, help="for those taps")
    parser.add_argument("--long-names", action="store_true")
    wanted = parser.parse_args()
    wanted.out.mkdir(parents=True, exist_ok=True)
    with asyncio.Runner(loop_factory=qt_loop) as runner:
        runner.get_loop().run_until_complete(render(wanted))


if __name__ == "__main__":
    main()
