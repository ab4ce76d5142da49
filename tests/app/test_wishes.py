"""Holding the clock for a newcomer, starting one in mid-game, and calling a game off."""

import asyncio

import pytest

from dicepeer.app.record_files import judge
from dicepeer.career.coins import FULL
from dicepeer.session.commands import AskForClock, OfferToCallOff, StartGame
from dicepeer.session.wishes import CLOCK, READING
from tests.app.group import take_stance
from tests.app.street import comes, verified
from tests.app.virtual_time import in_virtual_time
from tools.check_record import check


async def at_a_move(street, game, apps, **options):
    rooms = await street.table(game, apps, auto=None, **options)
    while not any(room.match.to_move for room in rooms):
        for room in rooms:
            room.live.throw()
        await asyncio.sleep(2)
    return rooms


@in_virtual_time
async def test_no_clock_runs_while_a_newcomer_reads_but_not_for_ever(street):
    host = await street.host("routes", auto=None)
    await host.arrange(time_limit=30)
    guest = await street.guest(host, auto=None)
    await host.do(StartGame())
    await take_stance(guest, reading=True)
    await asyncio.sleep(READING - 5)
    assert not any(room.match.away or room.match.overdue for room in (host, guest))
    await asyncio.sleep(45)
    assert host.match.away or guest.match.away


@pytest.mark.parametrize(("apps", "needed"), [(2, 1), (3, 2), (4, 3)])
@in_virtual_time
async def test_a_majority_or_either_of_two_starts_a_clock(street, apps, needed):
    rooms = await at_a_move(street, "waterdice", apps)
    wanderer = next(room for room in rooms if room.match.to_move)
    for room in [room for room in rooms if room is not wanderer][:needed]:
        await asyncio.sleep(2 * CLOCK)
        assert not any(each.match.timed for each in rooms)
        await room.do(AskForClock())
    await asyncio.sleep(CLOCK - 1)
    assert (all(room.match.timed for room in rooms), wanderer.match.away) == (True, False)
    await comes(wanderer, lambda: wanderer.match.away, 5)


@pytest.mark.parametrize(("game", "apps"), [("poker-dice", 3), ("fleets", 2), ("craps", 2)])
@in_virtual_time
async def test_all_together_call_a_game_off_and_open_stakes_go_back(street, game, apps):
    rooms = await at_a_move(street, game, apps)
    if game == "craps":
        await (due := next(r for r in rooms if r.match.to_move)).move(
            due.match.runner.sight(due.match.seat).legal()[0]
        )
        await asyncio.sleep(2)
    assert game == "fleets" or min(room.app.profile.wallet.balance.coins for room in rooms) < FULL
    for room in rooms:
        await asyncio.sleep(10)
        assert room.playing
        await room.do(OfferToCallOff())
    await verified(*rooms)
    verdict = judge(record := rooms[0].table.record())
    assert (verdict.finding, verdict.places, check(record)["sound"]) == ("verified", None, True)
    for profile in (room.app.profile for room in rooms):
        assert (profile.wallet.balance.coins, profile.wallet.balance.held) == (FULL, 0)
        assert not profile.history.entries()[0].played_out


@in_virtual_time
async def test_an_offer_to_call_off_lapses_at_the_next_step(street):
    rooms = await at_a_move(street, "knucklebones", 2)
    due, other = sorted(rooms, key=lambda room: not room.match.to_move)
    await other.do(OfferToCallOff())
    await comes(due, lambda: due.match.wishes.call_off)
    await due.move(due.match.runner.sight(due.match.seat).legal()[0])
    await due.do(OfferToCallOff())
    await asyncio.sleep(60)
    assert (due.playing, other.match.wishes.call_off) == (True, {due.match.app})
