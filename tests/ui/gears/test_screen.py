import pytest
from PySide6.QtCore import Qt

from dicepeer.games.gears.rules import Drove
from tests.ui.robot import open_robot


def landings(robot):
    """The words on each marked space."""
    marks = [item for item in robot.items() if item.objectName().startswith("landing:")]
    return {int(m.objectName().removeprefix("landing:")): robot.texts(m) for m in marks}


def own(robot):
    return robot.view["board"]["racers"][robot.match.seat]


async def start(robot):
    await robot.click("bots:gears")
    await robot.until(lambda: robot.targets)


async def floor_it(robot, until):
    """Takes the highest gear on every turn, which soon burns the whole fuse."""
    while await robot.until(lambda: until() or (not robot.busy and robot.targets)):
        if until():
            return
        robot.window.screens.board.tap(robot.targets[-1]["id"])


async def test_an_illegal_gear_names_its_rule_and_costs_nothing(robot):
    await start(robot)
    before = robot.view
    await robot.click("tap:gear-3")
    assert robot.texts(await robot.sees("refusal")) == ["Every car must open in 1st gear."]
    assert (robot.view, landings(robot)) == (before, {})


@pytest.mark.slow
async def test_hovering_marks_every_landing_with_its_bill_and_the_car_ends_on_one(robot):
    def billed():
        gears = robot.view["board"]["gears"] if robot.targets and robot.match.to_move else []
        return [gear for gear in gears if any(e["fate"] == "bill" for e in gear["landings"])]

    await start(robot)
    await floor_it(robot, billed)
    gear = billed()[-1]
    await robot.hover(f"tap:gear-{gear['number']}")
    marked = landings(robot)
    assert list(marked) == [each["position"] for each in gear["landings"]]
    assert all(
        f"−{each['bill']}" in marked[each["position"]]
        for each in gear["landings"]
        if each["fate"] == "bill"
    )
    rolled = len(robot.match.steps) + 1
    await robot.tap(f"gear-{gear['number']}")
    await robot.until(lambda: len(robot.match.steps) > rolled)
    drove = next(e.what for e in robot.match.steps[rolled].events if isinstance(e.what, Drove))
    assert (drove.seat, drove.gear) == (robot.match.seat, gear["number"])
    assert drove.drive.reached in marked


@pytest.mark.slow
async def test_the_keyboard_previews_and_shifts(robot):
    await start(robot)
    await robot.press(Qt.Key_Left)
    assert landings(robot)
    await robot.press(Qt.Key_1)
    await robot.until(lambda: own(robot)["gear"] == 1)


@pytest.mark.slow
async def test_a_car_drives_along_the_track_before_its_move_shows(tmp_path):
    async with open_robot(tmp_path) as robot:
        await start(robot)
        await floor_it(robot, lambda: own(robot)["position"] > 2 and robot.targets)
        car, position = robot.find(f"car:{robot.match.seat}"), own(robot)["position"]
        seen = []
        car.xChanged.connect(lambda: seen.append((car.property("position"), own(robot))))
        robot.window.settings.choose("pace", "normal")
        await robot.tap("gear-3")
        await robot.until(lambda: own(robot)["position"] != position)
        on_the_way = [racer for at, racer in seen if at % 1]
        assert on_the_way[0]["position"] == position
        assert robot.find("trail").property("to") == own(robot)["position"]


@pytest.mark.slow
async def test_a_spun_car_shows_its_turns_to_sit_out_and_a_corner_its_stops(robot):
    shown = set()

    def look():
        if robot.view and own(robot)["sitsOut"]:
            shown.update(robot.texts(robot.find("felt")))
            shown.add(bool(robot.find(f"stops:{robot.match.seat}")))

    await start(robot)
    robot.window.screens.board.redrawn.connect(look)
    await floor_it(robot, lambda: "Out for 1 turn" in shown)
    assert {"Out for 4 turns", "Out for 2 turns", True} <= shown
