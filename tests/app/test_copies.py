"""Old backups, copied folders and two copies at once, on a virtual clock."""

import asyncio
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from dicepeer import games
from dicepeer.app.record_files import judge
from dicepeer.bots.levels import Level
from dicepeer.protocol.catch_up import progress
from dicepeer.protocol.copies import Copy, succeeding
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.messages import move_commitments
from dicepeer.session.checkpoint import restore_player
from dicepeer.session.commands import DropOverdue, Resign, StepAway, Throw
from dicepeer.session.holdups import waiting_to_resume
from dicepeer.session.live_copy import LiveCopy
from dicepeer.session.state import MatchPhase
from dicepeer.store.matches import load_match
from dicepeer.store.profile import Profile
from dicepeer.wire.match_frames import Messages, Summary, Wishes
from tests.app.stalls import all_step_away, cut_off, waiting
from tests.app.street import comes, verified
from tests.app.virtual_time import in_virtual_time

LONG = 600


def copied(room, name="copy"):
    folder = room.app.profile.folder
    return shutil.copytree(folder, folder.with_name(name))


async def opened(street, folder, table, auto=None):
    app = await street.app("Copy", folder=folder)
    return street.resume(app, table, auto)


async def play_on(rooms, steps):
    """Bots play for a while, and then the people take their seats again."""
    log = rooms[0].match.log
    wanted = log.number + steps
    all_step_away(*rooms)
    await comes(rooms[0], lambda: log.number >= wanted or log.over, LONG)
    for room in rooms:
        room.tell(StepAway(False))
    await asyncio.sleep(2)


async def finish(*rooms):
    all_step_away(*rooms)
    for room in rooms:
        await comes(room, lambda room=room: room.match.verdict, LONG)
    await verified(*rooms)


def own_messages(room):
    return [each for each in room.ledger.journal if each.message.app == room.match.app]


async def due_to_choose(rooms):
    """The room whose person has a move to choose."""
    while not (due := [room for room in rooms if room.match.to_move]):
        for room in rooms:
            await room.do(Throw())
        await asyncio.sleep(1)
    return due[0]


async def choose(room, index):
    await comes(room, lambda: room.match.to_move)
    await room.move(room.match.runner.sight(room.match.to_move[0]).legal()[index])
    await asyncio.sleep(2)


@in_virtual_time
async def test_a_backup_from_before_the_first_move_plays_on_to_a_verified_end(street, game_id):
    restorer, *others = rooms = await waiting(
        street, max(2, games.about(game_id).seats[0]), 0, game_id
    )
    backup = copied(restorer)
    await play_on(rooms, 20)
    await restorer.close(keep=True)
    restored = await opened(street, backup, restorer.match.log.table)
    await finish(restored, *others)
    assert not restored.match.log.removed


@in_virtual_time
async def test_a_copy_whose_hidden_moves_nobody_kept_neither_resigns_nor_reveals(street):
    """As at a table that was begun before peers kept deposits."""
    restorer, other = rooms = await waiting(street, 2, 0, "fleets")
    backup = copied(restorer)
    await play_on(rooms, 20)
    await restorer.close(keep=True)
    other.machine.room.match._copy.escrow._deposits.clear()
    restored = await opened(street, backup, other.match.log.table)
    await comes(restored, lambda: restored.match.lacks_moves)
    await asyncio.sleep(10)
    assert other.match.verdict is None
    await restored.do(Resign())
    await comes(other, lambda: other.match.verdict)
    await asyncio.sleep(10)
    assert {judge(room.table.record()).finding for room in (restored, other)} == {
        Finding.INCOMPLETE
    }


@pytest.mark.parametrize("game_id", ["fleets", "poker-dice", "routes", "royals-die"])
@in_virtual_time
async def test_a_deposit_shows_neither_a_move_nor_its_length(street, game_id):
    rooms = await waiting(street, max(2, games.about(game_id).seats[0]), 0, game_id)
    await play_on(rooms, 60)
    match = rooms[0].machine.room.match
    sealed = {c for signed in match.ledger.journal for c in move_commitments(signed.message)}
    deposits = match._copy.escrow.deposits
    assert {deposit.commitment for deposit in deposits} == sealed
    assert len({len(deposit.box) for deposit in deposits}) == 1
    moves = [move.move.encode() for move in rooms[1].machine.room.match._player.insider.sealed]
    assert not any(move in deposit.box for move in moves for deposit in deposits)


