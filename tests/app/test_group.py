"""A group that lasts an evening: who sits, who leads, who has won, and what was said."""

import asyncio
from dataclasses import replace

import pytest

from dicepeer import games
from dicepeer.app.record_files import judge
from dicepeer.career.standings import result_of
from dicepeer.protocol.codec import codec
from dicepeer.protocol.messages import Reveal
from dicepeer.protocol.record import Record
from dicepeer.session.commands import (
    Arrange,
    Claim,
    Nudge,
    RemoveMember,
    Say,
    StartGame,
    StartTournament,
)
from dicepeer.session.friendship import Relation
from dicepeer.store.results import Results
from dicepeer.wire.chat_frames import Chat
from dicepeer.wire.evening import Style
from dicepeer.wire.frames import Allegiance
from dicepeer.wire.friend_frames import FriendsTable
from dicepeer.wire.invites import find_invite
from dicepeer.wire.members import Intent
from tests.app.friendly import eventually, relation
from tests.app.group import (
    NAMES,
    QUICK,
    agree_on,
    arrive,
    benched,
    group_of,
    lead,
    move_on,
    night,
    play,
    scores,
    seated,
    start,
    take_stance,
)
from tests.app.street import Room, comes, kill
from tests.app.virtual_time import in_virtual_time


def now():
    return asyncio.get_running_loop().time()


def leaders(rooms):
    return [room.lobby.leader.name for room in rooms]


def split(street, one_side, other_side):
    for one in one_side:
        for other in other_side:
            street.network.part(one.key, other.key)


def said(room):
    return [(remark.name, remark.text) for remark in room.chat]


# Coming and going


@in_virtual_time
async def test_a_table_takes_whoever_comes_as_far_as_the_game_has_seats(street):
    ann, *_ = await group_of(street, 4)
    assert (seated(ann), ann.advert.free) == (
        ["Ann", "Bo", "Cy", "Di"],
        games.about("waterdice").seats[-1] - 4,
    )
    await ann.do(Arrange(lambda lobby: lobby.with_game(games.about("ur"), {})))
    assert (seated(ann), benched(ann)) == (["Ann", "Bo"], ["Cy", "Di"])
    await ann.do(Arrange(lambda lobby: lobby.with_game(games.about("waterdice"), {})))
    assert (seated(ann), benched(ann)) == (["Ann", "Bo", "Cy", "Di"], [])


@in_virtual_time
async def test_a_latecomer_watches_and_is_dealt_into_the_rematch(street):
    ann, bo = await group_of(street, 2, auto=None)
    await start(ann)
    cy = await arrive(street, ann.listing, "Cy")
    await comes(cy, lambda: cy.match and cy.match.runner)
    assert (cy.match.app, benched(cy)) == (None, ["Cy"])
    bo.live.resign()
    await agree_on([ann, bo, cy], 1)
    assert scores(cy) == {"Ann": (1, 1), "Bo": (1, 0)}
    await move_on([ann, bo], Intent.PLAY)
    await comes(cy, lambda: cy.match.app is not None)
    assert sorted(cy.match.names) == ["Ann", "Bo", "Cy"]


@in_virtual_time
async def test_a_member_on_the_bench_restarts_in_mid_game_and_watches_on(street):
    ann, bo, cy = await group_of(street, 3, "ur", auto=None)
    await start(ann)
    await comes(cy, lambda: cy.match and cy.match.runner)
    await asyncio.sleep(1)
    cy = await arrive(street, ann.listing, "Cy", app=await street.restart(cy.app))
    await asyncio.sleep(10)
    assert (cy.stopped, cy.match.app, cy.match.head) == (False, None, ann.match.head)
    bo.live.resign()
    await agree_on([ann, bo, cy], 1)


@in_virtual_time
async def test_three_take_turns_at_a_game_for_two_and_the_leader_sits_out_too(street):
    rooms, pairs = await group_of(street, 3, "ur", auto=None), []
    for played in (1, 2, 3):
        await start(rooms[0])
        await asyncio.sleep(1)
        pairs.append(sorted(rooms[0].match.names))
        next(room for room in rooms if room.match.seated).live.resign()
        await agree_on(rooms, played)
        await move_on(rooms)
    assert pairs == [["Ann", "Bo"], ["Bo", "Cy"], ["Ann", "Cy"]]
    assert sum(points for _, points in scores(rooms[0]).values()) == 3


