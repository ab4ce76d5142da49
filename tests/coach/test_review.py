"""The coach, on whole games between apps."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pytest

from dicepeer import games
from dicepeer.app.record_files import judge
from dicepeer.bots.expert import Measure
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.bots.units import Unit
from dicepeer.coach import words
from dicepeer.coach.hints import hint
from dicepeer.coach.moments import Point, moments
from dicepeer.coach.review import Review
from dicepeer.coach.situations import situation
from dicepeer.coach.weighing import judge_choice, opening, weigh
from dicepeer.games.shut_the_box.rules import score
from dicepeer.protocol.audit import audit
from dicepeer.rules.due import movers
from dicepeer.rules.events import Moved, Rolled
from dicepeer.rules.hands import hand_of
from dicepeer.rules.house.session import Bet
from tests.games.test_conformance import a_game, assert_translatable, sample
from tests.protocol.circle import Circle

RECORDS = Path(__file__).parents[1] / "fixtures/records"
SHORT = {"golf": {"holes": 3}}


def played(game_id, level, seed=0, apps=None, rounds=1):
    circle = Circle(game_id, apps, seed, SHORT.get(game_id), level)
    circle.rounds = rounds
    circle.run()
    return audit(circle.players[0].ledger).replay


def reviewed(log, listed=None):
    game, listed = log.terms.game, listed or [*moments(log)]
    review = Review(*opening(game, Point(log.start.position, log.start.secrets)))
    for moment, weight in zip(listed, weigh(game, listed), strict=True):
        review.add(moment, weight)
    return review


@cache
def recorded(game_id):
    return judge((RECORDS / f"{game_id}-format-1.dicepeer").read_bytes()).replay


@pytest.mark.parametrize(
    ("game", "points"),
    [("yacht", lambda turn: turn.card.total), ("shut-the-box", lambda box: score(box.open))],
)
def test_expected_points_plus_luck_less_mistakes_are_the_points_of_all_rounds(game, points):
    log = played(game, Level.EASY, rounds=2)
    between = [m.before for m in moments(log) if m.act and isinstance(m.act, Moved)]
    for seat, account in enumerate(reviewed(log).accounts):
        opened = [m for m in moments(log) if isinstance(m.act, Moved) and m.act.seat == seat]
        second = [m for m in opened if isinstance(m.act.move, Bet)][1]
        ends = second.before.position.state, between[-1].position.state
        assert account.mistakes > 0
        total = sum(points(state.plays[seat]) for state in ends)
        assert account.expected + account.luck - account.mistakes == pytest.approx(total)


def test_farkles_round_is_expected_to_bring_the_known_optimum_and_adds_up():
    log = played("farkle", Level.RANDOM, seed=3, apps=[1])
    (account,) = reviewed(log).accounts
    assert account.expected == pytest.approx(601.559, abs=1e-3)
    payout = log.playing.scores[0] + 100  # 600 points pay the bet back
    assert account.expected + account.luck - account.mistakes == pytest.approx(6 * payout, abs=6)


def test_expected_strokes_plus_luck_less_mistakes_are_the_card_in_golf():
    log = played("golf", Level.EASY)
    sums = [a.expected + a.luck - a.mistakes for a in reviewed(log).accounts]
    assert sums == pytest.approx([-abs(strokes) for strokes in log.playing.scores])


@pytest.mark.parametrize("game", ["farmers", "ship-captain-crew"])
def test_in_a_solved_duel_what_one_seats_mistakes_cost_the_other_gains(game):
    log = played(game, Level.RANDOM, seed=1)
    review = reviewed(log)
    own, other = review.accounts
    won = review.measure.unit is Unit.CHANCE
    final = float(log.playing.places[0] == 1) if won else log.playing.scores[0]
    assert own.mistakes + other.mistakes > 0
    assert own.expected + own.luck - own.mistakes + other.mistakes == pytest.approx(final)


SOLVED = ("yacht", "farkle", "shut-the-box", "golf", "ship-captain-crew", "farmers")


@pytest.mark.parametrize("solved", SOLVED)
def test_the_expert_of_a_solved_game_makes_no_mistakes(solved):
    review = reviewed(played(solved, Level.EXPERT, rounds=2))
    assert review.measure.exact
    assert sum(account.choices for account in review.accounts)
    assert review.costliest(1) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "count"),
    [*zip(SOLVED, (25, 150, 60, 30, 100, 25), strict=True), ("knucklebones", 12)],
)
def test_luck_averages_zero_over_many_games(game, count):
    apps = [games.about(game).seats[0]]
    luck = [reviewed(played(game, Level.EASY, n, apps)).accounts[0].luck for n in range(count)]
    assert 0 < abs(fmean(luck)) < 3 * stdev(luck) / count**0.5


class Blunderer(Circle):
    """Plays as a careful expert, but for one move that throws away more than `stake`."""

    def __init__(self, game_id, stake):
        super().__init__(game_id, seed=5, options=SHORT.get(game_id))
        self.rounds, self.stake, self.blunder = 1, stake, None

    def act(self, player):
        player.throw()
        for seat in player.to_move:
            sight, game = player.log.playing.sight(seat), self.terms.game
            move = choose(Level.EXPERT, games.judge(game), sight, self.random, 1, effort=0.2)
            if self.blunder is None:
                (_, most), (worst, least) = (hint(game, sight).ranked[n] for n in (0, -1))
                if most - least > self.stake:
                    self.blunder, move = (seat, worst), worst
            player.choose(seat, [move])
        return player.respond()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "stake"),
    [("yacht", 20), ("waterdice", 0.15), ("ur", 0.08), ("golf", 0.8), ("royals-die", 0.1)],
    ids=["house", "table", "boards", "courses", "hidden"],
)
def test_a_planted_blunder_is_the_top_mistake(game, stake):
    circle = Blunderer(game, stake)
    circle.run()
    log = audit(circle.players[0].ledger).replay
    (top,) = reviewed(log, [m for m in moments(log) if isinstance(m.act, Moved)]).costliest(1)
    assert (top.seat, top.moment.act.move) == circle.blunder
    assert top.better != circle.blunder[1]


@pytest.mark.parametrize("game", ["fleets", "royals-die", "poker-dice", "routes"])
def test_a_judgement_is_the_same_whatever_the_others_hide(game):
    listed = [m for m in moments(recorded(game)) if isinstance(m.act, Moved)]
    others = [secret for m in listed for secret in m.after.secrets.values()]
    random, differed = Random(0), 0
    for moment in sample(listed, 3):
        own = {moment.act.seat: moment.before.secrets[moment.act.seat]}
        swapped = {seat: random.choice(others) for seat in moment.before.secrets} | own
        differed += swapped != moment.before.secrets
        twin = replace(moment, before=Point(moment.before.position, swapped))
        assert judge_choice(game, twin) == judge_choice(game, moment)
    assert differed


@pytest.mark.every_game
def test_every_game_gives_a_hint(game_id):
    runner = [r for r in a_game(game_id, 1, level=Level.EASY) if movers(r.position)][2]
    seat = movers(runner.position)[0]
    found = hint(game_id, runner.sight(seat), effort=0.1)
    values = [value for _, value in found.ranked]
    assert values == sorted(values, reverse=True)
    runner.move(seat, found.ranked[0][0])
    assert_translatable(words.worth(values[0], found.measure.unit))


def test_every_game_gives_a_review(game_id):
    """Of its start and its end. The benchmark reviews whole games."""
    log = recorded(game_id)
    listed = [*moments(log)]
    assert sum(isinstance(m.act, Rolled) for m in listed) == sum(
        bool(step.roll and step.events) for step in log.steps
    )
    review = reviewed(log, listed[:24] + listed[24:][-8:])
    assert sum(account.choices for account in review.accounts)
    assert all(swing.size > 0 for swing in (*review.costliest(9), *review.luckiest(9)))
    assert review.luckiest(1) or review.unluckiest(1)
    assert_translatable(words.conclusion(review, 0))
    if review.measure.unit is Unit.CHANCE:
        assert max(review.graph[-1][1]) == review.graph[-1][1][log.playing.places.index(1)]


@pytest.mark.parametrize(
    ("luck", "mistakes", "told"),
    [
        ((0.3, -0.3), (0.1, 0.0), "About 75% of this result was luck. seat 0 had the better"),
        ((-0.1, 0.1), (0.0, 0.3), "About 25% of this result was luck. seat 0 had the worse"),
        ((0.5, -0.5), (0.2, 0.2), "This result was luck. seat 0 had the better dice, and the play"),
    ],
)
def test_the_conclusion_weighs_the_edge_of_luck_against_that_of_play(luck, mistakes, told):
    review = Review(Measure(Unit.CHANCE), (0.5, 0.5))
    for account, *sums in zip(review.accounts, luck, mistakes, strict=True):
        account.luck, account.mistakes = sums
    assert str(words.conclusion(review, 0)).startswith(told)


def test_a_move_is_named_by_how_far_the_game_had_come_and_what_the_seat_held():
    log = recorded("poker-dice")
    first = next(moment for moment in moments(log) if isinstance(moment.act, Moved))
    held = hand_of(first.before.secrets[first.act.seat].dice).name
    assert str(situation(log, first, first.act.seat)) == f"Hand 1 of 10: {held}"


@pytest.mark.every_game
def test_any_move_can_be_named(game_id):
    log = recorded(game_id)
    moves = [moment for moment in moments(log) if isinstance(moment.act, Moved)]
    assert_translatable([situation(log, each, each.act.seat) for each in sample(moves, 8)])
