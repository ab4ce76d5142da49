"""Text as people see it: in whole letters (graphemes), each of one or more code points."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import islice

JOINERS = "\u200c\u200d"
"""Some scripts and many emoji need these, and they override nothing."""


def is_sign(character: str) -> bool:
    """Says whether this belongs to a letter beside it, as an accent, a vowel sign or a joiner."""
    return character in JOINERS or unicodedata.category(character).startswith("M")


def letters(text: str) -> Iterator[str]:
    """Splits text into its graphemes."""
    if text.isascii():
        return iter(text)
    from wcwidth import iter_graphemes  # its tables would slow every start

    return iter_graphemes(text)


def trimmed(text: str, room: int, size: Callable[[str], int] = len) -> str:
    """Keeps as many whole letters as fit in the room, which is in code points by default."""
    if size(text) <= room:
        return text
    kept = []
    for letter in letters(text[: room + 1]):
        room -= size(letter)
        if room < 0:
            break
        kept.append(letter)
    return "".join(kept)


def shortened(text: str, most: int) -> str:
    """Ends text of more than `most` letters with an ellipsis."""
    if len(text) <= most or len(first := [*islice(letters(text), most + 1)]) <= most:
        return text
    return "".join(first[: most - 1]) + "…"


def columns(text: str) -> int:
    """Measures how wide text is in a terminal."""
    if text.isascii():
        return len(text)
    from wcwidth import width

    return width(text)


def padded(text: str, width: int) -> str:
    """Adds spaces until text is this wide in a terminal."""
    return text + " " * (width - columns(text))
