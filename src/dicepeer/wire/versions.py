"""Numbers the frames' format, and says who must update when two apps differ."""

from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate

LINK_VERSION = 2
"""The version of the frames. A game's terms and its record have versions of their own."""


class Incompatible(Problem):
    """The peer speaks another version. The reason says who must update."""


def must_update(ours: int, theirs: int) -> Incompatible:
    if ours < theirs:
        return Incompatible(translate("net", "They have a newer dicepeer. You need to update."))
    return Incompatible(translate("net", "They have an older dicepeer. They need to update."))
