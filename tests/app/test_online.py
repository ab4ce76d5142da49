"""Invites, private tables, watchers and rivals, on the in-memory network."""

import asyncio
from dataclasses import replace

import pytest

from dicepeer.app.friends import Standing
from dicepeer.app.signals import until
from dicepeer.bots.levels import Level
from dicepeer.net import transport as network_module
from dicepeer.net.link import Link
from dicepeer.protocol.codec import pack
from dicepeer.session.commands import (
    Decide,
    MakeInvite,
    RemoveMember,
    StartGame,
    StepAway,
)
from dicepeer.wire.frames import ENVELOPES, Envelope, Join, Refusal, RefusalReason
from dicepeer.wire.invites import find_invite
from dicepeer.wire.members import Intent
from dicepeer.wire.reach import RelayState
from dicepeer.wire.relays import PUBLIC
from tests.app.stalls import stall_and_close
from tests.app.street import PATIENCE, comes, frames_until_closed, verified
from tests.app.virtual_time import in_virtual_time


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(network_module, "RELAY_PATIENCE", 0.01)


async def inviting(street, private=False, **table):
    host = await street.host(**table)
    await host.arrange(private=private)
    await host.make_invite()
    return host


async def follow(street, way_in, relay="public", app=None, **how):
    app = app or await street.app("Guest")
    app.profile.change(relay=relay)
    way_in = find_invite(way_in) if isinstance(way_in, str) else way_in
    guest = street.join(app, way_in, Level.NORMAL, **how)
    await comes(guest, lambda: guest.lobby or guest.stopped)
    return guest


async def turned_away(street, monkeypatch, *arguments):
    with monkeypatch.context() as patch:
        patch.setattr("dicepeer.session.joining.CALLING", 0.5)
        patch.setattr("dicepeer.session.joining.PATIENCE", 0.6)
        return str((await follow(street, *arguments)).ended)


@pytest.mark.parametrize("way", ["code", "link"])
async def test_a_guest_gets_into_a_private_table_by_its_invite(street, way):
    host = await inviting(street, private=True)
    guest = await follow(street, host.invite.invite.code if way == "code" else host.invite.link)
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await verified(host, guest)


async def test_the_listener_uses_every_relay_and_a_guest_uses_those_or_its_own(street):
    host = await inviting(street, others=[None] * 3)
    guests = [
        await follow(street, host.invite.invite.code, relay)
        for relay in ("public", "https://own.example/", "none")
    ]
    used = street.network.relays_used
    assert (used[host.key], used[host.invite.invite.listener().key]) == ([*PUBLIC], [*PUBLIC])
    assert [used.get(guest.key) for guest in guests] == [
        [*PUBLIC],
        ["https://own.example/"],
        None,
    ]


async def test_a_lan_guest_uses_no_relay_even_at_a_table_that_is_online(street):
    host = await inviting(street)
    assert (await street.guest(host)).key not in street.network.relays_used


@in_virtual_time
async def test_a_private_table_is_unlisted_and_a_wrong_secret_learns_nothing(street):
    host = await inviting(street, private=True, auto=None)
    onlooker = await street.app("Onlooker")
    onlooker.start_discovery()
    await until(onlooker.lan.changed, lambda: onlooker.lan.peers, PATIENCE)
    assert [(advert.name, advert.game, advert.seats) for advert in onlooker.lan.peers] == [
        ("Host", "", 0)
    ]
    wrong = replace(find_invite(host.invite.link), secret=bytes(10))
    while_open = await follow(street, wrong), await follow(street, host.listing)
    await follow(street, host.invite.link)
    while_full = await follow(street, wrong), await follow(street, host.listing, watching=True)
    assert all(guest.lobby is None for guest in (*while_open, *while_full))
    assert [guest.ended for guest in while_open] == [guest.ended for guest in while_full]


@in_virtual_time
async def test_a_full_table_a_closed_one_and_a_dead_relay_are_told_apart(street, monkeypatch):
    host = await inviting(street)
    code = host.invite.invite.code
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


