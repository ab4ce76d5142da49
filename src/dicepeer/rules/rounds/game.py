"""Joins a seat's play, its notation and its sentences to the rounds of a match."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from dicepeer.rules.about import About, Options
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.rounds.sheet import Rounds, in_play, leave, scores
from dicepeer.rules.turns import Next, T


def rounds_game(
    about: About,
    start: Callable[[int, Options], Next],
    read: Callable[[Sequence[str]], object],
    write: Callable[[Any], str],
    describe: Callable[[object, Rounds[T], Rounds[T]], Iterable[Line]],
    unbegun: Callable[[T], bool],
) -> Game[Rounds[T], None, Any]:
    """Makes a match of rounds from the rules of one play.

    `describe` is given the state before an event and the state after it. A play is `unbegun` until
    the first roll of its turn.
    """

    def tell(what: object, before: Rounds[T], sight: Sight[Any, None, Any]) -> Iterator[Line]:
        if isinstance(what, Rolled) and unbegun(before.play) and before.seat == min(before.playing):
            yield Line(round_caption(before.round), tone=Tone.HEADING)
        yield from describe(what, before, sight.state)

    return Game(about, start, leave, in_play, scores, None, read, write, tell)
