"""Liar's Dice as a player sees it: the table, the bid in the making, and what to do."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.liars_dice import bidding, board
from dicepeer.games.liars_dice.bids import Bid, bid_name, raises
from dicepeer.games.liars_dice.ending import ending
from dicepeer.games.liars_dice.game import VOID
from dicepeer.games.liars_dice.rules import Known, Move, Voided, own_dice
from dicepeer.rules.due import Over, thrower
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import GAME_OVER, YOUR_TURN, round_caption
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Example, Looks, Prompt, Tap, View


@dataclass(frozen=True, slots=True)
class Board:
    table: board.Table
    bidding: bidding.Bidding


def view(sight: Known, taps: Sequence[Tap]) -> View[Move]:
    chosen = bidding.bidding(sight, taps if sight.to_move else ())
    shown = Board(board.table(sight, chosen.face), chosen)
    caption = round_caption(sight.state.round)
    if not sight.to_move:
        return View(shown, caption, _watching(sight))
    prompt = Prompt(YOUR_TURN, _advice(sight, chosen))
    if moves := bidding.moves(chosen, taps):
        return View(shown, caption, prompt, moves=moves)
    return View(shown, caption, prompt, bidding.targets(sight, chosen))


def _advice(sight: Known, chosen: bidding.Bidding) -> Text:
    s = sight.state
    if chosen.face:
        return translate("liars-dice", "How many, under all the cups?")
    if not s.bid:
        return translate("liars-dice", "Pick a face to bid on.")
    if not raises(s.bid, s.total):
        return translate("liars-dice", "No bid is higher, so challenge.")
    return translate("liars-dice", "Raise {bid}, or challenge.").fill(bid=bid_name(s.bid))


def _watching(sight: Known) -> Prompt:
    s = sight.state
    if isinstance(sight.position, Over):
        return GAME_OVER
    if isinstance(sight.announced, Voided):
        return Prompt(VOID)
    if (seat := s.challenger) is not None:
        lead = translate("liars-dice", "{name} challenged!")
    elif (seat := thrower(sight.position)) is not None:
        lead = translate("liars-dice", "{name} is rolling.")
    else:
        lead, seat = translate("liars-dice", "{name} is bidding."), s.mover
    watching = translate("liars-dice", "You are out, and watching.")
    return Prompt(lead.fill(name=Name(seat)), watching if sight.seat in s.out else None)


def holding(sight: Known) -> Text:
    if bid := sight.state.bid:
        text = translate("liars-dice", "{dice}, after a bid of {bid}").fill(bid=bid_name(bid))
    else:
        text = translate("liars-dice", "{dice}, opening")
    return text.fill(dice=write_faces(own_dice(sight)))


def sketch(sight: Known) -> str:
    s = sight.state
    rows = [f"Dice: {write_faces(s.dice)}, {s.total} in all. 1s are wild"]
    if s.bid:
        bids = "; ".join(str(bid_name(bid)) for _, bid in s.bids)
        rows.append(f"Bids: {bids} ({board.percent(s.bid, sight)}% that it holds)")
    if dice := own_dice(sight):
        rows.append(f"Under your cup: {write_faces(dice)}")
    return "\n".join(rows)


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("liars-dice", "Bid on every cup"),
            translate(
                "liars-dice",
                "You see only your own dice. A bid of 3 fours says that all the cups together "
                "hold at least that many. 1s are wild, and count as any face.",
            ),
            examples=(
                Example((4, 4, 2, 5, 6), translate("liars-dice", "Your cup")),
                Example((1, 2, 3, 3, 6), translate("liars-dice", "A rival's cup")),
                Example((4, 4, 1), bid_name(Bid(3, 4)), lit=True),
            ),
        ),
        Card(
            translate("liars-dice", "Always higher"),
            translate(
                "liars-dice",
                "In your turn, bid a higher count, or the same count of a higher face. A bid on "
                "1s needs only half the count.",
            ),
            examples=(
                Example((4, 4, 4), bid_name(Bid(3, 4))),
                Example((5, 5, 5), translate("liars-dice", "A higher face"), lit=True),
                Example((2, 2, 2, 2), translate("liars-dice", "A higher count"), lit=True),
            ),
        ),
        Card(
            translate("liars-dice", "Or challenge"),
            translate(
                "liars-dice",
                "Every cup is lifted. If the bid fails, its bidder loses a die. If it holds, you "
                "do. The last player with dice wins.",
            ),
            examples=(
                Example((5, 5, 5), translate("liars-dice", "The bid")),
                Example((5, 5, 1, 1), translate("liars-dice", "Enough: it holds"), lit=True),
                Example((5, 1), translate("liars-dice", "Too few: it fails")),
            ),
        ),
    ),
    phrases=(
        translate("liars-dice", "Dudo!"),
        translate("liars-dice", "Trust me"),
        translate("liars-dice", "No way"),
    ),
    sealed=translate("liars-dice", "Every cup is sealed"),
    holding=holding,
)
