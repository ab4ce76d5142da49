"""Says which evening of which group a room is, and ties each of its games to that.

The tie is in the nonces of a game's terms, which every player signs. Each begins with the group,
the evening and the number of the game, and the rest of it is random.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from dicepeer.protocol.crypto import SIZE
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.protocol.terms import Terms
from dicepeer.rules.tags import tagged
from dicepeer.wire.emblems import known_emblem

GROUP_ID_SIZE, EVENING_ID_SIZE, _NUMBER_SIZE = 8, 4, 2
MOST_MEMBERS = 16
_TAG_SIZE = GROUP_ID_SIZE + EVENING_ID_SIZE
_NUMBERS = 1 << 8 * _NUMBER_SIZE


class Style(StrEnum):
    """Says how a tournament pairs its entrants."""

    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


@dataclass(frozen=True, slots=True)
class Entrant:
    key: bytes
    name: str
    emblem: str


@tagged("tournament")
@dataclass(frozen=True, slots=True)
class Tournament:
    """Holds all that is needed, beside the results, to work out who plays whom."""

    style: Style
    first: int
    """The number of its first game in the evening."""
    entrants: tuple[Entrant, ...]
    """They are listed in the order in which they were drawn."""
    walkovers: tuple[tuple[int, bytes], ...] = ()
    """The number of each game that was given away, with its winner."""

    @property
    def length(self) -> int:
        count = len(self.entrants)
        return count - 1 if self.style is Style.KNOCKOUT else count * (count - 1) // 2


@dataclass(frozen=True, slots=True)
class Evening:
    group: bytes = bytes(GROUP_ID_SIZE)
    id: bytes = bytes(EVENING_ID_SIZE)
    """Two bytes count the group's evenings, so that they sort. The other two are random."""
    number: int = 0
    """The number of the next game."""
    group_name: str = ""
    tournament: Tournament | None = None
    over: bool = False
    """The leader has called everyone to the podium."""

    @property
    def tag(self) -> bytes:
        """Gives the bytes that name this evening at the start of a nonce."""
        return self.group + self.id

    @property
    def is_sound(self) -> bool:
        sizes = (len(self.group), len(self.id)) == (GROUP_ID_SIZE, EVENING_ID_SIZE)
        sound = sizes and 0 <= self.number < _NUMBERS
        if (tournament := self.tournament) is None:
            return sound
        keys = {each.key for each in tournament.entrants}
        numbered = 0 <= tournament.first < _NUMBERS
        return sound and numbered and 2 <= len(keys) == len(tournament.entrants) <= MOST_MEMBERS

    def sanitized(self) -> "Evening":
        """Makes what a leader has sent safe to show."""
        if tournament := self.tournament:
            entrants = (
                Entrant(each.key, plain(each.name, NAME_LENGTH), known_emblem(each.emblem))
                for each in tournament.entrants
            )
            tournament = replace(tournament, entrants=tuple(entrants))
        return replace(self, group_name=plain(self.group_name, NAME_LENGTH), tournament=tournament)

    def nonce(self, random: bytes) -> bytes:
        """Makes a nonce that ties the next game to this evening."""
        return (self.tag + (self.number % _NUMBERS).to_bytes(_NUMBER_SIZE) + random)[:SIZE]


NO_EVENING = Evening()


def next_evening_id(latest: bytes | None, random: bytes) -> bytes:
    """Makes the id of a group's next evening."""
    count = min(int.from_bytes(latest[:2]) + 1, _NUMBERS - 1) if latest else 0
    return count.to_bytes(2) + random[:2]


def evening_of(terms: Terms) -> Evening | None:
    """Gives the evening that all the players have tied a game to, with that game's number."""
    if len(tags := {app.nonce[:_TAG_SIZE] for app in terms.apps}) != 1:
        return None
    number = max(int.from_bytes(app.nonce[_TAG_SIZE:][:_NUMBER_SIZE]) for app in terms.apps)
    return Evening((tag := tags.pop())[:GROUP_ID_SIZE], tag[GROUP_ID_SIZE:], number)
