"""Games that wait: among apps that are seldom online together."""

import asyncio
import shutil
import time
from dataclasses import replace
from random import Random

import pytest

from dicepeer.app.open_tables import MOST_TABLES
from dicepeer.bots.levels import Level
from dicepeer.protocol.findings import Finding
from dicepeer.rules.errors import Problem
from dicepeer.session.commands import Claim, InviteFriend
from dicepeer.session.sync import THINKING
from dicepeer.session.timeouts import FORTNIGHT
from dicepeer.store.matches import load_match
from dicepeer.wire.friend_frames import FriendsTable
from dicepeer.wire.lobby import LobbyKind
from tests.app.friendly import ask, eventually, online
from tests.app.street import Room, kill
from tests.app.virtual_time import in_virtual_time

DAY = 24 * 60 * 60


@pytest.fixture
def calendar(monkeypatch):
    """The wall clock follows the virtual one, and can be put forward while every app is off."""
    skipped = [time.time()]

    def wall_clock():
        loop = asyncio._get_running_loop()
        return skipped[0] + (loop.time() if loop else 0)

    monkeypatch.setattr("time.time", wall_clock)
    return lambda seconds: skipped.append(skipped.pop() + seconds)


def unhurried(lobby):
    return replace(lobby, kind=LobbyKind.CORRESPONDENCE, starts_when_ready=True)


async def friends(street, *names):
    apps = [await online(street, name) for name in names]
    for one in apps:
        for other in {*apps} - {one}:
            ask(one, other)
    await eventually(lambda: all(len(app.presence.online) == len(apps) - 1 for app in apps))
    return apps


async def challenge(host, game, *guests, **options):
    table = host.tables.host(game, [None] * len(guests), options, arranged=unhurried)
    for guest in guests:
        await table.submit(InviteFriend(guest.key))
    return table.state.id


async def accept(guest, host, room):
    def invited():
        friend = guest.presence.online.get(host.key)
        return friend and friend.invitation and friend.invitation.room == room

    await eventually(invited)
    guest.tables.join(FriendsTable(guest.presence.online[host.key].address, room))


async def begun(host, game, *guests, **options):
    room = await challenge(host, game, *guests, **options)
    for guest in guests:
        await accept(guest, host, room)
    await eventually(
        lambda: all(summary(app, room) and summary(app, room).begun for app in (host, *guests))
    )
    await asyncio.sleep(5)
    return room


def summary(app, room):
    return next((each for each in app.tables.correspondence.summaries if each.room == room), None)


def switch_on(street, app):
    app = street.start(app.profile)
    app.appear()
    return app


async def sit_at(app, room):
    """Opens a table as a window does."""
    await asyncio.sleep(1)
    app.tables.correspondence.use(table := app.tables.resume(room), in_use=True)
    await asyncio.sleep(1)
    return Room(app, table)


async def make_a_move(app, room):
    at = await sit_at(app, room)
    if at.match.to_move:
        seat, match = at.match.to_move[0], at.match
        await at.move(await app.bots.think(match.terms.rulebook, Level.NORMAL, match.runner, seat))
    app.tables.correspondence.use(at.table, in_use=False)


@in_virtual_time
async def test_a_challenge_outlasts_restarts_and_waits_for_a_friend_who_is_offline(
    street, calendar
):
    ann, bo = await friends(street, "Ann", "Bo")
    await bo.close()
    room = await challenge(ann, "poker-dice", bo)
    await ann.close()
    calendar(3 * DAY)
    ann, bo = switch_on(street, ann), switch_on(street, bo)
    assert summary(ann, room).waiting_for == ("Bo",)
    await accept(bo, ann, room)
    await eventually(lambda: summary(bo, room) and summary(bo, room).begun)
    assert not any(chair.stake for chair in bo.running[0].state.match.terms.chairs)


@in_virtual_time
async def test_the_app_rolls_but_never_chooses_and_an_idle_table_sends_nothing(street):
    apps = await friends(street, "Ann", "Bo")
    room = await begun(apps[0], "knucklebones", apps[1])
    [due] = [app for app in apps if summary(app, room).your_turn]
    await asyncio.sleep(THINKING + 1)  # the apps compare summaries once
    written, match = street.network.written, due.running[0].state.match
    await asyncio.sleep(DAY / 24)
    assert (bool(match.to_move), due.running[0].state.match.head) == (True, match.head)
    assert street.network.written == written


@in_virtual_time
async def test_each_turn_is_announced_however_quickly_the_rival_answers(street):
    apps, calls = await friends(street, "Ann", "Bo"), []
    room = await begun(apps[0], "knucklebones", apps[1])
    first, second = sorted(apps, key=lambda app: not summary(app, room).your_turn)
    first.tables.overview.called.connect(calls.append)
    for app in (first, second) * 3:
        await make_a_move(app, room)
    await asyncio.sleep(1)
    assert [str(call).partition(" with ")[0] for call in calls] == ["Your turn in Knucklebones"] * 3


@pytest.mark.parametrize("restarts", [False, True])
@in_virtual_time
async def test_a_move_made_alone_is_stored_unsigned_and_signed_once_caught_up(street, restarts):
    apps = await friends(street, "Ann", "Bo")
    room = await begun(apps[0], "knucklebones", apps[1])
    due, other = sorted(apps, key=lambda app: not summary(app, room).your_turn)
    match = due.running[0].state.match.log.table
    await other.close()
    await eventually(lambda: not due.running)
    signed = load_match(due.profile, match).journal
    await make_a_move(due, room)
    if restarts:
        await kill(due)
        due = switch_on(street, due)
    stored = load_match(due.profile, match)
    assert (stored.journal, len(stored.unsigned)) == (signed, 1)
    assert (summary(due, room).move_waits, summary(due, room).waiting_for) == (True, (other.name,))
    other = switch_on(street, other)
    await eventually(lambda: summary(other, room).your_turn)
    assert load_match(due.profile, match).unsigned == ()


