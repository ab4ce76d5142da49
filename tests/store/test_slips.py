"""No slip of the hand, crash or full disk destroys a profile, or puts a new one in its place."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tracemalloc
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from dicepeer import cli
from dicepeer.store.profile import Profile, profile_folder
from tests.cli.commands import dicepeer
from tests.test_limits import capped

DATABASE = "profile.sqlite3"
FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = FIXTURES / "backup-1.dicepeer-backup"
RECORD = FIXTURES / "records/waterdice-format-1.dicepeer"
PLAY = ("host", "knucklebones", "--bots", "1", "--auto", "random", "--record")
KILLED = 9

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's files or mounts")


@pytest.fixture
def run(capsys):
    """Runs a command in this process, and gives its status, its JSON and its complaints."""

    def run(*arguments):
        status = cli.run([*map(str, arguments), "--json"])
        out, err = capsys.readouterr()
        return status, json.loads(out.splitlines()[-1]) if out else None, err

    return run


@pytest.fixture
def home(run):
    run("profile")
    return profile_folder()


def crash_after(code):
    """Leaves the profile as `kill -9` would."""
    opening = "import os; from dicepeer.store.profile import *; p = Profile(profile_folder())"
    ending = "print(p.identity.key.hex(), flush=True); os._exit(0)"
    command = [sys.executable, "-c", f"{opening}\n{code}\n{ending}"]
    return subprocess.check_output(command, text=True).strip()


EARN = """
with p.database.transaction() as db:
    db.execute("INSERT INTO top_ups VALUES ('2020-01-01', 7)")
"""


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


# Writing over another file


@on_linux
@pytest.mark.parametrize("command", [("backup",), PLAY], ids=["backup", "record"])
def test_nothing_is_written_over_a_file_of_another_kind(run, home, tmp_path, command):
    run("profile", "--profile", "other")
    (tmp_path / "symbolic").symlink_to(home / DATABASE)
    (tmp_path / "dangling").symlink_to(home / f"{DATABASE}-wal")
    (tmp_path / "hard").hardlink_to(home / DATABASE)
    (tmp_path / "notes").write_text("my notes")
    shutil.copy(home / DATABASE, tmp_path / "copy")
    shutil.copy(RECORD if command == ("backup",) else BACKUP, tmp_path / "kin")
    os.mkfifo(tmp_path / "pipe")
    own = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", "in-use.lock")
    others = ("symbolic", "dangling", "hard", "notes", "copy", "kin", "pipe")
    before = contents(tmp_path)
    for target in (
        *(home / name for name in (*own, f"profiles/other/{DATABASE}")),
        *(tmp_path / name for name in others),
    ):
        status, printed, complaint = run(*command, target)
        assert (status, printed) == (2, None), "it is refused before any game is played"
        assert str(target) in complaint
        assert contents(tmp_path) == before


@on_linux
@pytest.mark.parametrize("command", [("backup",), PLAY], ids=["backup", "record"])
def test_an_empty_file_or_one_of_the_same_kind_is_replaced_through_a_link(run, tmp_path, command):
    (file := tmp_path / "file").touch()
    (link := tmp_path / "link").symlink_to(file)
    assert run(*command, link)[0] == run(*command, link)[0] == 0
    assert link.is_symlink()
    assert run("restore" if command == ("backup",) else "verify", file)[0] == 0


def test_backup_typed_in_place_of_restore_leaves_the_backup_alone(run, tmp_path):
    shutil.copy(BACKUP, file := tmp_path / "mine")
    status, _, complaint = run("backup", file)
    assert (status, file.read_bytes()) == (2, BACKUP.read_bytes())
    assert "the backup of another profile" in complaint


@on_linux
def test_a_record_that_could_not_be_written_is_refused_before_the_game(run):
    assert run(*PLAY, "/proc/record")[:2] == (2, None)


@on_linux
@pytest.mark.parametrize("command", [("backup",), PLAY], ids=["backup", "record"])
def test_a_file_is_synced_before_its_rename_and_its_folder_after(
    run, home, tmp_path, monkeypatch, command
):
    file, synced = tmp_path / "file", []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, file.exists())))
    run(*command, file)
    assert synced[-2:] == [(file.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


# A database that has been harmed


def test_the_main_file_alone_is_the_same_player_after_a_crash(run, tmp_path, monkeypatch):
    key = crash_after("p.change(name='Ada')")
    (tmp_path / "new").mkdir()
    shutil.copy(profile_folder() / DATABASE, tmp_path / "new")
    monkeypatch.setenv("DICEPEER_HOME", str(tmp_path / "new"))
    found = run("profile")[1]
    assert (found["key"], found["name"]) == (key, "Ada")


def without_its_log(file):
    """As the first release left its main file, until the app was closed."""
    file.unlink()
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA journal_mode = WAL")


@pytest.mark.parametrize("crashed", [False, True], ids=["closed", "crashed"])
@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (lambda file: os.truncate(file, 0), "is empty"),
        (lambda file: os.truncate(file, 1), "cut short"),
        (lambda file: os.truncate(file, 8192), "cannot be used"),
        (Path.unlink, "is missing"),
        (without_its_log, "holds no key"),
    ],
    ids=["emptied", "one byte", "truncated", "deleted", "keyless"],
)
def test_a_harmed_database_is_reported_until_a_backup_is_restored(run, crashed, harm, told):
    crash_after(f"p.lock()\n{EARN}" if crashed else "p.lock(); p.close()")
    harm(profile_folder() / DATABASE)
    log = profile_folder() / f"{DATABASE}-wal"
    logged = log.read_bytes() if log.exists() and told != "cannot be used" else None
    for command in (("profile",), ("backup", profile_folder() / "file")):
        status, _, complaint = run(*command)
        assert (status, told in complaint) == (2, True), complaint
    assert logged is None or log.read_bytes() == logged
    assert run("restore", BACKUP)[0] == 0
    assert run("profile")[1]["name"] == "Heron"


def test_two_first_starts_at_once_agree_on_one_key():
    command = [sys.executable, "-m", "dicepeer", "profile", "--json"]
    started = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(4)]
    assert len({json.loads(each.communicate()[0])["key"] for each in started}) == 1


# Being killed

KILL_AT_A_STEP = f"""
import os, sys
from dicepeer import cli
import dicepeer.cli.profile

