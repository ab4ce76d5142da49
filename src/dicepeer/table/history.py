"""The tables that a profile has played, and records as files."""

from pathlib import Path

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.record import SIZE_LIMIT, verify, write_record
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.store.profile import Profile
from dicepeer.store.tables import Saved
from dicepeer.table.accounts import account_of
from dicepeer.table.club import Club
from dicepeer.table.guest import Guest
from dicepeer.table.host import Host
from dicepeer.table.keeper import restored
from dicepeer.table.room import Gathering, Room


def resume(club: Club, table: bytes, auto: Level | None = None) -> Room:
    """Goes back to an unfinished game, or to one whose record still lacks a reveal."""
    saved = club.profile.tables.load(table)
    _check_coins(club.profile, saved)
    gathering = Gathering.read(saved.gathering)
    hosted = gathering.lobby.people[0].key == club.profile.identity.key
    return (Host if hosted else Guest).returning(club, gathering, saved, auto)


def _check_coins(profile: Profile, saved: Saved) -> None:
    """What was left of the stake came back as a table was closed, and may have been spent."""
    if saved.filing is None:
        return
    player, coins = restored(saved, profile.identity), profile.wallet.balance.free
    needed = account_of(player.ledger, None, seated=player.seated and not player.log.over).held
    if needed > coins:
        reason = translate("table", "That table needs {needed} coins, and you have {coins}.")
        raise Problem(reason.fill(needed=needed, coins=coins))


def record_of(profile: Profile, table: bytes) -> bytes:
    return write_record(restored(profile.tables.load(table), profile.identity).ledger)


def judge(record: bytes) -> Verdict:
    return verify(record, games.rules)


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
