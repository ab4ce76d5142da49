"""Writes a game as a Jellyfish `.mat` file, which GNU Backgammon and its kin read.

It is a match to one point, since here there is no cube and a gammon is an ordinary win.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from dicepeer.games.backgammon.game import retraced
from dicepeer.games.backgammon.rules import State, numbers
from dicepeer.rules.due import Over
from dicepeer.rules.events import Event, Moved
from dicepeer.rules.letters import is_sign, trimmed
from dicepeer.rules.plays import Blocked, Play, write_steps
from dicepeer.rules.seats import Seat

COLUMN = 33
NAME_BYTES = 28
"""GNU Backgammon keeps 31, and would cut a longer name in the middle of a letter."""
_OPENING = re.compile(rb"(\xef\xbb\xbf)?(\s|[;#][^\n]*\n)*[0-9]+ point match")


def opens_a_mat(start: bytes) -> bool:
    """Says whether these are the first bytes of a match file, which may begin with comments."""
    return _OPENING.match(start) is not None


def write_mat(events: Sequence[Event[State, None, Play]], names: Sequence[str]) -> str:
    first, second = (_harmless(name, seat) for seat, name in enumerate(names))
    if first.casefold() == second.casefold():
        first, second = f"{first} 1", f"{second} 2"
    turns = [*_turns(events)]
    cells = [""] * (turns[0][0] if turns else 0) + [turn for _, turn in turns]
    pairs = zip_longest(cells[::2], cells[1::2], fillvalue="")
    lines = [" 1 point match", "", " Game 1", f" {first + ' : 0':{COLUMN + 4}} {second} : 0"]
    lines += [f"{n:3}) {left:{COLUMN}} {right}" for n, (left, right) in enumerate(pairs, 1)]
    if turns and (winner := _winner(events[-1])) is not None:
        lines.append(" " * (6 + winner * (COLUMN + 1)) + "Wins 1 point")
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _harmless(name: str, seat: Seat) -> str:
    """Letters, digits and single spaces, since the format has no way to quote anything else."""
    words = "".join(c if c.isalnum() or is_sign(c) else " " for c in name).split()
    kept = " ".join(word for word in words if not all(map(is_sign, word)))
    return (
        trimmed(kept, NAME_BYTES, lambda text: len(text.encode())).strip() or f"Player {seat + 1}"
    )


def _turns(events: Sequence[Event[State, None, Play]]) -> Iterator[tuple[Seat, str]]:
    """Writes each turn. The bar is written as 25, and off as 0."""
    for event in events:
        if isinstance(event.what, Moved | Blocked):
            played = event.after.state.last if isinstance(event.what, Moved) else None
            high, low, *_ = numbers(event.before.roll)
            yield (
                event.what.seat,
                f"{high}{low}: {write_steps(retraced(played).done if played else ())}",
            )


def _winner(last: Event[State, None, Play]) -> Seat | None:
    """Gives the winner, if the game is over. To leave is to resign."""
    playing = last.after.state.playing
    if not isinstance(last.after, Over) or not playing:
        return None
    return min(playing, key=last.after.places.__getitem__)
