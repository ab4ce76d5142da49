from dataclasses import replace

import pytest

from dicepeer.games.royals_die.game import GAME
from dicepeer.games.royals_die.rules import Answer
from dicepeer.games.royals_die.view import LOOKS
from dicepeer.rules.events import Told
from dicepeer.rules.view import Tap
from tests.games.royals_die.tables import RAT, opening, table

CALLED = "dice 4 4 1 2 6; call pair 4"
PASSED_ON = f"{CALLED}; pass; pass"


def seen(game, seat, *taps):
    return LOOKS.view(game.sight(seat), [Tap(tap) for tap in taps])


def targets(view):
    return {target.id: target for target in view.targets}


def faces(view):
    return [die.face for die in view.board.cup.dice]


def moves(view):
    return [GAME.write(move) for move in view.moves]


def calling(dice, to_beat):
    """Seat 1 holds these dice, and must call."""
    return table(f"dice {dice}; call {to_beat}; pass; pass; reroll none")


def story(lines, **options):
    game, events = table(**options), []
    for line in lines.split(";"):
        events += game.play(line).events
    return events


def test_the_kept_dice_stay_in_the_holders_sight_until_the_others_are_thrown():
    game = table(f"{PASSED_ON}; reroll 1 2")
    assert [faces(seen(game, seat)) for seat in range(3)] == [[], [4, 4, 6, 0, 0], []]


def test_only_the_holder_sees_under_the_cup():
    game = table(CALLED)
    assert [faces(seen(game, seat)) for seat in (0, 1, 2, None)] == [[1, 2, 4, 4, 6], [], [], []]


def test_a_seat_that_has_passed_the_cup_on_no_longer_sees_under_it():
    game = table(PASSED_ON)
    assert [faces(seen(game, seat)) for seat in range(3)] == [[], [1, 2, 4, 4, 6], []]
    assert "1 2 4 4 6" not in LOOKS.sketch(game.sight(0))
    assert "1 2 4 4 6" in LOOKS.sketch(game.sight(1))


def test_a_starter_does_not_see_the_dice_of_an_earlier_round():
    game = table(f"{PASSED_ON}; reroll none; call pair 5; pass; pass; reroll none; call pair 6")
    assert game.play("challenge").seat == 0
    assert faces(seen(game, 0)) == []


def test_opening_rolls_lie_open_with_the_best_so_far_marked():
    board = seen(opening("dice 2 2 2 1 6; dice 5 5 1 2 3"), 2).board
    assert [die.face for die in board.cup.dice] == [5, 5, 1, 2, 3]
    claims = [seat.claim and (str(seat.claim.title), seat.claim.leading) for seat in board.seats]
    assert claims == [("Three 2s", True), ("Pair of 5s", False), None]


def test_each_seat_shows_its_call_its_reroll_and_its_answer():
    game = table(f"{PASSED_ON}; reroll 1 2; dice 3 5; call three 4; pass")
    first, second, third = seen(game, 0).board.seats
    assert (str(first.note), first.claim.dice, first.claim.leading) == ("Opened", (4, 4), False)
    assert (str(second.note), second.claim.leading) == ("Rerolled 2", True)
    assert (third.claim, third.answer) == (None, Answer.PASS)


def test_dice_are_picked_and_put_back_by_tapping_them():
    game = table(PASSED_ON)
    assert moves(seen(game, 1, "die-0", "die-2", "die-4", "die-2", "reroll")) == ["reroll 1 6"]
    assert moves(seen(game, 1, "reroll")) == ["reroll none"]
    assert moves(seen(game, 1, "die-2", "spare", "reroll")) == ["reroll 1 2 6"]


def test_the_call_starts_at_the_hand_held_or_else_at_the_smallest_bluff():
    assert moves(seen(calling("5 5 5 1 2", "pair 4"), 1, "call")) == ["call three 5"]
    assert moves(seen(calling("5 5 5 1 2", "three 5"), 1, "call")) == ["call three 6"]


def test_the_call_button_says_whether_the_call_is_true():
    game = calling("5 5 5 1 2", "pair 4")
    assert str(targets(seen(game, 1, "rung-low-straight"))["call"].preview).startswith("True")
    assert str(targets(seen(game, 1, "first-6"))["call"].preview) == "A bluff: you hold three 5s"


def test_rungs_and_faces_that_are_too_low_are_refused():
    view = seen(calling("5 5 5 1 2", "three 3"), 1)
    refused = {target.id: str(target.refusal) for target in view.targets if target.refusal}
    rungs = ["rung-rat", "rung-pair", "rung-two-pairs", "rung-low-straight"]
    assert list(refused) == [*rungs, "first-1", "first-2", "first-3"]
    assert set(refused.values()) == {"You must call a higher hand than three 3s."}
    assert [rung.target for rung in reversed(view.board.ladder) if rung.too_low] == rungs


def test_the_second_face_of_a_call_is_refused_by_the_rule_that_it_breaks():
    game = calling("1 2 3 4 6", "two-pairs 5 2")
    pairs = targets(seen(game, 1))
    assert "higher hand than two pairs, 5s and 2s" in str(pairs["second-2"].refusal)
    assert "higher than the low pair" in str(pairs["second-6"].refusal)
    house = targets(seen(game, 1, "rung-full-house", "first-3"))
    assert "must differ" in str(house["second-3"].refusal)


