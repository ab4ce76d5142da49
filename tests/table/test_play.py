import asyncio
import os
from dataclasses import replace

import pytest

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.net.link import FRAME_LIMIT
from dicepeer.protocol.codec import pack
from dicepeer.protocol.messages import Seal, SecretPlay
from dicepeer.rules.text import translate
from dicepeer.store.database import StorageError
from dicepeer.table import match as match_module
from dicepeer.table import mesh
from dicepeer.table.frames import FRAMES, Chat
from dicepeer.table.game_frames import Messages
from dicepeer.table.history import judge, record_of, resume
from dicepeer.table.thinking import Thinker
from tests.games.scripts import Script
from tests.table.clubs import PATIENCE, comes, frames_until_closed, verified


def let_bots_play(*rooms):
    for room in rooms:
        room.match._auto = Level.NORMAL
        room.match.throw()


@pytest.fixture
def eager(monkeypatch):
    """On Windows, a timer of under 16 ms would not wait at all."""
    monkeypatch.setattr(match_module, "TICK", 0.02)
    monkeypatch.setattr("dicepeer.table.keeper.RETRY_SAVING", 0.02)
    monkeypatch.setattr(mesh, "REDIAL", 0.02)


async def test_a_game_over_the_network_ends_with_equal_records(street, game_id):
    rooms = await street.table(game_id, games.about(game_id).seats[0])
    await verified(*rooms)
    assert len({room.match.record() for room in rooms}) == 1
    stored = record_of(rooms[0].club.profile, rooms[0].match.log.table)
    assert stored == rooms[0].match.record()


async def test_every_message_and_its_secret_are_on_disk_before_they_are_sent(street):
    host = await street.host("fleets")
    guest = await street.guest(host)
    send, checked = host.send, []

    def checking(frame, *keys):
        if isinstance(frame, Messages) and len(checked) < 30:
            saved = host.club.profile.tables.load(frame.table)
            own = {signed for signed in frame.messages if signed.message.app == 0}
            moves = {s.message.step for s in own if isinstance(s.message.body, Seal | SecretPlay)}
            checked.append(own <= set(saved.journal) and moves <= {m.step for m in saved.sealed})
        send(frame, *keys)

    host.send = checking
    host.start()
    await comes(host, lambda: len(checked) == 30)
    assert all(checked)
    assert guest.match


async def test_a_full_disk_pauses_the_game_before_anything_unsaved_is_sent(street, eager):
    host = await street.host()
    guest = await street.guest(host)
    tables, tries = host.club.profile.tables, []

    def full(*_):
        tries.append(1)
        raise StorageError(translate("test", "The disk is full."))

    tables.save = full
    host.start()
    await comes(host, lambda: len(tries) > 5)
    assert str(host.match.trouble) == "The disk is full."
    assert guest.match.log.number == 0
    del tables.save
    await verified(host, guest)
    assert host.match.trouble is None


async def test_a_game_against_bots_resumes_where_it_was_closed(street, game_id):
    host = await street.host(
        game_id, [Level.NORMAL] * (games.about(game_id).seats[0] - 1), auto=None
    )
    host.start()
    await comes(host, lambda: host.match.to_move or host.match.to_throw is not None)
    await host.close(keep=games.about(game_id).house)  # or it would finish up
    [entry] = host.club.profile.tables.entries()
    assert entry.resumable
    again = street.keep(resume(host.club, entry.terms.table))
    assert again.match.log.playing == host.match.log.playing
    await comes(again, lambda: not again.match.busy)
    let_bots_play(again)
    await verified(again)
    assert not any(entry.resumable for entry in host.club.profile.tables.entries())


async def test_chat_reaches_everyone_as_plain_text_and_stays_out_of_the_record(street):
    host, one, other = await street.table(apps=3, auto=None)
    await comes(one, lambda: len(one.linked) == 2)
    heard = asyncio.Queue()
    for room in (host, one, other):
        room.said.connect(lambda speaker, text: heard.put_nowait((speaker.name, text)))
    one._tell_all(Chat("<img src=x>\x1b[31m\n" + "a" * 400))
    async with asyncio.timeout(PATIENCE):
        lines = [await heard.get() for _ in range(2)]
    assert lines == [("Guest 1", "<img src=x>[31m " + "a" * 264)] * 2
    assert b"<img" not in host.match.record()


