from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.games.fleets.battles import FLEET
from tests.ui.fleets.duel import MIDDLES, open_duel
from tests.ui.robot import NO_MODIFIER


def berth(duel, ship):
    area = duel.board["ships"][ship]["area"]
    return area and (area["column"], area["row"], area["columns"], area["rows"])


def count(robot, name):
    return sum(item.objectName() == name for item in robot.items())


def lies_between(robot, item, first, last):
    """Its middle is half way between those of two items."""
    ends = robot.centre(robot.find(first)) + robot.centre(robot.find(last))
    return (2 * robot.centre(robot.find(item)) - ends).manhattanLength() <= 4


async def test_ships_are_dragged_out_of_the_harbour_and_stay_shown_once_sealed(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        for ship, middle in enumerate(MIDDLES):
            await robot.drag(f"tap:ship-{ship}", f"tap:tile-{middle}")
        await robot.tap("ready")
        await robot.reads("Waiting for Heron.")
        assert lies_between(robot, "vessel:0", "tap:tile-a1", "tap:tile-d1")
        await duel.rival_plays(FLEET)
        await robot.sees("fog:tile-a1")
        fleet = robot.match.runner.sight(robot.match.seat).secret
        assert tuple(ship.berth for ship in fleet) == robot.match.log.game.parse(FLEET).berths
        await robot.reads("Heron sealed a secret as")


async def test_a_dragged_ship_hangs_from_the_segment_that_was_grabbed(tmp_path):
    async with open_duel(tmp_path) as duel:
        await duel.robot.drag("tap:ship-0", "tap:tile-b1")
        await duel.robot.drag("tap:tile-d1", "tap:tile-h5")
        assert berth(duel, 0) == (4, 4, 4, 1)


async def test_a_ship_dropped_where_it_was_is_put_down(tmp_path):
    async with open_duel(tmp_path) as duel:
        await duel.robot.drag("tap:ship-0", "tap:tile-b1")
        await duel.robot.drag("tap:tile-c1", "tap:tile-c1")
        assert (berth(duel, 0), duel.board["ships"][0]["inHand"]) == ((0, 0, 4, 1), False)


async def test_a_ship_dropped_on_a_button_does_not_press_it(tmp_path):
    async with open_duel(tmp_path) as duel:
        await duel.robot.drag("tap:ship-0", "tap:shuffle")
        assert duel.robot.tapped == ["ship-0"]


async def test_an_illegal_drop_says_why_and_places_nothing(tmp_path):
    async with open_duel(tmp_path) as duel:
        await duel.robot.drag("tap:ship-0", "tap:tile-b1")
        await duel.robot.drag("tap:ship-1", "tap:tile-f2")
        await duel.robot.reads("may not touch when placed")
        assert berth(duel, 1) is None


async def test_a_ship_is_placed_and_rotated_by_keyboard(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await robot.press(Qt.Key_1, Qt.Key_R, *[Qt.Key_Left] * 10, *[Qt.Key_Up] * 8)
        await robot.press(Qt.Key_Down, Qt.Key_Return)
        assert berth(duel, 0) == (0, 0, 1, 4)


async def test_a_right_click_rotates_the_ship_that_was_touched_last(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await robot.drag("tap:ship-0", "tap:tile-b4")
        spot = robot.centre(robot.find("tap:tile-b4"))
        await robot.input(QTest.mouseClick, Qt.RightButton, NO_MODIFIER, spot)
        assert berth(duel, 0) == (1, 2, 1, 4)


async def test_the_other_seal_does_not_disturb_a_layout_in_the_making(tmp_path):
    async with open_duel(tmp_path) as duel:
        await duel.robot.tap("shuffle")
        before = duel.board
        await duel.rival_plays(FLEET)
        await duel.robot.until(lambda: not duel.robot.busy)
        await duel.robot.frame()
        assert duel.board == before
        assert all(berth(duel, ship) for ship in range(5))


async def test_fog_lifts_from_the_tile_that_was_shot(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(2)
        await robot.tap("tile-a1")
        await robot.reads("1 hit scored")
        await robot.until(lambda: not robot.find("fog:tile-a1"))
        assert robot.find("fog:tile-b1").opacity() == 1


async def test_fog_stays_while_no_answer_comes(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(2)
        duel.rival.fall_silent()
        await robot.tap("tile-a1")
        await robot.until(lambda: duel.board["cards"][0]["taken"])
        await robot.frame()
        assert robot.find("fog:tile-a1").opacity() == 1


async def test_a_second_press_turns_the_salvo_and_its_aim_never_snaps(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(8)
        await robot.tap("salvo")
        await robot.hover("tap:tile-g3")
        assert not robot.find("aim")
        await robot.tap("tile-g3")
        await robot.reads("All three tiles of a salvo")
        await robot.tap("salvo")
        await robot.hover("tap:tile-g3")
        assert lies_between(robot, "aim", "tap:tile-g3", "tap:tile-g5")


async def test_a_scan_leaves_a_badge_that_a_hit_lowers(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(3)
        await robot.tap("scan")
        await robot.tap("tile-e6")
        assert (await robot.sees("scanBadge")).property("text") == "2"
        await robot.tap("tile-e7")
        await robot.until(lambda: robot.find("scanBadge").property("text") == "1")
        await duel.turn_with(2)
        await robot.tap("tile-f7")
        await robot.reads("4 afloat")
        await robot.until(lambda: not robot.find("scanBadge"))


async def test_a_ship_is_repositioned_by_touching_it_and_then_an_arrow(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(5)
        await robot.tap("ship-0")
        await robot.tap("arrow-n")
        await robot.reads("cannot leave the grid")
        await robot.hover("tap:arrow-s")
        ghost = robot.centre(robot.find("ghost"))
        await robot.tap("arrow-s")
        await robot.until(lambda: robot.centre(robot.find("vessel:0")) == ghost)
        await robot.until(lambda: duel.board["fleet"][0]["area"]["row"] == 1)


async def test_the_rivals_last_shot_stays_marked_watched_and_cripples(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(2, rival=True)
        await duel.rival_plays("shot a7")
        await duel.turn_with(2)
        await robot.reads("Crippled")
        watched = robot.centre(robot.find("watched:tile-a7"))
        marks = [robot.centre(item) for item in robot.items() if item.objectName() == "lastShot"]
        assert any((mark - watched).manhattanLength() <= 2 for mark in marks)


async def test_enter_from_habit_spends_nothing_and_does_not_end_the_turn(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(4)
        budget = duel.board["budget"]
        await robot.press(Qt.Key_Return)
        await robot.until(lambda: robot.targets and duel.board["cards"][0]["taken"])
        await robot.press(*[Qt.Key_Return] * 5)
        assert (duel.board["mine"], duel.board["budget"], duel.board["tool"]) == (
            True,
            budget,
            "extra",
        )
        await robot.press(Qt.Key_Up, Qt.Key_Return)
        await robot.until(lambda: duel.board["budget"] == budget - 4)


async def test_a_hidden_slide_is_sighted_and_then_shown_in_the_ending(tmp_path):
    async with open_duel(tmp_path) as duel:
        robot = duel.robot
        await duel.begin()
        await duel.turn_with(2)
        await robot.tap("tile-a2")
        await robot.until(lambda: duel.board["cards"][0]["taken"])
        await duel.turn_with(5, rival=True)
        await duel.rival_plays("slide 1 s")
        await robot.sees("sighted")
        duel.rival.resign()
        await robot.reads("The hidden slides were legal")
        assert count(robot, "slid") == 1
        await robot.click("answers")
        await robot.reads("Really: the ship of 4 slid south")
        await robot.click("otherFleet")
        await robot.reads("What you answered")
