"""The real window at a table of friends, on an in-memory network, who move only when told to."""

from contextlib import AsyncExitStack, asynccontextmanager

from dicepeer.games.royals_die.game import GAME
from dicepeer.rules.due import SecretChoose, movers, thrower
from dicepeer.session.commands import Arrange
from tests.app.street import Street
from tests.memory_network import MemoryNetwork
from tests.ui.robot import open_robot


@asynccontextmanager
async def sit_down(folder, friends=("heron", "otter"), options=(), **settings):
    """Starts a game that the window hosts, with a friend for each of these emblems."""
    async with AsyncExitStack() as stack:
        network = MemoryNetwork()
        robot = await stack.enter_async_context(open_robot(folder / "me", network, **settings))
        await robot.click("host:royals-die")
        room = await robot.until(lambda: robot.room)
        await robot.until(lambda: room.listening)
        while len(room.lobby.seats) <= len(friends):
            await room.do(Arrange(lambda lobby: lobby.with_extra_seat(None)))
        for option in options:
            await room.do(Arrange(lambda lobby, option=option: lobby.with_option(*option)))
        street = Street(folder, stack, network)
        guests = [await street.guest(room, emblem.title(), None, emblem) for emblem in friends]
        await robot.click("start")
        rooms = [room, *guests]
        await robot.until(lambda: all(r.match and r.match.runner for r in rooms))
        yield Table(robot, [r.live for r in rooms])


class Table:
    def __init__(self, robot, matches):
        self.robot = robot
        self.matches = {match.seat: match for match in matches}
        self.me = robot.match.seat

    @property
    def position(self):
        return self.robot.match.runner.position

    @property
    def state(self):
        return self.position.state

    @property
    def board(self):
        return self.robot.view["board"]

    async def due(self):
        """The app whose player the table is waiting for."""

        def waiting():
            for match in self.matches.values():
                ready = (match.to_move or match.to_throw is not None) and not match.busy
                if ready and match.log.playing.position == self.position:
                    return match
            return None

        return await self.robot.until(waiting)

    async def play(self, *moves):
        """Makes each move or throw for whoever is due, behind the screen's back."""
        for move in moves:
            match, before = await self.due(), self.robot.match.log.number
            if move == "throw":
                match.throw()
            else:
                match.move(match.seat, self.position, [GAME.parse(move)])
            await self.moves_on_from(before)

    async def moves_on_from(self, number):
        await self.robot.until(lambda: self.robot.match.log.number > number)

    async def until_call_of(self, after_me):
        """Everyone makes the lowest call and passes, until this seat has to call."""
        seat = (self.me + after_me) % len(self.matches)
        while True:
            match = await self.due()
            if thrower(self.position) is not None:
                await self.play("throw")
            elif isinstance(self.position, SecretChoose):
                await self.play("reroll none")
            elif movers(self.position) != (self.state.holder,):
                await self.play("pass")
            elif match.seat != seat:
                await self.play(GAME.write(match.log.playing.sight(match.seat).legal()[0]))
            else:
                return

    async def answer(self, which):
        """The id of the "passing" or the "challenging" target, once the screen offers it."""
        await self.robot.until(lambda: self.robot.targets and self.board["question"])
        return self.board["question"][which]

    async def asked(self):
        await self.robot.until(lambda: self.robot.targets and self.me in self.robot.view["awaited"])
        await self.robot.frame()
