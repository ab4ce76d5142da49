"""Writes bytes in Crockford's base 32, and finds them again in text that has been passed around."""

import re
import zlib
from collections.abc import Iterator

WORD = re.compile("[0-9A-Z]+")

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_LINK = 1700
"""The most digits in a link. Two of them give its length, which is at most 1,023 bytes."""


def write_number(number: int, length: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(length)))


def read_number(digits: str) -> int:
    """Reads capitals and digits. Raises `ValueError`."""
    number = 0
    for digit in digits.translate(_LOOKALIKES):
        number = number << 5 | _DIGITS.index(digit)
    return number


def write_checked(data: bytes) -> str:
    """Writes bytes with their length before them and a CRC-32 after."""
    data += zlib.crc32(data).to_bytes(4)
    return write_number(len(data), 2) + write_number(int.from_bytes(data), _digits_for(len(data)))


def read_checked(digits: str) -> bytes:
    """Reads what `write_checked` wrote, and ignores whatever follows. Raises `ValueError`."""
    length = read_number(digits[:2])
    end = 2 + _digits_for(length)
    number = read_number(digits[2:end])
    if len(digits) < end or number >> 8 * length:
        raise ValueError("the digits do not fit the length")
    data = number.to_bytes(length)
    if zlib.crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise ValueError("the checksum differs")
    return data[:-4]


def link_bodies(text: str, kind: str) -> Iterator[str]:
    """Gives the letters and digits that follow each place where a link's digits may begin.

    That is after the word that names its kind, however it is broken up, or at a very long word.
    """
    starts = "[^0-9A-Z]*".join(kind) + "|(?<![0-9A-Z])(?=[0-9A-Z]{30})"
    digits, before, searched = "".join(WORD.findall(text)), 0, 0
    for start in re.finditer(starts, text):
        before += sum(map(len, WORD.findall(text, searched, start.end())))
        searched = start.end()
        yield digits[before : before + _LONGEST_LINK]


def _digits_for(length: int) -> int:
    return -(-8 * length // 5)
