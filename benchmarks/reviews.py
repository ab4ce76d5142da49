"""Times the review of a usual game of each kind: `python -m benchmarks.reviews [GAME ...]`.

Normal bots play the game. As in the window, the review has a process of its own, started cold.
"""

import asyncio
import os
import sys
from time import monotonic

from dicepeer import games
from dicepeer.app.bot_pool import BotPool
from dicepeer.app.reviews import reviewing
from dicepeer.bots.levels import Level
from dicepeer.protocol.audit import audit
from tests.protocol.circle import Circle

FIRST, ALL = 1, 30


async def timed(log):
    thinker, began, times = BotPool(apart=True), monotonic(), []
    async for _, share in reviewing(log, thinker):
        times += [monotonic() - began] * bool(share)
    thinker.close()
    return times[0], times[-1]


def main():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app is compiled
    missed = 0
    for game_id in sys.argv[1:] or games.IDS:
        circle = Circle(game_id, seed=1, level=Level.NORMAL)
        circle.run()
        log = audit(circle.players[0].ledger).replay
        first, whole = asyncio.run(timed(log))
        met = first < FIRST and whole < ALL
        missed += not met
        found = f"{log.number} steps, first results in {first:.2f} s, all in {whole:.1f} s"
        print(f"{'met' if met else 'MISSED':7}{game_id}: {found}", flush=True)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
