"""Points, brackets and ratings, against what their rules say."""

from itertools import combinations
from math import ceil, log2

import pytest

from dicepeer.career.brackets import champions, fixtures
from dicepeer.career.ratings import season_table
from dicepeer.career.standings import GameResult, Placing, standings
from dicepeer.wire.evening import Entrant, Style, Tournament


def result(number, **places):
    placings = tuple(Placing(name.encode(), name, "owl", True, n) for name, n in places.items())
    keys = tuple(placing.key for placing in placings)
    return GameResult(number.to_bytes(32), b"group", b"eve", number, "ur", b"", keys, placings)


def drawn(style, count):
    entrants = (Entrant(f"p{n:02}".encode(), f"p{n:02}", "owl") for n in range(count))
    return Tournament(style, 0, tuple(entrants))


def played_out(tournament):
    """Whoever was drawn later wins. Gives the pairs that played at the same time."""
    results, rounds = [], []
    while due := [fixture for fixture in fixtures(tournament, results) if fixture.due]:
        rounds.append([sorted(player.name for player in fixture.players) for fixture in due])
        for fixture, (loser, winner) in zip(due, rounds[-1], strict=True):
            results.append(result(fixture.number, **{winner: 1, loser: 2}))
    assert champions(tournament, fixtures(tournament, results)) == [tournament.entrants[-1]]
    for pairs in rounds:
        assert len({name for pair in pairs for name in pair}) == 2 * len(pairs)
    return rounds


def test_a_point_for_each_person_beaten_and_a_half_for_a_tie():
    table = standings([result(0, ann=1, bo=2, cy=2, di=4), result(1, bo=1, di=1)])
    assert [(each.name, each.games, each.points) for each in table] == [
        ("ann", 1, 3),
        ("bo", 2, 2),
        ("cy", 1, 1.5),
        ("di", 2, 0.5),
    ]


@pytest.mark.parametrize("count", range(3, 17))
def test_in_a_round_robin_every_two_meet_once(count):
    tournament = drawn(Style.ROUND_ROBIN, count)
    pairs = sorted(tuple(pair) for pairs in played_out(tournament) for pair in pairs)
    assert pairs == [*combinations((each.name for each in tournament.entrants), 2)]


@pytest.mark.parametrize("count", range(3, 17))
def test_in_a_knockout_all_but_one_lose_once_in_the_fewest_rounds(count):
    tournament = drawn(Style.KNOCKOUT, count)
    rounds = played_out(tournament)
    losers = sorted(loser for pairs in rounds for loser, _ in pairs)
    assert losers == [each.name for each in tournament.entrants[:-1]]
    assert len(rounds) == ceil(log2(count))


@pytest.mark.parametrize(("style", "decided"), [(Style.KNOCKOUT, False), (Style.ROUND_ROBIN, True)])
def test_only_a_knockout_plays_a_tie_again(style, decided):
    first = fixtures(tournament := drawn(style, 4), [])[0]
    tie = result(first.number, **{player.name: 1 for player in first.players})
    after = fixtures(tournament, [tie])[0]
    assert (after.decided, after.due, after.winner) == (decided, not decided, None)


def test_ratings_do_not_depend_on_the_order_in_which_results_arrive():
    results = [result(0, ann=1, bo=2), result(1, bo=1, cy=2), result(2, ann=1, cy=2)]
    table = season_table(results)
    assert [each.name for each in table] == ["ann", "bo", "cy"]
    assert table[0].rating > 1000 > table[2].rating
    assert season_table(results[::-1]) == table
