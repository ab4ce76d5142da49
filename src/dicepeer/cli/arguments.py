"""Reads the flags that several commands share."""

from collections.abc import Iterable

from dicepeer.bots.levels import Level
from dicepeer.rules.about import About, Options
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate

MOST_BOTS = 99


def read_options(about: About, pairs: Iterable[str]) -> Options:
    chosen = {}
    for pair in pairs:
        key, equals, word = pair.partition("=")
        if not equals:
            reason = translate("cli", "An option is written KEY=VALUE, not “{pair}”.")
            raise Problem(reason.fill(pair=pair))
        option = about.option(key.strip().lower().replace("-", "_"))
        chosen[option.key] = option.read(word)
    return about.settle(chosen)


def read_level(word: str) -> Level:
    try:
        return Level(word.strip().lower())
    except ValueError:
        reason = translate("cli", "“{word}” is not a bot's level. The levels are {levels}.")
        raise Problem(reason.fill(word=word, levels=tuple(Level))) from None


def read_bots(words: str | None) -> list[Level]:
    """Reads a number of normal bots, or a level for each."""
    if words is None:
        return []
    if words.isascii() and words.isdigit():
        return [Level.NORMAL] * min(int(words), MOST_BOTS)
    return [read_level(word) for word in words.split(",")]


def count_seats(about: About, asked: int | None, needed: int) -> int:
    """Gives the seats that were asked for or, by default, the fewest that will do."""
    seats = asked or max(about.seats[0], needed)
    about.check_seats(seats)
    if seats < needed:
        reason = translate(
            "cli", "With these bots and friends the table needs {needed} seats, not {seats}."
        )
        raise Problem(reason.fill(needed=needed, seats=seats))
    return seats
