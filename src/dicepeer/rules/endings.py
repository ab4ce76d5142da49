"""Says in a sentence how a game of points was decided."""

from collections.abc import Collection, Sequence

from dicepeer.rules.due import Due, M, Over, P, S
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate

UNFINISHED = translate("endings", "The game was not finished.")
TOO_FEW = translate("endings", "Too few were left to play on.")


def highest_score(end: Due[S, P, M], scores: Sequence[int], stayed: Collection[Seat]) -> Text:
    if not isinstance(end, Over):
        return UNFINISHED
    if len(stayed) < 2:
        return TOO_FEW
    best, second, *_ = sorted((scores[seat] for seat in stayed), reverse=True)
    winners = tuple(Name(seat) for seat in sorted(stayed) if scores[seat] == best)
    if best == second:
        return translate("endings", "A tie at {score}: {names}.").fill(score=best, names=winners)
    text = translate("endings", "{name} scored {score}, and won by {lead}.")
    return text.fill(name=winners[0], score=best, lead=best - second)
