"""Who is told of a watcher, who may remove one, and what one may hear."""

import asyncio
import json
from dataclasses import replace
from functools import partial

import pytest

from dicepeer.bots.levels import Level
from dicepeer.cli.news import News
from dicepeer.cli.terminal import Terminal
from dicepeer.rules.errors import Illegal
from dicepeer.session.commands import Arrange, DismissWatcher, Resign, Say
from dicepeer.wire.address import Address
from dicepeer.wire.chat_frames import Chat
from dicepeer.wire.frames import Refusal, RefusalReason, RemoveWatcher
from dicepeer.wire.invites import find_invite
from tests.app.street import comes, verified


async def watcher_at(street, host, name="Eve", *, invited=False, app=None):
    way_in = find_invite(host.invite.link) if invited else host.listing
    watcher = street.join(app or await street.app(name), way_in, watching=True)
    await comes(watcher, lambda: watcher.lobby or watcher.stopped)
    return watcher


async def watched_table(street):
    """A game in play, with a stranger who has a link to each player."""
    host, guest = await street.table("fleets", auto=None)
    watcher = await watcher_at(street, host)
    await comes(watcher, lambda: watcher.match and guest.key in watcher.connected)
    await comes(guest, lambda: guest.watchers)
    return host, guest, watcher


async def invite(host):
    return (await host.make_invite()).invite


def chat_of(room):
    lines = []
    room.said.connect(lambda speaker, text: (lines.append(text), room.changed.emit()))
    return lines


def names(room):
    return [watcher.name for watcher in room.watchers]


async def test_no_app_sends_a_stranger_the_chat_or_shows_what_it_says(street, monkeypatch):
    host, guest, stranger = await watched_table(street)
    frames, notify = [], stranger.table.notify
    monkeypatch.setattr(
        stranger.table, "notify", lambda event: frames.append(event) or notify(event)
    )
    chats = chat_of(host), chat_of(guest)
    stranger.send(Chat((stranger.remark("hello"),), (guest.key,)), host.key, guest.key)
    await host.do(Say("the plan"))
    await guest.do(Say("the other plan"))
    await guest.do(Resign())
    await verified(host, guest, stranger)
    assert [sorted(chat) for chat in chats] == [["the other plan", "the plan"]] * 2
    assert frames
    assert not any("plan" in repr(frame) for frame in frames)


async def test_a_stranger_is_not_told_where_the_guests_live(street):
    host = await street.host(auto=None)
    guest = await street.guest(host)
    far = Address(guest.key, ("203.0.113.9:4000",))
    await host.do(
        Arrange(lambda lobby: lobby.changing_member(far.key, partial(replace, address=far)))
    )
    await invite(host)
    stranger, invited = await watcher_at(street, host), await watcher_at(street, host, invited=True)
    assert [room.lobby.players[1].address.direct for room in (stranger, invited)] == [
        (),
        far.direct,
    ]


async def test_someone_who_has_played_the_host_may_watch_and_chat(street):
    earlier, friend = await street.table(target=100)
    await verified(earlier, friend)
    await friend.close()
    await earlier.close()
    host = street.open(earlier.app, "fleets", [None], {})
    await comes(host, lambda: host.listening)
    watcher = await watcher_at(street, host, app=friend.app)
    chat = chat_of(watcher)
    await host.do(Say("welcome back"))
    await comes(watcher, lambda: chat == ["welcome back"])


async def test_chat_reaches_a_player_who_has_no_link_to_the_speaker(street):
    _, one, other = await street.table(apps=3, auto=None)
    street.network.part(one.key, other.key)
    await comes(one, lambda: other.key not in one.connected)
    await comes(other, lambda: one.key not in other.connected)
    chat = chat_of(other)
    await one.do(Say("over here"))
    await comes(other, lambda: chat == ["over here"])