@in_virtual_time
async def test_a_resignation_from_an_old_backup_waits_unsigned_until_it_has_caught_up(street):
    restorer, other = rooms = await waiting(street, 2, 0, "backgammon")
    backup, table = copied(restorer), other.match.log.table
    await play_on(rooms, 20)
    for room in rooms:
        await room.close(keep=True)
    restored = await opened(street, backup, table)
    signed = own_messages(restored)
    await restored.close()
    assert own_messages(restored) == signed
    again, other = (street.resume(room.app, table) for room in (restored, other))
    await verified(again, other)
    assert again.match.verdict.places[again.match.seat] == 2


@in_virtual_time
async def test_a_move_that_never_got_out_yields_to_the_one_that_another_copy_made(street):
    rooms = await waiting(street, 2, 0, "knucklebones")
    mover = await due_to_choose(rooms)
    [other], table, backup = set(rooms) - {mover}, mover.match.log.table, copied(mover)
    cut_off(street, mover, [other])
    await choose(mover, 0)
    await mover.close(keep=True)
    street.network.parted.clear()
    await choose(copy := await opened(street, backup, table), 1)
    await copy.close(keep=True)
    await finish(street.resume(mover.app, table), other)


@in_virtual_time
async def test_a_move_that_never_got_out_stands_if_no_other_copy_has_played(street):
    rooms = await waiting(street, 2, 0, "knucklebones")
    mover = await due_to_choose(rooms)
    [other] = set(rooms) - {mover}
    cut_off(street, mover, [other])
    await choose(mover, 2)
    await mover.close(keep=True)
    street.network.parted.clear()
    await opened(street, copied(mover), other.match.log.table)
    await comes(other, lambda: other.match.log.head == mover.match.log.head)


@in_virtual_time
async def test_of_two_copies_that_are_open_at_once_the_later_plays_and_the_other_stops(street):
    first, other = rooms = await waiting(street, 2, 0, "fleets")
    await play_on(rooms, 6)
    second = await opened(street, copied(first), other.match.log.table)
    all_step_away(first, second, other)
    await comes(first, lambda: first.match.phase is MatchPhase.REPLACED)
    await first.close()
    await finish(second, other)
    assert not other.match.log.removed


@pytest.mark.parametrize("how", ["to another folder", "back over itself", "its database alone"])
@in_virtual_time
async def test_a_copy_waits_for_the_one_player_who_may_hold_its_last_move(street, how):
    rooms = await waiting(street, 3, 0, "knucklebones")
    mover = await due_to_choose(rooms)
    holder, unaware = (room for room in rooms if room is not mover)
    folder, table = mover.app.profile.folder, mover.match.log.table
    backup = copied(mover)
    cut_off(street, unaware, [mover, holder])
    await choose(mover, 0)
    for room in (mover, holder):
        await room.close(keep=True)
    await mover.app.close()
    mover.app.profile.close()
    street.network.parted.clear()
    if how == "back over itself":
        shutil.copytree(backup, folder, dirs_exist_ok=True)
    elif how == "its database alone":
        for file in backup.glob("profile.sqlite3*"):
            shutil.copy(file, folder)
    copy = await opened(street, backup if how == "to another folder" else folder, table)
    await asyncio.sleep(30)
    assert not copy.match.to_move
    assert holder.match.names[holder.match.seat] in str(waiting_to_resume(copy.match))
    await finish(copy, unaware, street.resume(holder.app, table))


@in_virtual_time
async def test_players_who_merely_restarted_can_drop_one_who_never_came_back(street):
    rooms = await waiting(street, 3, 0, target=700)
    for room in rooms:
        await room.close(keep=True)
    kept = [street.resume(room.app, room.match.log.table) for room in rooms[1:]]
    await comes(kept[0], lambda: kept[0].match.can_drop, LONG)
    await asyncio.sleep(5)
    await kept[0].do(DropOverdue())
    await finish(*kept)


