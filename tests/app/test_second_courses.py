"""Games that are played a second time from backups, and then meet the profiles of the first."""

import asyncio
from functools import partial

import pytest

from dicepeer.app.record_files import judge
from dicepeer.protocol.findings import Finding
from dicepeer.session.commands import DropOverdue, Resign
from tests.app.stalls import all_step_away, cut_off, waiting
from tests.app.street import comes
from tests.app.test_copies import LONG, choose, copied, due_to_choose, finish, opened, play_on
from tests.app.virtual_time import in_virtual_time

slow = partial(pytest.param, marks=pytest.mark.slow)
SECOND_TIMES = [slow("begun"), slow("under way"), "resigned", slow("finished")]


def backed_up(rooms):
    return [copied(room, f"old-{room.match.app}") for room in rooms]


async def close(*rooms):
    for room in rooms:
        await room.app.close()


async def play_out(*rooms):
    all_step_away(*rooms)
    for room in rooms:
        await comes(room, lambda room=room: room.match.verdict, LONG)
    await asyncio.sleep(5)


async def drop(street, silent, kept):
    cut_off(street, silent, kept)
    all_step_away(*kept)
    await comes(kept[0], lambda: kept[0].match.can_drop, LONG)
    await asyncio.sleep(5)
    await kept[0].do(DropOverdue())
    await comes(kept[0], lambda: kept[0].match.log.removed)


async def play_again(rooms, how_far):
    await choose(await due_to_choose(rooms), -1)
    if how_far == "finished":
        await finish(*rooms)
    elif how_far != "begun":
        await play_on(rooms, 12)
    if how_far == "resigned":
        await rooms[0].do(Resign())
        await asyncio.sleep(5)


async def come_back_as_the_latest_copy(street, original, others):
    """Moves a profile about while it reaches nobody, until it outranks its backup."""
    table = original.match.log.table
    cut_off(street, original, others)
    for number in range(2):
        await original.app.close()
        original = await opened(street, copied(original, f"moved-{number}"), table)
        await asyncio.sleep(10)
    street.network.parted.clear()
    await comes(original, lambda: original.connected, LONG)
    await asyncio.sleep(60)
    return original


def assert_nobody_is_blamed(*rooms):
    for room in rooms:
        assert not room.ledger.proofs
        assert judge(room.table.record()).finding in (Finding.VERIFIED, Finding.INCOMPLETE)


@pytest.mark.parametrize("second_time", SECOND_TIMES)
@pytest.mark.parametrize("first_time", ["resigned", "played out"])
@in_virtual_time
async def test_a_game_that_had_every_reveal_keeps_its_end(street, first_time, second_time):
    rooms = await waiting(street, 2, 0, "knucklebones")
    table, backups = rooms[0].match.log.table, backed_up(rooms)
    await choose(await due_to_choose(rooms), 0)
    await play_on(rooms, 6)
    if first_time == "resigned":
        rooms[0].tell(Resign())
    await finish(*rooms)
    first_end = rooms[0].match.head
    await close(*rooms)

    again = [await opened(street, backup, table) for backup in backups]
    await play_again(again, second_time)
    await close(again[0])

    original = await come_back_as_the_latest_copy(street, rooms[0], again[1:])
    assert_nobody_is_blamed(original, again[1])
    assert (original.match.verdict.finding, original.match.head) == (Finding.VERIFIED, first_end)


@pytest.mark.parametrize("second_time", SECOND_TIMES)
@pytest.mark.parametrize("dropped_one", ["is restored too", "just comes back"])
@pytest.mark.parametrize("game", ["knucklebones", slow("poker-dice")])
@in_virtual_time
async def test_a_game_whose_dropped_player_never_revealed_keeps_its_end(
    street, game, dropped_one, second_time
):
    *kept, dropped = rooms = await waiting(street, 3, 0, game)
    table, backups = dropped.match.log.table, backed_up(rooms)
    if dropped_one == "is restored too":
        await play_on(rooms, 12)
    await drop(street, dropped, kept)
    await play_out(*kept)
    first_end = kept[0].match.head
    assert dropped.match.app not in kept[0].ledger.reveals
    await close(*rooms)
    street.network.parted.clear()

    again = [await opened(street, backup, table) for backup in backups[:2]]
    if dropped_one == "is restored too":
        again.append(await opened(street, backups[2], table))
    else:
        again.append(street.resume(street.start(dropped.app.profile), table))
    await play_again(again, second_time)
    await close(again[0])

    original = await come_back_as_the_latest_copy(street, kept[0], again[1:])
    assert_nobody_is_blamed(original, *again[1:])
    assert original.match.head == first_end


@pytest.mark.parametrize("second_time", SECOND_TIMES)
@pytest.mark.parametrize("game", ["knucklebones", slow("fleets")])
@in_virtual_time
async def test_a_game_whose_leaver_never_revealed_blames_nobody(street, game, second_time):
    rooms = await waiting(street, 2, 0, game)
    table, backups = rooms[0].match.log.table, backed_up(rooms)
    await play_on(rooms, 10)
    winner = await due_to_choose(rooms)
    [leaver] = set(rooms) - {winner}
    winner.live.fall_silent()
    await leaver.do(Resign())
    await comes(winner, lambda: winner.match.verdict)
    assert leaver.match.app not in winner.ledger.reveals
    await close(*rooms)

    again = [await opened(street, backup, table) for backup in backups]
    await play_again(again, second_time)
    await close(again.pop(rooms.index(winner)))

    original = await come_back_as_the_latest_copy(street, winner, again)
    assert_nobody_is_blamed(original, *again)


@in_virtual_time
async def test_one_backup_is_enough_for_a_second_course_once_the_rival_has_resigned(street):
    rooms = await waiting(street, 2, 0, target=700)
    winner = await due_to_choose(rooms)
    [leaver], backup = set(rooms) - {winner}, copied(winner)
    winner.live.fall_silent()
    await winner.move(winner.match.runner.sight(winner.match.seat).legal()[0])
    await leaver.do(Resign())
    await comes(winner, lambda: winner.match.verdict)
    await close(winner)

    restored = await opened(street, backup, winner.match.log.table)
    await finish(restored, leaver)
    assert restored.match.head != winner.match.head
    await close(restored)

    assert_nobody_is_blamed(await come_back_as_the_latest_copy(street, winner, [leaver]), leaver)


@in_virtual_time
async def test_a_drop_in_the_second_course_takes_nothing_back_from_the_first(street):
    rooms = await waiting(street, 3, 0, "knucklebones")
    first = await due_to_choose(rooms)
    rooms.sort(key=lambda room: room is not first)
    table, backups = first.match.log.table, backed_up(rooms)
    await choose(first, 0)
    await rooms[2].do(Resign())
    await close(rooms[2])
    await finish(*rooms[:2])
    first_end = first.match.head
    await close(*rooms)

    dropped, *kept = again = [await opened(street, backup, table) for backup in backups]
    await due_to_choose(again)
    await drop(street, dropped, kept)
    await close(dropped)
    await finish(*kept)

    original = await come_back_as_the_latest_copy(street, first, kept)
    assert_nobody_is_blamed(original, *kept)
    assert (original.match.verdict.finding, original.match.head) == (Finding.VERIFIED, first_end)
