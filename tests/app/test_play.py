import asyncio
import os
from dataclasses import replace

import pytest

from dicepeer import games
from dicepeer.app.bot_pool import BotPool
from dicepeer.app.record_files import judge, record_of
from dicepeer.bots import tables
from dicepeer.bots.levels import Level
from dicepeer.net import links
from dicepeer.net.link import FRAME_LIMIT
from dicepeer.protocol.codec import pack
from dicepeer.protocol.messages import Seal, SecretPlay
from dicepeer.rules.text import translate
from dicepeer.session.commands import Resign, StartGame
from dicepeer.store.database import StorageError
from dicepeer.store.matches import load_match
from dicepeer.wire.chat_frames import Chat
from dicepeer.wire.frames import ENVELOPES, Envelope
from dicepeer.wire.match_frames import Messages
from tests.app.stalls import all_step_away
from tests.app.street import PATIENCE, comes, frames_until_closed, verified
from tests.games.scripts import Script


@pytest.fixture
def eager(monkeypatch):
    """On Windows, a timer of under 16 ms would not wait at all."""
    monkeypatch.setattr("dicepeer.session.sync.STILL", 0.02)
    monkeypatch.setattr("dicepeer.session.sync.GIVE_WAY", 0.02)
    monkeypatch.setattr("dicepeer.session.room.RETRY_SAVING", 0.02)
    monkeypatch.setattr("dicepeer.net.dialler.REDIAL", 0.02)


async def test_a_game_over_the_network_ends_with_equal_records(street, game_id):
    rooms = await street.table(game_id, games.about(game_id).seats[0])
    await verified(*rooms)
    assert len({room.table.record() for room in rooms}) == 1
    stored = record_of(rooms[0].app.profile, rooms[0].match.log.table)
    assert stored == rooms[0].table.record()


async def test_every_message_and_its_secret_are_on_disk_before_they_are_sent(street):
    host = await street.host("fleets")
    guest = await street.guest(host)
    checked = []

    def checking(send, onward):
        if isinstance(frame := send.frame, Messages) and len(checked) < 30:
            saved = load_match(host.app.profile, frame.table)
            own = {signed for signed in frame.messages if signed.message.app == 0}
            moves = {s.message.step for s in own if isinstance(s.message.body, Seal | SecretPlay)}
            checked.append(own <= set(saved.journal) and moves <= {m.step for m in saved.sealed})
        onward(send)

    host.intercept(checking)
    await host.do(StartGame())
    await comes(host, lambda: len(checked) == 30)
    assert all(checked)
    assert guest.match


async def test_a_full_disk_pauses_the_game_before_anything_unsaved_is_sent(street, eager):
    host = await street.host()
    guest = await street.guest(host)
    tries, tried_often = [], asyncio.Event()
    loop = asyncio.get_running_loop()

    def full(*_):
        tries.append(1)
        if len(tries) > 5:
            loop.call_soon_threadsafe(tried_often.set)
        raise StorageError(translate("test", "The disk is full."))

    host.table._save = full
    await host.do(StartGame())
    await tried_often.wait()
    assert str(host.save_error) == "The disk is full."
    assert guest.match is None
    del host.table._save
    await verified(host, guest)
    assert host.save_error is None


async def test_a_game_against_bots_resumes_where_it_was_closed(street, game_id):
    host = await street.host(
        game_id, [Level.NORMAL] * (games.about(game_id).seats[0] - 1), auto=None
    )
    await host.do(StartGame())
    await comes(host, lambda: host.match.to_move or host.match.to_throw is not None)
    await host.close(keep=games.about(game_id).house)  # or it would finish up
    [entry] = host.app.profile.history.entries()
    assert entry.resumable
    again = street.resume(host.app, entry.terms.table)
    assert again.match.runner == host.match.runner
    all_step_away(again)
    await verified(again)
    assert not any(entry.resumable for entry in host.app.profile.history.entries())


async def test_chat_reaches_everyone_as_plain_text_and_stays_out_of_the_record(street):
    host, one, other = await street.table(apps=3, auto=None)
    await comes(one, lambda: len(one.connected) == 2)
    heard = asyncio.Queue()
    for room in (host, one, other):
        room.said.connect(lambda speaker, text: heard.put_nowait((speaker.name, text)))
    one.send(Chat((one.remark("<img src=x>\x1b[31m\n" + "a" * 400),)), host.key, other.key)
    async with asyncio.timeout(PATIENCE):
        lines = [await heard.get() for _ in range(2)]
    assert lines == [("Guest 1", "<img src=x>[31m " + "a" * 264)] * 2
    assert b"<img" not in host.table.record()


async def test_the_others_play_on_when_the_host_leaves(street):
    host, *guests = await street.table(apps=3, auto=None)
    await comes(host, lambda: host.match.runner)
    await host.close()
    all_step_away(*guests)
    await verified(*guests)
    assert guests[0].match.verdict.places[host.match.seat] == 3


