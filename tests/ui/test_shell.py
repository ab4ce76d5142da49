"""The app among others on a desktop: what it is handed, its backups, and its About sheet."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from dicepeer import __version__
from dicepeer.gui import single_instance
from dicepeer.gui.window import Window
from dicepeer.rules.text import translate
from dicepeer.store.profile import profile_folder
from tests.protocol.versions import record_of_another_version
from tests.ui import audit
from tests.ui.robot import Robot

RECORD = Path(__file__).parents[1] / "fixtures/records/waterdice-format-1.dicepeer"

HAND_OVER = """
import sys
from pathlib import Path
from dicepeer.gui.single_instance import hand_over
sys.exit(not hand_over(Path(sys.argv[1]), sys.argv[2]))
"""


async def hand_over(robot, words):
    """From another process, since Qt's waits stop every thread of this one."""
    folder = robot.window.app.profile.folder
    second = await asyncio.to_thread(
        subprocess.run, [sys.executable, "-c", HAND_OVER, folder, words], timeout=60
    )
    return second.returncode == 0


async def test_a_record_that_is_opened_on_the_desktop_shows_in_the_open_window(robot):
    assert await hand_over(robot, str(RECORD))
    await robot.sees("verdict:verified")


async def test_a_link_that_is_opened_on_the_desktop_takes_a_seat(robot, street):
    host = await street.host()
    invite = await host.make_invite()
    assert await hand_over(robot, invite.link)
    await robot.until(lambda: len(host.lobby.players) == 2)


@pytest.mark.slow
async def test_what_is_handed_over_in_mid_game_opens_and_the_game_is_kept(robot):
    await robot.click("bots:waterdice")
    await robot.until(lambda: robot.targets)
    assert await hand_over(robot, str(RECORD))
    await robot.sees("verdict:verified")
    for name in ("back", "hero"):
        await robot.click(name)
    await robot.until(lambda: robot.targets and robot.view["game"] == "waterdice")


def test_words_that_no_window_takes_are_reported_as_not_taken(tmp_path):
    assert not single_instance.hand_over(tmp_path, "words", patience=0)


async def test_restoring_a_backup_is_confirmed(robot, tmp_path):
    await robot.click("bots:waterdice")
    await robot.until(lambda: robot.targets)
    for name in ("back", "page:settings"):
        await robot.click(name)
    robot.window.shell.restoring.connect((chosen := []).append)
    await robot.click("backUp")
    await robot.pick_file(tmp_path / "mine")
    await robot.click("restore")
    await robot.pick_file(file := tmp_path / "mine.dicepeer-backup")
    await robot.reads("It is the profile of Owl, with 0 finished games.")
    assert chosen == []
    await robot.click("confirm")
    assert [*map(Path, chosen)] == [file]


@pytest.mark.parametrize("button", ["backUp", "exportTo", "exportForOthers"])
async def test_no_button_writes_over_a_file_of_another_kind(robot, tmp_path, button):
    shell, outcome = robot.window.shell, robot.window.screens.result
    outcome.open_file(RECORD.with_name("backgammon-format-1.dicepeer"))
    await robot.sees("verdict:verified")
    writers = {
        "backUp": shell.back_up,
        "exportTo": outcome.export,
        "exportForOthers": lambda path: outcome.export(path, ".mat"),
    }
    (notes := tmp_path / "notes").write_text("my notes")
    for name, write in writers.items():
        write(tmp_path / name)
    database = robot.window.app.profile.folder / "profile.sqlite3"
    for other in (notes, database, *(tmp_path / name for name in writers if name != button)):
        before = other.stat().st_ino, other.stat().st_mtime_ns
        writers[button](other)
        assert (other.stat().st_ino, other.stat().st_mtime_ns) == before
        await robot.reads(f"{other} is ")
    writers[button](tmp_path / button)
    await robot.reads(f"is saved as {tmp_path / button}")


RESTORE_A_BACKUP_THAT_HAS_GONE = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication, QTimer
from dicepeer.gui import run
from tests.memory_network import MemoryNetwork

