"""Lets the bots at a table say a word now and then. It is only shown here, and never sent."""

from collections.abc import Iterator, Sequence
from random import Random

from PySide6.QtCore import QObject, Signal

from dicepeer.gui.board.cast import CAST
from dicepeer.gui.board.model import BoardModel
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.words import say
from dicepeer.protocol.terms import Chair
from dicepeer.rules.events import Line, Tone
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text
from dicepeer.session.state import MatchState
from dicepeer.wire.emblems import known_emblem

QUIET_FOR = 14
"""The events after a remark in which no bot makes another."""


@singleton
class Banter(Model[None]):
    remarked = Signal(int, str)
    """Gives the seat and its words."""

    def __init__(self, engine: QObject, board: BoardModel) -> None:
        super().__init__(engine)
        self._board, self._random = board, Random()
        self._greeted, self._quiet_for = b"", 0
        self._last: Text | None = None
        board.watched.connect(self._consider)

    def _consider(self, lines: Sequence[Line]) -> None:
        match = self._board.showing
        if not isinstance(match, MatchState):
            return
        chairs, self._quiet_for = match.log.chairs, self._quiet_for - 1
        if self._greeted != match.log.table:
            self._greeted, fitting = match.log.table, [*greetings(chairs)]
        elif self._quiet_for <= 0:
            fitting = [remark for remark in remarks(chairs, lines) if remark[1] != self._last]
        else:
            return
        if fitting:
            seat, self._last = self._random.choice(fitting)
            self._quiet_for = self._random.randint(QUIET_FOR, 2 * QUIET_FOR)
            self.remarked.emit(seat, say(self._last))


def greetings(chairs: Sequence[Chair]) -> Iterator[tuple[Seat, Text]]:
    for seat, chair in enumerate(chairs):
        if chair.bot:
            yield seat, CAST[known_emblem(chair.emblem)].greeting


def remarks(chairs: Sequence[Chair], lines: Sequence[Line]) -> Iterator[tuple[Seat, Text]]:
    """Lists all that the bots might say of an event. They go by its public lines alone."""
    big = any(line.spotlight and line.spotlight.flourish for line in lines)
    gainers = {line.seat for line in lines if line.tone is Tone.GOOD and line.seat is not None}
    for seat, chair in enumerate(chairs):
        temper = CAST[known_emblem(chair.emblem)].temper
        own = [line for line in lines if line.seat == seat and chair.bot]
        if any(line.tone is Tone.BAD for line in own):
            yield from ((seat, words) for words in temper.stung)
        elif any(line.tone in (Tone.GOOD, Tone.HURTS) for line in own):
            yield from ((seat, words) for words in temper.pleased)
        elif chair.bot and big and any(not chairs[gainer].bot for gainer in gainers):
            yield from ((seat, words) for words in temper.impressed)
