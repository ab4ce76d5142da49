"""The screens around the games, as a player meets them."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt

from dicepeer import games
from dicepeer.app.record_files import judge
from dicepeer.bots.levels import Level
from dicepeer.protocol import messages
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.record import write_record
from dicepeer.session.commands import Arrange, Decide, RemoveMember, Say, StartGame
from dicepeer.wire.members import Intent
from tests.app.street import comes
from tests.protocol.circle import Circle
from tests.ui.company import join
from tests.ui.robot import open_robot

MARKUP = '<img src="x"><b>Bo</b>'


async def test_the_first_run_asks_for_a_name_and_an_emblem_and_only_then_joins_the_lan(tmp_path):
    async with open_robot(tmp_path, name="") as robot:
        network = robot.window.app.network
        await robot.click("emblem:fox")
        assert robot.find("name").property("text") == "Fox"
        assert not network.browsers
        await robot.click("enter")
        await robot.sees("tile:waterdice")
        await robot.until(lambda: network.browsers)
        assert [(each.advert.name, each.advert.emblem) for each in network.browsers] == [
            ("Fox", "fox")
        ]


@pytest.mark.parametrize(("typed", "game"), [("battleship", "fleets"), ("perudo", "liars-dice")])
async def test_the_search_knows_familiar_names(robot, typed, game):
    await robot.click("search")
    await robot.type(typed)
    assert [i.objectName() for i in robot.items() if i.objectName().startswith("tile:")] == [
        f"tile:{game}"
    ]


async def test_the_keyboard_goes_from_a_tile_to_its_buttons(robot):
    (await robot.sees("setup:knucklebones")).forceActiveFocus()
    await robot.press(Qt.Key_Tab, Qt.Key_Space)
    await robot.sees("felt")
    assert robot.room.lobby.game == "knucklebones"


async def test_with_nobody_nearby_it_says_what_to_try(robot):
    await robot.reads("same Wi-Fi")


async def test_the_walkthrough_is_shown_on_the_first_play_only(tmp_path):
    async with open_robot(tmp_path, walkthroughs_seen="") as robot:
        await robot.click("bots:waterdice")
        await robot.click("play")
        await robot.click("back")
        await robot.click("bots:waterdice")
        await robot.until(lambda: robot.targets)
        assert not robot.find("play")


@pytest.mark.slow
async def test_a_game_opens_though_the_last_was_left_at_the_very_point_where_it_begins(robot):
    for _ in range(3):
        await robot.click("bots:shut-the-box")
        await robot.until(lambda: robot.targets)
        assert "Drawing the seats…" not in robot.texts()
        await robot.click("back")


async def test_the_shelf_has_its_new_order_before_it_is_shown_again(robot):
    """Or the tiles would move under the pointer once the table had closed."""
    await robot.click("bots:yacht")
    await robot.until(lambda: robot.due)
    robot.window.screens.table.keep()
    assert robot.window.games.state.games[0].key == "yacht"


async def test_the_lobby_sets_the_bots_and_the_options_and_the_table_shows_them(robot):
    for name in ("setup:waterdice", "addBot", "level", "choice:750", "start"):
        await robot.click(name)
    await robot.until(lambda: robot.targets)
    assert sorted(chair.bot for chair in robot.match.log.chairs) == ["", "expert", "normal"]
    assert {"The run 2–6 scores", "750"} <= set(robot.texts())
    assert not robot.window.app.network.endpoints


async def test_a_game_against_bots_resumes_after_the_window_is_closed(tmp_path):
    async with open_robot(tmp_path) as robot:
        await robot.click("bots:fleets")
        await robot.play_as_bot(until=lambda: robot.match.log.number > 12)
        before = robot.view
    async with open_robot(tmp_path) as robot:
        await robot.reads("Your table is waiting")
        await robot.click("hero")
        await robot.until(lambda: robot.due)
        assert robot.view | {"moves": 0} == before | {"moves": 0}


@pytest.mark.slow
async def test_a_finished_game_is_in_the_history_and_exports_its_record(robot, tmp_path):
    await robot.click("bots:waterdice")
    await robot.play_as_bot(until=lambda: False)
    head = robot.match.log.head
    for name in ("back", "page:history", "match"):
        await robot.click(name)
    await robot.sees("verdict:verified")
    await robot.click("export")
    assert (await robot.pick_file(tmp_path / "kept")).endswith(".dicepeer")
    verdict = judge((tmp_path / "kept.dicepeer").read_bytes())
    assert (verdict.finding, verdict.replay.head) == (Finding.VERIFIED, head)


async def test_each_verdict_has_a_look_of_its_own(robot, tmp_path, game_id):
    circle = Circle(game_id)
    ledger, file = circle.players[1].ledger, tmp_path / "record"

    async def shows(finding, data):
        file.write_bytes(data)
        robot.window.screens.result.open_file(file)
        await robot.sees(f"verdict:{finding}")
        await robot.frame()

    circle.deliver(circle.players[0].respond())
    await shows("incomplete", write_record(ledger))
    circle.run(until=lambda: ledger.log.number > 8)
    await shows("incomplete", write_record(ledger))
    await shows("invalid", write_record(ledger)[:-1])
    circle.deliver([circle.forge(0, messages.Note(0))])
    await shows("cheated", write_record(ledger))


async def test_a_file_that_cannot_be_read_gets_a_message(robot):
    robot.window.screens.result.open_file(Path("missing.dicepeer"))
    await robot.reads("No such file")


async def test_markup_in_a_name_or_in_chat_is_shown_as_it_was_typed(robot, street):
    host = await join(robot, street, name=MARKUP)
    await host.do(Say(MARKUP + "!"))
    assert MARKUP + "!" in robot.texts(await robot.sees("speech"))
    assert MARKUP in robot.texts(robot.find("board"))
    await robot.click("menu")
    await robot.reads(f"Mute {MARKUP}")


async def test_chat_is_one_key_away_and_a_player_can_be_muted(robot, street):
    host, heard = await join(robot, street), []
    host.said.connect(lambda speaker, text: heard.append(text))
    await robot.press(Qt.Key_Slash)
    await robot.type("rb1")
    await robot.press(Qt.Key_Return)
    await robot.until(lambda: heard == ["rb1"])
    assert not robot.tapped
    for name in ("menu", "mute", "close"):
        await robot.click(name)
    arrived = []
    robot.room.said.connect(lambda speaker, text: arrived.append(text))
    await host.do(Say("unwanted"))
    await robot.until(lambda: arrived)
    await robot.frame()
    assert "unwanted" not in robot.texts()


async def test_a_lost_connection_is_a_banner_that_goes_when_it_is_back(robot, street):
    host = await join(robot, street)
    street.network.part(host.key, robot.room.key)
    assert "No connection to Host" in robot.texts(await robot.sees("banner"))[0]
    street.network.parted.clear()
    await robot.until(lambda: not robot.find("banner"))


async def test_leaving_people_is_confirmed_and_enter_never_resigns(robot, street):
    host = await join(robot, street)
    await robot.click("back")
    await robot.sees("confirm")
    await robot.press(Qt.Key_Return)
    assert (robot.find("confirm"), robot.window.screens.table.state.playing) == (None, True)
    assert not robot.root.close()
    await robot.press(Qt.Key_Escape)
    for name in ("back", "confirm"):
        await robot.click(name)
    await comes(host, lambda: host.match.verdict and host.match.verdict.finding is Finding.VERIFIED)
    assert host.match.verdict.places[host.match.seat] == 1


async def test_a_rematch_shows_who_has_agreed_and_starts_clean(robot, street):
    host = await join(robot, street, Level.NORMAL, target=300)
    await robot.play_by_clicks(Random(0))
    first = robot.match.terms
    host.machine.room.setup = replace(host.machine.room.setup, auto=None)
    await host.do(Decide(Intent.PLAY))
    await robot.reads("Rematch: Host.")
    await robot.click("rematch")
    await robot.until(lambda: robot.match.terms != first and robot.view)
    await robot.sees("board")
    assert robot.view["scores"] == [0, 0]
    assert robot.find("log").property("count") == 1


@pytest.mark.slow
async def test_a_guest_follows_the_host_to_another_game(robot, street):
    host = await join(robot, street, Level.NORMAL, target=300)
    await robot.play_by_clicks(Random(0))
    await comes(host, lambda: not host.playing)
    await host.do(Decide(Intent.ANOTHER_GAME))
    await host.do(Arrange(lambda lobby: lobby.with_game(games.about("fleets"), {})))
    await robot.reads("Back to the lobby")
    await robot.click("rematch")
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await robot.until(lambda: robot.targets and robot.view["game"] == "fleets")
    await robot.frame()


async def test_a_guest_who_is_removed_is_told_at_the_home_screen(robot, street):
    host = await street.host()
    await robot.click("join")
    await robot.sees("seat:1")
    await host.do(RemoveMember(robot.room.key, ban=False))
    await robot.reads("The host has removed you")
    await robot.sees("tile:waterdice")


async def test_settings_take_effect_and_last(robot):
    dark = robot.root.color()
    for name in ("page:settings", "choice:light"):
        await robot.click(name)
    await robot.click("choice:true", robot.find("throwing"))
    assert robot.root.color().lightness() > 200 > dark.lightness()
    settings = robot.window.settings.state.settings
    assert (settings.theme, settings.auto_throw) == ("light", True)
