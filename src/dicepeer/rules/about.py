"""What can be said of a game without loading its rules: its name, its seats and its options."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import Text, translate

Setting: TypeAlias = bool | int | str
Options: TypeAlias = Mapping[str, Setting]

AMOUNTS = range(1, 1_000_001)
_AMOUNT = re.compile(r"[0-9]{1,9}|[0-9]{1,3}([, _][0-9]{3}){1,2}")
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Option:
    """A house rule. Where numbers are among its choices, they are only suggestions."""

    key: str
    label: Text
    default: Setting
    choices: tuple[tuple[Setting, Text | str], ...]
    amounts: range | None = AMOUNTS
    """What a number may be. With None, it must be one of the choices."""

    @property
    def numeric(self) -> bool:
        return any(type(choice) is int for choice, _ in self.choices)

    def read(self, word: str) -> Setting:
        """Reads the setting that someone typed."""
        word = word.strip().lower()
        if isinstance(self.default, bool):
            return self.checked(_SWITCH.get(word, word))
        if self.numeric and _AMOUNT.fullmatch(word):
            return self.checked(int(re.sub(r"\D", "", word)))
        return self.checked(word)

    def checked(self, setting: Setting) -> Setting:
        if any((type(choice), choice) == (type(setting), setting) for choice, _ in self.choices):
            return setting
        if self.numeric and self.amounts:
            if type(setting) is int and setting in self.amounts:
                return setting
            reason = translate(
                "rules", "{key} is a whole number from {least} to {most}, not “{word}”."
            )
            least, most = self.amounts[0], f"{self.amounts[-1]:,}"
            raise Illegal(reason.fill(key=self.key, least=least, most=most, word=setting))
        words = tuple(str(choice).lower() for choice, _ in self.choices)
        reason = translate("rules", "{key} is one of {words}, not “{word}”.")
        raise Illegal(reason.fill(key=self.key, words=words, word=setting))

    def show(self, setting: Setting) -> Text | str:
        return dict(self.choices).get(setting, str(setting))


def rulebook(game_id: str, version: int) -> str:
    """Names one version of a game's rules, as in `yacht@1`."""
    return f"{game_id}@{version}"


class Family(StrEnum):
    """The home screen's filters."""

    QUICK = auto()
    FOR_TWO = auto()
    PARTY = auto()
    BLUFFING = auto()
    BOARDS = auto()
    SOLO = auto()
    COINS = auto()


@dataclass(frozen=True, slots=True)
class Stakes:
    """How a game is played for coins. A seat's score is then its gain, never below -`amount`."""

    amount: Callable[[Options], int]
    """What a seat sits down with."""
    house: bool = False
    """Each seat plays the dealer, with as much of the amount as it has. Otherwise the seats play
    each other, and the scores add up to nothing."""


@dataclass(frozen=True, slots=True)
class About:
    id: str
    name: Text
    pitch: Text
    rules_version: int
    seats: range
    minutes: int
    families: tuple[Family, ...]
    also_known_as: Text
    options: tuple[Option, ...] = ()
    stakes: Stakes | None = None
    match_of: str | None = None
    """The id of the house game that this one plays between the seats."""

    @property
    def tile(self) -> str:
        """Names the game on whose tile this one is offered."""
        return self.match_of or self.id

    @property
    def house(self) -> bool:
        return self.stakes is not None and self.stakes.house

    @property
    def fewest_rivals(self) -> int:
        """Counts the other seats at the smallest table that has company."""
        return max(self.seats[0], 2) - 1

    def option(self, key: str) -> Option:
        for option in self.options:
            if option.key == key:
                return option
        if self.options:
            reason = translate("rules", "{game} has no option “{key}”. It has {keys}.")
        else:
            reason = translate("rules", "{game} has no options.")
        raise Illegal(reason.fill(game=self.name, key=key, keys=tuple(o.key for o in self.options)))

    def settle(self, chosen: Options | None = None) -> dict[str, Setting]:
        """Gives every option, in order: the chosen ones checked, and the defaults of the rest."""
        checked = {key: self.option(key).checked(value) for key, value in (chosen or {}).items()}
        return {option.key: option.default for option in self.options} | checked

    def check_seats(self, count: int) -> None:
        if count in self.seats:
            return
        if len(self.seats) == 1:
            reason = translate("rules", "{game} has exactly {fewest} seats, not {count}.")
        else:
            reason = translate("rules", "{game} has {fewest} to {most} seats, not {count}.")
        fewest, most = self.seats[0], self.seats[-1]
        raise Illegal(reason.fill(game=self.name, fewest=fewest, most=most, count=count))