@in_virtual_time
async def test_anyone_sits_out_and_a_watcher_takes_a_seat(street):
    ann, bo = await group_of(street, 2)
    app = await street.app("Cy")
    cy = Room(app, app.tables.join(ann.listing, watching=True, stays=True))
    await comes(cy, lambda: cy.lobby)
    await take_stance(bo, sits_out=True)
    await take_stance(cy, sits_out=False)
    await comes(cy, lambda: (seated(cy), benched(cy)) == (["Ann", "Cy"], ["Bo"]))
    await comes(ann, lambda: not ann.why_cannot_start)
    assert (cy.watching, ann.lobby.watchers) == (False, ())


@in_virtual_time
async def test_a_game_waits_for_whoever_is_reading_and_votes_are_seen_by_all(street):
    ann, bo, cy = await group_of(street, 3)
    await take_stance(bo, reading=True, vote="golf")
    await comes(cy, lambda: cy.lobby.member(bo.key).stance.vote == "golf")
    await ann.arrange(starts_when_ready=True)
    await asyncio.sleep(60)
    assert (ann.match, str(ann.why_cannot_start)) == (None, "Waiting for Bo.")
    await take_stance(bo, reading=False)
    await comes(cy, lambda: cy.match)


@pytest.mark.parametrize("bars", [False, True])
@in_virtual_time
async def test_whoever_is_removed_can_come_back_unless_barred(street, bars):
    ann, bo = await group_of(street, 2)
    await ann.do(RemoveMember(bo.key, bars))
    await bo.table.stopped()
    assert str(bo.ended) == "The host has removed you from the table."
    assert (await arrive(street, ann.listing, "Bo", app=bo.app)).stopped == bars


@pytest.mark.slow
@in_virtual_time
async def test_a_seventeenth_is_told_that_the_group_is_full(street):
    ann = await lead(street)
    *_, last = [await arrive(street, ann.listing, name) for name in NAMES[1:]]
    assert (len(ann.lobby.members), str(last.ended)) == (
        16,
        "That group is full: it has 16 players.",
    )


# Leading


@pytest.mark.parametrize("way", ["code", "link"])
@pytest.mark.parametrize("end", ["leaves", "dies"])
@in_virtual_time
async def test_another_leads_within_20_seconds_and_the_same_invite_admits(street, way, end):
    ann = await lead(street)
    await ann.arrange(private=True)
    offered = await ann.make_invite()
    invite = find_invite(offered.link if way == "link" else offered.invite.code)
    rest = [await arrive(street, invite, name) for name in ("Bo", "Cy")]
    await play([ann, *rest])
    began = now()
    await (ann.close() if end == "leaves" else kill(ann.app))
    await eventually(lambda: leaders(rest) == ["Bo", "Bo"])
    assert now() - began < 20 - 12  # a real link takes 12 s to be missed
    rest.append(await arrive(street, invite, "Di"))
    await eventually(lambda: "Ann" not in seated(rest[0]))
    await agree_on(rest, 1)
    await play(rest)
    assert {name: played for name, (played, _) in scores(rest[2]).items()} == {
        "Ann": 1,
        "Bo": 2,
        "Cy": 2,
        "Di": 1,
    }


@in_virtual_time
async def test_nobody_follows_a_new_leader_while_anyone_hears_the_old_one(street):
    ann, bo, cy = rooms = await group_of(street, 3)
    split(street, [ann], [bo])
    await asyncio.sleep(60)
    assert leaders(rooms) == ["Ann"] * 3
    split(street, [bo], [cy])
    await eventually(lambda: bo.is_leader)
    street.network.parted.remove(frozenset({bo.key, cy.key}))
    await eventually(lambda: cy.key in bo.connected)
    await asyncio.sleep(60)
    assert leaders([ann, cy]) == ["Ann", "Ann"]


@in_virtual_time
async def test_two_halves_come_together_with_all_their_results_under_the_larger(street):
    rooms = await group_of(street, 4)
    invite = (await rooms[0].make_invite()).invite
    await rooms[0].arrange(private=True)
    await asyncio.sleep(1)
    smaller, larger = rooms[:2], rooms[2:]
    split(street, smaller, larger)
    await eventually(lambda: leaders(rooms) == ["Ann", "Ann", "Cy", "Cy"])
    newcomer = await street.app("Ed")
    split(street, smaller, [newcomer])
    larger.append(
        await arrive(street, replace(invite, host=larger[0].listing.address), "Ed", app=newcomer)
    )
    await asyncio.sleep(30)
    await play(smaller)
    await play(larger)
    street.network.parted.clear()
    await eventually(lambda: leaders(smaller + larger) == ["Cy"] * 5)
    await agree_on(smaller + larger, 2)
    await play(smaller + larger, leader=larger[0])
    assert {played for played, _ in scores(rooms[0]).values()} == {2}


