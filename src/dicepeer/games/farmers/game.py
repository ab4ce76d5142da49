"""Farmers in words, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.farmers import ABOUT, rules
from dicepeer.games.farmers.hands import Hand, Kind, hand_of
from dicepeer.games.farmers.rules import COWS, Move, Stand, State, Took
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_faces, write_faces
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.spotlight import Flourish, Showing, Spotlight
from dicepeer.rules.text import Name, Text, translate


def read(words: Sequence[str]) -> Move:
    match words:
        case ["reroll", *faces]:
            return Reroll(read_faces(faces))
        case ["stand"]:
            return Stand()
    raise not_a_move(words, "reroll 3 6", "stand")


def write(move: Move) -> str:
    return f"reroll {write_faces(move.faces)}" if isinstance(move, Reroll) else "stand"


def caption(s: State) -> Text:
    return translate("farmers", "Sharing the herd") if s.herd else round_caption(s.round)


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    match what:
        case Rolled(int(seat)):
            begins = seat == before.leader and not before.throw.rerolls
            if begins and (before.round == 1 or not before.herd):
                yield Line(caption(before), tone=Tone.HEADING)
            if before.throw.rerolls:
                text = translate("farmers", "{name} rerolled to {hand}.")
            else:
                text = translate("farmers", "{name}: {hand}.")
            yield Line.of(seat, text.fill(hand=hand_of(sight.state.throws[seat].dice).name))
        case Moved(seat, Stand()):
            yield Line.of(seat, translate("farmers", "{name} stood."))
        case Took():
            yield from _round(what, before, sight.state)


def _round(took: Took, before: State, after: State) -> Iterator[Line]:
    hands, seat = [hand_of(throw.dice) for throw in before.throws], took.seat
    rows = tuple(Showing(n, hand.dice, hand.name, n == seat) for n, hand in enumerate(hands))
    if seat is None:
        tie = Spotlight(translate("farmers", "A tie"), hands=rows)
        yield Line(translate("farmers", "An exact tie. No cow moves."), spotlight=tie)
        return
    herd_is_gone = before.herd and not after.herd and max(after.cows) < COWS
    headline = translate("farmers", "{name} wins the round").fill(name=Name(seat))
    if herd_is_gone:
        headline = translate("farmers", "The herd is gone: the duel begins")
    flourish = Flourish.JACKPOT if hands[seat].sort is Kind.BEAST else None
    reason = _why_it_wins(hands[seat], hands[1 - seat])
    yield Line(reason, spotlight=Spotlight(headline, flourish, rows))
    yield Line.of(seat, translate("farmers", "{name} took %n cows.", None, took.cows), Tone.GOOD)
    if herd_is_gone:
        text = translate(
            "farmers", "From now on you may reroll, and win cows from each other. {name} leads."
        )
        yield Line.of(after.leader, text, Tone.STRONG)


def _why_it_wins(best: Hand, other: Hand) -> Text:
    if best == other:
        return translate("farmers", "An exact tie goes to the leader.")
    if best.cows > other.cows:
        text = translate("farmers", "The hand that is worth more cows wins: {high} against {low}.")
        return text.fill(high=best.cows, low=other.cows)
    if best.sort > other.sort:
        return translate("farmers", "Both are worth the same, and then Aces beat a Straight.")
    high, low = next((a, b) for a, b in zip(best.dice, other.dice, strict=True) if a != b)
    text = translate(
        "farmers", "Plain hands go by the highest die that differs: {high} beats {low}."
    )
    return text.fill(high=high, low=low)


GAME: Game[State, None, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