async def test_the_others_play_on_when_the_host_leaves(street):
    host, *guests = await street.table(apps=3, auto=None)
    await comes(host, lambda: host.match.log.start)
    await host.close()
    let_bots_play(*guests)
    await verified(*guests)
    assert guests[0].match.verdict.places[host.match.seat] == 3


async def test_resigning_works_while_the_other_is_offline(street, eager):
    host, guest = await street.table(auto=None)
    await comes(guest, lambda: guest.match.log.start)
    street.network.part(host.key, guest.key)
    guest.match.resign()
    await comes(guest, lambda: not guest.match.seated)
    street.network.parted.clear()
    await verified(host, guest)
    assert host.match.verdict.places[guest.match.seat] == 2


async def test_one_lost_message_does_not_leave_both_waiting(street, eager):
    host = await street.host()
    guest = await street.guest(host)
    send, lost = host.send, []

    def lossy(frame, *keys):
        if isinstance(frame, Messages) and host.match.log.number > 3 and not lost:
            lost.append(frame)
        else:
            send(frame, *keys)

    host.send = lossy
    host.start()
    await verified(host, guest)
    assert lost


async def test_two_guests_who_cannot_reach_each_other_play_through_the_host(street, eager):
    host, one, other = await street.table(apps=3, auto=None, target=500)
    street.network.part(one.key, other.key)
    let_bots_play(host, one, other)
    await verified(host, one, other)
    assert other.key not in one.linked


def unsigned(guest):
    signed = guest.match.steps[0].messages[1]
    return FRAMES.encode(Messages(guest.match.log.table, (replace(signed, signature=bytes(64)),)))


@pytest.mark.parametrize(
    "bad",
    [lambda _: b"\xc1", lambda _: pack(["Chat", 7]), lambda _: bytes(FRAME_LIMIT + 1), unsigned],
    ids=["not msgpack", "the wrong shape", "oversized", "unsigned"],
)
async def test_a_bad_frame_costs_only_that_connection(street, eager, bad):
    host, sender, bystander = await street.table(apps=3, auto=None, target=500)
    await comes(sender, lambda: sender.match.steps)
    links = dict(host._mesh._links)
    sender._mesh._links[host.key].send(bad(sender))
    await comes(host, lambda: host._mesh._links.get(sender.key) is not links[sender.key])
    assert host._mesh._links[bystander.key] is links[bystander.key]
    let_bots_play(host, sender, bystander)
    await verified(host, sender, bystander)
    assert judge(host.match.record()).culprit is None


async def test_a_caller_on_another_protocol_learns_our_version_and_takes_no_seat(street):
    host = await street.host()
    link = await street.bare_link(host)
    link.send(pack(["dicepeer", 1]))
    assert await frames_until_closed(link) == [pack(["dicepeer", 2])]
    assert host.lobby.free == 1


async def test_callers_who_say_nothing_are_bounded_and_then_dropped(street, monkeypatch):
    monkeypatch.setattr(mesh, "ADMISSION", 0.5)
    host = await street.host()
    links = [await street.bare_link(host) for _ in range(mesh.MOST_CALLERS + 1)]
    greeted = [len(await frames_until_closed(link)) for link in links]
    assert greeted == [1] * mesh.MOST_CALLERS + [0]
    monkeypatch.undo()
    await street.guest(host)


async def test_a_bot_thinks_in_a_process_of_its_own():
    thinker, sight = Thinker(apart=True), Script("waterdice", "dice 1 2 2 3 3 4").sight(0)
    try:
        assert [await thinker.think("waterdice", Level.NORMAL, sight)] == sight.legal()
        assert await thinker.worker.run(os.getpid) != os.getpid()
    finally:
        thinker.close()


async def test_a_bot_that_fails_is_logged_and_still_moves(caplog):
    sight = Script("waterdice", "dice 1 2 2 3 3 4").sight(0)
    assert [await Thinker(apart=False).think("fleets", Level.NORMAL, sight)] == sight.legal()
    assert "bot for fleets failed" in caplog.text