steps = int(sys.argv[1])

def count(event, arguments):
    global steps
    if event in ("open", "os.mkdir", "os.link", "os.rename", "os.remove", "sqlite3.connect"):
        steps -= 1
        if steps == 0:
            os._exit({KILLED})

sys.addaudithook(count)
cli.run(sys.argv[2:])
"""


def killed_at_each_step(folder, stride, *arguments):
    """Starts from the same files each time, and kills the command ever later."""
    shutil.copytree(folder, pristine := folder.with_name(f"{folder.name}-pristine"))
    for step in count(1, stride):
        shutil.rmtree(folder)
        shutil.copytree(pristine, folder)
        command = [sys.executable, "-c", KILL_AT_A_STEP, str(step), *arguments]
        if subprocess.run(command, capture_output=True).returncode != KILLED:
            assert step > 3
            return
        yield


def stray_files(folder):
    """Those that hold anything, and are neither a profile's nor the backup."""
    homes = [profile_folder(), *profile_folder().glob("profiles/*")]
    files = (path for path in folder.rglob("*") if path.is_file() and path.stat().st_size)
    return [
        path
        for path in files
        if not (path.parent in homes and path.name.startswith(DATABASE))
        and path.name != "mine"
        and path.suffix != ".where"
    ]


@pytest.mark.parametrize("stride", [4, pytest.param(1, marks=pytest.mark.slow)])
def test_a_killed_restore_leaves_a_whole_profile_and_no_stray_key(run, tmp_path, stride):
    old = crash_after(EARN), 1007
    run("restore", BACKUP, "--profile", "new")
    new = run("profile", "--profile", "new")[1]
    shutil.rmtree(profile_folder("new"))
    for _ in killed_at_each_step(tmp_path, stride, "restore", BACKUP):
        found = run("profile")[1]
        if found == new:
            (kept,) = profile_folder().glob("profiles/*")
            found = run("profile", "--profile", kept.name)[1]
        assert (found["key"], found["coins"]) == old
        assert stray_files(tmp_path) == []


@pytest.mark.slow
def test_a_killed_backup_leaves_a_whole_backup_and_no_stray_key(run, home, tmp_path):
    (tmp_path / "stick").mkdir()
    run("backup", file := tmp_path / "stick/mine")
    for _ in killed_at_each_step(tmp_path, 1, "backup", file):
        run("profile")
        assert stray_files(tmp_path) == []
        assert run("restore", file)[0] == 0


@pytest.mark.slow
def test_a_killed_first_start_does_not_spoil_the_next(run, tmp_path):
    for _ in killed_at_each_step(tmp_path, 1, "profile"):
        assert run("profile")[0] == 0
        assert stray_files(tmp_path) == []


# Disks and sizes


@on_linux
@pytest.mark.parametrize(
    "trouble", ['mount -o remount,ro "$1"', 'cat /dev/zero >"$1/filler"'], ids=["read-only", "full"]
)
@pytest.mark.parametrize("ending", ["p.close()", ""], ids=["closed", "crashed"])
def test_a_profile_on_a_troubled_disk_is_backed_up_to_another(run, tmp_path, trouble, ending):
    if subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this needs user namespaces")
    key = crash_after(f"{EARN}\n{ending}")
    (disk := tmp_path / "disk").mkdir()
    script = f"""mount -t tmpfs -o size=1m none "$1" && cp -r "$DICEPEER_HOME"/* "$1" || exit
        {trouble}
        DICEPEER_HOME="$1" "$2" -m dicepeer backup "$3" """
    arguments = disk, sys.executable, tmp_path / "mine"
    subprocess.run(["unshare", "-rm", "sh", "-c", script, "sh", *arguments], check=True)
    run("restore", tmp_path / "mine", "--profile", "there")
    found = run("profile", "--profile", "there")[1]
    assert (found["key"], found["coins"]) == (key, 1007)


def test_a_large_profile_is_streamed_both_ways(run, tmp_path):
    size = 16 * 1024**2
    with closing(Profile(profile_folder())) as profile, profile.database.transaction() as db:
        db.execute("INSERT INTO players VALUES (zeroblob(?), '')", (size,))
    tracemalloc.start()
    try:
        assert run("backup", tmp_path / "mine")[0] == run("restore", tmp_path / "mine")[0] == 0
        assert tracemalloc.get_traced_memory()[1] < size / 2
    finally:
        tracemalloc.stop()


@on_linux
def test_what_is_no_file_is_not_read_as_a_backup(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for endless in ("/dev/zero", tmp_path / "pipe", tmp_path):
        result = dicepeer("restore", endless, preexec_fn=capped, timeout=30)
        assert (result.status, "is not a backup" in result.err) == (2, True)