async def test_resigning_works_while_the_other_is_offline(street, eager):
    host, guest = await street.table(auto=None)
    await comes(guest, lambda: guest.match.runner)
    street.network.part(host.key, guest.key)
    await guest.do(Resign())
    await comes(guest, lambda: not guest.match.seated)
    street.network.parted.clear()
    await verified(host, guest)
    assert host.match.verdict.places[guest.match.seat] == 2


async def test_one_lost_message_does_not_leave_both_waiting(street, eager):
    host = await street.host()
    guest = await street.guest(host)
    lost = []

    def lossy(send, onward):
        if isinstance(send.frame, Messages) and host.ledger.log.number > 3 and not lost:
            lost.append(send)
        else:
            onward(send)

    host.intercept(lossy)
    await host.do(StartGame())
    await verified(host, guest)
    assert lost


async def test_two_guests_who_cannot_reach_each_other_play_through_the_host(street, eager):
    host, one, other = await street.table(apps=3, auto=None, target=500)
    street.network.part(one.key, other.key)
    all_step_away(host, one, other)
    await verified(host, one, other)
    assert other.key not in one.connected


def unsigned(guest):
    signed = guest.match.steps[0].messages[1]
    frame = Messages((replace(signed, signature=bytes(64)),))
    return ENVELOPES.encode(Envelope(guest.id, frame))


@pytest.mark.parametrize(
    "bad",
    [
        lambda _: b"\xc1",
        lambda guest: pack([guest.id, ["chat", 7]]),
        lambda _: bytes(FRAME_LIMIT + 1),
        unsigned,
    ],
    ids=["not msgpack", "the wrong shape", "oversized", "unsigned"],
)
async def test_a_bad_frame_costs_only_that_connection(street, eager, bad):
    host, sender, bystander = await street.table(apps=3, auto=None, target=500)
    await comes(sender, lambda: sender.match.steps)
    [spoilt], [sound] = (street.network.links_between(host.key, r.key) for r in (sender, bystander))
    sender.app.tables.pool._links._held[host.key].link.send(bad(sender))
    await comes(host, lambda: spoilt.closed)
    assert not sound.closed
    all_step_away(host, sender, bystander)
    await verified(host, sender, bystander)
    assert judge(host.table.record()).culprit is None


async def test_a_caller_on_another_protocol_learns_our_version_and_takes_no_seat(street):
    host = await street.host()
    link = await street.bare_link(host)
    link.send(pack(["dicepeer", 1]))
    assert await frames_until_closed(link) == [pack(["dicepeer", 2])]
    assert host.lobby.free == 1


async def test_callers_who_say_nothing_are_bounded_and_then_dropped(street, monkeypatch):
    monkeypatch.setattr(links, "ADMISSION", 0.5)
    host = await street.host()
    callers = [await street.bare_link(host) for _ in range(links.MOST_CALLERS + 1)]
    greeted = [len(await frames_until_closed(link)) for link in callers]
    assert greeted == [1] * links.MOST_CALLERS + [0]
    monkeypatch.undo()
    await street.guest(host)


async def test_a_bot_thinks_in_a_process_of_its_own():
    bots, runner = BotPool(apart=True), Script("waterdice", "dice 1 2 2 3 3 4").runner
    try:
        assert [await bots.think("waterdice", Level.NORMAL, runner, 0)] == runner.sight(0).legal()
        assert await bots.worker.run(os.getpid) != os.getpid()
    finally:
        bots.close()


async def test_an_expert_without_its_file_says_so_once_and_plays_on(monkeypatch, tmp_path, caplog):
    async def in_this_process(function, *arguments):
        return function(*arguments)

    bots, told = BotPool(apart=False), []
    bots.found_damage.connect(told.append)
    monkeypatch.setattr(bots.worker, "run", in_this_process)
    monkeypatch.setattr(tables, "table_path", lambda _: tmp_path / "gone.npz")
    tables.stored_tables.cache_clear()
    script = Script("poker-dice", "dice 5 5 5 5 1; dice 1 2 3 4 6; check; check")
    for _ in range(3):
        move = await bots.think("poker-dice", Level.EXPERT, script.runner, 0)
        assert script.runner.game.write(move) == "reroll 1"
    [reason] = told
    assert "gone.npz is missing or damaged" in str(reason)
    assert not caplog.text


async def test_a_bot_that_fails_is_logged_and_still_moves(caplog):
    runner = Script("waterdice", "dice 1 2 2 3 3 4").runner
    move = await BotPool(apart=False).think("fleets", Level.NORMAL, runner, 0)
    assert [move] == runner.sight(0).legal()
    assert "bot for fleets failed" in caplog.text
