"""Where bots think: in place for a terminal, or in a process of their own to spare the frames."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any

from dicepeer import games
from dicepeer.bots.levels import SITTING, Level
from dicepeer.table.worker import A, T, Worker

if TYPE_CHECKING:
    from dicepeer.rules.due import Sight

_log = logging.getLogger(__name__)


def _think(
    game: str, level: Level, sight: "Sight[Any, Any, Any]", seed: int, rounds: int
) -> object:
    from dicepeer.bots.judge import choose  # with the rules, it would slow the start

    return choose(level, games.judge(game), sight, Random(seed), rounds)


class Thinker:
    def __init__(self, *, apart: bool) -> None:
        """An expert thinks apart in any case, or the other apps would miss our heartbeat."""
        self._apart = apart
        self.worker = Worker()

    async def think(self, game_id: str, level: Level, sight: "Sight[Any, Any, Any]") -> object:
        """A bot that fails is logged, and makes a legal move all the same."""
        job = game_id, level, sight, secrets.randbits(128), SITTING
        try:
            if self._apart or level is Level.EXPERT:
                return await self.worker.run(_think, *job)
            return _think(*job)
        except Exception:
            _log.exception("the %s bot for %s failed", level, game_id)
            return secrets.choice(sight.legal())

    async def work(self, function: Callable[[*A], T], *arguments: *A) -> T:
        if self._apart:
            return await self.worker.run(function, *arguments)
        await asyncio.sleep(0)
        return function(*arguments)

    def twin(self) -> "Thinker":
        """One that neither waits for this one nor holds it up."""
        return Thinker(apart=self._apart)

    def close(self) -> None:
        self.worker.stop()
