"""The summary of a session, which every house game ends with."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from dicepeer.rules.events import Event
from dicepeer.rules.house.bank import Bank
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Chart, Ending


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    """The seat's score as it sat down, and after each of its rounds."""
    wins: int
    best_round: int


def ending(events: Sequence[Event[Any, None, Any]], seat: Seat | None) -> Ending:
    banks: list[Bank] = [event.after.state.bank for event in events]
    tallies = tuple(_tally(banks, each) for each in range(len(banks[-1].purses)))
    told = banks[-1].places.index(1) if seat is None or seat >= len(tallies) else seat
    return Ending(_in_a_sentence(tallies[told], own=told == seat), Chart(tallies))


def _tally(banks: Sequence[Bank], seat: Seat) -> Tally:
    after_round = {bank.purses[seat].rounds: bank.purses[seat].score for bank in reversed(banks)}
    totals = [0, *(after_round[number] for number in sorted(after_round) if number)]
    if totals[-1] != (last := banks[-1].purses[seat].score):
        totals.append(last)  # it left with a bet riding
    gains = [after - before for before, after in pairwise(totals)]
    return Tally(seat, tuple(totals), sum(gain > 0 for gain in gains), max(gains, default=0))


def _in_a_sentence(tally: Tally, *, own: bool) -> Text:
    rounds, score = len(tally.totals) - 1, tally.totals[-1]
    if score > 0:
        text = translate("house", "{who}: {amount} up after %n rounds.", None, rounds)
    elif score < 0:
        text = translate("house", "{who}: {amount} down after %n rounds.", None, rounds)
    else:
        text = translate("house", "{who}: even after %n rounds.", None, rounds)
    who = translate("house", "Your session") if own else Name(tally.seat)
    return text.fill(who=who, amount=abs(score))
