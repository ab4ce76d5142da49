"""Values a placing in money: what it gains on the rivals now, less what the dice might do later."""

from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.venues.rules import Place, State, placed
from dicepeer.rules.due import Sight

OWN_DIE, NEUTRAL_DIE = 14, 6
"""What a die is worth while it is still to be placed."""


def values(sight: Sight[State, None, Place], _: Random) -> list[tuple[Place, float]]:
    s = sight.state
    rivals = s.playing - {s.seat}

    def value(move: Place) -> float:
        after = placed(s, move.face)
        takings, left = after.takings, after.unplaced[s.seat]
        lead = takings[s.seat] - sum(takings[rival] for rival in rivals) / len(rivals)
        return lead + OWN_DIE * left.own + NEUTRAL_DIE * left.neutral

    return [(move, value(move)) for move in sight.legal()]


JUDGE = Judge(values, blur=40)
