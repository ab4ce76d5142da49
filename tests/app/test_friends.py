"""Becoming friends, seeing each other and inviting, on the in-memory network in virtual time."""

import asyncio
import os
import shutil
from dataclasses import replace

import pytest

from dicepeer.app.friend_lookup import find_person, own_code
from dicepeer.app.friends import MOST_FRIENDS, MOST_REQUESTS, Standing
from dicepeer.app.notifier import Notifier
from dicepeer.app.offers import OfferKind, offers
from dicepeer.app.presence import OtherCopy
from dicepeer.bots.levels import Level
from dicepeer.net.link import Link
from dicepeer.net.transport import Disconnected
from dicepeer.protocol.crypto import Identity
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.session.commands import InviteFriend, StartGame, WithdrawInvitation
from dicepeer.session.friendship import Relation
from dicepeer.store.friends import CODE_LIFETIME
from dicepeer.wire.address import Address
from dicepeer.wire.friend_frames import FriendsTable
from tests.app.friendly import ask, befriend, eventually, online, relation, sees
from tests.app.street import comes, is_ready, kill, verified
from tests.app.virtual_time import in_virtual_time


def code_of(app):
    app.friends.open_code()
    return own_code(app.friends, app.name, app.relays).link


async def pair(street, *, far=True):
    ann, bo = await online(street, "Ann", far=far), await online(street, "Bo", far=far)
    await befriend(ann, bo)
    return ann, bo


async def invite(street, host, *friends, game="waterdice", others=(None,), private=False):
    room = street.open(host, game, others, auto=Level.NORMAL)
    await room.arrange(private=private)
    for friend in friends:
        await room.do(InviteFriend(friend.key))
        await eventually(lambda friend=friend: offers(friend))
    return room


def accept(street, app, **how):
    offer = offers(app)[0]
    way_in = FriendsTable(app.presence.online[offer.contact.key].address, offer.room)
    return street.join(app, way_in, Level.NORMAL, **how)


async def reaches(street, app, identity=None):
    """Says whether a caller in another home gets as much as a greeting."""
    endpoint = await street.network.bind(identity or Identity(os.urandom(32)))
    endpoint.go_online()
    street.network.far_away.add(endpoint.address.key)
    try:
        link = Link(await endpoint.dial(Address(app.key)))
        await link.greet()
        link.abort()
    except Disconnected:
        return False
    finally:
        await endpoint.close()
    return True


# Becoming friends


@in_virtual_time
async def test_one_code_and_one_accept_make_friends_of_two_homes(street):
    ann, bo = await online(street, "Ann"), await online(street, "Bo")
    bo.friends.ask(find_person(bo.friends, f"Add me! {code_of(ann)} See you"))
    assert (relation(bo, ann), bo.friends.get(ann.key).name) == (Relation.ASKED, "Ann")
    await eventually(lambda: relation(ann, bo) is Relation.ASKING)
    await asyncio.sleep(600)
    assert (ann.presence.online, bo.presence.online) == ({}, {})
    ask(ann, bo)
    await sees(ann, bo)
    await sees(bo, ann)
    assert relation(ann, bo) is relation(bo, ann) is Relation.FRIEND
    assert ann.friends.get(bo.key).name == "Bo"


@in_virtual_time
async def test_a_request_by_code_waits_for_an_owner_who_is_offline(street):
    ann, bo = await online(street, "Ann"), await online(street, "Bo")
    code = code_of(ann)
    await ann.close()
    bo.friends.ask(find_person(bo.friends, code))
    await asyncio.sleep(3600)
    (ann := street.start(ann.profile)).appear()
    await eventually(lambda: relation(ann, bo) is Relation.ASKING, seconds=1000)


@pytest.mark.parametrize("end", ["stopped", "expired", "forged"])
@in_virtual_time
async def test_a_dead_code_brings_no_request(street, end):
    ann, bo = await online(street, "Ann"), await online(street, "Bo")
    await befriend(ann, await online(street, "Cy"))
    holder = find_person(bo.friends, code_of(ann))
    if end == "stopped":
        ann.friends.close_code()
    elif end == "expired":
        await asyncio.sleep(1)
        with ann.profile.database.transaction() as db:
            db.execute("UPDATE friend_code SET expires = expires - ?", (CODE_LIFETIME,))
        ann.friends.reload()
    else:
        holder = replace(holder, code_secret=bytes(12))
    await asyncio.sleep(1)
    bo.friends.ask(holder)
    await asyncio.sleep(300)
    assert relation(ann, bo) is None


