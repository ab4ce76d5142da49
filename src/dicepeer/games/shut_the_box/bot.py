"""Values Shut the Box moves exactly. A value is the expected score."""

from dicepeer.bots.house import house_judge
from dicepeer.games.shut_the_box.rules import Box, Shut, Throw, ways_to_shut
from dicepeer.games.shut_the_box.solver import FOR_POINTS


def values(box: Box) -> list[tuple[Shut | Throw, float]]:
    shuts = [Shut(way) for way in ways_to_shut(box.open, box.owed)]
    throws = [Throw(1), Throw(2)]
    return [(move, FOR_POINTS.worth(box, move)) for move in (shuts if box.owed else throws)]


JUDGE = house_judge(values, blur=4)
