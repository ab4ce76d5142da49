"""Reads records, from a profile or from a file, and judges them."""

from pathlib import Path

from dicepeer import games
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.record import SIZE_LIMIT, Progress, verify, write_record
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.checkpoint import restore_player
from dicepeer.store.matches import load_match
from dicepeer.store.profile import Profile


def record_of(profile: Profile, table: bytes) -> bytes:
    return write_record(restore_player(load_match(profile, table), profile.identity).ledger)


def judge(record: bytes, progress: Progress | None = None) -> Verdict:
    return verify(record, games.rules, progress)


def read_record(path: Path) -> bytes:
    if path.is_dir():
        raise Problem(translate("table", "{path} is a folder, not a record.").fill(path=str(path)))
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        reason = translate("table", "{path} cannot be read: {cause}.")
        raise Problem(reason.fill(path=str(path), cause=error.strerror or "")) from error
    if len(data) > SIZE_LIMIT:
        reason = translate("table", "{path} is larger than 64 MiB, the limit for a record.")
        raise Problem(reason.fill(path=str(path)))
    return data