@in_virtual_time
async def test_one_who_gives_way_before_saying_that_they_lead_is_sent_the_lobby(street):
    def keep_quiet(send, onward):
        if not (isinstance(send.frame, Allegiance) and send.frame.leader == cy.key):
            onward(send)

    ann, bo, cy = await group_of(street, 3)
    split(street, [ann, bo], [cy])
    await eventually(lambda: cy.is_leader)
    await ann.arrange(time_limit=30)
    cy.intercept(keep_quiet)
    street.network.parted.clear()
    await eventually(lambda: leaders([cy]) == ["Ann"], 120)
    await asyncio.sleep(10)
    assert cy.lobby.time_limit == 30


@in_virtual_time
async def test_a_leader_who_restarts_comes_back_by_their_own_invite_as_a_member(street):
    ann, *rest = await group_of(street, 3)
    invite = find_invite((await ann.make_invite()).link)
    await asyncio.sleep(1)
    app = await street.restart(ann.app)
    await eventually(lambda: rest[0].is_leader)
    ann = await arrive(street, invite, "Ann", app=app)
    await play([ann, *rest], leader=rest[0])
    assert (leaders([ann]), len(scores(ann))) == (["Bo"], 3)


@in_virtual_time
async def test_a_claimed_game_scores_nothing_and_the_evening_goes_on(street):
    ann, bo, cy = await group_of(street, 3, "ur", auto=None)
    await start(ann)
    await comes(bo, lambda: bo.match and bo.match.runner)
    await kill(ann.app)
    await eventually(lambda: bo.match.can_claim, 120)
    await bo.do(Claim())
    await move_on([bo])
    await start(bo)
    await comes(cy, lambda: cy.match.app is not None)
    assert scores(bo) == scores(cy) == {}


# Results


@in_virtual_time
async def test_a_fuller_record_replaces_a_shorter_and_a_damaged_one_counts_for_nothing(street):
    ann, bo = await group_of(street, 2)
    await play([ann, bo])
    await bo.close()
    whole, [result] = ann.table.record(), night(ann).results
    record = codec(Record).decode(whole)
    unrevealed = tuple(s for s in record.rest if not isinstance(s.message.body, Reveal))
    shorter = codec(Record).encode(replace(record, rest=unrevealed))
    assert result_of(judge(shorter)).fullness < result.fullness
    late = await street.app("Cy")
    Results(late.profile.database).add(result_of(judge(shorter)), shorter, 0)
    forged = replace(result, match=b"forged", number=9)
    Results(ann.app.profile.database).add(forged, whole[:-1] + bytes([whole[-1] ^ 1]), 0)
    cy = await arrive(street, ann.listing, "Cy", app=late)
    await eventually(lambda: night(cy).results == [result])
    await asyncio.sleep(60)
    assert night(cy).results == [result]


async def play_the_tournament(rooms):
    await asyncio.sleep(1)
    while not all(fixture.decided for fixture in night(rooms[0]).pairings.fixtures):
        for pairings in (night(room).pairings for room in rooms):
            if pairings.own:
                pairings.play()
        await asyncio.sleep(1)


@pytest.mark.parametrize(("style", "played"), [(Style.ROUND_ROBIN, 10), (Style.KNOCKOUT, 4)])
@in_virtual_time
async def test_five_pair_off_at_tables_that_run_at_once(street, style, played):
    rooms = await group_of(street, 5)
    await rooms[0].do(StartTournament(style))
    await asyncio.wait_for(play_the_tournament(rooms), 600)
    await agree_on(rooms, played)
    assert all(night(room).pairings.fixtures == night(rooms[0]).pairings.fixtures for room in rooms)
    assert sum(points for _, points in scores(rooms[0]).values()) == played
    await play(rooms, game="waterdice", **QUICK)
    assert rooms[1].lobby.evening.tournament is None