@in_virtual_time
async def test_an_app_that_restarts_bound_by_an_unsent_vote_still_catches_up(street):
    thrower, voter, other = await waiting(street, 3, 10, target=700)
    cut_off(street, thrower, [voter, other])
    await comes(voter, lambda: voter.match.can_drop, LONG)
    cut_off(street, voter, [other])
    voter.machine.room.match._player.propose_drop((thrower.match.app,))
    voter.table.wake()
    await comes(voter, lambda: voter.match.voting)
    await voter.close(keep=True)
    street.network.parted.clear()
    await comes(other, lambda: other.match.log.number > voter.match.log.number, LONG)
    await finish(street.resume(voter.app, voter.match.log.table), thrower, other)


@in_virtual_time
async def test_a_watcher_forgets_a_move_that_it_alone_was_sent(street):
    rooms = await waiting(street, 2, 0, "knucklebones")
    host = next(room for room in rooms if room.match.app == 0)
    watcher = street.join(await street.app("Watcher"), host.listing, watching=True)
    await asyncio.sleep(3)
    mover = await due_to_choose(rooms)
    [other], backup = set(rooms) - {mover}, copied(mover)
    cut_off(street, other, [mover, watcher])
    await choose(mover, 0)
    assert watcher.match.log.head == mover.match.log.head != other.match.log.head
    await mover.close(keep=True)
    street.network.parted.clear()
    await choose(copy := await opened(street, backup, other.match.log.table), 1)
    await finish(copy, other)
    await verified(watcher)


@in_virtual_time
async def test_a_dropped_app_forgets_such_a_move_though_it_was_off_when_the_copy_changed(street):
    everyone = await waiting(street, 3, 0, "knucklebones")
    dropped = await due_to_choose(everyone)
    rooms, table = [room for room in everyone if room is not dropped], dropped.match.log.table
    cut_off(street, dropped, rooms)
    await comes(rooms[0], lambda: rooms[0].match.can_drop, LONG)
    await asyncio.sleep(5)
    await rooms[0].do(DropOverdue())
    street.network.parted.clear()
    await comes(dropped, lambda: dropped.match.dropped, LONG)
    mover = await due_to_choose(rooms)
    [other], backup = set(rooms) - {mover}, copied(mover)
    cut_off(street, other, [mover, dropped])
    await choose(mover, 0)
    assert dropped.match.log.head == mover.match.log.head != other.match.log.head
    for room in (mover, dropped):
        await room.close(keep=True)
    street.network.parted.clear()
    await choose(copy := await opened(street, backup, table), 1)
    back = street.resume(dropped.app, table)
    await asyncio.sleep(10)
    await finish(copy, other)
    await verified(back)


@in_virtual_time
async def test_nobody_but_an_app_itself_can_announce_a_copy_of_it(street):
    honest, other = await waiting(street, 2, 0, target=700)
    [own] = succeeding(other.match.terms, (), other.app.profile.identity, bytes(8))
    forged = Copy(honest.match.app, own.generation, own.token, own.signature)
    other.send(Messages(other.match.steps[0].messages, (forged,)), honest.key)
    await asyncio.sleep(5)
    assert honest.match.phase is MatchPhase.PLAYING
    await finish(honest, other)


@in_virtual_time
async def test_a_verified_game_leaves_no_deposit_and_no_stamp_behind(street):
    rooms = await street.table("poker-dice", auto=Level.RANDOM)
    await verified(*rooms)
    await rooms[0].close()
    with closing(Profile(folder := rooms[0].app.profile.folder)) as profile:
        assert load_match(profile, rooms[0].match.log.table).deposits == ()
    assert not [*(folder / "stamps").iterdir()]


