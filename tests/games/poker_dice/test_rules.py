from dataclasses import replace
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.protocol import messages as m
from dicepeer.protocol.findings import Finding
from dicepeer.rules.cups import Cup
from dicepeer.rules.due import Choose
from dicepeer.rules.pots import Pot
from tests.games.scripts import Script
from tests.protocol.circle import Circle

FIVE, FOUR, PAIR, HIGH = "6 6 6 6 6", "5 5 5 5 1", "2 2 3 4 6", "1 2 3 5 6"


def poker(*cups, lines="", chips=(), **options):
    """With `chips`, the seats begin the hand with these, out of a stake of 500."""
    game = Script("poker-dice", seats=len(cups), **options)
    if chips:
        s, scores = game.state, tuple(each - 500 for each in chips)
        pot = Pot(scores, tuple(min(10, each) for each in chips))
        position = replace(game.runner.position, state=replace(s, pot=pot, opened=pot.put))
        game.runner = replace(game.runner, position=position)
    return game.play("; ".join([*(f"dice {cup}" for cup in cups), lines]))


def times(move, count):
    return "; ".join([move] * count)


def checked_down(seats):
    return "; ".join(times(move, seats) for move in ("check", "reroll none", "check"))


def held(game):
    return [500 + score for score in game.scores]


def test_a_hand_is_ante_roll_bets_reroll_bets_and_showdown():
    game = poker(PAIR, FOUR, lines="bet; call; reroll 3 4 6")
    assert (game.seat, len(game.dice)) == (0, 3)
    game.play("dice 2 2 2; reroll none; bet")
    assert game.scores == [0, 0]
    assert game.play("call").scores == [40, -40]


def test_the_opener_moves_on_and_the_match_ends_after_its_hands():
    game = poker(FIVE, PAIR, PAIR, lines=checked_down(3), hands=2)
    assert game.seat == 1
    game.play(f"dice {FOUR}; dice {PAIR}; dice {HIGH}; {checked_down(3)}")
    assert (game.scores, game.places) == ([10, 10, -20], [1, 1, 3])


def test_a_seat_left_alone_by_folds_takes_the_pot_at_once():
    assert poker(HIGH, FIVE, FOUR, lines="bet; fold; fold").scores == [20, -10, -10]


def test_a_seat_may_fold_only_when_it_owes_and_check_only_when_it_does_not():
    game = poker(PAIR, FOUR)
    assert game.legal == ["check", "bet"]
    game.refuses("fold", "owe nothing")
    assert game.play("check; bet").legal == ["call", "raise", "fold"]
    game.refuses("check", "There is a bet")
    game.refuses("reroll none", "round of betting")


def test_a_round_has_a_bet_and_at_most_three_raises_of_one_ante_and_then_of_two():
    game = poker(FIVE, FOUR, lines="bet; raise; raise; raise")
    game.refuses("raise", "three raises")
    game.play("call; reroll none; reroll none; bet; raise; raise; raise; call")
    assert game.scores == [10 + 40 + 80, -130]


def test_a_raise_reopens_the_betting_for_those_who_had_called():
    game = poker(PAIR, PAIR, PAIR, lines="bet; call; raise; call")
    assert (game.seat, game.legal[0]) == (1, "call")


def test_a_short_seat_goes_all_in_still_rerolls_and_wins_only_the_main_pot():
    game = poker(HIGH, FOUR, PAIR, lines="check; bet; raise; call; call", chips=(15, 500, 500))
    game.play(f"reroll {HIGH}; dice {FIVE}; reroll none; reroll none")
    assert game.seat == 1
    assert held(game.play("bet; call")) == [45, 450 + 70, 450]


def test_a_short_raise_lifts_the_price_by_what_it_adds_and_counts_as_a_full_one():
    game = poker(FIVE, PAIR, HIGH, lines="bet; raise; raise; raise", chips=(500, 23, 500))
    assert game.legal == ["call", "fold"]
    game.play(f"call; {times('reroll none', 3)}; check; check")
    assert held(game) == [500 + 23 + 43, 0, 500 - 43]


def test_once_every_rival_is_all_in_a_seat_can_only_call_or_fold_and_is_not_asked_again():
    game = poker(PAIR, FOUR, lines="bet", chips=(14, 500))
    game.refuses("raise", "Every rival is all in")
    game.play("call; reroll none; reroll none")
    assert (held(game), game.places) == ([0, 514], [2, 1])


def test_what_nobody_could_call_comes_back():
    game = poker(PAIR, FOUR, lines="bet; call; reroll none; reroll none", chips=(500, 13))
    assert held(game) == [487, 26]


