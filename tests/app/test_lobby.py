from dataclasses import replace

import pytest

from dicepeer import games
from dicepeer.app.signals import until
from dicepeer.bots.levels import Level
from dicepeer.protocol.findings import Finding
from dicepeer.rules.errors import Illegal
from dicepeer.session.commands import Arrange, Decide, FillSeat, RemoveMember, StartGame
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Bot, Intent
from tests.app.street import PATIENCE, comes, verified


def names(room):
    return [occupant and occupant.name for occupant in room.lobby.seats]


def lie_about_the_lobby(host, change):
    def carry(send, onward):
        onward(replace(send, frame=change(send.frame)) if isinstance(send.frame, Lobby) else send)

    host.intercept(carry)


async def test_a_table_that_bots_fill_opens_no_endpoint(street):
    host = await street.host(others=[Level.EASY])
    await host.do(StartGame())
    await verified(host)
    assert not street.network.endpoints
    assert not street.network.browsers


async def test_an_open_table_is_listed_until_it_is_full(street):
    onlooker = await street.app("Onlooker")
    onlooker.start_discovery()

    async def sees(*adverts):
        def listed():
            return [(a.name, a.game, a.free) for a in onlooker.lan.peers if a.name == "Host"] == [
                *adverts
            ]

        assert await until(onlooker.lan.changed, listed, PATIENCE)

    host = await street.host()
    await sees(("Host", "waterdice", 1))
    await street.guest(host)
    await sees(("Host", "waterdice", 0))
    host.app.profile.change(visible=False)
    host.app.advertise()
    await sees()


async def test_bots_sit_in_any_seat_and_open_seats_are_left_out(street):
    host = await street.host(others=[Level.EASY, None, None, Level.RANDOM])
    guest = await street.guest(host)
    await host.do(StartGame())
    await verified(host, guest)
    assert sorted(chair.bot for chair in guest.match.log.chairs) == ["", "", "easy", "random"]


async def test_a_game_does_not_start_short_of_players(street):
    host = await street.host("royals-die", [None, Level.EASY])
    with pytest.raises(Illegal, match=r"Waiting for 1 more player\."):
        await host.do(StartGame())


async def test_guests_see_the_hosts_choices(street):
    host = await street.host()
    guest = await street.guest(host)
    await host.do(Arrange(lambda lobby: lobby.with_game(games.about("royals-die"), {})))
    await host.do(Arrange(lambda lobby: lobby.with_option("tokens", "5")))
    await host.do(FillSeat(2, Level.EASY))
    await comes(guest, lambda: guest.lobby == host.lobby)
    assert (guest.lobby.game, dict(guest.lobby.options)["tokens"]) == ("royals-die", 5)
    assert names(guest) == ["Host", "Guest", guest.lobby.seats[2].emblem.capitalize()]


async def test_the_bots_differ_from_game_to_game(street):
    host = await street.host()
    solo = (about for about in games.catalogue() if about.seats[0] == 1)
    alone = (Lobby.hosted_by(host.lobby.leader, about, [], {}) for about in solo)
    assert len({lobby.with_extra_seat(Level.EASY).seats[1].name for lobby in alone}) > 3


async def test_a_smaller_game_loses_bots_but_never_people(street):
    host = await street.host(others=[Level.EASY, None, None])
    await street.guest(host)
    await host.do(Arrange(lambda lobby: lobby.with_game(games.about("fleets"), {})))
    assert names(host) == ["Host", "Guest"]
    await host.do(Arrange(lambda lobby: lobby.with_game(games.about("royals-die"), {})))
    await street.guest(host)
    with pytest.raises(Illegal, match="exactly 2 seats, not 3"):
        await host.do(Arrange(lambda lobby: lobby.with_game(games.about("fleets"), {})))


async def test_two_people_with_one_name_are_told_apart(street):
    host = await street.host(name="Sam")
    await street.guest(host, "Sam")
    assert names(host) == ["Sam", "Sam 2"]


async def test_a_latecomer_is_told_whether_the_table_is_full_or_playing(street):
    host = await street.host(auto=None)
    await street.guest(host)
    assert str((await street.knock(host)).ended) == "That table is full."
    await host.do(StartGame())
    assert str((await street.knock(host)).ended).startswith("That game has already started.")


