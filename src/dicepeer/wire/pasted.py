"""Undoes what chat apps, mail programs and link filters do to text on its way to being pasted."""

import re
import unicodedata
from collections.abc import Callable
from urllib.parse import unquote

LONGEST_TEXT = 100_000


def _without_percent_encoding(text: str) -> str:
    """Decodes it three times, since a filter may wrap a link that another has wrapped already."""
    return unquote(unquote(unquote(text)))


def _without_quoted_printable(text: str) -> str:
    return re.sub("=([0-9A-F]{2})", lambda code: chr(int(code[1], 16)), re.sub(r"=\r?\n", "", text))


def _without_markup(text: str) -> str:
    import html  # its table of entities would otherwise be loaded at every start

    return html.unescape(re.sub(r"</?[a-zA-Z]{1,10}(\s[^<>]*)?/?>", " ", text))


def _without_escapes(text: str) -> str:
    return re.sub(r"\\([nrt]|u[0-9a-fA-F]{4})", " ", text)


def _without_named_quoting(text: str) -> str:
    """Takes out the sender's initials, which some mail programs put before each `>`."""
    return re.sub(r"(?<!\S)\w{1,12}>", " ", text)


_UNDOINGS: tuple[Callable[[str], str], ...] = (
    _without_quoted_printable,
    _without_escapes,
    _without_percent_encoding,
    _without_markup,
    _without_named_quoting,
)


def readings(text: str) -> list[str]:
    """Gives the text in plain capitals: as it is, and with each choice of these things undone.

    Nothing says which were done, and undoing one that was not can spoil the text.
    """
    texts = [text[:LONGEST_TEXT]]
    for undo in _UNDOINGS:
        texts = [*dict.fromkeys([*texts, *map(undo, texts)])]
    return [*map(_in_plain_capitals, texts)]


def _in_plain_capitals(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).upper()
    return text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")
