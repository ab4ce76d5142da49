"""Helps the robot at a board on which a play is built from steps."""


async def sit_down(robot, game_id):
    """Plays a bot until there is a choice of plays."""
    await robot.click(f"bots:{game_id}")
    await robot.play_as_bot(
        lambda: robot.match.to_move and len(robot.match.runner.sight(robot.match.seat).legal()) > 3
    )
    await robot.until(lambda: liftable(robot))
    await robot.frame()


def liftable(robot):
    return [spot for spot in robot.view["board"]["plan"]["spots"] if spot["role"] == "lift"]


def one_step(robot):
    """The start and the end of a step by one die."""
    return next(
        (spot["place"], landing["place"])
        for spot in liftable(robot)
        for landing in spot["landings"]
        if len(landing["dice"]) == 1
    )


def drawn_on(robot, place):
    """How many of this player's pieces are drawn with their centres on a place's target."""
    spot = next(
        item
        for item in robot.items()
        if item.objectName().startswith("tap:") and item.property("place") == place
    )
    mine = (item for item in robot.items() if item.objectName() == f"piece:{robot.view['seat']}")
    return sum(spot.contains(spot.mapFromScene(robot.centre(piece))) for piece in mine)
