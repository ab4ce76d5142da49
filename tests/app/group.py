"""Groups that stay for an evening, on the in-memory network."""

from dataclasses import replace

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.session.commands import Arrange, ChangeStance, Decide
from dicepeer.wire.lobby import LobbyKind
from dicepeer.wire.members import Intent
from tests.app.friendly import eventually
from tests.app.street import Room, comes

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Max Nia Oz Pam Quin".split()  # noqa: SIM905
QUICK = {"target": 100}
"""For Waterdice."""


def open_to_all(lobby):
    return replace(lobby, kind=LobbyKind.OPEN)


async def lead(street, game="waterdice", auto=Level.NORMAL):
    app, options = await street.app(NAMES[0]), QUICK if game == "waterdice" else {}
    seats = [None] * max(1, games.about(game).seats[0] - 1)
    room = Room(app, app.tables.host(game, seats, options, auto, stays=True, arranged=open_to_all))
    await comes(room, lambda: room.listening)
    return room


async def arrive(street, way_in, name, auto=Level.NORMAL, app=None):
    app = app or await street.app(name)
    room = Room(app, app.tables.join(way_in, auto, stays=True))
    await comes(room, lambda: room.lobby or room.stopped)
    return room


async def group_of(street, count, game="waterdice", auto=Level.NORMAL):
    rooms = [leader := await lead(street, game, auto)]
    rooms += [await arrive(street, leader.listing, name, auto) for name in NAMES[1:count]]
    await eventually(lambda: all(len(room.connected) == count - 1 for room in rooms))
    return rooms


def night(room):
    return room.app.tables.nights[room.table]


def scores(room):
    return {score.name: (score.games, score.points) for score in night(room).standings}


def seated(room):
    return [player.name for player in room.lobby.players]


def benched(room):
    return [member.name for member in room.lobby.bench]


def take_stance(room, **changes):
    return room.do(ChangeStance(lambda stance: replace(stance, **changes)))


async def start(leader, game=None, **options):
    def ready(lobby):
        lobby = lobby.with_game(games.about(game), options) if game else lobby
        return replace(lobby, starts_when_ready=True)

    earlier = leader.lobby.evening.number
    await leader.do(Arrange(ready))
    await eventually(lambda: leader.lobby.evening.number > earlier)


async def agree_on(rooms, games_played):
    def agreed():
        counted = all(len(night(room).results) == games_played for room in rooms)
        return counted and all(scores(room) == scores(rooms[0]) for room in rooms)

    await eventually(agreed, 120)


async def move_on(rooms, intent=Intent.ANOTHER_GAME):
    await eventually(lambda: not any(room.playing for room in rooms))
    for room in rooms:
        await room.do(Decide(intent))


async def play(rooms, leader=None, game=None, **options):
    """Plays one more game, and goes back to the lobby."""
    played = len(night(rooms[0]).results)
    await start(leader or rooms[0], game, **options)
    await agree_on(rooms, played + 1)
    await move_on(rooms)
