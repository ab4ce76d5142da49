"""Joins a seat's play to the house table: to its rounds, its notation and its sentences."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol

from dicepeer.rules.about import About
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.house import bank, session, stake
from dicepeer.rules.house.bank import Bank, Broke, Finish
from dicepeer.rules.house.session import Bet, Paid, Session
from dicepeer.rules.notation import read_amount, signed
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.text import Text, translate
from dicepeer.rules.turns import Step, T

_EXAMPLES = ("bet 100", "finish")


class Reader(Protocol):
    def __call__(self, words: Sequence[str], /, *more_examples: str) -> object:
        """Reads one of a game's own moves. A refusal lists these examples after its own."""


def house_game(
    about: About,
    fresh: T,
    take_turn: Step,
    end_turn: Step,
    read: Reader,
    write: Callable[[Any], str],
    describe: Callable[[object, Session[T], Session[T]], Iterable[Line]],
) -> Game[Session[T], None, Any]:
    """Makes a house game from the rules of one play.

    `read`, `write` and `describe` know only the game's own moves and events. `describe` is given
    the state before an event and the state after it.
    """
    sit_down = partial(session.sit_down, fresh, take_turn, end_turn)

    def read_any(words: Sequence[str]) -> object:
        match words:
            case ["bet", *amount]:
                return Bet(read_amount(amount))
            case ["finish"]:
                return Finish()
        return read(words, *_EXAMPLES)

    def write_any(move: object) -> str:
        if isinstance(move, Bet):
            return f"bet {move.amount}"
        return "finish" if isinstance(move, Finish) else write(move)

    def describe_any(what: object, before: Session[T], sight: Sight[Any, None, Any]) -> list[Line]:
        return [*describe(what, before, sight.state), *_describe(what, before, sight.state.bank)]

    return Game(
        about,
        lambda seats, options: sit_down([stake(options)] * seats),
        session.leave,
        bank.in_play,
        bank.scores,
        None,
        read_any,
        write_any,
        describe_any,
        start_with=sit_down,
        sampled=(Bet,),
    )


def farewell(what: object, after: Bank) -> Iterator[Line]:
    """Tells how a seat's session ends."""
    match what:
        case Moved(seat, Finish()):
            text = translate("house", "{name} finished with {chips} ({score}).")
            purse = after.purses[seat]
            text = text.fill(chips=purse.chips, score=signed(purse.score))
            yield Line.of(seat, text, Tone.STRONG)
        case Broke(seat):
            text = translate("house", "{name} has nothing left, and has finished.")
            yield Line.of(seat, text, Tone.BAD)


def _describe(what: object, before: Session[T], after: Bank) -> Iterator[Line]:
    match what:
        case Moved(seat, Bet(amount)):
            if not any(purse.riding for purse in before.bank.purses):
                heading = round_caption(before.bank.round)
                yield Line(heading, tone=Tone.HEADING)
            text = translate("house", "{name} bet {amount}.")
            yield Line.of(seat, text.fill(amount=amount))
        case Paid(seat, bet, payout):
            tone = Tone.GOOD if payout > bet else Tone.BAD if payout < bet else Tone.PLAIN
            text = _payment(what).fill(bet=bet, payout=payout, chips=after.purses[seat].chips)
            yield Line.of(seat, text, tone)
    yield from farewell(what, after)


def _payment(paid: Paid) -> Text:
    if paid.payout:
        return translate("house", "{name} was paid {payout} on a bet of {bet}, and has {chips}.")
    return translate("house", "{name} lost a bet of {bet}, and has {chips}.")
