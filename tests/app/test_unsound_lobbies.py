"""Lobbies that no honest leader sends. A guest leaves and says why, and its table never fails."""

import asyncio
from dataclasses import replace

import pytest

from dicepeer.session.state import RoomPhase
from tests.app.virtual_time import in_virtual_time

NO_SENSE = "The host sent a table that makes no sense."
CHANGES = {
    "no options": lambda lobby: replace(lobby, options=()),
    "an option twice": lambda lobby: replace(lobby, options=(*lobby.options, lobby.options[0])),
    "a negative time limit": lambda lobby: replace(lobby, time_limit=-1),
    "one guest in two places": lambda lobby: replace(lobby, bench=(lobby.guests[0],)),
    "a guest who also watches": lambda lobby: replace(lobby, watchers=(lobby.guests[0],)),
}


@pytest.mark.parametrize("change", CHANGES)
@in_virtual_time
async def test_a_guest_leaves_a_lobby_that_makes_no_sense(street, change):
    host = await street.host("poker-dice", [None], None)
    guest = await street.guest(host, auto=None)
    host.send(CHANGES[change](host.lobby), guest.key)
    await asyncio.sleep(5)
    assert (guest.phase, str(guest.ended)) == (RoomPhase.CLOSED, NO_SENSE)


@in_virtual_time
async def test_a_leader_cannot_show_another_game_than_the_one_in_play(street):
    host, guest = await street.table("knucklebones", auto=None)
    host.send(replace(host.lobby, game="backgammon", options=()), guest.key)
    await asyncio.sleep(5)
    assert (guest.phase, guest.lobby.game) == (RoomPhase.PLAYING, "knucklebones")
    assert str(guest.ended) == NO_SENSE