@in_virtual_time
async def test_a_stored_move_is_dropped_if_another_copy_has_moved_meanwhile(street):
    apps = await friends(street, "Ann", "Bo")
    room = await begun(apps[0], "knucklebones", apps[1])
    due, other = sorted(apps, key=lambda app: not summary(app, room).your_turn)
    await other.close()
    copy = shutil.copytree(due.profile.folder, due.profile.folder.with_name("laptop"))
    at = await sit_at(due, room)
    first, second, _ = at.match.runner.sight(at.match.seat).legal()
    await at.move(first)
    await due.close()
    laptop, other = await street.app(due.name, folder=copy), switch_on(street, other)
    laptop.appear()
    await asyncio.sleep(30)
    await (await sit_at(laptop, room)).move(second)
    await eventually(lambda: summary(other, room).your_turn)
    await laptop.close()
    due = switch_on(street, due)
    await asyncio.sleep(60)
    mine, theirs = due.running[0].state.match, other.running[0].state.match
    assert (mine.head, mine.verdict, theirs.verdict) == (theirs.head, None, None)
    assert summary(other, room).your_turn


@in_virtual_time
async def test_a_claim_is_offered_after_a_fortnight_to_whoever_waits_and_is_never_made_unasked(
    street, calendar
):
    apps = await friends(street, "Ann", "Bo")
    room = await begun(apps[0], "knucklebones", apps[1])
    due, other = sorted(apps, key=lambda app: not summary(app, room).your_turn)
    for app in apps:
        await app.close()
    calendar(FORTNIGHT - DAY)
    for app, offered in ((other, False), (due, False), (other, True)):
        at = await sit_at(switch_on(street, app), room)
        await asyncio.sleep(600)
        assert (at.match.can_claim, at.playing) == (offered, True)
        calendar(2 * DAY)
        await (at.do(Claim()) if offered else at.app.close())
    await at.table.stopped()
    assert (summary(at.app, room), at.app.profile.history.entries()[0].unproven) == (
        None,
        "forfeit",
    )


@in_virtual_time
async def test_a_resignation_made_alone_is_delivered_with_nobody_asking(street):
    ann, bo = await friends(street, "Ann", "Bo")
    room = await begun(ann, "knucklebones", bo)
    await bo.close()
    await (await sit_at(ann, room)).close()
    await ann.close()
    ann, bo = switch_on(street, ann), switch_on(street, bo)
    await eventually(lambda: summary(bo, room).over and not (ann.running or bo.running))
    assert [app.profile.history.entries()[0].finding for app in (ann, bo)] == ["verified"] * 2
    assert summary(ann, room) is None


@in_virtual_time
async def test_a_damaged_table_leaves_the_others_running(street, caplog):
    ann, bo = await friends(street, "Ann", "Bo")
    broken, sound = await begun(ann, "ur", bo), await begun(ann, "knucklebones", bo)
    await ann.close()
    with ann.profile.database.transaction() as db:
        db.execute("UPDATE rooms SET saved = x'00' WHERE id = ?", (broken,))
    ann = switch_on(street, ann)
    await eventually(
        lambda: [table.state.id for table in ann.running if table.state.connected] == [sound]
    )
    assert ann.tables.correspondence.damaged == {broken}


@in_virtual_time
async def test_past_a_hundred_open_tables_a_new_one_is_refused(street):
    app = await street.app()
    for _ in range(MOST_TABLES):
        app.tables.host("ur", [Level.EASY], {})
    with pytest.raises(Problem, match="You have 100 tables open"):
        app.tables.host("ur", [Level.EASY], {})


@pytest.mark.slow
@in_virtual_time
async def test_three_apps_finish_five_games_over_a_fortnight_of_sleeps_and_restarts(
    street, calendar
):
    random, apps = Random(1), await friends(street, "Ann", "Bo", "Cy")
    ann, bo, cy = apps
    rooms = [
        await begun(ann, "fleets", bo),
        await begun(bo, "knucklebones", cy),
        await begun(cy, "waterdice", ann, bo, target=1000),
        await begun(ann, "royals-die", bo, cy, tokens=1),
        await begun(bo, "poker-dice", ann, cy, hands=3),
    ]
    on, began = {0, 1, 2}, time.time()
    while any(not each.over for app in apps for each in app.tables.correspondence.summaries):
        assert time.time() < began + FORTNIGHT
        wanted = {n for n in range(3) if random.random() < 0.55}
        for n in on - wanted:
            await (kill(apps[n]) if random.random() < 0.5 else apps[n].close())
        calendar(random.uniform(0.5, 4) * 60 * 60)
        for n in wanted - on:
            apps[n] = switch_on(street, apps[n])
        for _ in range(random.randint(1, 12)):
            await asyncio.sleep(10)
            for app in (apps[n] for n in sorted(wanted)):
                for room in rooms:
                    if summary(app, room) and summary(app, room).your_turn:
                        await make_a_move(app, room)
        on = wanted
    apps = [apps[n] if n in on else switch_on(street, apps[n]) for n in range(3)]
    await asyncio.sleep(120)
    entries = [entry for app in apps for entry in app.profile.history.entries()]
    assert ({entry.finding for entry in entries}, len(entries)) == ({Finding.VERIFIED}, 13)
    assert not any(app.running for app in apps)
