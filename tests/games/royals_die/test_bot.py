from collections import Counter
from random import Random

from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.royals_die.bot import JUDGE
from dicepeer.games.royals_die.game import GAME
from tests.games.royals_die.tables import RAT, table

TRIES = 200


def shares(lines):
    """How often the normal bot makes each move here."""
    game, random = table(lines), Random(1)
    sight = game.sight(game.seat)
    made = Counter(GAME.write(choose(Level.NORMAL, JUDGE, sight, random)) for _ in range(TRIES))
    return Counter({move: count / TRIES for move, count in made.items()})


def test_it_never_challenges_a_rat_which_is_always_true():
    assert shares(f"{RAT}; call rat 6") == {"pass": 1}


def test_it_challenges_a_call_that_it_could_hardly_beat():
    assert shares(f"{RAT}; call five 5")["challenge"] > 0.9


def test_it_remembers_the_cup_that_it_passed_on():
    untouched = "call rat 6; pass; pass; reroll none; call three 4; pass"
    assert shares(f"dice 4 4 4 1 2; {untouched}") == {"pass": 1}
    assert shares(f"{RAT}; {untouched}") == {"challenge": 1}


def test_it_keeps_three_of_a_kind_and_rerolls_the_rest():
    assert shares("dice 5 5 5 1 2; call three 5; pass; pass") == {"reroll 1 2": 1}


def test_it_mostly_calls_what_it_holds_but_also_bluffs_and_understates():
    calls = shares("dice 4 4 1 2 6")
    assert 0.4 < calls["call pair 4"] < 0.75
    assert calls["call pair 5"] > 0
    assert calls["call pair 3"] > 0


def test_it_never_bluffs_with_a_strong_hand():
    calls = shares("dice 6 6 6 6 1")
    assert not any(call.startswith("call five") for call in calls)


def test_a_forced_bluff_is_small_but_not_always_the_smallest():
    calls = shares(f"{RAT}; call three 2; pass; pass; reroll none")
    assert calls["call three 3"] < 0.6
    assert sum(calls[f"call three {face}"] for face in (3, 4, 5, 6)) > 0.75