def test_a_seat_with_no_chips_is_out_and_the_opener_skips_it():
    game = poker(FIVE, PAIR, FOUR, chips=(500, 10, 500))
    game.play(f"check; check; {times('reroll none', 3)}; check; check")
    assert (game.seat, game.runner.in_play) == (2, {0, 2})


def test_only_an_all_in_starts_a_side_pot():
    game = poker(PAIR, PAIR, PAIR, lines="bet; raise; fold")
    assert [part.amount for part in game.state.parts] == [60]


def test_equal_hands_split_and_all_the_odd_chips_go_to_the_first_from_the_opener():
    game = poker(PAIR, FOUR, FOUR, FOUR, HIGH, lines=checked_down(5))
    assert game.scores == [-10, 8, 6, 6, -10]


def test_a_leaver_folds_and_its_chips_stay_in_the_pot():
    game = poker(FIVE, FOUR, PAIR, lines="bet; leave 0; call; call; reroll none; reroll none")
    assert game.play("check; check").scores == [-20, 40, -20]


def test_chips_are_conserved_through_all_ins_splits_and_leavers():
    side_pots = 0
    for seed in range(120):
        random = Random(seed)
        game = Script("poker-dice", seats=random.randint(2, 6), stake=random.randint(5, 60))
        stake = game.state.stake
        while not game.places:
            if random.random() < 0.01:
                game.play(f"leave {random.choice(sorted(game.runner.in_play))}")
            elif game.dice:
                game.play("dice " + " ".join(random.choice("56") for _ in game.dice))
            else:
                game.play(random.choice(game.legal))
            s = game.state
            chips = [s.chips(seat) for seat in range(len(game.scores))]
            assert (sum(chips) + s.pot.total, min(chips) >= 0) == (stake * len(chips), True)
            assert sum(part.amount for part in s.parts) == s.pot.total
            side_pots += len(s.parts) > 1
    assert side_pots > 100


def test_nothing_that_another_seat_a_spectator_or_a_bot_is_given_depends_on_hidden_dice():
    looks, rules = games.looks("poker-dice"), games.rules("poker-dice")
    first, second = (poker(cup, PAIR, HIGH) for cup in ("6 6 6 6 1", "1 2 2 3 4"))
    lines = ["check", "check", "check", "reroll 1", "dice 5", "reroll none", "reroll none"]
    for line in [*lines, "check", "bet", "call", "fold"]:
        known = []
        for game in first.play(line), second.play(line):
            sights = [game.sight(seat) for seat in (1, 2, None)]
            told = [
                [*rules.describe(e.what, e.before, rules.sight(e.after, e.secrets, 1))]
                for e in game.events
            ]
            known.append((sights, [looks.view(sight, []) for sight in sights], told))
        assert known[0] == known[1]
    assert first.scores == [-10, 40, -30]


def test_a_false_showdown_is_proven_at_the_reveal():
    circle = Circle("poker-dice", level=Level.NORMAL)
    liar = circle.players[0]

    def last_to_bet():
        position = liar.log.runner and liar.log.runner.position
        return isinstance(position, Choose) and position.state.rerolled

    while not any(
        isinstance(s.message.body, m.Say) and s.message.app == 0 for s in liar.ledger.journal
    ):
        assert circle.run(until=last_to_bet)
        [seat] = liar.log.seats_of(0)
        liar.log.runner = replace(liar.log.runner, secrets={seat: Cup((6,) * 5)})
        steps = liar.log.number
        circle.run(until=lambda steps=steps: liar.log.number > steps)
    circle.run()
    verdict = circle.verdict(1)
    assert (verdict.finding, verdict.fault.app) == (Finding.CHEATED, 0)
    assert "does not agree with the secret" in str(verdict.fault.claim)


@pytest.mark.parametrize(
    ("cup", "lines", "move"),
    [
        ("5 5 5 1 2", "check; check", "reroll 1 2"),
        ("2 3 4 5 6", "check; check", "reroll none"),
        (FIVE, "check; bet", "raise"),
        (HIGH, "check; check; reroll none; reroll none; check; bet", "fold"),
    ],
)
def test_the_normal_bot_does_what_any_player_would(cup, lines, move):
    game = poker(cup, PAIR, lines=lines)
    chosen = choose(Level.NORMAL, games.judge("poker-dice"), game.sight(0), Random(0))
    assert game.runner.game.write(chosen) == move


def test_the_last_bet_stays_marked_until_the_next_move():
    def marks(lines):
        view = games.looks("poker-dice").view(poker(FOUR, PAIR, lines=lines).sight(0), [])
        return [place.did and str(place.did) for place in view.board.places]

    assert marks("check") == ["Checks", None]
    assert marks("check; bet; call") == ["Calls", None]
    assert marks("check; bet; call; reroll none") == [None, None]
