"""Simple ways in which people play Royal's Die. Each is a way to call, to answer and to reroll."""

from functools import cache

from dicepeer.games.royals_die.bot import RUNG, promise
from dicepeer.games.royals_die.hands import LADDER, Category, Hand, best_hand
from dicepeer.games.royals_die.rules import Answer, call_stands, must_challenge
from dicepeer.games.royals_die.situations import floor_after
from dicepeer.rules.dice import selections, without
from dicepeer.rules.reroll import Reroll

FULL_HOUSE = min(hand for hand in LADDER if hand.category is Category.FULL_HOUSE)
THREE_FOURS = Hand(Category.THREE, (4,))


def habit(calls, challenges, rerolls):
    def move(sight, random):
        s, dice = sight.state, sight.secret.dice
        if call_stands(s):
            doubts = must_challenge(s, sight.seat) or challenges(s, random)
            return Answer.CHALLENGE if doubts else Answer.PASS
        if s.calls and s.rerolled is None:
            return Reroll(rerolls(dice, s.to_beat))
        floor = floor_after(s.calls)
        rung = calls(RUNG[best_hand(dice)], floor, random)
        return LADDER[min(max(rung, floor), len(LADDER) - 1)]

    return move


def the_truth(held, *_):
    """Calls what it holds, or else the least lie."""
    return held


def the_least(_, floor, __):
    return floor


def a_little_more(held, floor, random):
    return max(held, floor) + random.randrange(1, 4)


def big_lies(held, floor, random):
    return held if held >= floor else floor + random.randrange(4, 12)


def anything(_, floor, random):
    return floor + random.randrange(30)


def never(*_):
    return False


def always(*_):
    return True


def on_a_whim(_, random):
    return random.random() < 0.3


def from_hand(hand):
    return lambda s, _: s.to_beat >= hand


def when_next_from(hand):
    """Challenges a call this high, and only when the cup would be its own."""
    return lambda s, _: not s.passed and s.to_beat >= hand


def the_least_raise(s, _):
    """Takes a high call that only just tops the last for a forced lie."""
    return s.to_beat >= THREE_FOURS and RUNG[s.to_beat] - floor_after(s.calls[:-1]) < 2


@cache
def for_the_best(dice, to_beat):
    return max(selections(dice), key=lambda picked: promise(without(dice, picked), to_beat))


def the_odd_dice(dice, _):
    return without(dice, best_hand(dice).dice)


def no_dice(*_):
    return ()


HABITS = {
    "honest": habit(the_truth, when_next_from(FULL_HOUSE), for_the_best),
    "honest and wary": habit(the_truth, when_next_from(THREE_FOURS), for_the_best),
    "honest and trusting": habit(the_truth, never, for_the_best),
    "doubts every high call": habit(the_truth, from_hand(FULL_HOUSE), the_odd_dice),
    "doubts the least raise": habit(the_truth, the_least_raise, for_the_best),
    "stubborn": habit(the_truth, always, the_odd_dice),
    "timid": habit(the_least, never, the_odd_dice),
    "creeping": habit(the_least, when_next_from(FULL_HOUSE), for_the_best),
    "boastful": habit(a_little_more, when_next_from(FULL_HOUSE), the_odd_dice),
    "lies big": habit(big_lies, when_next_from(FULL_HOUSE), for_the_best),
    "wild": habit(anything, on_a_whim, the_odd_dice),
    "stands pat": habit(the_truth, when_next_from(THREE_FOURS), no_dice),
}
