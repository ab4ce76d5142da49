"""Counts how often each game passes between two players who are never online together.

Run it as `python -m tools.count_handovers` after adding a game. It rewrites the file by which the
window offers the quickest games first for a challenge.
"""

import json
from pathlib import Path
from statistics import median_low

from dicepeer import games
from dicepeer.bots.levels import Level
from tests.protocol.circle import Circle

FILE = Path(__file__).parents[1] / "resources/handovers.json"
GAMES_EACH = 5


def handovers(game: str, seed: int) -> int:
    """Lets each app sign all that it can, in turn, with a normal bot for its player."""
    circle, count = Circle(game, [1, 1], seed, level=Level.NORMAL), 0
    while not all(player.log.over for player in circle.players):
        player = circle.players[count % 2]
        while said := circle.act(player):
            circle.deliver(said)
        count += 1
    return count


if __name__ == "__main__":
    for_two = [about.id for about in games.catalogue() if 2 in about.seats]
    counts = {g: median_low(handovers(g, seed) for seed in range(GAMES_EACH)) for g in for_two}
    FILE.write_text(json.dumps(counts, indent=1) + "\n", encoding="utf-8")
