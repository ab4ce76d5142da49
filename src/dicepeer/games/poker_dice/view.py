"""Poker Dice as one seat sees it: its own dice, and of the others only what is public."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.poker_dice import betting
from dicepeer.games.poker_dice.ending import ending
from dicepeer.games.poker_dice.game import caption
from dicepeer.games.poker_dice.rules import Move
from dicepeer.games.poker_dice.state import Action, State, Street
from dicepeer.rules.cups import DICE, Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.hands import RANKS, hand_of
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import whose_turn
from dicepeer.rules.reroll import Reroll, die_targets, faces_at, picked_by
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Example, Looks, Prompt, Tap, Target, View

_STREETS = {
    Street.DEAL: translate("poker-dice", "The roll"),
    Street.FIRST_BETS: translate("poker-dice", "First betting"),
    Street.REROLL: translate("poker-dice", "The reroll"),
    Street.SECOND_BETS: translate("poker-dice", "Second betting"),
    Street.SHOWDOWN: translate("poker-dice", "Showdown"),
}
_BUTTONS = {
    Action.FOLD: (translate("poker-dice", "Fold"), "F"),
    Action.CHECK: (translate("poker-dice", "Check"), "K"),
    Action.CALL: (translate("poker-dice", "Call {cost}"), "C"),
    Action.BET: (translate("poker-dice", "Bet {cost}"), "B"),
    Action.RAISE: (translate("poker-dice", "Raise to {total}"), "R"),
}


_DID = {
    Action.FOLD: translate("poker-dice", "Folds"),
    Action.CHECK: translate("poker-dice", "Checks"),
    Action.CALL: translate("poker-dice", "Calls"),
    Action.BET: translate("poker-dice", "Bets"),
    Action.RAISE: translate("poker-dice", "Raises"),
}


@dataclass(frozen=True, slots=True)
class Place:
    chips: int
    in_front: int
    playing: bool
    live: bool
    dealt: bool
    rerolled: int | None
    dice: Faces
    """Those that whoever is looking may see."""
    hand: Text | None
    did: Text | None
    """The last move, if it was this seat's and one of betting."""


@dataclass(frozen=True, slots=True)
class Board:
    places: tuple[Place, ...]
    opener: Seat
    streets: tuple[Text, ...]
    street: int
    pots: tuple[int, ...]
    """The main pot, and any side pots."""
    ante: int
    to_call: int
    picked: tuple[int, ...]


def view(sight: Sight[State, Cup, Move], taps: Sequence[Tap]) -> View[Move]:
    s, picked = sight.state, picked_by(taps)
    board = Board(
        places=tuple(_place(sight, seat) for seat in range(len(s.pot.put))),
        opener=s.opener,
        streets=tuple(_STREETS.values()),
        street=int(s.street),
        pots=tuple(part.amount for part in s.parts) or (s.pot.total,),
        ante=s.ante,
        to_call=s.owes(sight.seat) if sight.seat is not None and sight.seat in s.live else 0,
        picked=tuple(sorted(picked)),
    )
    shown: View[Move] = View(board, caption(s), _prompt(sight))
    if not sight.to_move:
        return shown
    if s.betting:
        return replace(shown, targets=_bet_targets(s), moves=tuple(Action(t.id) for t in taps))
    dice = board.places[s.seat].dice
    if taps and taps[-1].id == "reroll":
        return replace(shown, moves=(Reroll(faces_at(dice, picked)),))
    return replace(shown, targets=_reroll_targets(dice, picked))


def _place(sight: Sight[State, Cup, Move], seat: Seat) -> Place:
    s = sight.state
    dealt = s.pot.put[seat] > 0 and (s.street is not Street.DEAL or seat not in s.queue)
    dealt |= isinstance(sight.position, Over) and seat in s.live
    own = sight.secret.dice if seat == sight.seat and dealt else ()
    dice = dict(s.shown).get(seat, own)
    return Place(
        s.chips(seat),
        s.in_front(seat),
        seat in s.playing,
        seat in s.live,
        dealt,
        dict(s.rerolled).get(seat),
        hand_of(dice).dice if dice else (),
        hand_of(dice).name if len(dice) == DICE else None,
        _DID[s.latest[1]] if s.latest and s.latest[0] == seat else None,
    )


