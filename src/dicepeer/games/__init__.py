"""The catalogue. Each game is a package, whose parts are loaded only when they are needed.

A part is asked for by a rulebook: a game's id for its current rules, or `yacht@1` for a version.
Each earlier version that was released is kept as a package within the game's, such as `yacht.v1`.
"""

import re
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, cast

from dicepeer.rules.about import About
from dicepeer.rules.errors import Problem, Unsupported
from dicepeer.rules.text import translate

if TYPE_CHECKING:
    from dicepeer.bots.expert import AnyExpert
    from dicepeer.bots.judge import AnyJudge
    from dicepeer.rules.game import AnyGame
    from dicepeer.rules.lessons import Lesson
    from dicepeer.rules.view import AnyLooks

IDS = (
    "backgammon",
    "craps",
    "daldos",
    "farkle",
    "farkle-match",
    "farmers",
    "fleets",
    "gears",
    "golf",
    "knucklebones",
    "liars-dice",
    "minefield",
    "poker-dice",
    "push-your-luck",
    "routes",
    "royals-die",
    "sheepdog",
    "ship-captain-crew",
    "shut-the-box",
    "shut-the-box-match",
    "summit",
    "ur",
    "venues",
    "waterdice",
    "yacht",
    "yacht-match",
)

_VERSIONED = re.compile(r"(?P<id>.+)@(?P<version>[0-9]{1,9})")
_NOT_IN_AN_ID = re.compile(r"[^a-z0-9-]")
_LONGEST_ID = 32


class UnknownGame(Problem):
    """The catalogue has no game of this name."""


def about(game_id: str) -> About:
    return cast(About, import_module(_package(game_id)).ABOUT)


def catalogue() -> list[About]:
    return [about(game_id) for game_id in IDS]


@cache
def on_tile(tile: str) -> tuple[About, ...]:
    """Gives the ways to play the game on a tile. A match comes before its house game."""
    return (*(match for match in catalogue() if match.match_of == tile), about(tile))


def rules(rulebook: str, version: int | None = None) -> "AnyGame":
    """Gives a rulebook's rules, or those of the game and version that a table or a record names."""
    if version is None:
        return cast("AnyGame", _part(rulebook, "game").GAME)
    if rulebook not in IDS:
        reason = translate("games", "This dicepeer is older than the game “{id}”. Update dicepeer.")
        raise Unsupported(reason.fill(id=_NOT_IN_AN_ID.sub("?", rulebook[:_LONGEST_ID])))
    return cast("AnyGame", import_module(f"{_edition(rulebook, version)}.game").GAME)


@cache
def judge(rulebook: str) -> "AnyJudge":
    found = cast("AnyJudge", _part(rulebook, "bot").JUDGE)
    return replace(found, expert=partial(expert, rulebook))


def expert(rulebook: str) -> "AnyExpert":
    return cast("AnyExpert", _part(rulebook, "expert").EXPERT)


def looks(rulebook: str) -> "AnyLooks":
    return cast("AnyLooks", _part(rulebook, "view").LOOKS)


def lesson(game_id: str) -> "Lesson":
    return cast("Lesson", _part(game_id, "lesson").LESSON)


def _part(rulebook: str, module: str) -> ModuleType:
    if named := _VERSIONED.fullmatch(rulebook):
        return import_module(f"{_edition(named['id'], int(named['version']))}.{module}")
    return import_module(f"{_package(rulebook)}.{module}")


def _package(game_id: str) -> str:
    if game_id not in IDS:
        reason = translate("games", "There is no game called “{id}” here. The games are {ids}.")
        raise UnknownGame(reason.fill(id=game_id, ids=IDS))
    return f"{__name__}.{game_id.replace('-', '_')}"


def _edition(game_id: str, version: int) -> str:
    """Names the package that has this version of a game's rules. Raises `Unsupported`."""
    current, package = about(game_id), _package(game_id)
    if version == current.rules_version:
        return package
    if version > current.rules_version:
        reason = translate(
            "games",
            "This dicepeer is older than version {version} of the rules of {game}. "
            "Update dicepeer.",
        )
    elif find_spec(f"{package}.v{version}"):
        return f"{package}.v{version}"
    else:
        reason = translate(
            "games",
            "Version {version} of the rules of {game} is older than any in this dicepeer. "
            "Use the dicepeer with which it was played.",
        )
    raise Unsupported(reason.fill(version=version, game=current.name))
