"""The home screen's search."""

import pytest

from dicepeer import games
from dicepeer.gui.search import closeness


def found(typed):
    tiles = [about for about in games.catalogue() if not about.match_of]
    fits = {about.id: closeness(typed, about.name, about.also_known_as) for about in tiles}
    return sorted(filter(fits.get, fits), key=lambda game: -fits[game])


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("ship", ["ship-captain-crew", "fleets"]),
        ("Ship Captain  crew ", ["ship-captain-crew"]),
        ("farkle", ["farkle", "waterdice"]),
        ("Liars", ["liars-dice", "royals-die"]),
        ("dudo", ["liars-dice"]),
        ("ur", ["ur"]),
        ("battle ship", ["fleets"]),
        ("can’t stop", ["summit"]),
        ("ＹÁＨＴＺＥＥ", ["yacht"]),
    ],
)
def test_the_best_fit_comes_first_however_it_is_typed(typed, first):
    assert found(typed)[: len(first)] == first


def test_a_search_does_not_run_from_one_name_into_the_next():
    assert found("yatzy kniffel") == []


async def test_the_shelf_follows_the_search_and_is_whole_again_after_a_game(robot):
    def shelf():
        tiles = [item for item in robot.items() if item.objectName().startswith("tile:")]
        tiles.sort(key=lambda tile: (robot.centre(tile).y(), robot.centre(tile).x()))
        return [tile.objectName().removeprefix("tile:") for tile in tiles]

    await robot.click("search")
    await robot.type("ship")
    await robot.frame()
    assert shelf() == ["ship-captain-crew", "fleets"]
    await robot.click("setup:fleets")
    await robot.sees("start")
    await robot.click("back")
    await robot.until(lambda: sorted(shelf()) == sorted({a.tile for a in games.catalogue()}))
