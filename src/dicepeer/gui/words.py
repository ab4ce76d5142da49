"""Turns values into the JSON that QML parses, with all text in the player's language."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

from PySide6.QtCore import QCoreApplication

from dicepeer.rules.text import Name, Text, Value, render

_AS_THEY_ARE = frozenset({bool, int, float, type(None)})


def _lookup(context: str, source: str, count: int) -> str:
    return QCoreApplication.translate(context, source, None, count)


def isolated(words: str) -> str:
    """Keeps a name that is written right to left from turning the sentence around it."""
    if words.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL") for c in words):
        return words
    return f"\N{FIRST STRONG ISOLATE}{words}\N{POP DIRECTIONAL ISOLATE}"


def say(value: Value, names: Sequence[str] = ()) -> str:
    return render(value, names, _lookup, isolated)


def to_json(value: object, names: Sequence[str] = ()) -> str:
    """Writes a value as JSON.

    A dataclass becomes an object with its class name as `kind`, and its fields in camelCase.
    """
    return json.dumps(_plain(value, names), separators=(",", ":"))


def _plain(value: Any, names: Sequence[str]) -> object:
    kind: Any = type(value)
    if kind in _AS_THEY_ARE:
        return value
    if kind is tuple or kind is list:
        return [_plain(item, names) for item in value]
    if kind is Text or kind is Name:
        return say(value, names)
    if (keys := _keys(kind)) is not None:
        plain = {shown: _plain(getattr(value, key), names) for key, shown in keys.items()}
        return {"kind": kind.__name__} | plain
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return isolated(value)
    if isinstance(value, dict):
        return {key: _plain(item, names) for key, item in value.items()}
    return [_plain(item, names) for item in value]


@cache
def _keys(kind: Any) -> dict[str, str] | None:
    """Gives the fields of a dataclass or a named tuple, each with its name in QML."""
    if is_dataclass(kind):
        return {field.name: camel_case(field.name) for field in fields(kind)}
    return {key: camel_case(key) for key in kind._fields} if hasattr(kind, "_fields") else None


@cache
def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))
