"""What holds for every game in the catalogue."""

import pickle
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import simulate, step
from dicepeer.files import bundled
from dicepeer.protocol.codec import fact_codec
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.rules import due, events
from dicepeer.rules.errors import Illegal
from dicepeer.rules.pages import page_blocks, page_source
from dicepeer.rules.runner import Runner
from dicepeer.rules.text import Text, render
from dicepeer.rules.view import Tap
from tests.protocol.circle import Circle
from tests.translation_source import translation_source

pytestmark = pytest.mark.every_game

LONGEST_GAME = 20_000
STATE_FACTS = {"fleets", "liars-dice", "poker-dice", "royals-die"}
"""The games whose rules have a player say something about their secret."""
LUCK = 0.002
"""The greatest chance that a level which is no better passes for better."""


def tables(about):
    """The fewest and the most seats, with each option's every suggested choice in turn."""
    changes = [
        {o.key: value} for o in about.options for value, _ in o.choices if value != o.default
    ]
    yield from product({about.seats[0], about.seats[-1]}, [{}])
    yield from product([min(about.seats[0] + 1, about.seats[-1])], changes)


def onward(runner, random, level=Level.RANDOM):
    """This runner and each one after it, to the end."""
    judge, levels = games.judge(runner.game.about.id), [level] * len(runner.scores)
    for _ in range(LONGEST_GAME):
        yield runner
        if runner.over:
            return
        runner = step(runner, judge, levels, random, rounds=2)
    pytest.fail("the game did not end")


def a_game(game_id, seed, seats=None, options=None, level=Level.RANDOM):
    game = games.rules(game_id)
    seats = seats or min(game.about.seats[0] + 1, game.about.seats[-1])
    return list(onward(Runner.start(game, seats, options or {}, range(seats)), Random(seed), level))


