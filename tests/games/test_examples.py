"""Every move that a game gives as an example can be read, and can be played."""

import re
from contextlib import suppress
from random import Random

import pytest

from dicepeer import games
from dicepeer.rules import due
from dicepeer.rules.errors import Illegal
from dicepeer.rules.pages import page_source
from dicepeer.rules.referee import Referee
from dicepeer.rules.runner import Runner
from tests.games.test_conformance import a_game, onward, sample

pytestmark = pytest.mark.every_game


def examples_in(refusal):
    listed = str(refusal).partition("like this: ")[2].removesuffix(".")
    return re.split(" · |, ", listed)


def printed_examples(game):
    """Those of its refusal, and whatever on its page begins as they do."""
    with pytest.raises(Illegal) as refused:
        game.parse("nonsense")
    examples = examples_in(refused.value)
    verbs = {example.split()[0] for example in examples if " " in example}
    quoted = re.findall("`([^`]+)`", page_source(game.about.id))
    typed = [q for q in quoted if re.search(r"\d[/-]|/\d", q) and "/" in examples[0]]
    return {*examples, *typed, *(q for q in quoted if " " in q and q.split()[0] in verbs)}


def positions(game):
    """Those of whole games, and of many openings, since an example may need its own dice."""
    seats = game.about.seats[0]
    start = Runner.start(game, seats, {}, range(seats))
    if 0 in due.movers(start.position):  # bots may never make some moves, such as a rash bet
        after = (start.move(0, move) for move in start.sight(0).legal())
        yield from (runner for runner in after if due.movers(runner.position))
    for seed in range(3000):
        for runner in onward(start, Random(seed)):
            if due.movers(runner.position):
                yield runner
                if seed % 50:
                    break


def test_each_printed_example_is_legal_somewhere(game_id):
    game = games.rules(game_id)
    unplayed = {example: game.parse(example) for example in printed_examples(game)}
    for runner in positions(game):
        for example, move in [*unplayed.items()]:
            with suppress(Illegal):
                runner.move(due.movers(runner.position)[0], move)
                del unplayed[example]
        if not unplayed:
            break
    assert [*unplayed] == []


def test_the_examples_in_a_refusal_can_be_played_there_and_then(game_id):
    played = [runner for runner in a_game(game_id, 3) if due.movers(runner.position)]
    referee = Referee(played[0].game, len(played[0].scores), {})
    for runner in sample(played, 12):
        referee.runner = runner
        with pytest.raises(Illegal) as refused:
            referee.apply("nonsense")
        for example in examples_in(refused.value):
            referee.runner = runner
            assert referee.apply(example)
