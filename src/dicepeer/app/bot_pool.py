"""Runs bots: in place for a terminal, or in a process of their own to spare a window's frames."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any

from dicepeer import games
from dicepeer.app.signals import Signal
from dicepeer.app.worker import A, T, Worker
from dicepeer.bots.levels import SITTING, Level
from dicepeer.rules.errors import DamagedTables
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text

if TYPE_CHECKING:
    from dicepeer.rules.due import Sight
    from dicepeer.rules.runner import AnyRunner

_log = logging.getLogger(__name__)


def _think(
    game: str, level: Level, sight: "Sight[Any, Any, Any]", seed: int, rounds: int
) -> object:
    from dicepeer.bots.judge import choose  # it is loaded with the first game

    return choose(level, games.judge(game), sight, Random(seed), rounds)


class BotPool:
    def __init__(self, *, apart: bool) -> None:
        """Runs an expert apart in any case, or the other apps would miss our heartbeat."""
        self._apart = apart
        self.worker = Worker()
        self.found_damage: Signal[[Text]] = Signal()
        """Says, once for each game, that its expert's file cannot be read."""
        self._damaged: set[str] = set()

    async def think(self, rulebook: str, level: Level, runner: "AnyRunner", seat: Seat) -> object:
        """Gives a legal move. A bot that fails, or breaks the rules, is logged and overruled.

        `normal` stands in for an expert whose file is damaged.
        """
        sight = runner.sight(seat)
        job = rulebook, level, sight, secrets.randbits(128), SITTING
        try:
            apart = self._apart or level is Level.EXPERT
            move = await self.worker.run(_think, *job) if apart else _think(*job)
            runner.move(seat, move)
        except DamagedTables as damage:
            if rulebook not in self._damaged:
                self._damaged.add(rulebook)
                self.found_damage.emit(damage.reason)
            if level is not Level.EXPERT:
                return secrets.choice(sight.legal())
            return await self.think(rulebook, Level.NORMAL, runner, seat)
        except Exception:
            _log.exception("the %s bot for %s failed", level, rulebook)
            return secrets.choice(sight.legal())
        return move

    async def work(self, function: Callable[[*A], T], *arguments: *A) -> T:
        if self._apart:
            return await self.worker.run(function, *arguments)
        await asyncio.sleep(0)
        return function(*arguments)

    def twin(self) -> "BotPool":
        """Makes another pool, which neither waits for this one nor holds it up."""
        return BotPool(apart=self._apart)

    def close(self) -> None:
        self.worker.stop()