@in_virtual_time
async def test_whoever_is_free_watches_and_a_vanished_player_gives_a_walkover(street):
    rooms = await group_of(street, 3, auto=None)
    await rooms[0].do(StartTournament(Style.KNOCKOUT))
    await eventually(lambda: all(night(room).pairings.fixtures for room in rooms))
    first = night(rooms[0]).pairings.fixtures[0]
    pair = [room for room in rooms if room.key in first.keys]
    [free] = [room for room in rooms if room not in pair]
    for room in pair:
        night(room).pairings.play()
    await eventually(lambda: night(free).pairings.is_under_way(first))
    watched = Room(free.app, night(free).pairings.watch(first.number))
    await comes(watched, lambda: watched.match and watched.match.runner)
    await kill(pair[0].app)
    await eventually(lambda: night(free).pairings.own, 120)
    given = night(free).pairings.fixtures[0]
    assert (given.winner.key, given.walkover, scores(free)) == (pair[1].key, True, {})
    await eventually(lambda: night(pair[1]).pairings.table is None)


# Talk


@in_virtual_time
async def test_talk_reaches_a_sleeper_a_latecomer_and_one_with_no_direct_link(street):
    ann, bo, cy, di = await group_of(street, 4)
    split(street, [bo], [cy])
    split(street, [di], [ann, bo, cy])
    await bo.do(Say("before the game"))
    await comes(cy, lambda: cy.chat)
    await cy.do(Say("after that"))
    street.network.parted.clear()
    ed = await arrive(street, ann.listing, "Ed")
    lines = [("Bo", "before the game"), ("Cy", "after that")]
    await eventually(lambda: all(said(room) == lines for room in (ann, bo, cy, di, ed)))


@in_virtual_time
async def test_nobody_can_put_words_in_anothers_mouth(street):
    ann, bo, cy = await group_of(street, 3)
    await bo.do(Say("I fold"))
    await comes(ann, lambda: ann.chat)
    ann.send(Chat((replace(ann.chat[0], text="I raise"),)), cy.key)
    await asyncio.sleep(5)
    assert said(cy) == [("Bo", "I fold")]


@in_virtual_time
async def test_a_nudge_reaches_only_whoever_is_awaited_and_cannot_flood_them(street):
    rooms, nudges = await group_of(street, 3, auto=None), []
    for room in rooms:
        room.table.nudged.connect(lambda name, room=room: nudges.append((room.key, name)))
    await start(rooms[0])
    await asyncio.sleep(5)
    [due] = [room for room in rooms if room.match.to_throw is not None]
    other = next(room for room in rooms if room is not due)
    for _ in range(5):
        await other.do(Nudge())
    await asyncio.sleep(5)
    assert nudges == [(due.key, other.app.name)]


# Next week


@in_virtual_time
async def test_a_kept_group_meets_again_with_its_options_and_one_season(street):
    rooms = await group_of(street, 3)
    ann, bo, cy = [room.app for room in rooms]
    await play(rooms, game="waterdice", target=200)
    for room, name in zip(rooms, ("Fridays", "", ""), strict=True):
        room.app.appear()
        room.app.groups.keep(room.table, name)
        await asyncio.sleep(1)
    await eventually(lambda: relation(bo, cy) is Relation.FRIEND)
    for room in rooms:
        await room.close()
    [group] = bo.groups.kept.values()
    assert (group.name, len(group.members)) == ("Fridays", 2)

    async def next_week(host, *coming):
        leader = Room(host, host.groups.gather(group.id))
        await eventually(lambda: all(app.presence.online[host.key].invitation for app in coming))
        way_in = FriendsTable(leader.listing.address, leader.id)
        present = [leader, *[await arrive(street, way_in, "", app=app) for app in coming]]
        assert dict(leader.lobby.options)["target"] == 200
        await comes(leader, lambda: not leader.why_cannot_start)
        await leader.do(StartGame())
        leader.live.resign()
        await agree_on(present, 1)
        await asyncio.sleep(10)
        for room in present:
            await room.close()

    await next_week(bo, ann)
    await next_week(ann, cy)
    seasons = [Results(app.profile.database).season(group.id) for app in (ann, cy)]
    assert seasons[0] == seasons[1]
    assert {score.name: score.games for score in seasons[0]} == {"Ann": 3, "Bo": 2, "Cy": 2}
    cy.groups.leave(group.id)
    await eventually(lambda: [m.name for m in ann.groups.kept[group.id].members] == ["Bo"])
