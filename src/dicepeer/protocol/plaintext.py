"""Text from a peer, made safe to show: one line, bounded, and with nothing that acts."""

import re
import unicodedata

from dicepeer.rules.letters import JOINERS, trimmed

NAME_LENGTH = 32
CHAT_LENGTH = 280

_SPELLING = re.compile(
    "("
    f"[{JOINERS}]"
    "|[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd]"  # signs that span others
    "|(?<=[\u180b-\u180d\u1820-\u18aa])[\u180e\u202f](?=[\u1820-\u18aa])"  # Mongolian gaps
    "|[\U00013430-\U0001343f\U0001bca0-\U0001bca3]"  # the layout of hieroglyphs and shorthand
    "|\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"  # a region's flag, such as Scotland's
    ")"
)
"""Format characters that are part of how something is written, and act on nothing else."""


def plain(text: str, length: int) -> str:
    """Makes text one harmless line of at most `length` code points, cut between letters."""
    return _line(trimmed(_line(text), length))


def harmless(text: str) -> str:
    """Puts a space for each control, direction or other invisible character."""
    return _cleaned(text, " ")


def numbered(name: str, number: int) -> str:
    """Tells a name from its duplicate, within the length of a name."""
    return f"{plain(name, NAME_LENGTH - len(str(number)) - 1)} {number}".lstrip()


def fingerprint(digest: bytes) -> str:
    """Gives the start of a hash or a key, short enough to read out."""
    return digest[:6].hex(" ", 2)


def skeleton(name: str) -> str:
    """Strips a name of what would let a copy pass for it: case, accents, spacing and signs."""
    letters = "".join(filter(_spells, unicodedata.normalize("NFKD", name).casefold()))
    return letters.translate(str.maketrans("01i", "oll")) or name


def _spells(character: str) -> bool:
    """Says whether a character counts in the spelling of a name.

    In the scripts of South Asia most vowels are marks, but are no mere accents.
    """
    return character.isalnum() or "VOWEL SIGN" in unicodedata.name(character, "")


def _line(text: str) -> str:
    return _stripped(" ".join(filter(None, _cleaned(text, "").split(" "))))


def _cleaned(text: str, stand_in: str) -> str:
    def clean(character: str) -> str:
        if character.isspace():
            return " "
        return stand_in if unicodedata.category(character) in ("Cc", "Cf", "Cs") else character

    if text.isprintable():
        return text
    parts = _SPELLING.split(text)
    parts[::2] = ("".join(map(clean, part)) for part in parts[::2])
    return "".join(parts)


def _stripped(text: str) -> str:
    """Drops spaces and joiners from both ends, but for a joiner that shapes the letter by it."""
    core = text.strip(f" {JOINERS}")
    if not core:
        return ""
    before, _, after = text.partition(core)
    opening = before[-1:].strip() if _is_shaped(core[0]) else ""
    closing = after[:1].strip() if _is_shaped(core[-1]) else ""
    return opening + core + closing


def _is_shaped(character: str) -> bool:
    """Says whether a joiner can change this: a mark, or a letter of a script without case."""
    return unicodedata.category(character) in ("Lo", "Mn", "Mc")