def opened(window, file=Path(sys.argv[1]), windows=[]):
    windows.append(window.app.profile.identity.key)
    if len(windows) == 1:
        window.shell.back_up(file)
        window.shell.pick(file)
        file.unlink()
        QTimer.singleShot(0, window.shell.restore)
    else:
        window.shell.failed.connect(lambda words: print(windows[0] == windows[1], words))
        window.shell.failed.connect(lambda _: QCoreApplication.exit())

run.RealNetwork = MemoryNetwork
sys.exit(run.run(None, "", opened))
"""


@pytest.mark.slow
def test_a_restore_that_fails_brings_the_window_back_on_the_old_profile(tmp_path):
    command = [sys.executable, "-c", RESTORE_A_BACKUP_THAT_HAS_GONE, tmp_path / "mine"]
    told = subprocess.check_output(command, text=True, timeout=60)
    assert told.startswith("True The backup cannot be restored.")


PICK_EACH_BACKUP_WHEN_OFFERED = """
import sys
from PySide6.QtCore import QCoreApplication, QMetaObject, QTimer
from PySide6.QtGui import QGuiApplication
from dicepeer.gui import loop, run
from tests.memory_network import MemoryNetwork
from tests.ui.robot import open_file_dialog, pick_in

files = sys.argv[1:]

def pick():
    if dialog := open_file_dialog():
        pick_in(dialog, files.pop(0))
        return
    for window in QGuiApplication.allWindows():
        if window.property("offersRestore") and window.isVisible():
            QMetaObject.invokeMethod(window, "restoreWanted")

def watched_loop():
    made = loop.qt_loop()
    timer = QTimer(QCoreApplication.instance(), interval=20)
    timer.timeout.connect(pick)
    timer.start()
    return made

def opened(window):
    print(window.app.name)
    QTimer.singleShot(0, QCoreApplication.exit)

run.RealNetwork, run.qt_loop = MemoryNetwork, watched_loop
sys.exit(run.run(None, "", opened))
"""


def test_a_profile_that_does_not_open_can_be_restored_without_a_terminal():
    profile_folder().mkdir()
    (profile_folder() / "profile.sqlite3").touch()
    picks = RECORD, RECORD.parents[1] / "backup-1.dicepeer-backup"
    command = [sys.executable, "-c", PICK_EACH_BACKUP_WHEN_OFFERED, *picks]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "Heron\n"), done.stderr
    assert "is empty" in done.stderr
    assert "is not a backup" in done.stderr


async def test_a_record_of_another_version_says_which_side_is_older(robot, tmp_path):
    (tmp_path / "later").write_bytes(record_of_another_version(rules_version=2))
    robot.window.screens.result.open_file(tmp_path / "later")
    await robot.reads("This dicepeer is older than version 2")
    assert robot.find("verdict:unsupported")
    assert robot.find("review") is robot.find("inspect") is None
    await robot.frame()
    assert not audit.clipped(robot)


async def test_a_damaged_backup_gets_a_message(robot):
    robot.window.shell.pick(RECORD)
    await robot.reads("is damaged, or is not a backup")


async def test_about_shows_the_version(robot):
    for name in ("page:settings", "about"):
        await robot.click(name)
    await robot.reads(f"Version {__version__}")


def test_the_home_screen_waits_for_no_rules_no_messages_and_no_network_library():
    code = "import sys, dicepeer.gui.run, dicepeer.gui.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    later = {"dicepeer.rules.due", "dicepeer.protocol.messages", "iroh", "zeroconf", "numpy"}
    later |= {"dicepeer.gui.tray", "dicepeer.net.transport"}
    assert later.isdisjoint(loaded)


async def test_a_window_that_has_closed_hears_nothing_more_from_the_app(robot):
    app = robot.window.app
    await robot.window.close()
    robot.window = Window(app)
    reopened = Robot(robot.window)
    app.bots.found_damage.emit(translate("test", "A file is damaged."))
    await reopened.reads("A file is damaged.")


def test_an_app_with_no_table_does_without_the_machines():
    code = "import sys, dicepeer.app.open_tables, dicepeer.app.switchboard; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"dicepeer.session.room", "dicepeer.session.match"}.isdisjoint(loaded)
