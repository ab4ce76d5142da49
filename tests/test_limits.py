"""Each limit, just under and just over. A frame's size and rate are in the link's tests."""

import sys

import pytest

from dicepeer.net.link import Link
from dicepeer.protocol.codec import codec, pack
from dicepeer.protocol.plaintext import CHAT_LENGTH, NAME_LENGTH, plain
from dicepeer.protocol.record import SIZE_LIMIT
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Illegal, Malformed
from dicepeer.session.commands import StartGame
from dicepeer.store.database import FILE_NAME
from dicepeer.store.matches import load_match
from tests.app.street import comes, verified
from tests.app.virtual_time import in_virtual_time
from tests.cli.commands import dicepeer
from tests.memory_network import MemoryStream
from tests.protocol.circle import Circle


def capped():
    """A gigabyte of address space and half a minute of processor."""
    import resource  # Windows has none

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


CAP = capped if sys.platform == "linux" else None


@pytest.mark.parametrize(("depth", "welcome"), [(16, True), (17, False)])
async def test_nesting(depth, welcome):
    near, far = MemoryStream(b""), MemoryStream(b"")
    near.peer, far.peer = far, near
    link, nested = Link(near), []
    for _ in range(depth - 2):
        nested = [nested]
    greeting = pack(["dicepeer", 2, nested])
    await far.write(len(greeting).to_bytes(4) + greeting)
    try:
        await link.greet()
    except Malformed:
        assert not welcome
    else:
        assert welcome
    await link.close()


@pytest.mark.parametrize(("limit", "length"), [(NAME_LENGTH, 32), (CHAT_LENGTH, 280)])
def test_a_name_and_a_chat_line(limit, length):
    assert plain("é" * length, limit) == plain("é" * (length + 1), limit) == "é" * length


@pytest.mark.slow
@in_virtual_time
async def test_eight_seats_and_32_watchers_while_the_table_plays_on(street):
    host = await street.host(others=[None] * 7, target=100)
    guests = [await street.guest(host, f"Guest {n}") for n in range(7)]
    with pytest.raises(Illegal, match="2 to 8 seats, not 9"):
        host.lobby.with_extra_seat(None)
    assert str((await street.knock(host)).ended) == "That table is full."
    watchers = []
    for _ in range(33):
        watchers.append(street.join(await street.app(), host.listing, watching=True))
        await comes(watchers[-1], lambda: watchers[-1].lobby or watchers[-1].ended)
    assert [watcher.ended and str(watcher.ended) for watcher in watchers] == [None] * 32 + [
        "That table is full."
    ]
    await host.do(StartGame())
    await verified(host, *guests, watchers[31])


START = pack(["dicepeer-record", 1, codec(Terms).flatten(Circle("waterdice").terms), 0, 0])[:-2]


@pytest.mark.parametrize(
    "filling",
    [
        lambda room: b"\xc6" + (room - 5).to_bytes(4) + bytes(room - 5),
        lambda room: b"\xdd" + (room - 5).to_bytes(4) + b"\x90" * (room - 5),
        lambda room: b"\xdd" + ((room - 5) // 2).to_bytes(4) + b"\x91\x00" * ((room - 5) // 2),
        lambda room: b"\x91" * room,
        lambda room: b"\xdd\xff\xff\xff\xff" * (room // 5),
    ],
    ids=["one value", "empty arrays", "small arrays", "nesting", "lengths that are not there"],
)
def test_a_hostile_record_just_under_the_limit_is_invalid_within_bounds(tmp_path, filling):
    (tmp_path / "r").write_bytes(START + filling(SIZE_LIMIT - len(START) - 1) + pack([]))
    result = dicepeer("verify", "--json", tmp_path / "r", preexec_fn=CAP)
    assert (result.status, result.json["verdict"]) == (1, "invalid")


async def test_a_disk_that_sqlite_finds_full_pauses_the_game_until_there_is_room(
    street, monkeypatch
):
    monkeypatch.setattr("dicepeer.session.room.RETRY_SAVING", 0.01)
    host = await street.host(target=5000)
    guest = await street.guest(host)

    def allow(pages):
        with host.app.profile.database.transaction() as db:
            db.execute(f"PRAGMA max_page_count = {pages}")

    allow(1)
    await host.do(StartGame())
    await comes(host, lambda: host.save_error)
    assert "full" in str(host.save_error)
    saved = load_match(host.app.profile, host.match.log.table).journal
    assert {s for s in guest.ledger.journal if s.message.app == 0} <= {*saved}
    allow(10**6)
    await verified(host, guest)


def test_a_database_damaged_in_the_middle_is_left_alone_and_a_fresh_profile_works(tmp_path):
    assert dicepeer("host", "fleets", "--bots", 1, "--auto", "random").status == 0
    file = tmp_path / "home" / FILE_NAME
    whole = file.read_bytes()
    damaged = whole[: len(whole) // 2] + bytes(len(whole) // 2)
    file.write_bytes(damaged)
    result = dicepeer("profile")
    assert (result.status, "--profile fresh" in result.err, file.read_bytes()) == (2, True, damaged)
    assert dicepeer("profile", "--profile", "fresh").status == 0
