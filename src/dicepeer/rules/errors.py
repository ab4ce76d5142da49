"""Failures that a player can be told about in one sentence."""

from dicepeer.rules.text import Text


class Problem(Exception):
    """A foreseeable failure. It is shown as its reason, never as a traceback."""

    advice: Text | None = None
    """What to type next, where that is the same for every failure of a kind."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Unsupported(Problem):
    """Another version of dicepeer made this. The reason says which of the two is older."""


class DamagedTables(Problem):
    """A game's file of tables is missing, or is not as it shipped."""


class Illegal(Problem):
    """The rules forbid this. The reason names the rule."""


class Malformed(Illegal):
    """This cannot even be read: it is not in the notation, or not in the encoding."""
