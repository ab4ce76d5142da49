"""One app at several tables at once, with no window."""

import asyncio

import pytest

from dicepeer.bots.levels import Level
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.session import Bet
from dicepeer.session.commands import Move, StartGame
from dicepeer.wire.invites import find_invite
from tests.app.stalls import all_step_away
from tests.app.street import comes, is_ready, verified
from tests.app.virtual_time import in_virtual_time

POT = "ship-captain-crew"


async def seated(street, host_app, guest_app, game, auto=Level.NORMAL, **options):
    host = street.open(host_app, game, [None], options, auto)
    guest = street.join(guest_app, host.listing, auto)
    await is_ready(guest, host)
    return host, guest


@in_virtual_time
async def test_one_app_finishes_two_tables_at_once_with_one_friend_over_one_link(street):
    ada, bo = await street.app("Ada"), await street.app("Bo")
    tables = [await seated(street, ada, bo, "fleets"), await seated(street, bo, ada, "waterdice")]
    await asyncio.gather(*(host.do(StartGame()) for host, _ in tables))
    for _, guest in tables:
        await comes(guest, lambda guest=guest: guest.match and len(guest.match.steps) > 5)
    assert all(room.playing for table in tables for room in table)
    for table in tables:
        await verified(*table)
    assert len(street.network.streams) == 1
    assert len(street.network.open_endpoints) == 2


@in_virtual_time
async def test_pausing_one_table_is_seen_there_and_leaves_the_other_alone(street):
    ada, bo = await street.app("Ada"), await street.app("Bo")
    (host, guest), other = [await seated(street, ada, bo, "waterdice", None) for _ in range(2)]
    for room in (host, other[0]):
        await room.do(StartGame())
    await comes(guest, lambda: guest.match)
    await guest.close(keep=True)
    await comes(host, lambda: host.missing == (bo.key,))
    assert other[0].missing == ()
    all_step_away(host, *other)
    await verified(host, street.resume(bo, host.match.log.table, Level.NORMAL))
    await verified(*other)
    assert len(street.network.streams) == 1


@in_virtual_time
async def test_joining_a_table_that_is_open_here_gives_that_table_or_says_so(street):
    host = await street.host()
    guest = await street.guest(host)
    assert guest.app.tables.join(host.listing) is guest.table
    second = street.join(guest.app, find_invite((await host.make_invite()).link))
    await second.table.stopped()
    assert str(second.ended) == "You are already at that table."
    await asyncio.sleep(1)
    await host.do(StartGame())
    await verified(host, guest)


@in_virtual_time
async def test_two_lobbies_cannot_hold_the_same_coins(street):
    both = await street.app("Both")
    hosts = [await street.host(POT, auto=None, hands=1, ante=600) for _ in range(2)]
    guests = [street.join(both, host.listing) for host in hosts]
    await asyncio.sleep(2)
    outcomes = await asyncio.gather(*(host.tell(StartGame()) for host in hosts))
    assert sorted(str(each) for each in outcomes) == ["Both cannot cover the stake.", "None"]
    await asyncio.sleep(2)
    assert sorted(guest.match is not None for guest in guests) == [False, True]
    assert both.profile.wallet.balance.coins == 400


@in_virtual_time
async def test_coins_that_a_guest_has_promised_cannot_start_its_own_table(street):
    both, other = await street.app("Both"), await street.app("Other")
    _, promised = await seated(street, await street.app(), both, POT, None, hands=1, ante=600)
    own, _ = await seated(street, both, other, POT, None, hands=1, ante=600)
    with pytest.raises(Illegal, match="You cannot cover the stake of 600: you have 400"):
        await own.do(StartGame())
    await promised.close()
    await own.do(StartGame())


@in_virtual_time
async def test_two_house_tables_cannot_bet_the_same_coins_at_the_same_moment(street):
    app = await street.app()
    tables = [street.open(app, "shut-the-box", []) for _ in range(2)]
    for table in tables:
        await table.do(StartGame())
        await comes(table, lambda table=table: table.match.to_move)
    bets = (table.tell(Move(0, table.match.runner.position, [Bet(700)])) for table in tables)
    refusals = await asyncio.gather(*bets)
    assert sorted(map(str, refusals)) == ["None", "You cannot bet 700: your wallet has 300 left."]
    assert (app.profile.wallet.balance.coins, app.profile.wallet.balance.free) == (300, 300)


@in_virtual_time
async def test_a_lan_table_admits_no_outsider_while_another_table_is_online(street):
    online = await street.host()
    link = (await online.make_invite()).link
    at_home = street.open(online.app, "waterdice", [None])
    outsider = await street.app("Outsider")
    street.network.far_away.add(outsider.key)
    await is_ready(street.join(outsider, find_invite(link)), online)
    refused = street.join(outsider, at_home.listing)
    await refused.table.stopped()
    assert (refused.lobby, at_home.lobby.free) == (None, 1)


@in_virtual_time
async def test_an_app_goes_offline_with_its_last_online_table_and_plays_on_at_home(street):
    host, guest = await street.table(auto=None, target=100)
    online = street.open(host.app, "waterdice", [None])
    await online.make_invite()
    assert street.network.endpoints[host.key].online
    await online.close()
    all_step_away(host, guest)
    await verified(host, guest)
    assert not any(endpoint.online for endpoint in street.network.open_endpoints)
