"""A round of fixed-limit betting."""

from dataclasses import replace

from dicepeer.games.poker_dice.state import Action, State
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, seats_after
from dicepeer.rules.text import Text, translate

MOST_RAISES = 3


def has_a_say(s: State, seat: Seat) -> bool:
    """Once every rival is all in or folded, a seat cannot check, bet or raise."""
    return bool(s.owes(seat) or (s.chips(seat) and s.has_a_rival_with_chips(seat)))


def why_not(s: State, action: Action) -> Text | None:
    owes = s.owes(s.seat)
    if action in (Action.CHECK, Action.BET):
        reason = translate("poker-dice", "There is a bet: call {owes}, raise or fold.")
        return reason.fill(owes=owes) if owes else None
    if not owes:
        return translate("poker-dice", "You owe nothing, so check or bet.")
    return _why_not_raise(s) if action is Action.RAISE else None


def _why_not_raise(s: State) -> Text | None:
    if s.bets > MOST_RAISES:
        return translate("poker-dice", "A round has at most three raises.")
    if s.chips(s.seat) == s.owes(s.seat):
        return translate("poker-dice", "Calling takes all your chips, so you cannot raise.")
    if not s.has_a_rival_with_chips(s.seat):
        return translate("poker-dice", "Every rival is all in, so you cannot raise.")
    return None


def actions(s: State) -> list[Action]:
    return [action for action in Action if not why_not(s, action)]


def cost(s: State, action: Action) -> int:
    if action in (Action.BET, Action.RAISE):
        return min(s.owes(s.seat) + s.unit, s.chips(s.seat))
    return s.owes(s.seat) if action is Action.CALL else 0


def after(s: State, action: Action) -> State:
    """A short bet or raise lifts the price by what it adds, and otherwise counts as a full one."""
    if reason := why_not(s, action):
        raise Illegal(reason)
    seat = s.seat
    s = replace(s, pot=s.pot.fed([seat], cost(s, action)), queue=s.queue[1:])
    s = replace(s, latest=(seat, action))
    if action in (Action.BET, Action.RAISE):
        s = replace(s, price=s.in_front(seat), queue=seats_after(seat, s.live))
        return replace(s, bets=s.bets + 1, bettors=(*s.bettors, seat))
    return replace(s, live=s.live - {seat}) if action is Action.FOLD else s