@in_virtual_time
async def test_somebody_nearby_is_asked_with_no_relay_and_no_endpoint_of_their_own(street):
    street.network.relays_up = False
    ann, bo = await online(street, "Ann", far=False), await online(street, "Bo", far=False)
    await asyncio.sleep(5)
    assert street.network.endpoints == {}
    ask(bo, ann)
    await eventually(lambda: relation(ann, bo) is Relation.ASKING)
    assert ann.key not in street.network.relays_used
    ask(ann, bo)
    await sees(bo, ann)
    host = await invite(street, ann, bo)
    await is_ready(guest := accept(street, bo), host)
    await host.do(StartGame())
    await verified(host, guest)


@in_virtual_time
async def test_a_rival_is_played_with_until_both_agree(street):
    host, guest = await street.table(target=100)
    await verified(host, guest)
    ann, bo = host.app, guest.app
    assert [(each.name, each.relation) for each in ann.friends.played_with()] == [
        ("Guest 1", Relation.PLAYED)
    ]
    assert street.network.relays_used == {}
    for app in (ann, bo):
        app.appear()
    ask(ann, bo)
    await eventually(lambda: relation(bo, ann) is Relation.ASKING)
    ask(bo, ann)
    await sees(ann, bo)
    assert ann.friends.played_with() == []


@pytest.mark.parametrize("end", ["remove", "block"])
@in_virtual_time
async def test_whoever_is_removed_or_blocked_no_longer_sees_the_player(street, end):
    ann, bo = await pair(street)
    await befriend(ann, await online(street, "Cy"))
    if end == "remove":
        ann.friends.remove(bo.key)
    else:
        ann.friends.block(ann.friends.get(bo.key))
    await eventually(lambda: not bo.presence.online)
    assert relation(bo, ann) is Relation.ASKED
    ask(bo, ann)
    await asyncio.sleep(600)
    assert (bo.presence.online, offers(ann)) == ({}, [])


@in_virtual_time
async def test_a_blocked_neighbour_gets_no_seat_at_a_listed_table(street):
    host, pest = await street.host(), await street.app("Pest")
    host.app.friends.block(find_person(host.app.friends, pest.key.hex()))
    await asyncio.sleep(1)
    guest = street.join(pest, host.listing)
    await comes(guest, lambda: guest.stopped)
    assert host.lobby.free == 1


@in_virtual_time
async def test_a_nickname_outlasts_a_restart_and_the_friends_own_renaming(street):
    ann, bo = await pair(street)
    ann.friends.rename(bo.key, "  Bo\u202e from work ")
    bo.change_settings(name="Boris")
    await asyncio.sleep(1)
    await ann.close()
    contact = street.start(ann.profile).friends.get(bo.key)
    assert (contact.name, contact.own_name) == ("Bo from work", "Boris")
    assert contact.last_seen


@in_virtual_time
async def test_a_flood_of_requests_is_bounded_announced_once_and_shows_the_namesake(street):
    ann, bo = await pair(street)
    Notifier(ann, (announced := []).append)
    code = code_of(ann)
    for number in range(MOST_REQUESTS + 5):
        stranger = await online(street, f"Pest {number}" if number else "B0")
        stranger.friends.ask(find_person(stranger.friends, code))
        await asyncio.sleep(1)
    asking = ann.friends.having(Relation.ASKING)
    assert (len(asking), len(announced)) == (MOST_REQUESTS, 1)
    standings = [ann.friends.standing(each.key, each.name) for each in asking[:2]]
    assert standings == [Standing.NAMESAKE, Standing.ASKING]
    assert find_person(ann.friends, "bo").key == bo.key


@in_virtual_time
async def test_ones_own_code_and_a_friend_too_many_are_refused(street):
    ann = await street.app("Ann")
    with pytest.raises(Problem, match="your own code"):
        ann.friends.ask(find_person(ann.friends, code_of(ann)))
    *many, last = (find_person(ann.friends, os.urandom(32).hex()) for _ in range(MOST_FRIENDS + 1))
    ann.friends.save(replace(each, relation=Relation.FRIEND) for each in many)
    with pytest.raises(Problem, match="500 friends"):
        ann.friends.ask(last)
    assert ann.friends.ask(many[0]).relation is Relation.FRIEND


# Privacy


@in_virtual_time
async def test_no_relay_is_contacted_without_a_friend_or_while_appearing_offline(street):
    ann, bo = await online(street, "Ann"), await online(street, "Bo")
    await asyncio.sleep(600)
    assert (street.network.relays_used, street.network.endpoints) == ({}, {})
    await befriend(ann, bo)
    ann.change_settings(appear_offline=True)
    await eventually(lambda: ann.key not in street.network.endpoints and not bo.presence.online)
    assert bo.lan.peers == []
    ann.change_settings(appear_offline=False)
    await sees(bo, ann)


