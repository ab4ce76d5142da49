"""A seat outlives its link and its process, and a failure never passes for a live table."""

import asyncio
import shutil
from collections import Counter

import pytest

from dicepeer.bots.levels import Level
from dicepeer.net.link import Link
from dicepeer.rules.press.turn import Keep
from dicepeer.rules.text import translate
from dicepeer.session import absences
from dicepeer.session.commands import Decide, Leave, NotNow, Resign, StartGame
from dicepeer.session.effects import SaveMatch, SaveRoom
from dicepeer.session.holdups import host_is_missing
from dicepeer.session.state import RoomPhase
from dicepeer.store.database import StorageError
from dicepeer.wire.frames import LocalPlayers, Ready, Unexpected
from dicepeer.wire.invites import find_invite
from dicepeer.wire.members import Intent
from tests.app.stalls import all_step_away, waiting
from tests.app.street import Room, comes, is_ready, kill, verified
from tests.app.virtual_time import Crash, in_virtual_time
from tests.memory_network import MemoryDiscovery, MemoryEndpoint


async def resumed(street, room):
    """Kills an app, starts it again, and does what `dicepeer resume` does."""
    app = await street.restart(room.app)
    [waiting] = app.profile.history.resumable()
    return Room(app, app.tables.resume(waiting.room, waiting.match, Level.NORMAL))


async def rematch(*rooms):
    first = rooms[0].match.terms
    for room in rooms:
        await comes(room, lambda room=room: room.phase is RoomPhase.RESULT)
        await room.do(Decide(Intent.PLAY))
    for room in rooms:
        await comes(room, lambda room=room: room.match.terms != first)
    await verified(*rooms)


@in_virtual_time
async def test_a_link_that_drops_on_the_result_screen_costs_no_seat(street):
    host, guest = await street.table(target=100)
    await verified(host, guest)
    street.network.part(host.key, guest.key)
    await asyncio.sleep(0.1)
    street.network.parted.clear()
    assert (host.lobby.free, host.missing) == (0, (guest.key,))
    await rematch(host, guest)


@pytest.mark.parametrize("who", ["host", "guest"])
@in_virtual_time
async def test_an_app_that_is_killed_in_the_lobby_resumes_there(street, who):
    host = await street.host(target=100)
    guest = await street.guest(host)
    if who == "host":
        host = await resumed(street, host)
    else:
        guest = await resumed(street, guest)
    await asyncio.sleep(10)
    await host.do(StartGame())
    await verified(host, guest)


@in_virtual_time
async def test_a_host_that_is_killed_in_the_lobby_keeps_its_code(street):
    host = await street.host()
    code = (await host.make_invite()).invite.code
    host = await resumed(street, host)
    await is_ready(street.join(await street.app("Guest"), find_invite(code)), host)


@pytest.mark.parametrize("how", ["resume", "join"])
@pytest.mark.parametrize("saves", [0, 1, 2])
@in_virtual_time
async def test_a_guest_that_is_killed_as_the_game_starts_takes_its_seat_up(street, how, saves):
    """It dies before it has saved anything of the game, after the room, or after the match."""
    host = await street.host(target=100)
    invite = find_invite((await host.make_invite()).link)
    guest = street.join(await street.app("Guest"), invite, Level.NORMAL)
    await is_ready(guest, host)
    await asyncio.sleep(1)
    save, made = guest.table._save, []

    def dying(request):
        if len(made) == saves:
            raise Crash
        save(request)
        made.append(type(request))

    guest.table._save = dying
    guest.intercept(lambda send, onward: None)
    await host.do(StartGame())
    await asyncio.sleep(5)
    assert made == [SaveRoom, SaveMatch][:saves]
    if how == "resume":
        guest = await resumed(street, guest)
    else:
        guest = street.join(await street.restart(guest.app), invite, Level.NORMAL)
    await verified(host, guest)


