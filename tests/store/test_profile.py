import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from dicepeer.app.record_files import judge, record_of
from dicepeer.app.resuming import at_match
from dicepeer.protocol.findings import Finding
from dicepeer.rules.errors import Problem
from dicepeer.session.checkpoint import restore_player
from dicepeer.store import database
from dicepeer.store.database import FILE_NAME, StorageError
from dicepeer.store.matches import load_match
from dicepeer.store.profile import Profile, profile_folder

SAMPLE = Path(__file__).parents[1] / "fixtures" / "profile-1.sqlite3"


def test_the_key_and_the_settings_last(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        profile.change(name="Zoë", auto_throw=True)
    with closing(Profile(tmp_path)) as again, closing(Profile(tmp_path / "other")) as other:
        assert (again.identity.key, again.settings) == (profile.identity.key, profile.settings)
        assert other.identity.key != profile.identity.key


def test_only_its_owner_can_read_it_and_every_write_is_synced(tmp_path):
    with closing(Profile(tmp_path / "new")) as profile:
        files = [tmp_path / "new", *(tmp_path / "new").iterdir()]
        assert os.name == "nt" or {stat.S_IMODE(file.stat().st_mode) & 0o077 for file in files} == {
            0
        }
        with profile.database.transaction() as db:
            assert db.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
            assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def damaged(path):
    path.write_bytes(b"this was once a database" * 100)


def newer(path):
    shutil.copy(SAMPLE, path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def foreign(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [(damaged, "not a database"), (newer, "newer dicepeer"), (foreign, "another program")],
)
def test_a_database_that_cannot_be_used_is_reported_and_left_as_it_is(tmp_path, spoil, told):
    spoil(tmp_path / FILE_NAME)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match=told):
        Profile(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_migration_applies_whole_or_not_at_all(tmp_path, monkeypatch):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    released = database.MIGRATIONS
    monkeypatch.setattr(database, "MIGRATIONS", (*released, ("CREATE TABLE new (x)", "NONSENSE")))
    with pytest.raises(StorageError):
        Profile(tmp_path)
    monkeypatch.setattr(database, "MIGRATIONS", (*released, ("CREATE TABLE new (x)",)))
    with closing(Profile(tmp_path)) as profile:
        assert profile.settings.name == "Owl"


def test_the_sample_of_schema_1_opens_whole(tmp_path):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    with closing(Profile(tmp_path)) as profile:
        unfinished, finished = profile.history.entries()
        assert judge(record_of(profile, finished.terms.table)).finding is Finding.VERIFIED
        assert unfinished.resumable
        assert (profile.wallet.balance.coins, profile.wallet.balance.xp) == (1000, 30)
        room = at_match(profile, unfinished.room, unfinished.terms.table).room
        assert [seat.name for seat in room.lobby.seats] == [c.name for c in unfinished.terms.chairs]
        player = restore_player(load_match(profile, unfinished.terms.table), profile.identity)
        assert [len(fleet) for fleet in player.log.playing.secrets.values()] == [5, 5]


def test_a_second_copy_of_the_app_cannot_claim_the_profile(tmp_path):
    with closing(Profile(tmp_path)) as second:
        with closing(Profile(tmp_path)) as first:
            first.lock()
            with pytest.raises(StorageError, match="--profile NAME"):
                second.lock()
        second.lock()


@pytest.mark.parametrize("name", ["../up", "a/b", "", ".", "x" * 33])
def test_a_profiles_name_cannot_leave_its_folder(name):
    with pytest.raises(Problem, match="letters and digits"):
        profile_folder(name)


@pytest.mark.parametrize("name", ["con", "NUL", "Com1", "lpt³", "aux "])
def test_a_name_that_windows_keeps_is_refused_unless_its_profile_is_there(name):
    with pytest.raises(Problem, match="Windows keeps"):
        profile_folder(name)
    if os.name != "nt":
        (earlier := profile_folder() / "profiles" / name).mkdir(parents=True)
        assert profile_folder(name) == earlier
