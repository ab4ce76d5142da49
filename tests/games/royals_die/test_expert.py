import pytest

from tests.games.advice import advice, best, choices, standings
from tests.games.royals_die.tables import RAT, opening, table

UNTOUCHED = "call rat 6; pass; pass; reroll none; call three 4; pass"


def test_with_one_token_each_a_challenge_to_a_rat_loses_the_game():
    script = table(f"{RAT}; call rat 6", tokens=1)
    assert (best(script), advice(script)["challenge"]) == ("pass", pytest.approx(0))


def test_it_remembers_the_cup_that_it_passed_on():
    assert best(table(f"dice 4 4 4 1 2; {UNTOUCHED}")) == "pass"
    lie = table(f"{RAT}; {UNTOUCHED}", tokens=1)
    assert (best(lie), advice(lie)["challenge"]) == ("challenge", pytest.approx(1 / 2))


@pytest.mark.parametrize(("dice", "answer"), [("dice 4 4 4 1 2", "pass"), (RAT, "challenge")])
def test_it_remembers_a_cup_that_comes_round_untouched(dice, answer):
    calls = ("call rat 6", "reroll none; call pair 1", "reroll none; call three 4")
    assert choices(table(f"{dice}; " + "; pass; pass; ".join(calls))).keys() == {answer}


def test_none_of_the_calls_that_it_often_makes_is_a_mistake_to_the_coach():
    script = table("dice 2 2 1 3 6")
    values = advice(script)
    usual = [call for call, times in choices(script, 1000).items() if times >= 40]
    assert {values[call] for call in usual} == {max(values.values())}
    assert values["call five 6"] < max(values.values()) - 0.05


def test_a_game_of_many_tokens_is_valued():
    assert sum(standings(table(RAT, seats=6, tokens=10_000), 0)) == pytest.approx(1)


def test_it_keeps_four_of_a_kind_for_the_one_chance_in_six():
    assert best(table("dice 6 6 6 6 1; call four 6; pass; pass")) == "reroll 1"


def test_its_values_do_not_depend_on_a_cup_that_it_has_not_seen():
    one, other = (table(f"{dice}; call three 4") for dice in (RAT, "dice 4 4 4 1 2"))
    assert (advice(one), standings(one, 1)) == (advice(other), standings(other, 1))


def test_a_forced_bluff_varies():
    assert len(choices(table(f"{RAT}; call three 2; pass; pass; reroll none"))) > 1


def test_it_sometimes_lies_when_it_could_tell_the_truth():
    calls = choices(table("dice 2 2 1 3 6"))
    assert calls.keys() - {"call rat 6", "call pair 1", "call pair 2"}


def test_it_leaves_five_sixes_to_the_seat_that_must_challenge():
    script = table(f"{RAT}; call five 6")
    assert best(script) == "pass"
    assert [*advice(script.play("pass"))] == ["challenge"]


def test_equal_seats_have_equal_chances_until_one_wins_the_opening_roll():
    assert standings(opening(seats=4, ending="first-out")) == pytest.approx([1 / 4] * 4)
