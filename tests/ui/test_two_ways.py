"""A house game and its match share one tile."""

from PySide6.QtCore import Qt
from PySide6.QtQml import QQmlExpression, qmlContext

from dicepeer import games


def shown(robot, prefix):
    names = (item.objectName() for item in robot.items())
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


async def test_one_tile_offers_both_ways_and_sets_up_the_match(robot):
    await robot.click("search")
    await robot.type("kniffel")
    assert shown(robot, "tile:") == ["yacht"]
    await robot.hover("tile:yacht")
    assert shown(robot, "bots:") == shown(robot, "host:") == ["yacht-match", "yacht"]
    (await robot.sees("cover:yacht")).forceActiveFocus()
    await robot.press(Qt.Key_Space)
    assert (await robot.until(lambda: robot.room)).lobby.game == "yacht-match"


async def test_the_chooser_offers_the_house_table_first_to_one_and_the_match_to_friends(
    robot, street
):
    await robot.click("host:craps")
    room = await robot.until(lambda: robot.room)
    await robot.click("changeGame")
    await robot.sees("game:farkle")
    assert sorted(shown(robot, "game:")) == sorted(games.IDS)
    assert [way for way in shown(robot, "game:") if "farkle" in way] == ["farkle", "farkle-match"]
    await robot.until(lambda: room.listening)
    await street.guest(room, "Heron")
    await robot.until(lambda: robot.lobby.people == 2)
    assert [way for way in shown(robot, "game:") if "farkle" in way] == ["farkle-match", "farkle"]
    await robot.click("game:farkle-match")
    await robot.until(lambda: room.lobby.game == "farkle-match")
    await robot.click("changeGame")
    await robot.click("game:waterdice")  # it has an option of the same name, with other choices
    await robot.reads("The run")


async def test_friends_are_offered_the_matches_first_and_their_choice_is_hosted(robot):
    home, wish = await robot.sees("search"), 'App.sheetWanted("GameChooser", { forFriends: true })'
    QQmlExpression(qmlContext(home), home, wish).evaluate()
    await robot.sees("game:yacht")
    offered = shown(robot, "game:")
    assert offered.index("yacht-match") < offered.index("yacht") < offered.index("craps")
    await robot.click("game:yacht-match")
    room = await robot.until(lambda: robot.room)
    await robot.until(lambda: room.listening)
    assert room.lobby.game == "yacht-match"
    assert not robot.find("game:yacht")
