"""What a table stores about its people, and what it does with that when it is resumed."""

import shutil
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from dicepeer.bots.levels import Level
from dicepeer.protocol.codec import pack
from dicepeer.rules.errors import Problem
from dicepeer.session.saved import SavedRoom
from dicepeer.wire.invites import find_invite
from dicepeer.wire.relays import PUBLIC
from tests.app.street import Street, comes, verified

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORMATS = "room-1", "room-2"
"""Each has two profiles of the schema of that number, with two unfinished games between them. One
is on the LAN. The other has a bot, a second player at the host's computer, and this invite."""
CODE = "097K-RZBH-XEYD-QPH5-TPXY"


@pytest.fixture(params=FORMATS)
async def samples(tmp_path, request):
    folder = FIXTURES / request.param
    async with AsyncExitStack() as stack:
        street, apps = Street(tmp_path, stack), []
        for name in ("host", "guest"):
            (tmp_path / name).mkdir()
            shutil.copy(folder / f"{name}.sqlite3", tmp_path / name / "profile.sqlite3")
            apps.append(await street.app(name.capitalize(), folder=tmp_path / name))
        yield street, apps


def resumed(street, apps, seats):
    entries = apps[0].profile.history.entries()
    [terms] = [e.terms for e in entries if sum(len(app.seats) for app in e.terms.apps) == seats]
    return [street.resume(app, terms.table, Level.NORMAL) for app in apps]


async def test_a_stored_lan_table_resumes_on_the_lan(samples):
    street, apps = samples
    await verified(*resumed(street, apps, seats=2))
    assert not street.network.relays_used
    assert not any(endpoint.online for endpoint in street.network.endpoints.values())


async def test_a_stored_online_table_resumes_online_with_its_invite(samples):
    street, apps = samples
    host, guest = resumed(street, apps, seats=4)
    street.network.far_away.add(guest.key)
    await verified(host, guest)
    await comes(host, lambda: not host.making_invite)
    assert sorted(guest.match.names) == ["Fox", "Guest", "Heron", "Host"]
    assert host.invite.invite == find_invite(CODE)
    assert [street.network.relays_used[room.key] for room in (host, guest)] == [[*PUBLIC]] * 2
    assert guest.watchers == ()


async def test_resuming_once_with_relays_off_does_not_lose_them(samples):
    street, apps = samples
    for setting, used in ("none", None), ("public", [*PUBLIC]):
        apps[0].profile.change(relay=setting)
        [host] = resumed(street, apps[:1], seats=4)
        await comes(host, lambda host=host: not host.making_invite)
        assert street.network.relays_used.get(host.key) == used
        await host.close(keep=True)


def test_a_later_format_asks_for_an_update():
    with pytest.raises(Problem, match="You need to update"):
        SavedRoom.read(b"", pack((3, ())))
