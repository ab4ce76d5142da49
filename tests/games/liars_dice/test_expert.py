from functools import cache

import pytest

from dicepeer.games.liars_dice import expert
from dicepeer.games.liars_dice.bids import Bid
from dicepeer.games.liars_dice.rules import CHALLENGE, bid_or_challenge
from dicepeer.rules.cups import Cup
from dicepeer.rules.due import Sight, movers
from tests.games.advice import advice, best, choices, standings
from tests.games.scripts import Script
from tests.games.test_conformance import a_game, sample

FACES = range(1, 7)


def table(lines, **options):
    return Script("liars-dice", lines, **options)


def exploitability(strategy):
    """Gives what the best response wins at one die each, where a game is worth 1 or -1.

    It walks the real rules, and shares nothing with the trainer.
    """

    def best_response(position, seat, reach):
        """Gives the value of each of the seat's dice. `reach` is by the rival's die."""
        s, mover, worth = position.state, position.seat, []
        if mover != seat:
            shares = {die: strategy(Sight(position, mover, Cup(fresh=(die,)))) for die in reach}
        for move in position.legal(s):
            after = reach
            if mover != seat:
                after = {d: p * shares[d][move] for d, p in reach.items() if move in shares[d]}
            if after and move is not CHALLENGE:
                worth.append(best_response(bid_or_challenge(s, move), seat, after))
            else:
                sign = -1 if mover == seat else 1
                worth.append(
                    [sum(sign * p * pays(s.bid, own, d) for d, p in after.items()) for own in FACES]
                )
        return [*map(max if mover == seat else sum, zip(*worth, strict=True))]

    start, deal = table("dice 1; dice 1", dice=1).runner.position, dict.fromkeys(FACES, 1 / 6)
    return sum(sum(best_response(start, seat, deal)) for seat in range(2)) / 12


@cache
def pays(bid, *dice):
    return 1 if sum(die in (1, bid.face) for die in dice) >= bid.count else -1


def test_with_one_die_each_the_best_response_gains_under_a_hundredth():
    assert 0 <= exploitability(expert.strategy) < 0.01


def test_the_same_measure_finds_an_honest_player_easy_to_beat():
    def honest(sight):
        return {CHALLENGE if sight.state.bid else Bid(1, max(2, *sight.secret.dice)): 1}

    assert exploitability(honest) > 0.2


def test_every_move_of_the_strategy_is_legal_at_any_table():
    for seats, dice in ((2, 6), (3, 2), (6, 6), (6, 1)):
        played = [r for r in a_game("liars-dice", 1, seats, {"dice": dice}) if movers(r.position)]
        for runner in sample(played, 60):
            sight = runner.sight(runner.position.seat)
            shares = expert.strategy(sight)
            assert set(shares) <= set(sight.legal())
            assert sum(shares.values()) == pytest.approx(1)


def test_it_challenges_what_cannot_be_true_and_never_what_must_be():
    cups = "dice 2 2 3 3 5; dice 4 4 4 1 6"
    assert choices(table(f"{cups}; bid 7 5")) == {"challenge": 60}
    assert best(table(f"{cups}; bid 7 5")) == "challenge"
    assert "challenge" not in choices(table(f"{cups}; bid 3 4"))


def test_it_does_not_always_open_with_what_it_holds():
    opened = choices(table("dice 2 2 3 3 5; dice 4 4 4 1 6"), 200)
    assert len({move[-1] for move in opened}) > 2


def test_a_wild_bid_is_worth_what_losing_the_die_is():
    game = table("dice 2 2 3 3 5; dice 4 4 4 1 6")
    lost = standings(table("dice 2 2 3 3 5; dice 4 4 4 1 6; bid 10 6; challenge"))[0]
    assert advice(game, "bid 10 6")["bid 10 6"] == pytest.approx(lost, abs=0.01)


def test_a_good_cup_raises_the_chance_to_win():
    good, poor = (standings(table(f"dice {cup}"), 0)[0] for cup in ("1 1 6 6 6", "2 3 4 5 6"))
    assert poor < 0.5 < good