def _bet_targets(s: State) -> tuple[Target, ...]:
    """Lists the betting buttons.

    Check has the focus even when it is refused, so that an Enter from habit costs nothing.
    """

    def target(action: Action) -> Target:
        (label, key), cost = _BUTTONS[action], betting.cost(s, action)
        label = label.fill(cost=cost, total=s.in_front(s.seat) + cost)
        refusal = betting.why_not(s, action)
        all_in = cost == s.chips(s.seat) and not refusal
        preview = translate("poker-dice", "All in") if all_in else None
        return Target(action.value, label, preview, refusal, key, suggested=action is Action.CHECK)

    owing = Action.FOLD, Action.CHECK, Action.CALL, Action.RAISE
    return tuple(map(target, owing if s.owes(s.seat) else (Action.CHECK, Action.BET)))


def _reroll_targets(dice: Faces, picked: frozenset[int]) -> tuple[Target, ...]:
    if picked:
        label = translate("poker-dice", "Reroll %n dice", None, len(picked))
    else:
        label = translate("poker-dice", "Keep all five")
    preview = translate("poker-dice", "The others see only how many")
    reroll = Target("reroll", label, preview, key="R", suggested=bool(picked))
    return (*die_targets(dice, picked), reroll)


def _prompt(sight: Sight[State, Cup, Move]) -> Prompt:
    s = sight.state
    if isinstance(sight.position, Over):
        return Prompt(translate("poker-dice", "The match is over."))
    if len(s.live) < 2:
        return Prompt(translate("poker-dice", "The others have folded."))
    if not s.queue or s.street is Street.SHOWDOWN:
        return Prompt(translate("poker-dice", "Showdown."))
    if not s.betting:
        others = translate("poker-dice", "{name} is rolling.")
        advice = translate("poker-dice", "Tap the dice to reroll.")
    else:
        others = translate("poker-dice", "{name} is betting.")
        advice = translate("poker-dice", "Check or bet.")
        if s.owes(s.seat):
            advice = translate("poker-dice", "Call, raise or fold.")
    return whose_turn(sight, s.seat, advice, others=others)


def sketch(sight: Sight[State, Cup, Move]) -> str:
    s, hand = sight.state, hand_of(sight.secret.dice)
    pots = " + ".join(str(part.amount) for part in s.parts)
    return (
        f"Your dice: {write_faces(hand.dice)} ({hand.name})\n"
        f"Pot {pots}. You have {s.chips(s.seat)}, and owe {s.owes(s.seat)}"
    )


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("poker-dice", "Five dice that only you see"),
            translate(
                "poker-dice",
                "Everyone antes and rolls in secret. Hands rank as in poker, from a high die up "
                "to five of a kind. The i button lists them.",
            ),
            examples=(
                Example((6, 6, 6, 3, 3), translate("poker-dice", "A full house"), lit=True),
                Example((5, 5, 5, 4, 1), translate("poker-dice", "Three of a kind")),
                Example((6, 6, 4, 2, 1), translate("poker-dice", "A pair")),
            ),
        ),
        Card(
            translate("poker-dice", "Bet, reroll, and bet again"),
            translate(
                "poker-dice",
                "Bets are one ante, and two after the reroll. You may reroll any of your dice "
                "once, and the others see only how many.",
            ),
            examples=(
                Example((6, 6, 4, 2, 1), translate("poker-dice", "Your roll")),
                Example((6, 6, 0, 0, 0), translate("poker-dice", "Reroll three")),
                Example((6, 6, 6, 3, 3), translate("poker-dice", "A full house"), lit=True),
            ),
        ),
        Card(
            translate("poker-dice", "Show down, or make them fold"),
            translate(
                "poker-dice",
                "The best hand left takes the pot. Folded dice stay hidden until the match ends, "
                "when every bluff comes out.",
            ),
            examples=(
                Example((6, 6, 6, 3, 3), translate("poker-dice", "Takes the pot"), lit=True),
                Example((5, 5, 5, 4, 1), translate("poker-dice", "Called, and lost")),
                Example((0, 0, 0, 0, 0), translate("poker-dice", "Folded unseen")),
            ),
        ),
    ),
    phrases=(
        translate("poker-dice", "Nice hand"),
        translate("poker-dice", "You're bluffing"),
        translate("poker-dice", "Good fold"),
    ),
    sealed=translate("poker-dice", "Every cup is sealed"),
    ranks=RANKS,
    holding=lambda sight: hand_of(sight.secret.dice).name if sight.secret.dice else None,
)