@in_virtual_time
async def test_choosing_no_relay_leaves_the_relay_at_once(street):
    ann, bo = await pair(street, far=False)
    ann.change_settings(relay="none")
    await asyncio.sleep(10)
    endpoint = street.network.endpoints[ann.key]
    assert (endpoint.online, endpoint.address.relay) == (False, "")
    await sees(bo, ann)


@pytest.mark.parametrize("relayed", [True, False])
@in_virtual_time
async def test_a_stranger_from_afar_is_answered_only_while_an_invite_is_open(street, relayed):
    street.network.relayed = relayed
    ann, bo = await pair(street)
    blocked = Identity(os.urandom(32))
    ann.friends.block(find_person(ann.friends, blocked.key.hex()))
    code_of(ann)
    host = await invite(street, ann, bo)
    assert (await reaches(street, ann), await reaches(street, ann, blocked)) == (False, False)
    assert street.network.ignored == (2 if relayed else 0)
    await host.make_invite()
    assert (await reaches(street, ann), await reaches(street, ann, blocked)) == (True, False)
    await host.close()
    assert not await reaches(street, ann)


# Being online


@in_virtual_time
async def test_friends_who_only_wait_send_nothing_and_seldom_call_those_who_are_offline(street):
    ann, bo = await pair(street)
    ann.friends.save([replace(ann.friends.get(bo.key), address=Address(bytes(32)))])
    await asyncio.sleep(60)
    before = street.network.written, street.network.dials
    await asyncio.sleep(1800)
    assert (street.network.written, street.network.dials) == before
    assert bo.key in ann.presence.online


@in_virtual_time
async def test_a_friend_is_seen_as_they_start_and_again_after_a_break(street):
    ann, bo = await pair(street)
    await bo.close()
    await eventually(lambda: not ann.presence.online)
    await asyncio.sleep(10_000)
    (bo := street.start(bo.profile)).appear()
    await sees(ann, bo, seconds=1)
    await asyncio.sleep(100)
    street.network.part(ann.key, bo.key)
    await asyncio.sleep(20)
    assert not ann.presence.online
    street.network.parted.clear()
    await sees(ann, bo)


@in_virtual_time
async def test_a_table_outlasts_the_silence_of_an_idle_link_and_the_link_outlasts_the_table(street):
    ann, bo = await pair(street)
    await asyncio.sleep(100)
    (link,) = street.network.links_between(ann.key, bo.key)
    host = await invite(street, ann, bo)
    await asyncio.sleep(100)
    await is_ready(guest := accept(street, bo), host)
    await asyncio.sleep(100)
    await guest.close()
    await asyncio.sleep(100)
    assert street.network.links_between(ann.key, bo.key) == [link]


@in_virtual_time
async def test_of_two_computers_with_one_profile_the_earlier_gives_way_and_both_say_so(street):
    ann, bo = await pair(street)
    copy = shutil.copytree(ann.profile.folder, ann.profile.folder.with_name("laptop"))
    await asyncio.sleep(100)
    (laptop := await street.app("Ann", folder=copy)).appear()
    await asyncio.sleep(100)
    assert (ann.presence.other_copy, laptop.presence.other_copy) == (
        OtherCopy.LATER,
        OtherCopy.EARLIER,
    )
    dials = street.network.dials
    await asyncio.sleep(1800)
    assert (street.network.dials, [*laptop.presence.online]) == (dials, [bo.key])
    ann.presence.take_over()
    await asyncio.sleep(100)
    assert (laptop.presence.other_copy, [*ann.presence.online]) == (OtherCopy.LATER, [bo.key])


@in_virtual_time
async def test_a_restart_after_a_crash_is_not_taken_for_another_computer(street):
    ann, bo = await pair(street)
    await asyncio.sleep(100)
    (again := street.start(ann.profile)).appear()  # while the old link still seems to stand
    await sees(again, bo)
    await kill(ann)
    await asyncio.sleep(100)
    assert (again.presence.other_copy, [*again.presence.online]) == (None, [bo.key])


# Playing


@in_virtual_time
async def test_friends_of_the_host_who_are_strangers_to_each_other_play_and_resume(street):
    ann, bo = await pair(street)
    await befriend(ann, cy := await online(street, "Cy"))
    host = await invite(street, ann, bo, cy, game="royals-die", others=(None, None), private=True)
    guests = [accept(street, app) for app in (bo, cy)]
    for guest in guests:
        await is_ready(guest, host)
    await comes(guests[0], lambda: cy.key in guests[0].connected)
    assert offers(bo) == []
    await host.do(StartGame())
    await comes(guests[0], lambda: guests[0].match and len(guests[0].match.steps) > 5)
    match = host.match.log.table
    await guests[0].close(keep=True)
    await verified(host, street.resume(bo, match, Level.NORMAL), guests[1])


