"""Invites, private tables, watchers and friends, on the in-memory network."""

from dataclasses import replace

import pytest

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.net import network as network_module
from dicepeer.net.link import Link
from dicepeer.net.network import Disconnected
from dicepeer.net.relays import PUBLIC
from dicepeer.protocol.codec import pack
from dicepeer.table import mesh
from dicepeer.table.frames import FRAMES, Hello, Refusal, Why
from dicepeer.table.friends import Standing
from dicepeer.table.guest import Guest
from dicepeer.table.history import resume
from dicepeer.table.invites import find_invite
from dicepeer.table.lobby import Wish
from dicepeer.table.signals import until
from tests.table.clubs import PATIENCE, comes, frames_until_closed, verified


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(network_module, "RELAY_PATIENCE", 0.01)


async def inviting(street, private=False, **table):
    host = await street.host(**table)
    host.arrange(replace(host.lobby, private=private))
    host.make_invite()
    await comes(host, lambda: host.invite)
    return host


async def follow(street, way_in, relay="public", club=None, **how):
    club = club or await street.club("Guest")
    club.profile.change(relay=relay)
    way_in = find_invite(way_in) if isinstance(way_in, str) else way_in
    guest = street.keep(Guest(club, way_in, Level.NORMAL, **how))
    await comes(guest, lambda: guest.lobby or guest.ended)
    return guest


async def turned_away(street, monkeypatch, *arguments):
    with monkeypatch.context() as patch:
        patch.setattr(mesh, "ADMISSION", 0.2)
        patch.setattr("dicepeer.table.guest.PATIENCE", 0.3)
        return str((await follow(street, *arguments)).ended)


@pytest.mark.parametrize("way", ["code", "link"])
async def test_a_guest_gets_into_a_private_table_by_its_invite(street, way):
    host = await inviting(street, private=True)
    guest = await follow(street, host.invite.code if way == "code" else host.link)
    await comes(host, lambda: not host.obstacle)
    host.start()
    await verified(host, guest)


async def test_the_door_uses_every_relay_and_a_guest_uses_those_or_its_own(street):
    host = await inviting(street, others=[None] * 3)
    guests = [
        await follow(street, host.invite.code, relay)
        for relay in ("public", "https://own.example/", "none")
    ]
    used = street.network.relays_used
    assert (used[host.key], used[host.invite.door().key]) == ([*PUBLIC], [*PUBLIC])
    assert [used.get(guest.key) for guest in guests] == [
        [*PUBLIC],
        ["https://own.example/"],
        None,
    ]


async def test_a_lan_guest_uses_no_relay_even_at_a_table_that_is_online(street):
    host = await inviting(street)
    assert (await street.guest(host)).key not in street.network.relays_used


async def test_a_private_table_is_unlisted_and_a_wrong_secret_learns_nothing(street):
    host = await inviting(street, private=True, auto=None)
    onlooker = await street.club("Onlooker")
    onlooker.look_around()
    await until(onlooker.changed, lambda: onlooker.neighbours, PATIENCE)
    assert [(advert.name, advert.game, advert.seats) for advert in onlooker.neighbours] == [
        ("Host", "", 0)
    ]
    wrong = replace(find_invite(host.link), secret=bytes(10))
    while_open = await follow(street, wrong), await follow(street, host.address)
    await follow(street, host.link)
    while_full = await follow(street, wrong), await follow(street, host.address, watching=True)
    assert all(guest.lobby is None for guest in (*while_open, *while_full))
    assert [guest.ended for guest in while_open] == [guest.ended for guest in while_full]


async def test_a_full_table_a_closed_one_and_a_dead_relay_are_told_apart(street, monkeypatch):
    host = await inviting(street)
    code = host.invite.code
    await follow(street, code)
    assert str((await follow(street, code)).ended) == "That table is full."
    await host.close()
    assert "The table has closed" in await turned_away(street, monkeypatch, code)
    assert "set yours to public" in await turned_away(street, monkeypatch, code, "http://own/")
    assert "not found on this network" in await turned_away(street, monkeypatch, code, "none")
    street.network.relays_up = False
    assert "The relay cannot be reached" in await turned_away(street, monkeypatch, code)
    street.network.connected = False
    assert "is on no network" in await turned_away(street, monkeypatch, code)


async def test_with_no_relay_answering_the_host_is_told_and_still_has_a_code(street):
    street.network.relays_up = False
    host = await inviting(street)
    assert not host.relay_answered
    assert (await follow(street, host.invite.code)).lobby


async def test_removing_a_guest_replaces_the_code(street, monkeypatch):
    host = await inviting(street, private=True)
    old_code, old_link = host.invite.code, host.link
    await follow(street, old_code)
    host.fill_seat(1, None)
    await comes(host, lambda: host.invite)
    for old in (old_code, old_link):
        assert "its code was replaced" in await turned_away(street, monkeypatch, old)
    assert (await follow(street, host.invite.code)).lobby


async def test_a_link_that_is_made_while_its_own_relay_is_down_still_names_it(street):
    street.network.relays_up = False
    host = await street.host()
    host.club.profile.change(relay="https://own.example/")
    host.make_invite()
    await comes(host, lambda: host.invite)
    guest = await follow(street, host.link)
    assert street.network.relays_used[guest.key] == ["https://own.example/"]


@pytest.mark.parametrize("watching", [False, True])
async def test_a_replaced_link_is_refused_at_a_listed_table_too(street, watching):
    host = await inviting(street)
    old_link = host.link
    host.make_invite()
    guest = await follow(street, old_link, watching=watching)
    assert str(guest.ended).startswith("The host refused that invite")


