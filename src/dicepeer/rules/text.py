"""Sentences for players, kept as values until a screen or a terminal puts them into words."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from dicepeer.files import bundled

NO_COUNT = -1
_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Name:
    """Stands for the name of whoever has this seat. The rules never know it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Text:
    """An English source with `{blanks}` and perhaps a count, `%n`, and what fills the blanks."""

    context: str
    source: str
    count: int = NO_COUNT
    values: tuple[tuple[str, Value], ...] = ()

    def fill(self, **values: Value) -> Text:
        return Text(self.context, self.source, self.count, self.values + tuple(values.items()))

    def __str__(self) -> str:
        return render(self)


Value: TypeAlias = "int | str | Name | Text | tuple[Value, ...]"
Lookup: TypeAlias = Callable[[str, str, int], str]
"""Gives the pattern, in the player's language, for a context, a source and a count."""


def translate(context: str, source: str, _note: str | None = None, count: int = NO_COUNT) -> Text:
    """Marks a sentence for translation.

    Qt's `lupdate` finds calls by this name, and silently skips any with a keyword argument.
    """
    return Text(context, source, count)


def english(context: str, source: str, count: int) -> str:
    if count == NO_COUNT:
        return source
    one, many = english_plurals().get((context, source), (source, source))
    return (one if count == 1 else many).replace("%n", str(count))


@cache
def english_plurals() -> dict[tuple[str, str], tuple[str, str]]:
    """Gives the singular and the plural of every source with a count."""
    from xml.etree import ElementTree  # most commands never count anything

    plurals = {}
    for context in ElementTree.parse(bundled("resources/translations/en.ts")).iter("context"):
        for message in context.iter("message"):
            one, many = (form.text or "" for form in message.iter("numerusform"))
            plurals[context.findtext("name", ""), message.findtext("source", "")] = one, many
    return plurals


def render(
    value: Value,
    names: Sequence[str] = (),
    lookup: Lookup = english,
    quote: Callable[[str], str] = str,
) -> str:
    """Puts a value into words. What fills a blank is quoted, and never read as a pattern."""
    match value:
        case Text(context, source, count, values):
            words = {key: render(filling, names, lookup, quote) for key, filling in values}
            pattern = lookup(context, source, count)
            return _BLANK.sub(lambda blank: words.get(blank[1], blank[0]), pattern)
        case Name(seat) if seat < len(names):
            return quote(names[seat])
        case Name(seat):
            return render(translate("rules", "seat {seat}").fill(seat=seat), names, lookup)
        case tuple():
            return ", ".join(render(part, names, lookup, quote) for part in value)
    return quote(str(value))
