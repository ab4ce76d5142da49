"""Friends for the robot."""

from dicepeer.session.commands import StartGame
from tests.app.street import comes


async def join(robot, street, auto=None, name="Host", **table):
    """The robot takes a seat at a friend's table in one click, and the game begins."""
    host = await street.host(auto=auto, name=name, **table)
    await robot.click("join")
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await robot.until(lambda: robot.view)
    return host
