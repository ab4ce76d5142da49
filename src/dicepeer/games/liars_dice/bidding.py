"""Makes a bid in two taps: a face, and then a count from a row that can be moved along."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.liars_dice.bids import WILD, Bid, bid_name, counts, least_count, matching
from dicepeer.games.liars_dice.board import percent
from dicepeer.games.liars_dice.rules import CHALLENGE, Known, Move, own_dice, refusal
from dicepeer.rules.dice import D6
from dicepeer.rules.text import translate
from dicepeer.rules.view import Tap, Target

ROW = 5
LIKELY = 60
"""The keyboard starts on the highest count with this chance, in percent."""


@dataclass(frozen=True, slots=True)
class Count:
    count: int
    percent: int


@dataclass(frozen=True, slots=True)
class Bidding:
    face: int | None = None
    counts: tuple[Count, ...] = ()


def bidding(sight: Known, taps: Sequence[Tap]) -> Bidding:
    face, row = None, range(0)
    for tap in taps:
        if tap.id.startswith("face-"):
            face = int(tap.id.removeprefix("face-"))
            row = _row(sight, face, _expected(sight, face) - ROW // 2)
        elif face and tap.id in ("fewer", "more"):
            row = _row(sight, face, row.start + (ROW if tap.id == "more" else -ROW))
    offered = (Count(count, percent(Bid(count, face), sight)) for count in row if face)
    return Bidding(face, tuple(offered))


def moves(chosen: Bidding, taps: Sequence[Tap]) -> tuple[Move, ...]:
    last = taps[-1].id if taps else ""
    if chosen.face and last.startswith("count-"):
        return (Bid(int(last.removeprefix("count-")), chosen.face),)
    return (CHALLENGE,) if last == CHALLENGE.value else ()


def targets(sight: Known, chosen: Bidding) -> tuple[Target, ...]:
    """Lists what a bidder can tap.

    The face that is chosen is no target, so that the keyboard moves on to the counts.
    """
    s = sight.state
    open_faces = [face for face in D6.faces if counts(face, s.bid, s.total)]
    best = max(open_faces, key=lambda face: percent(_least(sight, face), sight), default=None)
    faces = (
        _face_target(sight, face, suggested=face == best and not chosen.face)
        for face in D6.faces
        if face != chosen.face
    )
    return *faces, *_count_targets(sight, chosen), _challenge_target(sight)


def _expected(sight: Known, face: int) -> int:
    seen = own_dice(sight)
    return matching(face, seen) + (sight.state.total - len(seen)) // (6 if face == WILD else 3)


def _least(sight: Known, face: int) -> Bid:
    return Bid(least_count(face, sight.state.bid), face)


def _row(sight: Known, face: int, start: int) -> range:
    allowed = counts(face, sight.state.bid, sight.state.total)
    skipped = max(0, min(start - allowed.start, len(allowed) - ROW))
    return allowed[skipped : skipped + ROW]


def _face_target(sight: Known, face: int, *, suggested: bool) -> Target:
    least = _least(sight, face)
    label = translate("liars-dice", "Bid on {face}s").fill(face=face)
    if reason := refusal(sight.state, least):
        return Target(f"face-{face}", label, None, reason, str(face))
    preview = translate("liars-dice", "From {bid}. Your cup has {own}.")
    preview = preview.fill(bid=bid_name(least), own=matching(face, own_dice(sight)))
    return Target(f"face-{face}", label, preview, None, str(face), suggested)


def _count_targets(sight: Known, chosen: Bidding) -> list[Target]:
    if not chosen.face:
        return []
    allowed = counts(chosen.face, sight.state.bid, sight.state.total)
    first, last = chosen.counts[0].count, chosen.counts[-1].count
    likely = max((each.count for each in chosen.counts if each.percent >= LIKELY), default=first)
    row = [
        Target(
            f"count-{each.count}",
            translate("liars-dice", "Bid {bid}").fill(bid=bid_name(Bid(each.count, chosen.face))),
            translate("liars-dice", "{percent}% that it holds").fill(percent=each.percent),
            suggested=each.count == likely,
        )
        for each in chosen.counts
    ]
    if first > allowed[0]:
        row.insert(0, Target("fewer", translate("liars-dice", "Lower counts"), key="L"))
    if last < allowed[-1]:
        row.append(Target("more", translate("liars-dice", "Higher counts"), key="H"))
    return row


def _challenge_target(sight: Known) -> Target:
    bid, label = sight.state.bid, translate("liars-dice", "Challenge")
    if not bid:
        return Target(CHALLENGE.value, label, None, refusal(sight.state, CHALLENGE), "X")
    preview = translate("liars-dice", "{percent}% that it fails")
    return Target(CHALLENGE.value, label, preview.fill(percent=100 - percent(bid, sight)), key="X")
