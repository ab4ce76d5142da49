"""Gives a class the name under which it is stored and sent, so that renaming it breaks nothing."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_TAGS: dict[type, str] = {}


def tagged(tag: str) -> Callable[[type[T]], type[T]]:
    """Marks a dataclass that is encoded as one of a union. A released tag must never change."""

    def register(kind: type[T]) -> type[T]:
        _TAGS[kind] = tag
        return kind

    return register


def tag_of(kind: type) -> str:
    """Gives a class's tag. Raises `TypeError` if it has none."""
    if kind not in _TAGS:
        raise TypeError(f"{kind} needs @tagged to be sent as one of a union")
    return _TAGS[kind]