@cache
def a_game_between_apps(game_id, crowded):
    most = games.about(game_id).seats[-1]
    circle = Circle(game_id, [most - most // 2, most // 2] if crowded else None, seed=2)
    circle.run()
    return circle


def sample(items, count, seed=0):
    return Random(seed).sample(list(items), min(count, len(items)))


def texts_in(value):
    if isinstance(value, Text):
        yield value
        yield from texts_in(value.values)
    elif is_dataclass(value):
        yield from texts_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, tuple | list):
        for item in value:
            yield from texts_in(item)


def assert_translatable(value):
    for text in texts_in(value):
        assert (text.context, text.source) in translation_source()
    whole = [value] if isinstance(value, Text) else []
    assert not any("{" in render(text) or "%n" in render(text) for text in whole)


def test_random_games_end_with_a_place_for_every_seat(game_id):
    for seed, (seats, options) in enumerate(tables(games.about(game_id))):
        places = a_game(game_id, seed, seats, options)[-1].places
        assert len(places) == seats
        assert all(place == 1 + sum(other < place for other in places) for place in places)


@pytest.mark.parametrize("game_id", [each for each in games.IDS if games.about(each).stakes])
def test_a_game_for_coins_never_takes_more_than_the_stake_and_a_pot_creates_none(game_id):
    about, random = games.about(game_id), Random(13)
    for seed, (seats, options) in enumerate(tables(about)):
        stake = about.stakes.amount(about.settle(options))
        played = a_game(game_id, seed, seats, options)
        for runner in sample(played[:-1], 4):
            played += onward(runner.leave({random.randrange(seats)}), random)
        assert min(min(runner.scores) for runner in played) >= -stake
        assert about.house or {sum(runner.scores) for runner in played} == {0}


def test_every_seat_and_a_spectator_see_the_same_public_state(game_id):
    circle = a_game_between_apps(game_id, crowded=False)
    spectator = Ledger(Log(circle.terms, circle.game))
    for signed in circle.players[0].ledger.journal:
        spectator.take(signed)

    def public(log):
        return [[(event.what, event.after) for event in step.events] for step in log.steps]

    assert spectator.log.over
    assert all(public(player.log) == public(spectator.log) for player in circle.players)
    assert all(not event.secrets for step in spectator.log.steps for event in step.events)


@pytest.mark.parametrize(
    "crowded",
    [False, pytest.param(True, marks=pytest.mark.slow)],
    ids=["an app a seat", "apps with bots"],
)
def test_a_game_between_apps_ends_with_equal_logs_and_verifies(game_id, crowded):
    circle = a_game_between_apps(game_id, crowded=crowded)
    assert len({player.log.head for player in circle.players}) == 1
    assert all(circle.verdict(p.app).finding is Finding.VERIFIED for p in circle.players)


def test_every_listed_move_is_accepted_and_survives_its_notation(game_id):
    game = games.rules(game_id)
    for runner in sample(a_game(game_id, 3), 60):
        for seat in due.movers(runner.position):
            legal = runner.sight(seat).legal()
            assert len(set(map(game.write, legal))) == len(legal) > 0
            for move in legal:
                assert game.parse(game.write(move).upper()) == move
                runner.move(seat, move)


def test_any_other_move_is_refused_with_a_reason(game_id):
    played = [runner for runner in a_game(game_id, 4) if due.movers(runner.position)]
    moves = {move for r in played for move in r.sight(due.movers(r.position)[0]).legal()}
    moves = sorted(moves, key=games.rules(game_id).write)
    for number, runner in enumerate(played[:2] + sample(played, 40)):
        seat = due.movers(runner.position)[0]
        legal = set(runner.sight(seat).legal())
        hidden = isinstance(runner.position, due.Hide | due.Together)
        sampled = {*map(type, legal)} & {*(map(type, legal) if hidden else runner.game.sampled)}
        synonymous = {runner.move(seat, m).position for m in legal if runner.game.synonyms}
        assert len(synonymous) in (0, len(legal))
        for move in sample(moves, 150, number):
            if move not in legal and type(move) not in sampled:
                try:
                    assert runner.move(seat, move).position in synonymous
                except Illegal as illegal:
                    assert_translatable(illegal.reason)


def test_words_that_are_no_move_are_refused_with_a_reason(game_id):
    game, random = games.rules(game_id), Random(5)
    played = [runner for runner in a_game(game_id, 5) if due.movers(runner.position)]
    lines = [game.write(m) for r in played for m in r.sight(due.movers(r.position)[0]).legal()[:9]]
    words = sorted({word for line in lines for word in line.split()} | {"0", "7", "z99", "-1", "٣"})
    refused = 0
    for _ in range(2000):
        runner, typed = random.choice(played), random.choice(lines).split()
        typed[random.randrange(len(typed)) :] = random.choices(words, k=random.randrange(3))
        try:
            runner.move(due.movers(runner.position)[0], game.read(typed))
        except Illegal as illegal:
            assert_translatable(illegal.reason)
            refused += 1
    assert refused > 1000


def test_any_seats_may_leave_at_any_step(game_id):
    game, looks, random = games.rules(game_id), games.looks(game_id), Random(6)
    played = a_game(game_id, 6)[:-1]
    for number, runner in enumerate(played[:25] + sample(played[25:], 25)):
        seats = range(len(runner.scores))
        for leavers in [*({seat} for seat in seats), set(seats), set(seats[1:]), set(seats[:2])]:
            gone, after = leavers & runner.in_play, runner.leave(leavers)
            assert after.in_play.isdisjoint(leavers)
            for event in after.events:
                sight = game.sight(event.after, event.secrets, 0)
                assert_translatable(list(game.describe(event.what, event.before, sight)))
                looks.view(sight, ())
            if after.over or number % 5 == 0:
                rest = list(onward(after, random))
                assert all(leavers.isdisjoint(due.awaited(r.position)) for r in rest)
                last = len(seats) - len(gone) + 1
                assert all(rest[-1].places[seat] == last for seat in gone)
                looks.ending([event for r in rest for event in r.events], 0)


def test_positions_hash_and_cross_to_another_process(game_id):
    for runner in sample(a_game(game_id, 7), 40):
        sight = runner.sight(0)
        assert hash(pickle.loads(pickle.dumps(sight))) == hash(sight)


def test_a_game_states_facts_only_if_it_has_secrets_and_each_survives_its_encoding(game_id):
    played, facts = a_game(game_id, 8), 0
    for before, after in pairwise(played):
        if isinstance(what := after.events[0].what, events.Told | events.MovedInSecret):
            codec, facts = fact_codec(before.position.then), facts + 1
            assert codec.decode(codec.encode(what.fact)) == what.fact
    assert bool(facts) == (game_id in STATE_FACTS)


def test_random_taps_give_only_legal_moves_and_a_view_follows_from_them_alone(game_id):
    looks, random, made = games.looks(game_id), Random(9), 0
    played = [runner for runner in a_game(game_id, 9) if due.movers(runner.position)]
    for runner in played[:3] + sample(played, 25):
        seat = due.movers(runner.position)[0]
        sight, taps, views = runner.sight(seat), [], []
        while not (view := looks.view(sight, taps)).moves:
            assert len(taps) < 400, "no move comes of these taps"
            assert len({target.id for target in view.targets}) == len(view.targets)
            keys = [target.key for target in view.targets if target.key]
            assert len(set(keys)) == len(keys)
            assert_translatable(view)
            views.append(view)
            allowed = [target for target in view.targets if not target.refusal]
            suggested = [target for target in allowed if target.suggested]
            target = random.choice(suggested if suggested and random.random() < 0.5 else allowed)
            taps.append(Tap(target.id, random.getrandbits(64) * target.seeded))
        for move in view.moves:
            runner, made = runner.move(seat, move), made + 1
        assert [looks.view(sight, taps[:count]) for count in range(len(taps))] == views
    assert made


def test_every_event_has_a_view_and_translatable_sentences_for_everyone(game_id):
    game, looks, told = games.rules(game_id), games.looks(game_id), 0
    happened = [event for runner in a_game(game_id, 10) for event in runner.events]
    for event in happened[:30] + sample(happened, 100) + happened[-5:]:
        for seat in (None, 0, 1):
            sight = game.sight(event.after, event.secrets, seat)
            view = looks.view(sight, ())
            assert not view.moves
            assert sight.to_move or view.early or not view.targets
            lines = list(game.describe(event.what, event.before, sight))
            told += len(lines)
            for text in (*(line.text for line in lines), view.prompt.lead, view.caption, view):
                assert_translatable(text)
            if sight.to_move:
                assert looks.sketch(sight).strip()
    assert told


def test_an_ending_needs_neither_the_secrets_nor_the_end(game_id):
    happened = [event for runner in a_game(game_id, 11) for event in runner.events]
    unrevealed = [events.Event(e.what, e.before, e.after, {}) for e in happened]
    for story, length, seat in product((happened, unrevealed), (1, 2, 9, None), (None, 0, 1)):
        ending = games.looks(game_id).ending(story[:length], seat)
        assert_translatable(ending)
        assert_translatable(ending.summary)


def test_a_seed_repeats_a_bot_and_its_moves_are_legal(game_id):
    judge = games.judge(game_id)
    for runner in sample(a_game(game_id, 12, level=Level.EASY), 30):
        for seat, level in product(due.movers(runner.position), set(Level) - {Level.EXPERT}):
            move = choose(level, judge, runner.sight(seat), Random(1))
            assert move == choose(level, judge, runner.sight(seat), Random(1))
            runner.move(seat, move)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse"), [(Level.EASY, Level.RANDOM), (Level.NORMAL, Level.EASY)]
)
def test_each_level_beats_the_one_below(game_id, better, worse):
    """Bets on the better level in every game, and stops once that has paid too well for luck.

    By Ville's inequality, fair bets multiply a purse by 1 / LUCK with a chance of at most LUCK.
    A game that is mostly luck takes thousands of plays to show a lead of three points in 100.
    """
    game = games.rules(game_id)
    if not games.judge(game_id).blur:
        assert game.about.house, "only a game against the dealer may be all luck"
        return
    seats = max(2, game.about.seats[0])
    bots, purses = [better] + [worse] * (seats - 1), dict.fromkeys((0.1, 0.4, 1.5), 1 / 3)
    for outcome in simulate(game, games.judge(game_id), bots, {}, 20_000, Random(1)):
        lead = outcome.wins[0] - 1 / seats
        purses = {stake: purse * (1 + stake * lead) for stake, purse in purses.items()}
        if sum(purses.values()) > 1 / LUCK:
            return
    pytest.fail(f"{better} is not shown to be better than {worse}")


def test_a_game_has_its_pages_and_pictures(game_id):
    about, looks = games.about(game_id), games.looks(game_id)
    assert page_source(game_id).startswith(f"# {about.name}\n")
    assert page_blocks(game_id)
    assert_translatable(page_blocks(game_id))
    assert all(f"`{option.key}`" in page_source(game_id) for option in about.options)
    pictures = [
        f"tiles/{about.tile}.svg",
        *(p for card in looks.walkthrough for p in card.pictures),
    ]
    assert all(bundled(f"resources/art/{picture}").is_file() for picture in pictures)
    assert_translatable([about, looks.walkthrough, looks.phrases, looks.sealed])