@pytest.mark.parametrize(("relays_up", "cause"), [(True, "has closed"), (False, "be reached")])
@in_virtual_time
async def test_a_failing_join_says_why_within_6_seconds_and_goes_on(street, relays_up, cause):
    host = await inviting(street)
    invite, guest = find_invite(host.invite.link), await street.app("Guest")
    street.network.part(host.key, guest.key)
    street.network.part(invite.listener().key, guest.key)
    street.network.relays_up = relays_up
    room = street.join(guest, invite)
    await comes(room, lambda: room.notice, 6)
    assert cause in str(room.notice)
    street.network.parted.clear()
    await comes(room, lambda: room.lobby)
    assert room.notice is None


def slow_to_bind(street, monkeypatch, seconds):
    bind = street.network.bind

    async def slowly(*arguments):
        await asyncio.sleep(seconds)
        return await bind(*arguments)

    monkeypatch.setattr(street.network, "bind", slowly)


@pytest.mark.parametrize("seconds", [9.99, 15, 39])
@pytest.mark.parametrize("way", ["link", "listing"])
@in_virtual_time
async def test_a_guest_whose_endpoint_is_slow_to_open_gets_in(street, monkeypatch, way, seconds):
    host, guest = await inviting(street), await street.app("Guest")
    guest.profile.change(relay="none")
    slow_to_bind(street, monkeypatch, seconds)
    room = street.join(guest, find_invite(host.invite.link) if way == "link" else host.listing)
    await comes(room, lambda: room.notice, 6)
    assert "This computer is slow" in str(room.notice)
    await comes(room, lambda: room.lobby or room.stopped, 60)
    assert (room.ended, room.notice) == (None, None)


@in_virtual_time
async def test_a_join_ends_if_its_endpoint_never_opens(street, monkeypatch):
    host, guest = await inviting(street), await street.app("Guest")
    slow_to_bind(street, monkeypatch, 3600)
    room = street.join(guest, find_invite(host.invite.link))
    await comes(room, lambda: room.stopped, 45)
    assert "This computer is slow" in str(room.ended)


async def test_with_no_relay_answering_the_host_is_told_and_still_has_a_code(street):
    street.network.relays_up = False
    host = await inviting(street)
    assert host.relay is RelayState.SILENT
    assert (await follow(street, host.invite.invite.code)).lobby


@in_virtual_time
async def test_removing_a_guest_replaces_the_code(street, monkeypatch):
    host = await inviting(street, private=True)
    old_code, old_link = host.invite.invite.code, host.invite.link
    guest = await follow(street, old_code)
    await host.do(RemoveMember(guest.key, ban=True))
    await comes(host, lambda: host.invite)
    for old in (old_code, old_link):
        assert "its code was replaced" in await turned_away(street, monkeypatch, old)
    assert (await follow(street, host.invite.invite.code)).lobby


async def test_a_link_that_is_made_while_its_own_relay_is_down_still_names_it(street):
    street.network.relays_up = False
    (app := await street.app()).profile.change(relay="https://own.example/")
    host = street.open(app, "waterdice", [None])
    await host.make_invite()
    guest = await follow(street, host.invite.link)
    assert street.network.relays_used[guest.key] == ["https://own.example/"]


@pytest.mark.parametrize("watching", [False, True])
@in_virtual_time
async def test_a_replaced_link_is_refused_at_a_listed_table_too(street, watching):
    host = await inviting(street)
    old_link = host.invite.link
    await host.do(MakeInvite())
    guest = await follow(street, old_link, watching=watching)
    assert str(guest.ended).startswith("The host refused that invite")