@in_virtual_time
async def test_a_host_that_is_killed_before_it_has_told_of_the_start_goes_on_with_it(street):
    host = await street.host(target=100)
    guest = await street.guest(host)
    host.intercept(lambda send, onward: None)
    await host.do(StartGame())
    await verified(await resumed(street, host), guest)


@in_virtual_time
async def test_a_guest_who_left_as_the_game_began_can_join_it_after_all(street):
    host = await street.host(target=100)
    guest = await street.guest(host)
    street.network.part(host.key, guest.key)
    starting = host.tell(StartGame())  # it has yet to hear that the link is gone
    await guest.close()
    assert await starting is None
    street.network.parted.clear()
    await verified(host, street.join(guest.app, host.listing, Level.NORMAL))


@in_virtual_time
async def test_a_backup_from_the_lobby_takes_over_the_game_that_began_since(street):
    host = await street.host("fleets", auto=None)
    guest = await street.guest(host, auto=None)
    backup = shutil.copytree(guest.app.profile.folder, guest.app.profile.folder.with_name("backup"))
    await host.do(StartGame())
    await comes(guest, lambda: guest.match)
    all_step_away(host, guest)
    await comes(guest, lambda: len(guest.match.steps) > 10)
    await kill(guest.app)
    app = await street.app("Guest", folder=backup)
    await verified(host, Room(app, app.tables.resume(guest.id, None, Level.NORMAL)))


@in_virtual_time
async def test_guests_are_told_when_the_host_vanishes_in_the_lobby_and_when_it_is_back(street):
    host = await street.host()
    guest = await street.guest(host)
    await kill(host.app)
    await comes(guest, lambda: host_is_missing(guest.table.state))
    assert str(host_is_missing(guest.table.state)).startswith("No connection to the host, Host.")
    await resumed(street, host)
    await comes(guest, lambda: not host_is_missing(guest.table.state))


@in_virtual_time
async def test_a_seat_that_stays_empty_is_opened_and_its_guest_may_take_it_again(street):
    host = await street.host()
    guest = await street.guest(host)
    street.network.part(host.key, guest.key)
    await asyncio.sleep(absences.SEAT_HELD - 1)
    assert (host.lobby.free, str(host.why_cannot_start)) == (0, "Waiting for Guest.")
    await asyncio.sleep(2)
    assert host.lobby.free == 1
    street.network.parted.clear()
    await is_ready(guest, host)


@in_virtual_time
async def test_a_listener_that_raises_fails_the_table_which_can_then_be_resumed(street, caplog):
    host, guest = await street.table(target=300)
    shown = []
    guest.changed.connect(lambda: 1 / max(0, 5 - len(guest.match.steps)))
    guest.changed.connect(lambda: shown.append(guest.phase))
    await guest.table.stopped()
    assert shown[-1] is RoomPhase.FAILED
    assert "ZeroDivisionError" in caplog.text
    assert isinstance(await guest.tell(Resign()), NotNow)
    await comes(host, lambda: host.missing == (guest.key,))
    await verified(host, street.resume(guest.app, guest.match.log.table, Level.NORMAL))


@in_virtual_time
async def test_a_background_task_that_raises_fails_the_table(street, monkeypatch):
    async def broken(*_):
        raise RuntimeError

    host = await street.host(others=[Level.EASY])
    monkeypatch.setattr(host.app.bots, "think", broken)
    await host.do(StartGame())
    await comes(host, lambda: host.phase is RoomPhase.FAILED)
    assert [each.match for each in host.app.profile.history.resumable()] == [host.match.log.table]


@in_virtual_time
async def test_a_table_closes_although_the_disk_is_full(street):
    def full(*_):
        raise StorageError(translate("test", "The disk is full."))

    room, other = await waiting(street, 2, 0)
    room.table._save = full
    room.tell(Resign())
    await comes(room, lambda: room.save_error)
    room.tell(Leave())
    await asyncio.wait_for(room.table.stopped(), 5)
    assert room.phase is RoomPhase.CLOSED
    assert not other.ledger.notes


