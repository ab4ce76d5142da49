"""A table at which the test plays the robot's opponent, so that no test waits on luck."""

from contextlib import AsyncExitStack, asynccontextmanager

from tests.app.street import Street
from tests.games.fleets.battles import FLEET, WATER
from tests.ui.robot import open_robot

MIDDLES = ("b1", "b3", "b5", "a7", "e7")
"""Where the harbour's ships are dropped to lie as `FLEET` does."""


@asynccontextmanager
async def open_duel(folder, name="Heron", **settings):
    """Not a fixture: between a fixture and its test, Qt would run the table with no event loop."""
    async with open_robot(folder / "me", **settings) as robot, AsyncExitStack() as stack:
        await robot.click("host:fleets")
        room = await robot.until(lambda: robot.room)
        guest = await Street(folder, stack, robot.window.app.network).guest(room, name, None)
        await robot.click("start")
        await robot.until(lambda: robot.targets and guest.match)
        await robot.frame()
        yield Duel(robot, guest.live)


class Duel:
    def __init__(self, robot, rival):
        self.robot, self.rival = robot, rival

    @property
    def board(self):
        return self.robot.view["board"]

    async def rival_plays(self, line):
        await self.robot.until(lambda: self.rival.to_move and not self.rival.busy)
        await self._make(self.rival, line)

    async def begin(self):
        """Both fleets lie as `FLEET` does."""
        await self.rival_plays(FLEET)
        for ship, middle in enumerate(MIDDLES):
            self.robot.window.screens.board.tap(f"ship-{ship}")
            self.robot.window.screens.board.tap(f"tile-{middle}")
        await self.robot.tap("ready")
        await self.robot.until(lambda: self.board["kind"] == "Battle")

    async def turn_with(self, budget, rival=False):
        """Both seats fire at open water, from h1 on, until a fresh turn has this much to spend."""
        wanted = self.rival if rival else self.robot.match
        while True:
            match = await self.robot.until(self._due)
            s = match.runner.position.state
            if match.to_throw is not None:
                match.throw()
            elif not s.free_shot:
                await self._make(match, "end")
            elif match is wanted and s.budget >= budget:
                await self.robot.until(lambda: rival or self.robot.targets)
                return
            else:
                await self._make(match, f"shot {WATER[s.turn - 1]}")

    def _due(self):
        matches = (self.robot.match, self.rival)
        due = (match for match in matches if match.to_move or match.to_throw is not None)
        return next((match for match in due if not match.busy), None)

    async def _make(self, match, line):
        match.move(match.seat, match.runner.position, [match.log.game.parse(line)])
        await self.robot.until(lambda: not match.busy)
