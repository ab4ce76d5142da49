"""The list of who is on the LAN, when it is crowded."""

import pytest

from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert


def stranger(number, free=0):
    table = ("ur", 2, free) if free else ()
    return Advert(Address(number.to_bytes(32)), f"Guest {number:03}", "owl", *table)


@pytest.fixture
def arrive(robot):
    def announce(advert):
        network = robot.window.app.network
        network.browsers[discovery := network.discovery()] = lambda _: None
        discovery.announce(advert)
        return discovery

    return announce


def listed(robot):
    return [text for text in robot.texts() if text.startswith("Guest") and "table" not in text]


async def test_a_crowd_is_listed_a_dozen_at_a_time_with_its_open_tables_first(robot, arrive):
    for number in range(200):
        arrive(stranger(number, free=number >= 195))
    await robot.reads("200 on your LAN")
    in_order = [f"Guest {number:03}" for number in (*range(195, 200), *range(195))]
    assert listed(robot) == in_order[:12]
    assert {"1 more table", "188 more people"} <= {*robot.texts()}
    await robot.click("morePeople")
    assert listed(robot) == in_order[:24]


async def test_the_focus_stays_with_its_table_while_others_come_and_go(robot, arrive):
    leaving, _ = arrive(stranger(9, free=1)), arrive(stranger(5, free=1))
    await robot.reads("2 on your LAN")
    robot.find("join").forceActiveFocus()
    arrive(stranger(1, free=1))
    leaving.announce(stranger(0))
    await robot.reads("3 on your LAN")
    assert listed(robot) == ["Guest 001", "Guest 005", "Guest 000"]
    assert "Guest 005's table" in robot.texts(robot.root.activeFocusItem().parentItem())