@in_virtual_time
async def test_a_bot_that_breaks_the_rules_is_logged_and_overruled(street, monkeypatch, caplog):
    monkeypatch.setattr("dicepeer.app.bot_pool._think", lambda *_: Keep((2, 3, 4, 6, 6, 6, 6)))
    host = await street.host(others=[Level.EASY], target=100)
    await host.do(StartGame())
    await verified(host)
    assert "bot for waterdice@1 failed" in caplog.text


@pytest.mark.parametrize(("owner", "loop"), [(MemoryEndpoint, "accept"), (MemoryDiscovery, "run")])
@in_virtual_time
async def test_a_loop_that_fails_is_logged_and_started_again(
    street, monkeypatch, caplog, owner, loop
):
    sound, failures = getattr(owner, loop), [RuntimeError("unforeseen")]

    async def fails_once(*arguments):
        if failures:
            raise failures.pop()
        return await sound(*arguments)

    monkeypatch.setattr(owner, loop, fails_once)
    host = await street.host()
    await asyncio.sleep(3)
    assert "unforeseen" in caplog.text
    await street.guest(host)
    await asyncio.sleep(1)
    assert [advert.name for advert in host.app.lan.peers] == ["Guest"]


@in_virtual_time
async def test_a_frame_that_does_not_fit_the_state_is_refused_by_name(street):
    host, guest = await street.table(auto=None)
    answers = {host: [], guest: []}
    for room, sent in answers.items():
        room.intercept(lambda send, onward, sent=sent: (sent.append(send.frame), onward(send)))
    guest.send(LocalPlayers(("Ada",)), host.key)
    host.send(Ready(Intent.PLAY, bytes(32), 0, 0), guest.key)
    await asyncio.sleep(1)
    assert [[f for f in sent if isinstance(f, Unexpected)] for sent in answers.values()] == [
        [Unexpected("local-players", "playing")],
        [Unexpected("ready", "not leading")],
    ]
    assert len(host.lobby.seats) == 2


@pytest.mark.parametrize("phase", ["lobby", "playing", "result"])
@in_virtual_time
async def test_a_quiet_table_sends_nothing_but_keep_alives(street, monkeypatch, phase):
    host = await street.host(others=[None, None], auto=None, target=100)
    rooms = [host, await street.guest(host, "One", None), await street.guest(host, "Two", None)]
    street.join(await street.app("Watcher"), host.listing, watching=True)
    if phase != "lobby":
        await host.do(StartGame())
        await asyncio.sleep(1)
    if phase == "result":
        all_step_away(*rooms)
        await verified(*rooms)
    await asyncio.sleep(5)
    sizes, send = Counter(), Link.send
    monkeypatch.setattr(
        Link, "send", lambda link, data: (sizes.update([len(data)]), send(link, data))
    )
    await asyncio.sleep(300)
    assert (host.phase, [*sizes]) == (phase, [0])


@in_virtual_time
async def test_a_game_goes_on_although_its_replay_skips_a_stored_message(street):
    host, guest = await street.table(target=5000)
    await comes(guest, lambda: len(guest.match.steps) > 5)
    await kill(guest.app)
    with guest.app.profile.database.transaction() as db:
        db.execute(
            "INSERT INTO messages SELECT table_id, max(number) + 1, signed FROM messages"
        )  # a repeat, which a replay skips as it does a share of a step that became a drop
    await verified(host, await resumed(street, guest))


@in_virtual_time
async def test_a_guest_that_restarts_again_and_again_out_of_reach_keeps_its_consent(street):
    host = await street.host(target=100)
    guest = await street.guest(host)
    street.network.part(host.key, guest.key)
    await host.do(StartGame())
    for _ in range(6):
        guest = await resumed(street, guest)
        await asyncio.sleep(1)
    street.network.parted.clear()
    await verified(host, guest)
