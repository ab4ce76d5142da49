"""Venues as a player sees it: a key for each face, which previews its move before it is made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dicepeer.games.venues.ending import ending
from dicepeer.games.venues.game import caption
from dicepeer.games.venues.rules import Place, State, Unplaced, placed, places
from dicepeer.games.venues.venue import NEUTRAL, Claim, Venue
from dicepeer.rules.dice import D6, Faces
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View


@dataclass(frozen=True, slots=True)
class Pile:
    claim: Claim
    dashed: int
    """Of its dice, those that the selected key would add."""


@dataclass(frozen=True, slots=True)
class Key:
    own: int
    neutral: int
    wipes: bool
    """The move would leave the mover's pile level with another. If it takes no note, a level
    neutral pile counts too."""
    note: int


@dataclass(frozen=True, slots=True)
class VenueShown:
    notes: tuple[int, ...]
    piles: tuple[Pile, ...]
    key: Key | None
    placed_by: Seat | None
    """Whose pile the last move added to, if it was made here."""


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    money: tuple[int, ...]
    takings: tuple[int, ...]
    unplaced: tuple[Unplaced, ...]
    own: Faces
    neutral: Faces
    venues: tuple[VenueShown, ...]
    selected: int


def view(sight: Sight[State, None, Place], taps: Sequence[Tap]) -> View[Place]:
    s = sight.state
    selected, moves = _tapped(s, taps)
    placers = {s.latest[1]: s.latest[0]} if s.latest else {}
    after = placed(s, selected) if selected else s
    venues = tuple(
        VenueShown(venue.notes, _piles(venue, then), _key(s, face), placers.get(face))
        for face, venue, then in zip(D6.faces, s.venues, after.venues, strict=True)
    )
    rolled = tuple(sorted(s.own)), tuple(sorted(s.neutral))
    takings = (0,) * len(s.money) if isinstance(sight.position, Over) else after.takings
    board = Board(s.seat, s.money, takings, s.unplaced, *rolled, venues, selected)
    shown: View[Place] = View(board, caption(s), _prompt(sight, selected), moves=moves)
    return replace(shown, targets=(*_targets(board),)) if sight.to_move and not moves else shown


def _tapped(s: State, taps: Sequence[Tap]) -> tuple[int, tuple[Place, ...]]:
    """Gives the face that is selected, and any move.

    A die only selects its face. A second tap on a venue places it.
    """
    selected, placing = 0, False
    for tap in taps:
        match tap.id.split("-"):
            case ["die", place]:
                selected = (*sorted(s.own), *sorted(s.neutral))[int(place)]
            case ["key", face]:
                selected, placing = int(face), int(face) == selected
            case _:
                placing = True
    return selected, ((Place(selected),) if placing else ())


def _piles(now: Venue, then: Venue) -> tuple[Pile, ...]:
    return tuple(Pile(claim, claim.dice - now.piles[claim.owner]) for claim in then.claims())


def _key(s: State, face: int) -> Key | None:
    if Place(face) not in places(s):
        return None
    claims = {claim.owner: claim for claim in placed(s, face).venues[face - 1].claims()}
    mine, neutral = claims.get(s.seat), s.neutral.count(face)
    note = mine.note if mine else 0
    wipes = bool(mine and mine.tied) or bool(not note and neutral and claims[NEUTRAL].tied)
    return Key(s.own.count(face), neutral, wipes, note)


def _verdict(key: Key) -> Text:
    if key.wipes:
        return translate("venues", "WIPES")
    if key.note:
        return translate("venues", "Takes {note}").fill(note=key.note)
    return translate("venues", "NO NOTE")


def _targets(board: Board) -> Iterator[Target]:
    for face, venue in enumerate(board.venues, 1):
        if key := venue.key:
            label = translate("venues", "%n dice on venue {face}", None, key.own + key.neutral)
            yield Target(f"key-{face}", label.fill(face=face), _verdict(key), key=str(face))
    for place, face in enumerate((*board.own, *board.neutral)):
        yield Target(f"die-{place}", translate("venues", "Pick the {face}s").fill(face=face))
    if board.selected and (chosen := board.venues[board.selected - 1].key):
        label = translate("venues", "Place on venue {face}").fill(face=board.selected)
        yield Target("place", label, _verdict(chosen), key="P", suggested=True)
    else:
        refusal = translate("venues", "First pick a face that you rolled.")
        yield Target("place", translate("venues", "Place"), refusal=refusal, key="P")


def _prompt(sight: Sight[State, None, Place], selected: int) -> Prompt:
    s = sight.state
    if s.short is not None and not isinstance(sight.position, Over):
        return Prompt(translate("venues", "The venues are being stocked."))
    if selected:
        return whose_turn(sight, s.seat, translate("venues", "Tap the venue to place the dice."))
    return whose_turn(sight, s.seat, translate("venues", "Pick a face to preview it."))


def sketch(sight: Sight[State, None, Place]) -> str:
    s = sight.state

    def pile(claim: Claim) -> str:
        owner = {NEUTRAL: "neutral", s.seat: "you"}.get(claim.owner, f"seat {claim.owner}")
        return f"{owner} {claim.dice}" + (" TIE" if claim.tied else "")

    def row(face: int, venue: Venue) -> str:
        key = _key(s, face)
        offer = f"  <- {key.own} own, {key.neutral} neutral: {_verdict(key)}" if key else ""
        return (
            f"{face}  {write_faces(venue.notes):14} {', '.join(map(pile, venue.claims()))}{offer}"
        )

    return "\n".join(map(row, D6.faces, s.venues))


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("venues", "Roll, and name a face"),
            translate(
                "venues",
                "Roll all the dice that you have left, and pick a face. Every die that shows it "
                "goes to the venue of that number.",
            ),
            ("diagrams/venues-1.png",),
        ),
        Card(
            translate("venues", "The largest pile takes the best note"),
            translate(
                "venues",
                "When all dice are placed, each venue pays its notes to its piles, largest first. "
                "The most money after four rounds wins.",
            ),
            ("diagrams/venues-2.png",),
        ),
        Card(
            translate("venues", "A tie wipes both"),
            translate(
                "venues",
                "Piles of equal size take nothing, so a smaller one may win. With two players, "
                "each also rolls four red dice, whose pile earns for nobody.",
            ),
            ("diagrams/venues-3.png",),
        ),
    ),
    phrases=(
        translate("venues", "That's mine"),
        translate("venues", "Wiped!"),
        translate("venues", "Easy money"),
    ),
)