@in_virtual_time
async def test_an_invitation_holds_a_seat_against_neighbours_and_holders_of_the_code(street):
    ann, bo = await pair(street, far=False)
    host = await invite(street, ann, bo)
    link = (await host.make_invite()).invite
    assert host.advert.free == 0
    for way_in in (host.listing, link):
        other = street.join(await street.app("Other"), way_in)
        await comes(other, lambda other=other: other.stopped)
        assert "full" in str(other.ended)
    await is_ready(accept(street, bo), host)


@in_virtual_time
async def test_an_invitation_waits_for_a_friend_who_is_offline_and_ends_with_its_table(street):
    ann, bo = await pair(street)
    await bo.close()
    host = street.open(ann, "waterdice", [None])
    await host.do(InviteFriend(bo.key))
    await asyncio.sleep(900)
    (bo := street.start(bo.profile)).appear()
    await eventually(lambda: offers(bo), seconds=1)
    assert str(offers(bo)[0].words) == "Ann invites you to Waterdice"
    await host.close()
    await eventually(lambda: not offers(bo))


@in_virtual_time
async def test_declining_frees_the_seat_and_the_host_can_ask_again_but_not_nag(street):
    ann, bo = await pair(street)
    Notifier(bo, (announced := []).append)
    host = await invite(street, ann, bo)
    for _ in range(5):
        bo.presence.decline(ann.key, host.id)
        assert offers(bo) == []
        await comes(host, lambda: host.declined == (bo.key,) and not host.seat_holders)
        await asyncio.sleep(1)
        await host.do(InviteFriend(bo.key))
        await eventually(lambda: offers(bo))
    assert (host.declined, len(announced)) == ((), 1)
    way_in = FriendsTable(Address(ann.key), host.id)
    await host.do(WithdrawInvitation(bo.key))
    guest = street.join(bo, way_in)
    await comes(guest, lambda: guest.stopped)
    assert "no longer holds a seat" in str(guest.ended)


@in_virtual_time
async def test_each_invitation_gets_a_seat_of_its_own_as_far_as_the_game_has_any(street):
    ann, bo = await pair(street)
    await befriend(ann, cy := await online(street, "Cy"))
    host = await invite(street, ann, bo, cy)
    assert (len(host.lobby.seats), host.seat_holders) == (3, (bo.key, cy.key))
    await host.close()
    await eventually(lambda: not offers(bo))
    host = await invite(street, ann, bo, game="fleets", others=[Level.EASY])
    assert host.lobby.free == 1
    with pytest.raises(Illegal, match="2 seats"):
        await host.do(InviteFriend(cy.key))


@in_virtual_time
async def test_a_friend_asks_to_join_and_is_turned_down_or_let_in(street):
    ann, bo = await pair(street)
    host = await invite(street, ann, private=True)
    await eventually(lambda: bo.presence.online[ann.key].presence.activity)
    bo.presence.turned_down.connect((refusals := []).append)
    bo.presence.ask_to_join(ann.key)
    await eventually(lambda: offers(ann))
    assert offers(ann)[0].kind is OfferKind.JOINING
    ann.presence.decline(bo.key, host.id)
    await eventually(lambda: refusals == [ann.key])
    await asyncio.sleep(1)
    bo.presence.ask_to_join(ann.key)
    await eventually(lambda: offers(ann))
    await host.do(InviteFriend(bo.key))
    await eventually(lambda: offers(bo) and not offers(ann))
    await is_ready(accept(street, bo), host)


@pytest.mark.parametrize("private", [False, True])
@in_virtual_time
async def test_a_friend_may_watch_a_listed_table_uninvited_but_takes_no_seat(street, private):
    ann, bo = await pair(street)
    host = await invite(street, ann, others=(None, Level.EASY), private=private)
    way_in = FriendsTable(Address(ann.key), host.id)
    guest = street.join(bo, way_in)
    await comes(guest, lambda: guest.stopped)
    watcher = street.join(bo, way_in, watching=True)
    await comes(watcher, lambda: watcher.lobby or watcher.stopped)
    assert [each.name for each in host.watchers] == ([] if private else ["Bo"])
    if not private:
        await host.do(StartGame())
        await verified(host, watcher)


@in_virtual_time
async def test_a_game_that_starts_without_a_friend_invites_them_to_watch(street):
    ann, bo = await pair(street)
    host = await invite(street, ann, bo, others=(None, Level.EASY), private=True)
    await host.do(StartGame())
    await eventually(lambda: offers(bo)[0].kind is OfferKind.WATCHING)
    await verified(host, accept(street, bo, watching=True))
