"""Simple ways in which people play Poker Dice. Each is a way to bet and a way to reroll."""

from functools import cache

from dicepeer.games.poker_dice.betting import why_not
from dicepeer.games.poker_dice.bot import strength
from dicepeer.games.poker_dice.state import Action, Street
from dicepeer.rules.dice import selections, without
from dicepeer.rules.hands import Rank, hand_of
from dicepeer.rules.reroll import Reroll


def habit(stays, raises, rerolls):
    def move(sight, random):
        s, dice = sight.state, sight.secret.dice
        if not s.betting:
            return Reroll(rerolls(dice))
        if not s.owes(s.seat):
            return Action.BET if raises(s, dice, random) else Action.CHECK
        if raises(s, dice, random):
            return Action.CALL if why_not(s, Action.RAISE) else Action.RAISE
        return Action.CALL if stays(s, dice, random) else Action.FOLD

    return move


def always(*_):
    return True


def never(*_):
    return False


def on_a_whim(_, __, random):
    return random.random() < 0.5


def holding(first, second):
    """Wants a hand of one rank before the reroll, and of another after it."""
    return lambda s, dice, _: hand_of(dice).rank >= (first if s.street < Street.REROLL else second)


def unopposed(s, *_):
    return not s.bets


def after_the_reroll(s, *_):
    return s.street is Street.SECOND_BETS


DECENT, GOOD = holding(Rank.TWO_PAIR, Rank.THREE), holding(Rank.THREE, Rank.FULL_HOUSE)
GREAT = holding(Rank.FULL_HOUSE, Rank.FOUR)


def good_or_behind(s, dice, random):
    """Raises with anything while it trails in the last three hands."""
    trails = s.pot.scores[s.seat] < max(s.pot.scores)
    return (trails and s.hands - s.hand < 3) or GOOD(s, dice, random)


@cache
def for_the_best(dice):
    return max(selections(dice), key=lambda picked: strength(without(dice, picked)))


def no_dice(_):
    return ()


HABITS = {
    "always raises": habit(always, always, for_the_best),
    "honest": habit(DECENT, GOOD, for_the_best),
    "honest and stubborn": habit(always, GOOD, for_the_best),
    "tight": habit(GOOD, GREAT, for_the_best),
    "loose": habit(holding(Rank.ONE_PAIR, Rank.TWO_PAIR), DECENT, for_the_best),
    "timid": habit(GREAT, never, for_the_best),
    "always calls": habit(always, never, for_the_best),
    "wild": habit(on_a_whim, on_a_whim, for_the_best),
    "bets whenever it can": habit(DECENT, unopposed, for_the_best),
    "stands pat and raises": habit(always, always, no_dice),
    "stands pat and bets late": habit(always, after_the_reroll, no_dice),
    "chases its losses": habit(DECENT, good_or_behind, for_the_best),
}
