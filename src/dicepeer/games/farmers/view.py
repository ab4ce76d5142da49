"""Farmers as a player sees it: the herd, two pastures, and the two hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.farmers.ending import ending
from dicepeer.games.farmers.game import caption
from dicepeer.games.farmers.hands import DICE, hand_of
from dicepeer.games.farmers.rules import Move, Stand, State, why_not_stand
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Sight
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import whose_turn
from dicepeer.rules.reroll import Reroll, die_targets, faces_at, picked_by
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Example, Looks, Prompt, Tap, Target, View

_RANKED = ((4, 2, 1), (1, 1, 1), *(d for n in range(6, 1, -1) for d in ((n, 1, 1), (n, n, n))))


@dataclass(frozen=True, slots=True)
class Shown:
    dice: Faces
    name: Text | None
    cows: int
    row: int
    """On the ranking sheet. One past the last is anything else, and -1 is no hand yet."""


@dataclass(frozen=True, slots=True)
class Board:
    cows: tuple[int, ...]
    herd: int
    hands: tuple[Shown, ...]
    leader: Seat
    seat: Seat
    rerolls_left: int
    picked: tuple[int, ...]
    sheet: tuple[Shown, ...]


def _shown(dice: Faces) -> Shown:
    if len(dice) < DICE:
        return Shown(dice, None, 0, -1)
    hand = hand_of(dice)
    return Shown(dice, hand.name, hand.cows, (*_RANKED, hand.dice).index(hand.dice))


_SHEET = tuple(map(_shown, _RANKED))


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s, picked = sight.state, picked_by(taps, {"all": frozenset(range(DICE))})
    hands = tuple(_shown(throw.dice) for throw in s.throws)
    board = Board(
        s.cows, s.herd, hands, s.leader, s.seat, s.rerolls_left, (*sorted(picked),), _SHEET
    )
    last = taps[-1].id if taps else ""
    if last in ("reroll", "stand"):
        move = Stand() if last == "stand" else Reroll(faces_at(s.throw.dice, picked))
        return View(board, caption(s), _prompt(sight), moves=(move,))
    return View(board, caption(s), _prompt(sight), _targets(s, picked) if sight.to_move else ())


def _targets(s: State, picked: frozenset[int]) -> tuple[Target, ...]:
    if picked:
        label = translate("farmers", "Reroll %n dice", None, len(picked))
        reroll = Target("reroll", label, key="R", suggested=True)
    else:
        refusal = translate("farmers", "Tap the dice to reroll first.")
        hint = translate("farmers", "Tap a die first")
        reroll = Target("reroll", translate("farmers", "Reroll"), hint, refusal, "R")
    allows = translate("farmers", "Allows %n rerolls", None, s.throw.rerolls)
    preview = allows if s.seat == s.leader else None
    stand = Target("stand", translate("farmers", "Stand"), preview, why_not_stand(s), "S")
    dice = die_targets(s.throw.dice, picked)
    if stand.refusal and not picked:
        label = translate("farmers", "Pick all three")
        dice.append(Target("all", label, translate("farmers", "Or tap dice"), key="A"))
    return (*dice, reroll, stand)


def _prompt(sight: Sight[State, None, Move]) -> Prompt:
    s = sight.state
    if sight.to_move and s.seat == s.leader:
        lead = translate("farmers", "You lead.")
        return Prompt(lead, translate("farmers", "Tap dice to reroll, or stand."))
    owed = translate("farmers", "Tap dice to reroll. You owe %n rerolls.", None, s.rerolls_left)
    return whose_turn(sight, s.seat, owed, others=translate("farmers", "{name} is rolling."))


def sketch(sight: Sight[State, None, Move]) -> str:
    s = sight.state
    lead = "You lead" if s.seat == s.leader else f"To beat: {hand_of(s.throws[s.leader].dice).name}"
    return (
        f"Cows: {s.cows[s.seat]} to {s.cows[1 - s.seat]}. {lead}\n"
        f"Your dice: {write_faces(sorted(s.throw.dice))}. Rerolls left: {s.rerolls_left}"
    )


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("farmers", "Share out the herd"),
            translate(
                "farmers",
                "Both roll three dice, and the stronger hand takes its cows from the herd. The "
                "Beast, 4-2-1, is the best of all, and takes eight.",
            ),
            examples=(
                Example((4, 2, 1), translate("farmers", "The Beast: 8 cows"), lit=True),
                Example((1, 1, 5), translate("farmers", "Aces and a 5: 5 cows")),
                Example((5, 5, 4), translate("farmers", "Anything plain: 1 cow")),
            ),
        ),
        Card(
            translate("farmers", "Lead, and answer"),
            translate(
                "farmers",
                "Once the herd is gone, the leader may reroll up to twice. The other must beat "
                "that hand with exactly as many rerolls.",
            ),
            examples=(
                Example((3, 3, 3), translate("farmers", "The leader, after one reroll")),
                Example((4, 2, 6), translate("farmers", "You must reroll once")),
                Example((4, 2, 1), translate("farmers", "And you win"), lit=True),
            ),
        ),
        Card(
            translate("farmers", "Take them all"),
            translate(
                "farmers",
                "The better hand takes its cows from the other pasture, and the lead changes. "
                "Whoever holds all 21 wins.",
            ),
            examples=(
                Example((6, 2, 1), translate("farmers", "The highest die takes 1 cow"), lit=True),
                Example((5, 5, 4), translate("farmers", "A pair counts for nothing")),
            ),
        ),
    ),
    phrases=(
        translate("farmers", "Moo"),
        translate("farmers", "The Beast!"),
        translate("farmers", "My cows!"),
    ),
    holding=lambda sight: hand_of(sight.state.throw.dice).name,
)
