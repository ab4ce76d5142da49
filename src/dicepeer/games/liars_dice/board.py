"""What lies on the table: the cups, the bid that stands, and the count after a challenge."""

from dataclasses import dataclass
from itertools import count

from dicepeer.games.liars_dice.bids import Bid, bid_name, chance, matching
from dicepeer.games.liars_dice.game import finding, penalty
from dicepeer.games.liars_dice.rules import Known, Showdown, own_dice, showdown
from dicepeer.rules.dice import Faces
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text


@dataclass(frozen=True, slots=True)
class DieShown:
    face: int
    suits: bool
    """It counts for the face that is being chosen, or else for the bid."""
    number: int
    """Its place in the count after a challenge, or 0."""


@dataclass(frozen=True, slots=True)
class BidShown:
    seat: Seat
    count: int
    face: int
    name: Text


@dataclass(frozen=True, slots=True)
class CupShown:
    count: int
    rolled: bool
    lifted: bool
    dice: tuple[DieShown, ...]
    """Those that can be seen."""
    bid: BidShown | None
    """The seat's latest in this round."""


@dataclass(frozen=True, slots=True)
class Result:
    held: bool
    loser: Seat
    finding: Text
    penalty: Text


@dataclass(frozen=True, slots=True)
class Table:
    cups: tuple[CupShown, ...]
    total: int
    bids: tuple[BidShown, ...]
    percent: int | None
    """The chance that the last bid holds, by the dice that can be seen."""
    challenger: Seat | None
    found: int
    result: Result | None
    last: Result | None
    """Of the round before."""


def percent(bid: Bid, sight: Known) -> int:
    """Gives 0 or 100 only for what is certain."""
    seen = own_dice(sight)
    unseen, lacking = sight.state.total - len(seen), bid.count - matching(bid.face, seen)
    if not 0 < lacking <= unseen:
        return 100 if lacking <= 0 else 0
    return min(99, max(1, round(100 * chance(bid, seen, unseen))))


def table(sight: Known, picked: int | None) -> Table:
    s = sight.state
    bids = tuple(BidShown(seat, bid.count, bid.face, bid_name(bid)) for seat, bid in s.bids)
    face, numbers = picked or (s.bid.face if s.bid else None), count(1)

    def shown(dice: Faces, *, counted: bool) -> tuple[DieShown, ...]:
        suiting = ((die, bool(face and matching(face, [die]))) for die in dice)
        return tuple(
            DieShown(die, suits, next(numbers) if suits and counted else 0)
            for die, suits in suiting
        )

    lifted = {seat: shown(dice, counted=True) for seat, dice in s.lifted}
    own = {} if sight.seat is None else {sight.seat: shown(own_dice(sight), counted=False)}
    seen = own | lifted
    latest = {bid.seat: bid for bid in bids}
    cups = (
        CupShown(dice, seat in s.rolled, seat in lifted, seen.get(seat, ()), latest.get(seat))
        for seat, dice in enumerate(s.dice)
    )
    all_lifted = bool(lifted) and len(lifted) == len(s.rolled)
    return Table(
        tuple(cups),
        s.total,
        bids,
        percent(s.bid, sight) if s.bid and s.challenger is None else None,
        s.challenger,
        showdown(s).found if lifted else 0,
        _result(showdown(s)) if all_lifted else None,
        _result(s.last) if s.last else None,
    )


def _result(result: Showdown) -> Result:
    return Result(result.held, result.loser, finding(result), penalty(result))
