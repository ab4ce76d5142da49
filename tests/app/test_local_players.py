import pytest

from dicepeer.bots.levels import Level
from dicepeer.rules.errors import Illegal
from dicepeer.session.commands import SeatLocalPlayers, StartGame
from dicepeer.wire.members import LocalPlayer
from tests.app.street import comes, verified


def names(room):
    return [occupant and occupant.name for occupant in room.lobby.seats]


async def test_a_companion_takes_an_open_seat_then_a_new_one_then_a_bots(street):
    host = await street.host("fleets", [Level.EASY])
    await host.do(SeatLocalPlayers(["Ada"]))
    assert names(host) == ["Host", "Ada"]
    with pytest.raises(Illegal, match="exactly 2 seats"):
        await host.do(SeatLocalPlayers(["Ada", "Bo"]))
    party = await street.host("waterdice", [None])
    await party.do(SeatLocalPlayers(["Host", " "]))
    assert names(party) == ["Host", "Host 2", "Otter"]


async def test_a_guest_brings_company_only_to_open_seats_and_takes_it_along(street):
    host = await street.host("waterdice", [None, None])
    guest = await street.guest(host)
    with pytest.raises(Illegal, match="No seat is open"):
        await guest.do(SeatLocalPlayers(["Ada", "Bo"]))
    await guest.do(SeatLocalPlayers(["Ada"]))
    await comes(host, lambda: names(host) == ["Host", "Guest", "Ada"])
    await guest.close()
    await comes(host, lambda: names(host) == ["Host", None, None])


async def test_a_guest_does_not_sit_down_to_a_seat_that_it_never_asked_for(street):
    host = await street.host()
    guest = await street.guest(host)
    await host.arrange(seats=(*host.lobby.seats, LocalPlayer("X", "owl", guest.key)))
    await host.do(StartGame())
    await comes(guest, lambda: guest.ended)
    assert guest.match is None


async def test_history_keeps_the_owners_place_not_a_companions(street):
    host = await street.host(target=300)
    guest = await street.guest(host)
    await host.do(SeatLocalPlayers(["Ada", "Bo"]))
    await host.do(StartGame())
    await verified(host, guest)
    places = dict(zip(host.match.names, host.match.verdict.places, strict=True))
    assert host.app.profile.history.entries()[0].places == (places["Host"], places["Guest"])
