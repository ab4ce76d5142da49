"""The hole, the bag and the card, on the real screen."""

import pytest
from PySide6.QtCore import Qt


async def on_the_tee(robot):
    """Alone, so that nothing happens but what the test does."""
    await robot.click("setup:golf")
    await robot.until(lambda: robot.room)
    robot.window.screens.lobby.removeSeat(1)
    robot.window.screens.lobby.chooseOption("holes", "3")
    await robot.click("start")
    await robot.until(lambda: robot.targets)
    await robot.frame()


async def test_the_bag_prints_each_face_and_an_illegal_club_costs_nothing(robot):
    await on_the_tee(robot)
    faces = ["140", "225", "245", "260", "275", "295"]
    assert robot.texts(robot.find("tap:driver")) == ["Driver", "1 sand, 5 fairway", *faces]
    await robot.hover("tap:driver")
    assert robot.texts(robot.find("landings")) == faces
    before = robot.view
    await robot.click("tap:putter")
    assert robot.texts(await robot.sees("refusal")) == ["The putter is only for the green."]
    assert robot.view == before


@pytest.mark.slow
async def test_the_ball_flies_before_the_stroke_counts_and_then_its_line_stays(robot):
    await on_the_tee(robot)
    flights = []

    def look(_):
        flights.append((robot.view["scores"], robot.find("lastShot"), robot.find("flight")))

    robot.window.screens.board.happened.connect(look)
    robot.window.settings.choose("pace", "fast")
    await robot.press(Qt.Key_2)
    await robot.until(lambda: robot.view["scores"] == [1] and robot.targets)
    assert flights == [([0], None, None)] * 3
    assert robot.texts(robot.find("lastShot"))[0] == "Wood"
    assert robot.find("flight")


@pytest.mark.slow
async def test_the_camera_closes_in_on_the_green_and_the_card_is_marked_against_par(robot):
    await on_the_tee(robot)
    from_the_tee = robot.find("camera").property("restingZoom")
    await robot.play_as_bot(lambda: [target["id"] for target in robot.targets] == ["putter"])
    assert robot.find("camera").property("restingZoom") > 5 * from_the_tee
    await robot.play_as_bot(lambda: robot.view["board"]["card"]["rows"][0])
    strokes = robot.view["board"]["card"]["rows"][0]
    over = sum(strokes) - sum((4, 3, 5)[: len(strokes)])
    standing = f"{over:+}".replace("-", "−") if over else "E"
    assert robot.texts(robot.find("scorecard"))[-2:] == [str(sum(strokes)), standing]
