"""Decides which of an app's seats a bot plays, and when that bot is asked for a move.

A bot plays its own seats. It also plays the people's: throughout with `auto`, or as a stand-in
while they are away.
"""

from collections.abc import Iterable, Iterator

from dicepeer.bots.levels import Level
from dicepeer.career.accounts import affordable, without_a_new_bet
from dicepeer.protocol.log import Log
from dicepeer.rules.seats import Seat
from dicepeer.session.commands import Attend
from dicepeer.session.effects import Think
from dicepeer.session.events import BotMoved
from dicepeer.session.sync import MessageSync


class Autopilot:
    def __init__(self, sync: MessageSync, auto: Level | None) -> None:
        self.auto = auto
        self.attention = Attend(True)
        """How far the screen has come, which sets a stand-in's pace."""
        self.thinking: set[Seat] = set()
        self._sync = sync

    def level_for(self, log: Log, seat: Seat) -> Level | None:
        """Gives the level of the bot that plays a seat just now, or None if a person does."""
        if level := log.chairs[seat].bot or self.auto:
            return Level(level)
        return Level.NORMAL if self._sync.away else None

    def throws(self, log: Log) -> bool:
        """Says whether a bot would now throw for the people here."""
        return bool(self.auto) or self._stand_in_may_act(log)

    def start_thinking(self, log: Log, due: Iterable[Seat]) -> Iterator[Think]:
        """Asks for a move for each of these seats that a bot plays, unless one is on its way."""
        for seat in due:
            waits = self._stands_in(log, seat) and not self._stand_in_may_act(log)
            if not waits and seat not in self.thinking and (level := self.level_for(log, seat)):
                self.thinking.add(seat)
                yield Think(log.table, log.terms.rulebook, log.playing, seat, level)

    def affordable_move(self, log: Log, moved: BotMoved, coins: int) -> object:
        """Gives a bot's move, cut down to what the wallet has. A stand-in makes no new bet."""
        move = affordable(log, moved.seat, moved.move, coins)
        if self._stands_in(log, moved.seat):
            return without_a_new_bet(log, moved.seat, move)
        return move

    def _stands_in(self, log: Log, seat: Seat) -> bool:
        return self._sync.away and not (self.auto or log.chairs[seat].bot)

    def _stand_in_may_act(self, log: Log) -> bool:
        """Keeps a stand-in to the pace of the screen, unless other apps are waiting for it."""
        shown = self.attention.steps_shown
        caught_up = shown is None or (self.attention.attending and shown >= len(log.steps))
        return self._sync.away and (caught_up or len(log.terms.apps) > 1)