@pytest.mark.parametrize("ending", ["resigned", "played out"])
@in_virtual_time
async def test_a_copy_gives_up_a_game_that_older_copies_of_both_players_played_otherwise(
    street, ending
):
    host, guest = await street.table("knucklebones", auto=None)
    table, hosts_backup = host.match.log.table, copied(host, "host's")
    await guest.close(keep=True)
    laptop = await opened(street, copied(guest, "laptop"), table)
    await play_on([host, laptop], 12)
    for room in (host, laptop):
        await room.close(keep=True)
        await room.app.close()

    host, guest = await opened(street, hosts_backup, table), street.resume(guest.app, table)
    await comes(host, lambda: host.match.phase is MatchPhase.PLAYING, LONG)
    if ending == "resigned":
        await host.do(Resign())
    await finish(host, guest)
    await guest.close(keep=True)
    await guest.app.close()

    await finish(host, street.resume(street.start(laptop.app.profile), table))


@pytest.mark.parametrize("starts", [1, 2])
@in_virtual_time
async def test_a_copy_that_comes_back_passes_on_no_move_that_its_maker_has_lost(street, starts):
    """Two players go back to their backups. Only one's old copy was ever sent the move."""
    rooms = await waiting(street, 3, 0, "farkle-match")
    mover, table = await due_to_choose(rooms), rooms[0].match.log.table
    while len(mover.match.runner.sight(mover.match.to_move[0]).legal()) < 2:
        await choose(mover, 0)
        mover = await due_to_choose(rooms)
    hearer, third = (room for room in rooms if room is not mover)
    backups = copied(mover, "mover"), copied(hearer, "hearer")
    cut_off(street, third, [mover, hearer])
    await choose(mover, 0)
    await mover.app.close()
    await hearer.app.close()

    street.network.parted.clear()
    mover, restored = [await opened(street, backup, table) for backup in backups]
    await comes(mover, lambda: mover.match.to_move, LONG)
    await comes(restored, lambda: restored.match.phase is MatchPhase.PLAYING, LONG)
    await restored.app.close()

    cut_off(street, mover, [hearer, third])
    for _ in range(starts):
        await hearer.app.close()
        hearer = street.resume(street.start(hearer.app.profile), table)
        await asyncio.sleep(10)
    await choose(mover, -1)
    street.network.parted.clear()
    await asyncio.sleep(30)
    assert not any(room.ledger.proofs for room in (mover, hearer, third))
    await finish(mover, hearer, third)


def taking_over(room):
    """A backup of this room's profile, as it starts."""
    identity = room.app.profile.identity
    saved = replace(load_match(room.app.profile, room.match.log.table), live=False)
    return LiveCopy(restore_player(saved, identity).ledger, identity, saved, bytes(8))


def summary_of(copy):
    return Summary(progress(copy.public_ledger), (), (), copy.copies, copy.current, Wishes())


@in_virtual_time
async def test_a_copy_that_is_taking_over_forgets_what_a_superseded_one_sent_it(street):
    guest, host = rooms = await waiting(street, 2, 0, "knucklebones")
    copy, backed_up = taking_over(guest), guest.match.log.number
    await play_on(rooms, 10)
    copy.take(host.match.app, Messages(tuple(host.ledger.journal)))
    assert copy.public_ledger.log.head == host.match.log.head
    copy.learn(None, succeeding(host.match.terms, (), host.app.profile.identity, bytes(8)))
    assert copy.public_ledger.log.number <= backed_up


@in_virtual_time
async def test_a_copy_goes_live_only_once_a_restored_witness_has_announced_itself(street):
    ours, theirs = map(taking_over, await waiting(street, 2, 0, "knucklebones"))

    def tell(speaker, listener):
        listener.take(
            speaker.ledger.own, Messages(tuple(speaker.public_ledger.journal), speaker.copies)
        )
        listener.learn(speaker.ledger.own, speaker.copies)
        listener.hear(speaker.ledger.own, summary_of(speaker))

    for _ in range(3):
        tell(theirs, ours)
        ours.advance()
        tell(ours, theirs)
    assert ours.current
    assert not ours.live
    for _ in range(3):
        theirs.advance()
        tell(theirs, ours)
        ours.advance()
        tell(ours, theirs)
    assert (ours.live, theirs.live) == (True, True)
