"""What goes wrong on a player's computer gets one message that says what to do."""

import logging
import sqlite3
import sys
from contextlib import closing

import pytest

from dicepeer import cli, gui
from dicepeer.app.error_log import ErrorLog
from dicepeer.session.judgement import Judgement
from dicepeer.store.database import FILE_NAME
from dicepeer.store.profile import Profile, profile_folder
from dicepeer.system import linux


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the app brings its libraries")
def test_a_missing_library_is_named_with_the_command_that_installs_it(monkeypatch, capsys):
    monkeypatch.setitem(linux._X11, "libnowhere.so.1", "libnowhere1")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert gui.open_window(None, "") == 2
    assert capsys.readouterr().err.rpartition("sudo apt-get install")[2].endswith(" libnowhere1\n")


def test_a_data_folder_that_cannot_be_written_says_how_to_choose_another(
    monkeypatch, tmp_path, capsys
):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DICEPEER_HOME", str(tmp_path / "file/home"))
    assert cli.run(["profile"]) == 2
    assert "set DICEPEER_HOME" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("key", "stored", "mended"),
    [
        ("theme", "{not json", "system"),
        ("theme", '"sepia"', "system"),
        ("name", "7", ""),
        ("port", "70000", 0),
        ("port", "true", 0),
        ("relay", '"ftp://relay"', "none"),
        ("visible", "null", False),
    ],
)
def test_a_broken_setting_is_named_once_and_the_others_are_kept(key, stored, mended, capsys):
    with closing(Profile(profile_folder())) as profile:
        profile.change(pace="fast")
    with closing(sqlite3.connect(profile_folder() / FILE_NAME)) as db, db:
        db.execute("INSERT INTO settings VALUES (?, ?)", (key, stored))
    assert cli.run(["profile"]) == cli.run(["profile"]) == 0
    assert capsys.readouterr().err.count(f"A broken setting was reset: {key}.") == 1
    with closing(Profile(profile_folder())) as profile:
        assert (getattr(profile.settings, key), profile.settings.pace) == (mended, "fast")


def test_an_unexpected_error_is_logged_without_secrets_and_the_game_resumes(monkeypatch, capsys):
    secret, judge, log = (
        "cup of five sixes",
        Judgement.needs_audit,
        profile_folder() / "errors.log",
    )

    def fail_in_mid_game(judgement, ledger):
        if ledger.log.number > 5:
            raise ZeroDivisionError(secret)
        return judge(judgement, ledger)

    with monkeypatch.context() as patch:
        patch.setattr(Judgement, "needs_audit", fail_in_mid_game)
        patch.setattr("sys.excepthook", None)
        patch.setattr(logging.getLogger(), "handlers", [])
        assert cli.run(["host", "waterdice", "--bots", "1", "--auto", "easy"]) == 1
        told = capsys.readouterr().err
        patch.setattr(Judgement, "needs_audit", judge)
        assert cli.run(["resume", "--auto", "easy"]) == 0
    assert str(log) in told
    assert "dicepeer resume" in told
    assert "ZeroDivisionError" in log.read_text()
    assert "in fail_in_mid_game" in log.read_text()
    assert secret not in log.read_text() + told


def test_the_log_of_errors_does_not_grow_for_ever(tmp_path):
    mishaps = ErrorLog(tmp_path)
    mishaps.path.write_text("x" * 300_000)
    mishaps.note(KeyError(), "a test")
    assert mishaps.path.stat().st_size < 200