async def test_a_listed_table_that_is_online_takes_the_uninvited_only_from_its_lan(street):
    host, outsider = await inviting(street), await street.app("Outsider")
    street.network.far_away.add(outsider.key)
    endpoint = await street.network.bind(outsider.profile.identity)
    endpoint.go_online()
    link = Link(await endpoint.dial(host.listing.address))
    await link.greet()
    link.send(ENVELOPES.encode(Envelope(host.id, Join("Outsider", "owl", endpoint.address, False))))
    refusal = Envelope(host.id, Refusal(RefusalReason.STRANGER))
    assert await frames_until_closed(link) == [ENVELOPES.encode(refusal)]
    await link.close()
    await endpoint.close()
    assert (await follow(street, host.invite.link, app=outsider)).lobby


async def test_a_guest_whose_link_drops_comes_back_though_the_code_was_replaced(street):
    host = await inviting(street, private=True)
    guest = await follow(street, host.invite.link)
    await host.do(MakeInvite())
    street.network.part(host.key, guest.key)
    await comes(host, lambda: host.missing)
    street.network.parted.clear()
    await comes(host, lambda: not host.why_cannot_start)


async def test_a_ban_outlasts_resuming(street):
    host = await street.host("fleets", auto=None)
    removed = await street.guest(host, "Removed")
    await host.do(RemoveMember(removed.key, ban=True))
    await removed.close()
    await street.guest(host, auto=None)
    await host.do(StartGame())
    await comes(host, lambda: host.match.to_move)
    await host.close(keep=True)
    host = street.resume(host.app, host.match.log.table)
    again = await follow(street, host.listing, app=removed.app, watching=True)
    assert str(again.ended) == "The host has removed you from the table."


@in_virtual_time
async def test_reopening_a_closed_game_does_not_bring_its_invite_back(street):
    host = await inviting(street, game="fleets", auto=None)
    link = host.invite.link
    guest = await street.guest(host, auto=None)
    await host.do(StartGame())
    await comes(host, lambda: host.match.to_move)
    await stall_and_close(host, guest)
    again = street.resume(host.app, host.match.log.table)
    await comes(again, lambda: again.listening)
    assert (await follow(street, link, watching=True)).lobby is None


async def test_inviting_can_be_tried_again_after_its_endpoint_fails_to_open(street):
    host = await street.host()
    street.network.can_bind = False
    await host.do(MakeInvite())
    await comes(host, lambda: host.notice and not host.making_invite)
    street.network.can_bind = True
    await host.make_invite()
    assert not host.notice


async def test_a_host_is_told_when_an_older_app_calls(street):
    host = await street.host()
    (await street.bare_link(host)).send(pack(["dicepeer", 1]))
    await comes(host, lambda: "They need to update" in str(host.notice))


async def test_a_watcher_joins_late_sees_only_what_is_public_and_signs_nothing(street):
    host, guest = await street.table("fleets", auto=None)
    await comes(host, lambda: host.match.to_move)
    watcher = await follow(street, host.listing, watching=True)
    for room in (host, guest):
        room.tell(StepAway(True))
    await verified(host, guest, watcher)
    assert all(not event.secrets for step in watcher.match.steps for event in step.events)
    assert (watcher.match.seat, watcher.app.profile.history.entries()) == (None, [])


async def test_a_watcher_follows_the_rematch(street):
    host, guest = await street.table(target=300)
    watcher = await follow(street, host.listing, watching=True)
    await verified(host, guest)
    first = host.match.log.table
    for room in (host, guest):
        await room.do(Decide(Intent.PLAY))
    await comes(watcher, lambda: watcher.match and watcher.match.log.table != first)
    await verified(host, watcher)


@pytest.mark.parametrize("name", ["Guest 1", "guest  1", "Gu\u00e9st l", "G\u200duest1."])
async def test_a_rival_is_known_by_key_and_a_namesake_is_a_stranger(street, name):
    host, guest = await street.table(target=100)
    await verified(host, guest)
    friends = host.app.friends
    assert friends.standing(guest.key, "Any new name") is Standing.PLAYED
    assert friends.standing(bytes(32), name) is Standing.NAMESAKE
    assert friends.standing(bytes(32), "Someone") is Standing.STRANGER
