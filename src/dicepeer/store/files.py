"""Writes a file that a player has named, and never over a file of another kind."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from dicepeer.protocol.record_format import opens_a_record
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.store.database import FILE_NAME, LOCK_NAME, SIDE_FILES
from dicepeer.store.disk import put_in_place
from dicepeer.store.profile import other_profiles, profile_folder
from dicepeer.store.scratch import scratch_folder

_START = 4096
_PROFILE_FILES = (FILE_NAME, *SIDE_FILES, LOCK_NAME)


@dataclass(frozen=True, slots=True)
class FileKind:
    """A kind of file that dicepeer writes."""

    opens: Callable[[bytes], object]
    """Says whether these are the first bytes of such a file."""
    refusal: Text
    """Says that the file at `{path}` is of another kind."""


RECORD = FileKind(
    opens_a_record,
    translate("store", "{path} is not a record, so it is left as it is. Choose another name."),
)


def save_file(path: Path, data: bytes, kind: FileKind = RECORD) -> None:
    """Replaces the file whole, or not at all. Raises `Problem`."""
    with saving(path, kind) as draft:
        draft.write_bytes(data)


def check_can_save(path: Path) -> None:
    """Raises now the `Problem` that saving a record would raise, as far as that can be known."""
    with _reported(path), scratch_folder(_destination(path, RECORD).parent):
        pass


@contextmanager
def saving(path: Path, kind: FileKind, noted_in: Path | None = None) -> Iterator[Path]:
    """Gives the place for a draft, in a scratch folder. It becomes the file as the block ends."""
    with _reported(path):
        destination = _destination(path, kind)
        with scratch_folder(destination.parent, noted_in) as scratch:
            yield scratch / "draft"
            put_in_place(scratch / "draft", destination)


def refuse_profile_file(path: Path) -> None:
    """Raises `Problem` for a file of any profile, by whatever name.

    It never opens the file: on Unix, closing it again would drop this process's locks on it.
    """
    named = Path(os.path.realpath(path)).name.lower() in _PROFILE_FILES
    if named or any(_is_same(path, file) for file in _profile_files()):
        reason = translate("store", "{path} is part of a profile. Choose another file.")
        raise Problem(reason.fill(path=str(path)))


def _profile_files() -> Iterator[Path]:
    for folder in (profile_folder(), *other_profiles().glob("*")):
        yield from (folder / name for name in _PROFILE_FILES)


def _is_same(path: Path, other: Path) -> bool:
    with suppress(OSError):
        return path.samefile(other)
    return False


def _destination(path: Path, kind: FileKind) -> Path:
    """Follows any link, and checks that what is there may be replaced. An empty file may."""
    refuse_profile_file(path)
    if path.exists():
        if not path.is_file():
            raise Problem(kind.refusal.fill(path=str(path)))
        with path.open("rb") as file:
            start = file.read(_START)
        if start and not kind.opens(start):
            raise Problem(kind.refusal.fill(path=str(path)))
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return Path(os.path.realpath(path))


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = translate("table", "{path} cannot be written: {cause}.")
        cause = getattr(error, "strerror", None) or str(error)
        raise Problem(reason.fill(path=str(path), cause=cause)) from error