@pytest.mark.parametrize("to_beat", ["rat 6", "two-pairs 5 2", "full-house 3 4", "five 5"])
def test_taps_reach_every_legal_call_and_no_other(to_beat):
    game, reached, paths = calling("5 5 5 1 2", to_beat), set(), [()]
    for taps in paths:
        [call] = moves(seen(game, 1, *taps, "call"))
        if call not in reached:
            reached.add(call)
            allowed = (t.id for t in seen(game, 1, *taps).targets if not t.refusal)
            paths += [(*taps, target) for target in allowed if target != "call"]
    assert reached == set(game.legal)


def test_an_answer_set_early_is_made_once_the_seat_is_asked():
    game = table(CALLED)
    challenge = seen(game, 2).board.question.challenging
    early = seen(game, 2, challenge)
    assert (early.early, early.moves, early.board.question.preset) == (True, (), Answer.CHALLENGE)
    assert moves(seen(game.play("pass"), 2, challenge)) == ["challenge"]


def test_an_early_answer_can_be_changed_or_cleared():
    game = table(CALLED)
    question = seen(game, 2).board.question
    game.play("pass")
    assert moves(seen(game, 2, question.challenging, question.passing)) == ["pass"]
    assert moves(seen(game, 2, question.challenging, question.challenging)) == []


@pytest.mark.parametrize("then", ["pass; pass; pass; reroll none", f"challenge; {RAT}"])
def test_an_early_answer_does_not_fit_the_next_call(then):
    game = table(CALLED, seats=4)
    before = set(targets(seen(game, 3)))
    after = set(targets(seen(game.play(f"{then}; call pair 5"), 3)))
    assert len(before) == len(after) == 2
    assert before.isdisjoint(after)


def test_nobody_answers_twice_or_when_out_or_their_own_call():
    game = table(f"{RAT}; call pair 1; challenge; {CALLED}; pass", seats=5, tokens=1)
    assert [bool(seen(game, seat).targets) for seat in range(5)] == [False] * 3 + [True] * 2
    assert str(seen(game, 0).prompt.detail) == "You are out, and watching."


def test_a_challenge_is_not_suggested_even_when_it_is_forced():
    passing, challenge = seen(table(f"{RAT}; call five 6; pass"), 2).targets
    assert "must challenge" in str(passing.refusal)
    assert (passing.suggested, challenge.suggested) == (False, False)


@pytest.mark.parametrize(
    ("call", "title", "detail"),
    [
        ("pair 5", "A lie! Only a pair of 4s", "seat 0 loses a token."),
        ("pair 4", "True! It is a pair of 4s", "You lose a token."),
        ("pair 3", "True! Even better: a pair of 4s", "You lose a token."),
    ],
)
def test_a_challenge_lifts_the_cup_for_everyone(call, title, detail):
    [told] = (e for e in story(f"dice 4 4 1 2 6; call {call}; challenge") if type(e.what) is Told)
    view = LOOKS.view(GAME.sight(told.after, {}, 1), ())
    assert faces(view) == [1, 2, 4, 4, 6]
    assert (str(view.board.verdict.title), str(view.board.verdict.detail)) == (title, detail)


BLUFFED = "dice 4 4 1 2 6; call pair 5; pass; pass; reroll 1; dice 4; call three 4; challenge"


def test_the_ending_sets_every_cup_beside_its_call():
    ending = LOOKS.ending(story(BLUFFED), 0)
    [played] = ending.board.rounds
    assert [(call.seat, call.called, call.cup, call.lie) for call in played.calls] == [
        (0, (5, 5), (4, 4, 6, 2, 1), True),
        (1, (4, 4, 4), (4, 4, 4, 6, 2), False),
    ]
    assert str(played.outcome) == "seat 2 challenged, and lost a token."
    assert [str(check.detail)[0] for check in ending.checks] == ["2", "1", "1"]


def test_an_ending_without_secrets_knows_only_the_lifted_cups():
    ending = LOOKS.ending([replace(event, secrets={}) for event in story(BLUFFED)], 0)
    calls = ending.board.rounds[0].calls
    assert [(call.cup, call.lie) for call in calls] == [((), None), ((4, 4, 4, 6, 2), False)]


@pytest.mark.parametrize(
    ("lines", "options", "summary"),
    [
        (BLUFFED, {}, "The game was not finished."),
        (f"{BLUFFED}; leave 0 1", {}, "Too few were left to play on."),
        (f"{BLUFFED}; {BLUFFED.replace('pass; ', '', 1)}", {"tokens": 1}, "seat 1 outlasted"),
        (BLUFFED, {"tokens": 1, "ending": "first-out"}, "seat 2 was the first to run out"),
    ],
)
def test_the_ending_says_how_the_game_was_decided(lines, options, summary):
    assert str(LOOKS.ending(story(lines, **options), 0).summary).startswith(summary)
