"""What the card that explains an outcome says, for outcomes that could look like mistakes."""

import pytest

from dicepeer import games
from dicepeer.rules.lessons import lines_of
from dicepeer.rules.referee import Referee
from dicepeer.rules.spotlight import Flourish
from dicepeer.rules.text import render

NAMES = ("Ann", "Bo", "Cy")
ROYAL_OPENING = "dice 6 6 6 6 2; dice 1 2 2 4 6; dice 1 3 3 4 6"
POKER_CHECKED_DOWN = "check; check; reroll none; reroll none; check; check"
VENUES_STOCKED = "dice 60; dice 50; dice 90; dice 70; dice 80; dice 50"


def after(game, seats, script):
    referee = Referee(games.rules(game), seats, {})
    for line in lines_of(script):
        referee.apply(line)
    return referee


def last_lines(game, seats, script):
    rules = games.rules(game)
    return [
        line
        for event in after(game, seats, script).events
        for line in rules.describe(
            event.what, event.before, rules.sight(event.after, event.secrets, 0)
        )
    ]


@pytest.mark.parametrize(
    ("game", "seats", "script", "headline", "reason"),
    [
        ("farmers", 2, "dice 5 5 4; dice 6 2 1", "Bo wins the round", "6 beats 5"),
        ("farmers", 2, "dice 1 1 5; dice 5 5 5", "Ann wins the round", "Aces beat a Straight"),
        (
            "poker-dice",
            2,
            f"dice 6 6 4 2 1; dice 6 6 4 3 1; {POKER_CHECKED_DOWN}",
            "Bo wins the hand",
            "a spare 3 beats a 2",
        ),
        (
            "poker-dice",
            2,
            "dice 6 6 4 2 1; dice 5 5 5 3 1; bet; fold",
            "Ann wins the hand",
            "Everyone else folded",
        ),
        (
            "liars-dice",
            2,
            "dice 1 2 3 4 6; dice 2 2 3 4 5; bid 3 4; challenge",
            "The bid holds!",
            "the cups have 3. Bo challenged it, and lost a die.",
        ),
        ("yacht-match", 2, "dice 4 4 4 4 4; score yacht", "Yacht!", "Ann scored 50"),
        (
            "royals-die",
            3,
            f"{ROYAL_OPENING}; dice 4 4 4 1 2; call two-pairs 5 2; challenge",
            "No bluff!",
            "at least",
        ),
        (
            "ship-captain-crew",
            2,
            "dice 6 5 4 6 6; keep; dice 6 5 4 1 2; keep",
            "Ann wins the hand",
            "12 beats a cargo of 3",
        ),
        (
            "venues",
            3,
            f"{VENUES_STOCKED}; {'dice 3 3 3 3 3 3 3 3; place 3;' * 2} dice {'1 ' * 8}; place 1",
            "The venues pay out",
            "Venue 3: a tie at 8 each, so nothing for Ann, Bo.",
        ),
    ],
)
def test_an_outcome_says_who_won_and_why(game, seats, script, headline, reason):
    lines = last_lines(game, seats, script)
    assert [render(line.spotlight.headline, NAMES) for line in lines if line.spotlight] == [
        headline
    ]
    assert reason in " ".join(render(line.text, NAMES) for line in lines)


@pytest.mark.parametrize(
    ("roll", "lit", "fanfare"),
    [
        ("2 3 4 5 6 6", [(2, 3, 4, 5, 6)], [Flourish.JACKPOT]),
        ("4 4 4 1 2 3", [(1,), (2, 2, 2)], []),
        ("1 1 1 5 2 3", [(5,), (1, 1, 1)], []),
    ],
)
def test_a_roll_lights_its_rows_and_a_top_one_has_a_fanfare(roll, lit, fanfare):
    lines = last_lines("waterdice", 2, f"dice {roll}")
    assert [line.spotlight.flourish for line in lines if line.spotlight] == fanfare
    sight = after("waterdice", 2, f"dice {roll}").runner.sight(0)
    table = games.looks("waterdice").view(sight, ()).board.turn.table
    assert [row.faces for row in table if row.lit] == lit
