"""A profile as one file, to keep or to move. It is a zip, whose checksum shows any damage."""

import shutil
import stat
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.store import database
from dicepeer.store.database import FILE_NAME, LOCK_NAME, Newer, Unusable
from dicepeer.store.disk import private, sync_file, sync_folder
from dicepeer.store.files import FileKind, refuse_profile_file, saving
from dicepeer.store.lock import ProfileLock
from dicepeer.store.profile import Profile
from dicepeer.store.scratch import scratch_folder, sweep

SIZE_LIMIT = 4 * 1024**3

_FIRST_NAME = 30
"""Where the name of its first entry stands in a zip."""
_BACKUP = FileKind(
    lambda start: start.startswith(b"PK") and start.startswith(FILE_NAME.encode(), _FIRST_NAME),
    translate("store", "{path} is not a backup, so it is left as it is. Choose another name."),
)
_DAMAGED = translate(
    "store", "{path} is damaged, or is not a backup. Nothing was changed. Try another copy."
)
_NEWER = translate("store", "{path} is from a newer dicepeer. Update to open it.")
_ANOTHER_PLAYER = translate(
    "store", "{path} is the backup of another profile, so it is left as it is. Choose another name."
)


class _Damaged(Problem):
    """The file cannot be restored by any version of dicepeer."""


@dataclass(frozen=True, slots=True)
class Contents:
    """What a backup holds."""

    name: str
    games: int
    open_tables: int


def save(folder: Path, path: Path) -> Contents:
    """Backs up the profile in this folder, which may be in use, read-only or on a full disk."""
    if not database.holds_a_profile(folder):
        Profile(folder).close()
    sweep(folder)
    with saving(path, _BACKUP, noted_in=folder) as draft:
        scratch = draft.parent
        earlier_key = _key_in(path, scratch / "earlier")
        database.copy_database(folder, scratch)
        database.check_whole(scratch / FILE_NAME, folder / FILE_NAME)
        contents, key = _read(scratch)
        if earlier_key not in (None, key):  # as when `backup` is typed in place of `restore`
            raise Problem(_ANOTHER_PLAYER.fill(path=str(path)))
        with (
            open(draft, "wb", opener=private) as file,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        ):
            archive.write(scratch / FILE_NAME, FILE_NAME)
    return contents


def inspect(path: Path, folder: Path) -> Contents:
    """Says what a backup holds.

    Raises `Problem` unless the backup could be restored into this folder.
    """
    with _restoring(path, folder), scratch_folder(folder) as scratch:
        return _unpack(path, scratch)[0]


def restore(path: Path, folder: Path, shelf: Path) -> tuple[Contents, str | None]:
    """Takes up a backup. The profile that was here is kept in `shelf`, under the name returned.

    The old profile is copied, and not moved, so that the folder is never without one.
    """
    with _restoring(path, folder), _locked(folder), scratch_folder(folder) as scratch:
        contents, _ = _unpack(path, scratch)
        kept = _shelve(folder, shelf, scratch / "replaced")
        database.replace_database(folder, scratch / FILE_NAME)
        return contents, kept


@contextmanager
def _restoring(path: Path, folder: Path) -> Iterator[None]:
    try:
        refuse_profile_file(path)
        if not stat.S_ISREG(path.stat().st_mode):
            raise _Damaged(_DAMAGED.fill(path=str(path)))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        reason = translate("store", "The backup cannot be restored. {path}: {cause}.")
        where = str(error.filename or path)
        raise Problem(reason.fill(path=where, cause=error.strerror or "")) from error


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Holds a folder's lock.

    The lock's file says that a profile belongs here, so a refused backup must not leave it.
    """
    was_unused, lock = not database.holds_a_profile(folder), ProfileLock(folder)
    try:
        yield
    finally:
        lock.close()
        if was_unused and not (folder / FILE_NAME).exists():
            (folder / LOCK_NAME).unlink()


def _shelve(folder: Path, shelf: Path, draft: Path) -> str | None:
    draft.mkdir(mode=0o700)
    copies = database.copy_files(folder, draft)
    if not copies:
        return None
    for copy in copies:
        sync_file(copy)
    sync_folder(draft)
    names = (time.strftime(f"replaced-%Y-%m-%d-{number}") for number in count(1))
    name = next(name for name in names if not (shelf / name).exists())
    shelf.mkdir(mode=0o700, parents=True, exist_ok=True)
    shutil.move(draft, shelf / name)
    sync_folder(shelf)
    return name


def _key_in(path: Path, scratch: Path) -> bytes | None:
    """Finds the public key of the profile in a backup, if there is a sound one at this path."""
    if not path.exists():
        return None
    scratch.mkdir()
    try:
        return _unpack(path, scratch)[1]
    except _Damaged:
        return None
    finally:
        shutil.rmtree(scratch)


def _unpack(path: Path, scratch: Path) -> tuple[Contents, bytes]:
    unpacked = scratch / FILE_NAME
    try:
        with zipfile.ZipFile(path) as archive:
            entry = archive.getinfo(FILE_NAME)
            if not (0 < entry.file_size <= SIZE_LIMIT and entry.header_offset == 0):
                raise zipfile.BadZipFile
            with archive.open(entry) as source, open(unpacked, "wb", opener=private) as target:
                shutil.copyfileobj(source, target)
        database.check_whole(unpacked, path)
        return _read(scratch)
    except Newer as error:
        raise Problem(_NEWER.fill(path=str(path))) from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        RuntimeError,  # it claims to be encrypted, or to be of a kind that is not supported
        ValueError,
        Unusable,
    ) as error:
        raise _Damaged(_DAMAGED.fill(path=str(path))) from error


def _read(folder: Path) -> tuple[Contents, bytes]:
    """Gives what a copy of a profile holds, and its public key."""
    with closing(Profile(folder)) as profile:
        findings = [entry.finding for entry in profile.history.entries()]
        unfinished = findings.count(None)
        contents = Contents(profile.settings.name, len(findings) - unfinished, unfinished)
        return contents, profile.identity.key
