"""The catalogue. Each game is a package, whose parts are loaded only when they are needed."""

from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, cast

from dicepeer.rules.about import About
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate

if TYPE_CHECKING:
    from dicepeer.bots.expert import AnyExpert
    from dicepeer.bots.judge import AnyJudge
    from dicepeer.rules.game import AnyGame
    from dicepeer.rules.view import AnyLooks

IDS = (
    "backgammon",
    "craps",
    "daldos",
    "farkle",
    "farmers",
    "fleets",
    "gears",
    "golf",
    "knucklebones",
    "minefield",
    "poker-dice",
    "push-your-luck",
    "routes",
    "royals-die",
    "sheepdog",
    "ship-captain-crew",
    "shut-the-box",
    "summit",
    "ur",
    "venues",
    "waterdice",
    "yacht",
)


class UnknownGame(Problem):
    """This version of dicepeer does not have the game, or not that version of its rules."""


def about(game_id: str) -> About:
    return cast(About, _part(game_id, "").ABOUT)


def catalogue() -> list[About]:
    return [about(game_id) for game_id in IDS]


def rules(game_id: str, version: int | None = None) -> "AnyGame":
    """A game's rules: the current ones, or the version that a table or a record names."""
    game = cast("AnyGame", _part(game_id, ".game").GAME)
    if version not in (None, game.about.rules_version):
        reason = translate("games", "This needs version {version} of {game}. Update dicepeer.")
        raise UnknownGame(reason.fill(version=str(version), game=game.about.name))
    return game


@cache
def judge(game_id: str) -> "AnyJudge":
    return replace(cast("AnyJudge", _part(game_id, ".bot").JUDGE), expert=partial(expert, game_id))


def expert(game_id: str) -> "AnyExpert":
    return cast("AnyExpert", _part(game_id, ".expert").EXPERT)


def looks(game_id: str) -> "AnyLooks":
    return cast("AnyLooks", _part(game_id, ".view").LOOKS)


def _part(game_id: str, module: str) -> ModuleType:
    if game_id not in IDS:
        reason = translate("games", "There is no game called “{id}” here. The games are {ids}.")
        raise UnknownGame(reason.fill(id=game_id, ids=IDS))
    return import_module(f"{__name__}.{game_id.replace('-', '_')}{module}")
