"""Takes a lesson in the real window, by following its arrow."""

from PySide6.QtCore import Qt


def coaching(robot):
    return robot.window.screens.practice.state


async def open_lesson(robot, game):
    """Goes from the home screen, through the lobby and its cards."""
    robot.window.launcher.setUp(game)
    await robot.click("walkthrough")
    await robot.click("learn")
    await robot.sees("coachSays")


async def ready(robot):
    """Waits until the lesson wants something of the learner, or is over."""

    def waits():
        now = coaching(robot)
        pointed = any(target["id"] == now.pointer for target in robot.targets)
        return pointed or now.awaits_next or now.over

    await robot.until(waits)
    await robot.frame()


async def take_a_step(robot, *, by_keyboard=False):
    pointer, taps = coaching(robot).pointer, len(robot.tapped)
    if by_keyboard:
        await robot.press(Qt.Key_Return)
    else:
        await robot.click(f"tap:{pointer}" if pointer else "onward")
    assert robot.tapped[taps:] == ([pointer] if pointer else [])
    await ready(robot)


async def follow_to_the_end(robot, *, by_keyboard=False):
    await ready(robot)
    while not coaching(robot).over:
        await take_a_step(robot, by_keyboard=by_keyboard)