@pytest.mark.parametrize("remover", [0, 1], ids=["the host", "a guest"])
async def test_any_player_removes_a_watcher_from_every_app_for_good(street, remover):
    *players, watcher = await watched_table(street)
    await players[remover].do(DismissWatcher(watcher.key))
    await comes(watcher, lambda: watcher.stopped)
    assert str(watcher.ended) == "The players have removed you from the table."
    for room in players:
        await comes(room, lambda room=room: not room.watchers and watcher.key not in room.connected)
    await watcher.close()
    assert "removed you" in str((await watcher_at(street, players[0], app=watcher.app)).ended)


async def test_a_watcher_who_is_removed_while_the_host_is_away_stays_removed(street):
    host, guest, watcher = await watched_table(street)
    await host.close(keep=True)
    await comes(guest, lambda: host.key not in guest.connected)
    assert names(guest) == ["Eve"]
    await guest.do(DismissWatcher(watcher.key))
    await comes(watcher, lambda: watcher.ended)
    await watcher.close()
    host = street.resume(host.app, host.match.log.table)
    await comes(host, lambda: guest.key in host.connected)
    again = await watcher_at(street, host, app=watcher.app)
    await comes(again, lambda: again.ended)
    await comes(host, lambda: not host.watchers)
    await comes(guest, lambda: not guest.watchers)


async def test_a_watcher_cannot_remove_another_and_nobody_a_player(street):
    host, guest, watcher = await watched_table(street)
    other = await watcher_at(street, host, "Bo")
    with pytest.raises(Illegal, match="Only a player"):
        await watcher.do(DismissWatcher(other.key))
    watcher.send(RemoveWatcher(other.key), host.key, guest.key)
    guest.send(RemoveWatcher(guest.key), host.key)
    host.send(Refusal(RefusalReason.DISMISSED), guest.key)
    await guest.do(Resign())
    await verified(host, guest, watcher, other)
    assert guest.lobby
    assert names(host) == ["Eve", "Bo"]


async def test_only_removing_a_watcher_who_had_the_code_replaces_it(street):
    host = await street.host(auto=None)
    first = await invite(host)
    await host.do(DismissWatcher((await watcher_at(street, host)).key))
    assert host.invite.invite == first
    await host.do(DismissWatcher((await watcher_at(street, host, invited=True)).key))
    await comes(host, lambda: host.invite and host.invite.invite != first)


async def test_a_watcher_cannot_take_anothers_name_and_is_found_by_its_own(street):
    host = await street.host(name="Sam")
    with pytest.raises(Illegal, match="Nobody is watching"):
        host.watcher_named("Sam")
    watchers = [await watcher_at(street, host, name) for name in ("Sam", "Zoë", "zoe")]
    assert names(host) == ["Sam 2", "Zoë", "zoe"]
    found = [host.watcher_named(name).key for name in (" SAM  2", "Zoë", "zoe")]
    assert found == [watcher.key for watcher in watchers]
    with pytest.raises(Illegal, match="Name one of the watchers: Sam 2, Zoë, zoe"):
        host.watcher_named("ZOE")


async def test_the_terminal_prints_the_watchers_in_the_lobby_whenever_they_change(street, capsys):
    host = await street.host()
    news = News(host.app, host.table, as_json=True)
    host.changed.connect(lambda: news.report(host.table.state))
    await (await watcher_at(street, host)).close()
    await comes(host, lambda: not host.watchers)
    assert [*map(json.loads, capsys.readouterr().out.splitlines())] == [
        {"event": "open"},
        {"event": "watchers", "names": ["Eve"]},
        {"event": "watchers", "names": []},
    ]


async def test_a_removed_watchers_terminal_says_why_and_ends(street, capsys):
    host, guest = await street.table("fleets", auto=None)
    watcher = street.join(await street.app("Eve"), host.listing, Level.EASY, watching=True)
    playing = asyncio.create_task(
        Terminal(watcher.app, watcher.table, News(watcher.app, watcher.table, as_json=True)).play(
            None
        )
    )
    await comes(watcher, lambda: watcher.match and watcher.match.steps and guest.watchers)
    await guest.do(DismissWatcher(watcher.key))
    assert await playing == 1
    assert capsys.readouterr().err == "dicepeer: The players have removed you from the table.\n"
