"""Drawings are rendered at the size at which they are shown."""

from math import ceil


def drawings(robot):
    """Each visible drawing that is as large as a tile."""
    return [
        item
        for item in robot.items()
        if item.property("drawn") and item.property("name") and item.width() > 200
    ]


def is_sharp(item, zoom):
    rendered = item.property("sourceSize")
    shown = ceil(item.width() * zoom), ceil(item.height() * zoom)
    return not item.property("source").isEmpty() and rendered.toTuple() == shown


async def test_a_board_has_its_drawings_at_each_size_of_the_window(robot):
    await robot.click("bots:craps")
    await robot.until(lambda: robot.targets)
    for width, height, zoom in (1280, 800, 1), (1100, 700, 1), (1920, 1200, 1.5):
        robot.root.resize(width, height)
        await robot.until(lambda width=width: robot.root.contentItem().width() == width)
        await robot.frame()
        assert drawings(robot)
        assert all(is_sharp(item, zoom) for item in drawings(robot))
