"""Finds games by their names, and by the other names that people know them by."""

import re
import unicodedata
from collections.abc import Iterable

from dicepeer.gui.words import say
from dicepeer.rules.letters import is_sign
from dicepeer.rules.text import Text


def closeness(typed: str, name: Text, also_known_as: Text) -> int:
    """Says how well a game fits what was typed, in the player's language or in English.

    It is 0 if the game does not fit. A whole name comes before the start of a word, and that before
    the middle of one. Between equals, a game's own name comes before another.
    """
    wanted, others = _folded(typed), f"{say(also_known_as)},{also_known_as}".split(",")
    if not wanted:
        return 1
    own, other = _fit(wanted, (say(name), str(name))), _fit(wanted, others)
    return max(2 * own + (own > 0), 2 * other)


def _fit(wanted: str, names: Iterable[str]) -> int:
    joined = wanted.replace(" ", "")
    return max(
        (joined in name.replace(" ", "")) + (f" {wanted}" in f" {name}") + (wanted == name)
        for name in map(_folded, names)
    )


def _folded(text: str) -> str:
    """Drops case, accents, apostrophes and punctuation."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not is_sign(c))
    return " ".join(re.findall(r"\w+", re.sub(r"[`'’\u02bc]", "", plain)))