async def test_a_guest_who_leaves_frees_the_seat(street):
    host = await street.host()
    await (await street.guest(host)).close()
    await comes(host, lambda: names(host) == ["Host", None])


async def test_a_removed_guest_is_told_and_cannot_come_back(street):
    host = await street.host()
    guest = await street.guest(host)
    await host.do(RemoveMember(guest.key, ban=True))
    await comes(guest, lambda: guest.ended)
    await guest.close()
    again = street.join(guest.app, host.listing)
    await comes(again, lambda: again.ended)
    assert str(guest.ended) == str(again.ended) == "The host has removed you from the table."


async def test_guests_are_told_when_the_host_closes_the_table(street):
    host = await street.host()
    guest = await street.guest(host)
    await host.close()
    await comes(guest, lambda: str(guest.ended) == "The host has closed the table.")


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"rules_version": 2}, "You need to update."),
        ({"game": "tiddlywinks"}, "You need to update."),
        ({"rules_version": 0}, "They need to update."),
    ],
)
async def test_a_guest_on_other_rules_is_told_who_must_update(street, change, told):
    host = await street.host()
    lie_about_the_lobby(host, lambda lobby: replace(lobby, **change))
    assert told in str((await street.knock(host)).ended)


async def test_what_a_host_sends_is_sanitized_before_it_is_shown(street):
    host = await street.host(others=[None, Level.EASY])
    crude = Bot("\x1b[2J\u202eBot" + "!" * 99, "../../x", "easy")
    lie_about_the_lobby(host, lambda lobby: lobby.with_occupant(2, crude))
    bot = (await street.guest(host)).lobby.seats[2]
    assert (bot.name, bot.emblem) == ("[2JBot" + "!" * 26, "owl")


@pytest.mark.parametrize("trick", ["stale nonce", "other options"])
async def test_a_guest_sits_only_at_the_terms_that_it_agreed_to(street, trick):
    host = await street.host()
    guest = await street.guest(host)
    lobby = host.lobby.changing_member(host.key, lambda me: replace(me, nonce=bytes(32)))
    if trick == "stale nonce":
        other = lobby.changing_member(guest.key, lambda them: replace(them, nonce=bytes(32)))
    else:
        other = lobby.with_game(games.about("waterdice"), {"target": 1})
    host.send(replace(lobby, begun=other.terms()), guest.key)
    await comes(guest, lambda: guest.ended)
    assert guest.match is None


async def test_a_rematch_starts_once_all_agree_and_inherits_nothing(street):
    host, guest = await street.table(target=300)
    await verified(host, guest)
    first = host.match
    await guest.do(Decide(Intent.PLAY))
    await comes(host, lambda: host.lobby.players[1].intent is Intent.PLAY)
    assert host.match.terms == first.terms
    await host.do(Decide(Intent.PLAY))
    await comes(guest, lambda: guest.match.log.table != first.log.table)
    await verified(host, guest)
    assert {app.nonce for app in host.match.terms.apps}.isdisjoint(
        a.nonce for a in first.terms.apps
    )
    assert host.match.log.start.scores == (0, 0)
    assert [entry.finding for entry in guest.app.profile.history.entries()] == [
        Finding.VERIFIED
    ] * 2


async def test_the_same_people_go_on_to_another_game(street):
    host, guest = await street.table(target=300)
    await verified(host, guest)
    await host.do(Decide(Intent.ANOTHER_GAME))
    await host.do(Arrange(lambda lobby: lobby.with_game(games.about("royals-die"), {})))
    await host.do(FillSeat(2, Level.EASY))
    assert str(host.why_cannot_start) == "Waiting for Guest 1."
    await guest.do(Decide(Intent.PLAY))
    await comes(host, lambda: not host.why_cannot_start)
    await host.do(StartGame())
    await comes(guest, lambda: guest.match.terms.game == "royals-die")
    await verified(host, guest)


async def test_a_rematch_without_someone_who_has_gone_opens_the_lobby(street):
    host, guest = await street.table(target=300)
    await verified(host, guest)
    await guest.close()
    await comes(host, lambda: host.lobby.free)
    await host.do(Decide(Intent.PLAY))
    assert (host.lobby.begun, host.playing) == (None, False)
