"""Turns typed values into msgpack arrays and back, by their annotations.

This is the one edge where untrusted bytes become typed values. Each value has exactly one
encoding, and any other is refused, so equal bytes mean equal values and the other way round.

    int, bool, str, bytes    themselves, in msgpack's shortest form
    an enum                  its value
    a tuple                  an array
    a dataclass              an array of its fields
    a dataclass in a union   the same, after its tag (see `rules/tags.py`)
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, is_dataclass
from enum import Enum
from functools import cache
from inspect import signature
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, cast, get_args, get_origin, get_type_hints

import msgpack

from dicepeer.rules.errors import Malformed
from dicepeer.rules.tags import tag_of
from dicepeer.rules.text import translate

T = TypeVar("T")

LARGEST_VALUE = 1024 * 1024
"""In bytes. Built, a value can take fifty times as much memory."""

_SCALARS = (int, bool, str, bytes, NoneType)
_MALFORMED = translate("protocol", "It is not in the encoding that dicepeer uses.")


def pack(plain: object) -> bytes:
    return msgpack.packb(plain)


def split(data: bytes) -> Iterator[bytes]:
    """Yields the encodings of an array's items one by one, so that no large file is built whole."""
    walker = msgpack.Unpacker(max_buffer_size=len(data))
    try:
        walker.feed(data)
        count, start = walker.read_array_header(), walker.tell()
        _expect(msgpack.Packer().pack_array_header(count) == data[:start])
        for _ in range(count):
            walker.skip()
            yield data[start : (start := walker.tell())]
    except (ValueError, msgpack.UnpackException):
        raise Malformed(_MALFORMED) from None
    _expect(start == len(data))


def unpack(data: bytes) -> object:
    """Reads plain values from exactly one canonical encoding."""
    _expect(len(data) <= LARGEST_VALUE)
    try:
        # A dry run first, so that no array is allocated at a length that the data does not have.
        walker = msgpack.Unpacker(max_buffer_size=len(data))
        walker.feed(data)
        walker.skip()
        plain = msgpack.unpackb(data, use_list=False, max_map_len=0, max_ext_len=0)
        if pack(plain) == data:
            return plain
    except (ValueError, msgpack.UnpackException):
        pass
    raise Malformed(_MALFORMED)


@dataclass(frozen=True, slots=True)
class Codec(Generic[T]):
    flatten: Callable[[T], object]
    build: Callable[[Any], T]
    """From plain values. Raises `Malformed`."""

    def encode(self, value: T) -> bytes:
        return pack(self.flatten(value))

    def decode(self, data: bytes) -> T:
        return self.build(unpack(data))


def codec(kind: type[T]) -> Codec[T]:
    return codec_of(cast(object, kind))


@cache
def fact_codec(taker: Callable[..., object]) -> Codec[Any]:
    """Gives the codec of the fact that a rule takes as its last argument."""
    *_, last = signature(taker).parameters
    return codec_of(get_type_hints(taker)[last])


@cache
def codec_of(annotation: Any) -> Codec[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in _SCALARS:
        return _scalar(annotation)
    if origin is UnionType:
        return _union(arguments)
    if origin is tuple and arguments[-1] is Ellipsis:
        return _sequence(codec_of(arguments[0]))
    if origin is tuple:
        return _row([codec_of(argument) for argument in arguments])
    if issubclass(annotation, Enum):
        return _enum(annotation)
    if is_dataclass(annotation) or hasattr(annotation, "_fields"):
        return _structure(annotation)
    raise TypeError(f"{annotation} cannot be sent")


def _expect(holds: bool) -> None:
    if not holds:
        raise Malformed(_MALFORMED)


def _scalar(*kinds: type) -> Codec[Any]:
    def build(plain: object) -> object:
        _expect(type(plain) in kinds)
        return plain

    return Codec(lambda value: value, build)


def _enum(kind: type[Enum]) -> Codec[Any]:
    members = {(type(member.value), member.value): member for member in kind}

    def build(plain: object) -> Enum:
        _expect(type(plain) in _SCALARS and (type(plain), plain) in members)
        return members[type(plain), plain]

    return Codec(lambda member: member.value, build)


def _sequence(item: Codec[Any]) -> Codec[Any]:
    def build(plain: Any) -> tuple[object, ...]:
        _expect(type(plain) is tuple)
        return tuple(map(item.build, plain))

    return Codec(lambda values: tuple(map(item.flatten, values)), build)


def _row(items: list[Codec[Any]]) -> Codec[Any]:
    def flatten(values: Any) -> tuple[object, ...]:
        return tuple([item.flatten(value) for item, value in zip(items, values, strict=True)])

    def build(plain: Any) -> tuple[object, ...]:
        _expect(type(plain) is tuple and len(plain) == len(items))
        return tuple([item.build(part) for item, part in zip(items, plain, strict=True)])

    return Codec(flatten, build)


def _structure(kind: Any) -> Codec[Any]:
    fields = get_type_hints(kind)
    row = _row([codec_of(annotation) for annotation in fields.values()])
    return Codec(
        lambda value: row.flatten([getattr(value, name) for name in fields]),
        lambda plain: kind(*row.build(plain)),
    )


def _union(kinds: tuple[Any, ...]) -> Codec[Any]:
    scalar = _scalar(*(kind for kind in kinds if kind in _SCALARS))
    if not all(kind in _SCALARS or is_dataclass(kind) for kind in kinds):
        raise TypeError(f"a union that is sent holds only scalars and dataclasses, not {kinds}")
    tags = {kind: tag_of(kind) for kind in kinds if kind not in _SCALARS}
    named = {tag: codec_of(kind) for kind, tag in tags.items()}

    def flatten(value: object) -> object:
        tag = tags.get(type(value))
        return (tag, *cast(Any, named[tag].flatten(value))) if tag else value

    def build(plain: Any) -> object:
        if type(plain) is not tuple:
            return scalar.build(plain)
        _expect(bool(plain) and type(plain[0]) is str and plain[0] in named)
        return named[plain[0]].build(plain[1:])

    return Codec(flatten, build)
