import os
import sqlite3
import stat
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from dicepeer.rules.errors import Problem
from dicepeer.store import backup
from dicepeer.store.database import FILE_NAME
from dicepeer.store.profile import Profile, profile_folder
from tests.cli.commands import dicepeer

SAMPLE = Path(__file__).parents[1] / "fixtures" / "backup-1.dicepeer-backup"


@pytest.fixture
def saved(tmp_path):
    with closing(Profile(tmp_path / "old")) as profile:
        profile.change(name="Ada")
        backup.save(profile.folder, path := tmp_path / "ada.dicepeer-backup")
    return path


def test_a_profile_moves_with_its_open_table_and_the_one_that_was_there_is_kept(tmp_path):
    file, there = tmp_path / "moved", ("--profile", "there")
    dicepeer("host", "knucklebones", "--bots", 1, stdin="pause\n")  # no bot wins it in one turn
    here, before = dicepeer("profile", "--json").json, dicepeer("profile", "--json", *there).json
    saved = dicepeer("backup", file, "--json")
    assert (saved.json["open_tables"], saved.err) == (1, "")
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600
    restored = dicepeer("restore", file, "--json", *there)
    assert (restored.json["open_tables"], restored.err) == (1, "")
    assert dicepeer("profile", "--json", *there).json == here
    assert dicepeer("profile", "--json", "--profile", restored.json["replaced"]).json == before
    assert dicepeer("resume", "--auto", "normal", *there).status == 0


def test_the_sample_of_backup_1_opens_whole():
    restored = dicepeer("restore", SAMPLE, "--json").json
    assert (restored["games"], restored["open_tables"], restored["replaced"]) == (1, 1, None)
    assert dicepeer("profile", "--json").json == {
        "name": "Heron",
        "key": "8145106a7bcbf01f52506223036be9039cbfbec18a06a62f4c891c03de222a3d",
        "coins": 1000,
        "xp": 50,
        "games": 1,
    }
    assert dicepeer("resume", "--auto", "normal").status == 0


def test_a_refused_backup_leaves_a_new_computer_free_to_start_afresh(tmp_path):
    (tmp_path / "notes").write_text("notes")
    assert dicepeer("restore", tmp_path / "notes").status == 2
    assert dicepeer("profile").status == 0


def test_a_backup_takes_the_place_of_a_damaged_profile(saved, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / FILE_NAME).write_text("damaged")
    contents, kept = backup.restore(saved, tmp_path / "new", tmp_path / "shelf")
    assert contents == backup.Contents("Ada", 0, 0)
    assert (tmp_path / "shelf" / kept / FILE_NAME).read_text() == "damaged"


def test_no_damage_to_a_backup_passes_unseen(saved, tmp_path):
    whole, random = saved.read_bytes(), Random(0)
    flipped = [bytearray(whole) for _ in range(60)]
    for copy in flipped:
        copy[random.choice((random.randrange(60), random.randrange(-100, 0), 200))] ^= 0x55
    for spoiled in (b"", whole[:-30], whole[:100], b"text", *flipped):
        saved.write_bytes(spoiled)
        try:
            found = backup.inspect(saved, tmp_path / "new").name
        except Problem as problem:
            found = str(problem)
        assert found == "Ada" or "is damaged, or is not a backup" in found
    assert list((tmp_path / "new").iterdir()) == []


def test_a_backup_from_a_newer_version_says_to_update(saved, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old" / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    with zipfile.ZipFile(saved, "w") as archive:
        archive.write(tmp_path / "old" / FILE_NAME, FILE_NAME)
    with pytest.raises(Problem, match=r"ada\.dicepeer-backup is from a newer dicepeer"):
        backup.inspect(saved, tmp_path / "new")


def test_a_profile_that_is_open_is_not_replaced(saved):
    with closing(Profile(profile_folder())) as profile:
        profile.lock()
        assert "open in another copy" in dicepeer("restore", saved).err
