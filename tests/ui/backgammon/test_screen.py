from PySide6.QtCore import Qt

from dicepeer.games.backgammon.board import side_of
from tests.ui.drafting import drawn_on, liftable, one_step, sit_down


async def test_a_checker_is_dragged_and_the_step_undone(robot):
    await sit_down(robot, "backgammon")
    start, end = one_step(robot)
    before, step = (drawn_on(robot, start), drawn_on(robot, end)), robot.match.log.number
    await robot.drag(f"tap:lift-{start}", f"tap:land-{end}")
    await robot.until(lambda: drawn_on(robot, end) == before[1] + 1)
    assert drawn_on(robot, start) == before[0] - 1
    await robot.click("undoStep")
    await robot.until(lambda: (drawn_on(robot, start), drawn_on(robot, end)) == before)
    assert robot.match.log.number == step


async def test_the_keys_make_a_whole_play(robot):
    await sit_down(robot, "backgammon")
    step = robot.match.log.number
    while "play" not in [target["id"] for target in robot.targets]:
        await robot.press(Qt.Key_Return, Qt.Key_Return)
    assert robot.match.log.number == step
    await robot.press(Qt.Key_P)
    await robot.until(lambda: robot.match.log.number > step)


async def test_an_illegal_tap_shows_its_rule_and_changes_nothing(robot):
    await sit_down(robot, "backgammon")
    before = robot.view["board"]
    await robot.tap("still-0")
    await robot.reads("A checker that is borne off stays off.")
    assert robot.view["board"] == before


async def test_the_home_board_is_nearest_and_can_be_mirrored(robot):
    def quarter():
        home = next(item for item in robot.items() if item.property("place") == 1)
        offset = robot.centre(home) - robot.centre(robot.find("box"))
        return "right" if offset.x() > 0 else "left", "near" if offset.y() > 0 else "far"

    await sit_down(robot, "backgammon")
    assert quarter() == ("right", "near")
    before = [drawn_on(robot, point) for point in range(1, 25)]
    robot.window.settings.flip("backgammon", "mirror", True)
    await robot.until(lambda: quarter() == ("left", "near"))
    assert [drawn_on(robot, point) for point in range(1, 25)] == before


async def test_one_click_can_move_a_checker(robot):
    robot.window.settings.flip("backgammon", "quick", True)
    await sit_down(robot, "backgammon")
    seat, spot = robot.view["seat"], liftable(robot)[0]
    pips = robot.view["board"]["pips"][seat]
    highest = max(to["dice"][0] for to in spot["landings"] if len(to["dice"]) == 1)
    await robot.tap(f"lift-{spot['place']}")
    await robot.reads(f"{pips - highest} pips")
    assert robot.view["board"]["pips"][seat] == pips - highest


async def test_a_pure_race_finishes_by_itself_if_asked(robot, monkeypatch):
    monkeypatch.setattr("dicepeer.games.backgammon.rules.OPENING", side_of({9: 2, 7: 2, 5: 2}))
    await sit_down(robot, "backgammon")
    await robot.tap("race")
    await robot.sees("verdict:verified")
    assert max(robot.view["scores"]) == 15