async def test_a_listed_table_that_is_online_takes_the_uninvited_only_from_its_lan(street):
    host, outsider = await inviting(street), await street.club("Outsider")
    street.network.far_away.add(outsider.profile.identity.key)
    endpoint = await street.network.bind(outsider.profile.identity)
    endpoint.go_online()
    link = Link(await endpoint.dial(host.address))
    await link.greet()
    link.send(FRAMES.encode(Hello("Outsider", "owl", endpoint.address, b"", watching=False)))
    assert await frames_until_closed(link) == [FRAMES.encode(Refusal(Why.STRANGER))]
    await link.close()
    await endpoint.close()
    assert (await follow(street, host.link, club=outsider)).lobby


async def test_a_guest_whose_link_drops_comes_back_though_the_code_was_replaced(street):
    host = await inviting(street, private=True)
    guest = await follow(street, host.link)
    host.make_invite()
    street.network.part(host.key, guest.key)
    await comes(host, lambda: host.lobby.free)
    street.network.parted.clear()
    await comes(host, lambda: not host.lobby.free)


async def test_a_ban_outlasts_resuming(street):
    host = await street.host("fleets", auto=None)
    removed = await street.guest(host, "Removed")
    host.fill_seat(1, None)
    await removed.close()
    await street.guest(host, auto=None)
    host.start()
    await comes(host, lambda: host.match.to_move)
    await host.close(keep=True)
    host = street.keep(resume(host.club, host.match.log.table))
    again = await follow(street, host.address, club=removed.club, watching=True)
    assert str(again.ended) == "The host has removed you from the table."


async def test_reopening_a_closed_game_does_not_bring_its_invite_back(street):
    host = await inviting(street, game="fleets", auto=None)
    link = host.link
    await street.guest(host, auto=None)
    host.start()
    await comes(host, lambda: host.match.to_move)
    await host.match.give_up()
    await host.close(keep=True)
    street.keep(resume(host.club, host.match.log.table))
    assert (await follow(street, link, watching=True)).lobby is None


async def test_inviting_can_be_tried_again_after_its_endpoint_fails_to_open(street, monkeypatch):
    async def fail(*_):
        raise Disconnected

    host = await street.host()
    with monkeypatch.context() as patch:
        patch.setattr(street.network, "bind", fail)
        host.make_invite()
        await comes(host, lambda: host.notice and not host.inviting)
    host.make_invite()
    await comes(host, lambda: host.invite and not host.notice)


async def test_a_host_is_told_when_an_older_app_calls(street):
    host = await street.host()
    (await street.bare_link(host)).send(pack(["dicepeer", 1]))
    await comes(host, lambda: "They need to update" in str(host.notice))


async def test_a_watcher_joins_late_sees_only_what_is_public_and_signs_nothing(street):
    host, guest = await street.table("fleets", auto=None)
    await comes(host, lambda: host.match.to_move)
    watcher = await follow(street, host.address, watching=True)
    for room in (host, guest):
        room.match.step_away(True)
    await verified(host, guest, watcher)
    assert all(not event.secrets for step in watcher.match.steps for event in step.events)
    assert (watcher.match.seat, watcher.club.profile.tables.entries()) == (None, [])


async def test_a_watcher_follows_the_rematch(street):
    host, guest = await street.table(target=300)
    watcher = await follow(street, host.address, watching=True)
    await verified(host, guest)
    first = host.match.log.table
    for room in (host, guest):
        room.wish(Wish.PLAY)
    await comes(watcher, lambda: watcher.match and watcher.match.log.table != first)
    await verified(host, watcher)


@pytest.mark.parametrize("name", ["Guest 1", "guest  1", "Gu\u00e9st l", "G\u200duest1."])
async def test_a_friend_is_known_by_key_and_a_namesake_is_a_stranger(street, name):
    host, guest = await street.table(target=100)
    await verified(host, guest)
    friends = host.club.friends()
    assert friends.standing(guest.key, "Any new name") is Standing.FRIEND
    assert friends.standing(bytes(32), name) is Standing.NAMESAKE
    assert friends.standing(bytes(32), "Someone") is Standing.STRANGER


async def test_an_invited_friend_alone_sees_a_private_table_and_needs_no_code(street):
    host = await street.host()
    host.arrange(replace(host.lobby, private=True))
    friend, other = await street.club("Friend"), await street.club("Other")
    host.invite_friend(friend.profile.identity.key)
    for club, game in (friend, "waterdice"), (other, ""):
        club.look_around()
        await until(club.changed, lambda club=club: club.neighbours, PATIENCE)
        assert [advert.game for advert in club.neighbours if advert.name == "Host"] == [game]
    assert (await follow(street, host.address, club=other)).ended
    assert (await follow(street, host.address, club=friend)).lobby


async def test_a_group_keeps_its_score_across_rematches_and_changes_of_game(street):
    host, guest = await street.table(auto=None)
    for loser, next_game in (guest, "waterdice"), (host, "fleets"), (guest, None):
        loser.match.resign()
        await verified(host, guest)
        if next_game:
            host.wish(Wish.ANOTHER_GAME)
            host.arrange(host.lobby.playing(games.about(next_game), {}))
            guest.wish(Wish.PLAY)
            await comes(host, lambda: not host.obstacle)
            host.start()
            await comes(guest, lambda: guest.playing)
    for room in (host, guest):
        assert room.club.friends().wins([host.key, guest.key]) == {host.key: 2, guest.key: 1}
    assert {*host.club.friends().wins([host.key, guest.key, bytes(32)]).values()} == {0}
