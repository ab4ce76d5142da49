from dataclasses import replace
from random import Random

from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.routes.bot import JUDGE
from dicepeer.games.routes.scoring import score
from tests.games.routes.sheets import ALL_EXITS_CLOSED, DICE, table


def drawing_by_bot(script, in_round=1):
    sight = script.sight(0)
    position = replace(sight.position, state=replace(sight.state, round=in_round))
    move = choose(Level.NORMAL, JUDGE, replace(sight, position=position), Random(0))
    return position.play(position.state, 0, move)


def test_it_joins_two_exits_that_are_one_station_apart():
    drawing = drawing_by_bot(table("dice r-r- r-r- r-r- tr--", drawn="b1:r-r- a2:-t-t e1:t-t-"), 7)
    assert score(drawing.sheet).largest.points > 0


def test_it_keeps_to_the_map_and_keeps_its_specials_at_first():
    drawing = drawing_by_bot(table("dice r-r- r-r- t-t- r-t-"))
    assert (score(drawing.sheet).strays, drawing.special) == ((), None)


def test_it_spends_a_special_in_the_last_round():
    assert drawing_by_bot(table(DICE), in_round=7).special


def test_it_draws_nothing_when_nothing_fits():
    assert drawing_by_bot(table(DICE, drawn=ALL_EXITS_CLOSED)).drawn == ()
