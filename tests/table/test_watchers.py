"""Who is told of a watcher, who may remove one, and what one may hear."""

import asyncio
import json

import pytest

from dicepeer.bots.levels import Level
from dicepeer.cli.news import News
from dicepeer.cli.terminal import Terminal
from dicepeer.net.network import Address
from dicepeer.rules.errors import Illegal
from dicepeer.table.frames import Chat, Refusal, RemoveWatcher, Why
from dicepeer.table.guest import Guest
from dicepeer.table.history import resume
from dicepeer.table.host import Host
from dicepeer.table.invites import find_invite
from tests.table.clubs import comes, verified


async def watcher_at(street, host, name="Eve", *, invited=False, club=None):
    way_in = find_invite(host.link) if invited else host.address
    watcher = street.keep(Guest(club or await street.club(name), way_in, watching=True))
    await comes(watcher, lambda: watcher.lobby or watcher.ended)
    return watcher


async def watched_table(street):
    """A game in play, with a stranger who has a link to each player."""
    host, guest = await street.table("fleets", auto=None)
    watcher = await watcher_at(street, host)
    await comes(watcher, lambda: watcher.match and guest.key in watcher.linked)
    return host, guest, watcher


async def invite(host):
    host.make_invite()
    await comes(host, lambda: host.invite)
    return host.invite


def chat_of(room):
    lines = []
    room.said.connect(lambda speaker, text: (lines.append(text), room.changed.emit()))
    return lines


def names(room):
    return [watcher.name for watcher in room.watchers]


async def test_no_app_sends_a_stranger_the_chat_or_shows_what_it_says(street, monkeypatch):
    host, guest, stranger = await watched_table(street)
    frames, heard = [], stranger.heard
    monkeypatch.setattr(stranger, "heard", lambda k, frame: frames.append(frame) or heard(k, frame))
    chats = chat_of(host), chat_of(guest)
    stranger.send(Chat("hello", (guest.key,)), host.key, guest.key)
    host.say("the plan")
    guest.say("the other plan")
    guest.match.resign()
    await verified(host, guest, stranger)
    assert [sorted(chat) for chat in chats] == [["the other plan", "the plan"]] * 2
    assert frames
    assert not any("plan" in repr(frame) for frame in frames)


async def test_a_stranger_is_not_told_where_the_guests_live(street):
    host = await street.host(auto=None)
    guest = await street.guest(host)
    far = Address(guest.key, ("203.0.113.9:4000",))
    host.arrange(host.lobby.moving(far))
    await invite(host)
    stranger, invited = await watcher_at(street, host), await watcher_at(street, host, invited=True)
    assert [room.lobby.people[1].address.direct for room in (stranger, invited)] == [(), far.direct]


async def test_someone_who_has_played_the_host_may_watch_and_chat(street):
    earlier, friend = await street.table(target=100)
    await verified(earlier, friend)
    await friend.close()
    await earlier.close()
    host = street.keep(Host(earlier.club, "fleets", [None], {}))
    await comes(host, lambda: host.listening)
    watcher = await watcher_at(street, host, club=friend.club)
    chat = chat_of(watcher)
    host.say("welcome back")
    await comes(watcher, lambda: chat == ["welcome back"])


async def test_chat_reaches_a_player_who_has_no_link_to_the_speaker(street):
    _, one, other = await street.table(apps=3, auto=None)
    street.network.part(one.key, other.key)
    await comes(one, lambda: other.key not in one.linked)
    await comes(other, lambda: one.key not in other.linked)
    chat = chat_of(other)
    one.say("over here")
    await comes(other, lambda: chat == ["over here"])


@pytest.mark.parametrize("remover", [0, 1], ids=["the host", "a guest"])
async def test_any_player_removes_a_watcher_from_every_app_for_good(street, remover):
    *players, watcher = await watched_table(street)
    players[remover].remove_watcher(watcher.key)
    await comes(watcher, lambda: watcher.ended and not watcher.linked)
    assert str(watcher.ended) == "The players have removed you from the table."
    for room in players:
        await comes(room, lambda room=room: not room.watchers and watcher.key not in room.linked)
    await watcher.close()
    assert "removed you" in str((await watcher_at(street, players[0], club=watcher.club)).ended)


async def test_a_watcher_who_is_removed_while_the_host_is_away_stays_removed(street):
    host, guest, watcher = await watched_table(street)
    await host.close(keep=True)
    await comes(guest, lambda: host.key not in guest.linked)
    assert names(guest) == ["Eve"]
    guest.remove_watcher(watcher.key)
    await comes(watcher, lambda: watcher.ended)
    await watcher.close()
    host = street.keep(resume(host.club, host.match.log.table))
    await comes(host, lambda: guest.key in host.linked)
    again = await watcher_at(street, host, club=watcher.club)
    await comes(again, lambda: again.ended)
    assert names(host) == names(guest) == []


async def test_a_watcher_cannot_remove_another_and_nobody_a_player(street):
    host, guest, watcher = await watched_table(street)
    other = await watcher_at(street, host, "Bo")
    with pytest.raises(Illegal, match="Only a player"):
        watcher.remove_watcher(other.key)
    watcher.send(RemoveWatcher(other.key), host.key, guest.key)
    guest.send(RemoveWatcher(guest.key), host.key)
    host.send(Refusal(Why.DISMISSED), guest.key)
    guest.match.resign()
    await verified(host, guest, watcher, other)
    assert guest.lobby
    assert names(host) == ["Eve", "Bo"]


async def test_only_removing_a_watcher_who_had_the_code_replaces_it(street):
    host = await street.host(auto=None)
    first = await invite(host)
    host.remove_watcher((await watcher_at(street, host)).key)
    assert host.invite == first
    host.remove_watcher((await watcher_at(street, host, invited=True)).key)
    await comes(host, lambda: host.invite not in (None, first))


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
    news = News(host, as_json=True)
    host.changed.connect(news.lobby)
    await (await watcher_at(street, host)).close()
    await comes(host, lambda: not host.watchers)
    assert [*map(json.loads, capsys.readouterr().out.splitlines())] == [
        {"event": "watchers", "names": ["Eve"]},
        {"event": "watchers", "names": []},
    ]


async def test_a_removed_watchers_terminal_says_why_and_ends(street, capsys):
    host, guest = await street.table("fleets", auto=None)
    watcher = Guest(await street.club("Eve"), host.address, Level.EASY, watching=True)
    playing = asyncio.create_task(Terminal(watcher, as_json=True).play(None))
    await comes(watcher, lambda: watcher.match and watcher.match.steps and guest.watchers)
    guest.remove_watcher(watcher.key)
    assert await playing == 1
    assert capsys.readouterr().err == "dicepeer: The players have removed you from the table.\n"
