"""Routes as a player sees it: pick a die, turn it, draw it, and seal the round."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from dicepeer.games.routes import rules
from dicepeer.games.routes.board import board_of
from dicepeer.games.routes.draft import Draft, blank_draft, drafted, sealed_draft
from dicepeer.games.routes.ending import ending
from dicepeer.games.routes.pieces import NAMES, SHAPE_OF
from dicepeer.games.routes.rules import ROUNDS, Move, State
from dicepeer.games.routes.sketch import sketch
from dicepeer.games.routes.targets import targets
from dicepeer.rules.due import Over, Roll, Sight, Together, movers
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Looks, Prompt, Tap, View

Known: TypeAlias = Sight[State, Move | None, Move]


def view(sight: Known, taps: Sequence[Tap]) -> View[Move]:
    s, draft = sight.state, _draft(sight, taps)
    board = board_of(s, sight.seat, draft)
    caption = round_caption(s.round, of=ROUNDS)
    shown: View[Move] = View(board, caption, _prompt(sight, draft))
    if sight.secret is not None or not sight.to_move:
        return shown
    if draft.sealed:
        return replace(shown, moves=(Move(draft.drawing.drawn),))
    # Early, so that another seat's leaving does not wipe a round that is half drawn.
    return replace(shown, targets=targets(draft, board), early=True)


def _draft(sight: Known, taps: Sequence[Tap]) -> Draft:
    """Gives the draft that the taps have built.

    A spectator sits beside seat 0, with nothing in hand.
    """
    drawing = rules.begin(sight.state, sight.seat or 0)
    if not (isinstance(sight.position, Together) and sight.seat in sight.position.seats):
        return blank_draft(drawing)
    if sight.secret is not None:
        return sealed_draft(drawing, sight.secret)
    return drafted(drawing, taps) if sight.to_move else replace(blank_draft(drawing), sealed=True)


def _prompt(sight: Known, draft: Draft) -> Prompt:
    if isinstance(sight.position, Over):
        return Prompt(translate("routes", "The maps are finished."))
    if isinstance(sight.position, Roll):
        return Prompt(translate("routes", "The table rolls for everyone."))
    if sight.to_move and not draft.sealed:
        return Prompt(translate("routes", "Draw your round."), _advice(draft))
    if others := tuple(Name(seat) for seat in movers(sight.position) if seat != sight.seat):
        detail = translate("routes", "Waiting for {names}.").fill(names=others)
    else:
        detail = translate("routes", "Opening the round.")
    if draft.sealed:
        return Prompt(translate("routes", "Your round is sealed."), detail)
    return Prompt(translate("routes", "All draw at once."), detail)


def _advice(draft: Draft) -> Text:
    if draft.piece:
        if draft.ringed:
            text = translate("routes", "Turn the {piece}, and tap a ring.")
        else:
            text = translate("routes", "Turn the {piece} until it fits.")
        return text.fill(piece=NAMES[SHAPE_OF[draft.piece]])
    if any(not draft.refusal(slot) for slot in range(len(draft.slots))):
        return translate("routes", "Seal it, or add a special piece.")
    if draft.drawing.undrawn:
        return translate("routes", "Nothing more fits, so seal it.")
    return translate("routes", "Seal it when you are ready.")


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("routes", "Draw all four dice"),
            translate(
                "routes",
                "Everyone draws the same roll on a map of their own. Pick a die, turn it, and "
                "tap a ringed square. It must carry on from an exit or from an end that you drew.",
            ),
            ("routes/card-draw.svg",),
        ),
        Card(
            translate("routes", "Road to road, rail to rail"),
            translate(
                "routes",
                "Only a station joins the two, and an overpass just crosses. You also hold three "
                "special pieces: each is good once, and you may add one to a round.",
            ),
            ("routes/card-join.svg",),
        ),
        Card(
            translate("routes", "Join the exits"),
            translate(
                "routes",
                "After seven rounds your largest network scores 4 for each exit past the first, "
                "and your longest road and rail 1 a square. Running off the map costs 2.",
            ),
            ("routes/card-score.svg",),
        ),
    ),
    phrases=(
        translate("routes", "All aboard!"),
        translate("routes", "Dead end"),
        translate("routes", "Nice map"),
    ),
    sealed=translate("routes", "Every round is sealed"),
    opened=translate("routes", "Opened once all have sealed."),
)
