"""Reading what people type: the words of a line, and numbers and faces among them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from dicepeer.rules.dice import D6, Faces
from dicepeer.rules.errors import Malformed
from dicepeer.rules.text import translate

_LONGEST_NUMBER = 18
_GROUPED = re.compile(r"[0-9]{1,3}([ _'’][0-9]{3})+")
_NEGATIVE = re.compile(r"[-−] ?[0-9][0-9 .]*")
_FRACTION = re.compile(r"[0-9 ]*[0-9.]([./\u2044]| )?[0-9]+")


def words_of(line: str) -> list[str]:
    """Drops what makes no difference: a comment, case, commas, spacing and invisible marks."""
    line = line.partition("#")[0]
    if not (line.isascii() and line.isprintable()):
        line = "".join(map(_plain, unicodedata.normalize("NFKC", line)))
    return line.lower().replace(",", " ").split()


def _plain(character: str) -> str:
    match unicodedata.category(character):
        case "Cf":
            return ""
        case "Cc":
            return " "
        case "Pd":
            return "-"
    return character


def read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER):
        raise Malformed(translate("rules", "“{word}” is not a whole number.").fill(word=word))
    return int(word)


def read_amount(words: Sequence[str]) -> int:
    """Reads a number of coins, whose thousands may be set apart, as in 1,000 or 1 000."""
    typed = " ".join(words)
    if not typed:
        raise Malformed(translate("rules", "Say how much, such as 100."))
    if _NEGATIVE.fullmatch(typed):
        raise Malformed(translate("rules", "A bet cannot be negative."))
    if _GROUPED.fullmatch(typed):
        typed = re.sub(r"\D", "", typed)
    elif not typed.isdigit() and _FRACTION.fullmatch(typed):
        raise Malformed(translate("rules", "A bet is a whole number of coins, with no fraction."))
    if amount := read_number(typed):
        return amount
    raise Malformed(translate("rules", "A bet is at least 1."))


def read_pick(words: Sequence[str]) -> Faces:
    """Reads some dice by their faces, or `none`."""
    if not words:
        raise Malformed(translate("rules", "Name the dice by their faces, or say none."))
    return () if [*words] == ["none"] else read_faces(words)


def write_pick(faces: Faces) -> str:
    return write_faces(faces) or "none"


def read_face(word: str) -> int:
    face = read_number(word)
    if face not in D6.faces:
        raise Malformed(translate("rules", "A die shows 1 to 6, not {face}.").fill(face=face))
    return face


def read_faces(words: Iterable[str]) -> Faces:
    """Faces are accepted in any order, and kept in ascending order."""
    return tuple(sorted(map(read_face, words)))


def write_faces(faces: Iterable[int | str]) -> str:
    return " ".join(map(str, faces))


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


class NotAMove(Malformed):
    """These words are not in a game's notation at all."""


def not_a_move(words: Sequence[str], *examples: str) -> NotAMove:
    """Refuses words, with examples. No comma parts them, since one may stand within a move."""
    reason = translate("rules", "“{words}” is not a move. Moves look like this: {examples}.")
    return NotAMove(reason.fill(words=" ".join(words), examples=" · ".join(examples)))
