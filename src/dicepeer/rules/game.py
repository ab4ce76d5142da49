"""A game's rules, as the runner, the protocol and the referee are handed them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from dicepeer.rules.about import About, Options
from dicepeer.rules.due import Due, M, P, S, Sight
from dicepeer.rules.events import Line
from dicepeer.rules.notation import NotAMove, not_a_move, words_of
from dicepeer.rules.seats import Seat

_MOST_EXAMPLES = 4


@dataclass(frozen=True, slots=True)
class Game(Generic[S, P, M]):
    about: About

    start: Callable[[int, Options], Due[S, P, M]]
    """The first position, for this many seats and every option."""

    leave: Callable[[Due[S, P, M], frozenset[Seat]], Due[S, P, M]]
    """Goes on without these seats, which were all in play. It may be called at any position."""

    in_play: Callable[[S], Collection[Seat]]
    """The seats that have not left, gone out or finished."""

    scores: Callable[[S], Sequence[int]]

    no_secret: P
    """What a seat knows before it has a secret, and what a spectator always knows."""

    read: Callable[[Sequence[str]], M]
    """A move from the words of its notation. Raises `Malformed`."""

    write: Callable[[M], str]

    describe: Callable[[object, S, Sight[S, P, M]], Iterable[Line]]
    """Tells one seat what happened, given the state before and the seat's sight after."""

    start_with: Callable[[Sequence[int]], Due[S, P, M]] | None = None
    """At a house table, the first position for seats that bring these stakes."""

    sampled: tuple[type, ...] = ()
    """The kinds of move of which `legal` lists only some."""

    synonyms: bool = False
    """Several moves may lead to one position. All are accepted, and `legal` lists one of them."""

    before_a_throw: tuple[type, ...] = ()
    """The kinds of move after which a seat still throws. Any other throws the dice it calls for."""

    def parse(self, text: str) -> M:
        return self.read(words_of(text))

    def read_typed(self, words: Sequence[str], sight: Sight[S, P, M]) -> M:
        """Reads what a seat typed on its move. The examples in a refusal can be played now."""
        try:
            return self.read(words)
        except NotAMove:
            by_verb: dict[str, str] = {}
            for line in map(self.write, sight.legal()):
                by_verb.setdefault(line.split()[0], line)
            raise not_a_move(words, *[*by_verb.values()][:_MOST_EXAMPLES]) from None

    def sight(
        self, position: Due[S, P, M], secrets: Mapping[Seat, P], seat: Seat | None
    ) -> Sight[S, P, M]:
        """Gives what one seat knows.

        This is the one place where the secrets are narrowed to one seat's.
        """
        secret = self.no_secret if seat is None else secrets.get(seat, self.no_secret)
        return Sight(position, seat, secret)


AnyGame: TypeAlias = Game[Any, Any, Any]
