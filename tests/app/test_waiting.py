"""Time limits, stand-ins, drops and resuming, on a virtual clock."""

import asyncio

from dicepeer.protocol.findings import Finding
from dicepeer.session.commands import Close, DropOverdue, StepAway, Throw
from tests.app.stalls import all_step_away, cut_off, waiting
from tests.app.street import comes, verified
from tests.app.virtual_time import in_virtual_time


def now():
    return asyncio.get_running_loop().time()


@in_virtual_time
async def test_when_time_runs_out_the_apps_own_bot_plays_in_sight_of_all(street):
    idler, other = await waiting(street, 2, 30, target=100_000)
    await asyncio.sleep(25)
    assert (idler.match.away, round(other.match.turn_ends_at - now())) == (False, 4)
    await asyncio.sleep(8)
    assert other.match.stood_in_for == {idler.match.app}
    assert (other.match.to_throw, other.match.overdue) == (1, ())
    idler.tell(StepAway(False))
    other.tell(StepAway(True))
    await comes(idler, lambda: idler.match.to_throw == 0)
    assert other.match.stood_in_for == {other.match.app}


async def digging(street):
    """Minefield, with a pile on the table and the clock just started."""
    rooms = await waiting(street, 2, 0, "minefield")
    while not (s := rooms[0].match.runner.position.state).pile:
        room = rooms[s.seat]
        if room.match.to_move:
            await room.move(room.match.runner.sight(s.seat).legal()[0])
        await room.do(Throw())
        await asyncio.sleep(0.5)
    return rooms[s.seat], rooms[1 - s.seat], s


@in_virtual_time
async def test_when_a_deadline_passes_the_movers_own_app_sends_its_move(street):
    digger, other, s = await digging(street)
    await asyncio.sleep(9)
    assert other.match.runner.scores == (0, 0)
    await asyncio.sleep(2)
    assert other.match.runner.scores[s.seat] == s.pile
    assert not digger.match.away


@in_virtual_time
async def test_a_deadline_stops_while_the_table_waits_on_the_network(street):
    digger, other, s = await digging(street)
    cut_off(street, digger, [other])
    await comes(digger, lambda: digger.missing)
    left = digger.match.deadline.left(now())
    await asyncio.sleep(40)
    assert (digger.match.to_move, digger.match.deadline.left(now())) == ((s.seat,), left)
    street.network.parted.clear()
    await comes(other, lambda: other.match.runner.scores[s.seat] == s.pile, 60)


@in_virtual_time
async def test_a_silent_app_is_dropped_only_after_the_limit_and_learns_it_on_returning(street):
    silent, *kept = await waiting(street, 3, 30)
    cut_off(street, silent, kept)
    await asyncio.sleep(25)
    assert not kept[0].match.can_drop
    await asyncio.sleep(15)
    assert (kept[0].match.overdue, silent.match.can_drop) == ((silent.match.app,), False)
    await kept[0].do(DropOverdue())
    all_step_away(*kept)
    await verified(*kept)
    street.network.parted.clear()
    await verified(silent, *kept)
    assert (silent.match.dropped, silent.match.verdict.places[0]) == (True, 3)


@in_virtual_time
async def test_with_no_limit_a_thinker_is_never_overdue_but_a_vanished_app_is(street):
    thinker, *others = await waiting(street, 3, 0)
    await asyncio.sleep(300)
    assert others[0].match.overdue == ()
    cut_off(street, thinker, others)
    await asyncio.sleep(2)
    assert others[0].match.can_drop


@in_virtual_time
async def test_two_players_cannot_drop_but_may_keep_or_close(street):
    silent, other = await waiting(street, 2, 30, "fleets")
    cut_off(street, silent, [other])
    await asyncio.sleep(40)
    assert (other.match.overdue, other.match.can_drop) == ((silent.match.app,), False)
    await silent.close(keep=True)
    await other.do(Close())
    await other.table.stopped()
    [kept], [closed] = (room.app.profile.history.entries() for room in (silent, other))
    assert (kept.resumable, closed.resumable) == (True, False)
    assert (closed.finding, closed.places) == (Finding.INCOMPLETE, (None, None))


@in_virtual_time
async def test_a_returning_player_catches_up_from_a_guest_and_knows_what_it_missed(street):
    rooms = await waiting(street, 4, 30, target=100_000)
    host = next(room for room in rooms if room.match.app == 0)
    gone, *kept = sorted(rooms, key=lambda room: room is host)
    await gone.close(keep=True)
    all_step_away(*kept)
    await asyncio.sleep(40)
    await kept[0].do(DropOverdue())
    await comes(host, lambda: len(host.match.steps) > 40)
    await host.close(keep=True)
    back = street.resume(gone.app, gone.match.log.table)
    await comes(back, lambda: len(back.match.steps) > 40)
    assert back.match.missed > 40
    assert back.match.dropped


@in_virtual_time
async def test_a_late_reveal_completes_a_record_on_another_day(street):
    rooms = await waiting(street, 2, 0, "fleets")
    all_step_away(*rooms)
    quitter, other = rooms
    await comes(quitter, lambda: len(quitter.match.steps) > 20)
    quitter.intercept(lambda send, onward: "Reveal(" in repr(send.frame) or onward(send))
    await quitter.close()
    await other.close()
    [entry] = other.app.profile.history.entries()
    assert entry.completable
    await verified(*[street.resume(room.app, entry.terms.table) for room in rooms])
    assert other.app.profile.history.entries()[0].finding is Finding.VERIFIED
