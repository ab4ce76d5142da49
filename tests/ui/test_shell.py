"""The app among others on a desktop: what it is handed, its backups, and its About sheet."""

import asyncio
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QUrl

from dicepeer import __version__
from dicepeer.store.claim import Inbox

RECORD = Path(__file__).parents[1] / "fixtures/records/waterdice-format-1.dicepeer"


async def hand_over(robot, words):
    return await asyncio.to_thread(Inbox(robot.window.club.profile.folder).hand_over, words, 30)


async def test_a_record_that_is_opened_on_the_desktop_shows_in_the_open_window(robot):
    assert await hand_over(robot, str(RECORD))
    await robot.sees("verdict:verified")


async def test_a_link_that_is_opened_on_the_desktop_takes_a_seat(robot, street):
    host = await street.host()
    host.make_invite()
    assert await hand_over(robot, await robot.until(lambda: host.link))
    await robot.until(lambda: len(host.lobby.people) == 2)


async def test_what_is_handed_over_in_mid_game_waits_until_the_table_is_left(robot):
    await robot.click("bots:waterdice")
    await robot.until(lambda: robot.targets)
    assert await hand_over(robot, str(RECORD))
    await robot.reads("when you leave this table")
    assert robot.phase == "table"
    await robot.click("back")
    await robot.sees("verdict:verified")


def test_words_that_no_window_takes_are_taken_back(tmp_path):
    assert not Inbox(tmp_path).hand_over("words", patience=0)
    assert Inbox(tmp_path).collect() == []


async def test_a_backup_warns_of_an_open_table_and_restoring_it_is_confirmed(robot, tmp_path):
    await robot.click("bots:waterdice")
    await robot.until(lambda: robot.targets)
    for name in ("back", "page:settings"):
        await robot.click(name)
    await robot.reads("1 table is still open")
    robot.window.shell.backUp(file := QUrl.fromLocalFile(tmp_path / "mine.dicepeer-backup"))
    robot.window.shell.pick(file)
    await robot.reads("It is the profile of Owl, with 0 finished games.")
    assert robot.window.shell.to_restore is None


async def test_a_damaged_backup_gets_a_message(robot):
    robot.window.shell.pick(QUrl.fromLocalFile(RECORD))
    await robot.reads("is damaged, or is not a backup")


async def test_about_shows_the_version(robot):
    for name in ("page:settings", "about"):
        await robot.click(name)
    await robot.reads(f"Version {__version__}")


def test_the_home_screen_waits_for_no_rules_no_messages_and_no_network_library():
    code = "import sys, dicepeer.gui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    later = {"dicepeer.rules.due", "dicepeer.protocol.messages", "iroh", "zeroconf", "numpy"}
    assert later.isdisjoint(loaded)
