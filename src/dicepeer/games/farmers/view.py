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
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View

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
    s, picked = sight.state, picked_by(taps)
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
        reroll = Target("reroll", translate("farmers", "Reroll"), refusal=refusal, key="R")
    allows = translate("farmers", "Allows %n rerolls", None, s.throw.rerolls)
    preview = allows if s.seat == s.leader else None
    stand = Target("stand", translate("farmers", "Stand"), preview, why_not_stand(s), "S")
    return (*die_targets(s.throw.dice, picked), reroll, stand)


def _prompt(sight: Sight[State, None, Move]) -> Prompt:
    s = sight.state
    if sight.to_move and s.seat == s.leader:
        lead = translate("farmers", "You lead.")
        return Prompt(lead, translate("farmers", "Tap dice to reroll, or stand."))
    owed = translate("farmers", "You owe %n rerolls.", None, s.rerolls_left)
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
            ("dice/ivory-4.png", "dice/ivory-2.png", "dice/ivory-1.png"),
        ),
        Card(
            translate("farmers", "Lead, and answer"),
            translate(
                "farmers",
                "Once the herd is gone, the leader may reroll up to twice. The other must beat "
                "that hand with exactly as many rerolls.",
            ),
            ("dice/ivory-1.png", "dice/ivory-1.png", "dice/ivory-6.png"),
        ),
        Card(
            translate("farmers", "Take them all"),
            translate(
                "farmers",
                "The better hand takes its cows from the other pasture, and the lead changes. "
                "Whoever holds all 21 wins.",
            ),
            ("pieces/cow.svg",),
        ),
    ),
    phrases=(
        translate("farmers", "Moo"),
        translate("farmers", "The Beast!"),
        translate("farmers", "My cows!"),
    ),
)
