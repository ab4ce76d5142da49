"""Summit as a player sees it: tap a card to light its cells, tap it again, then roll or stop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.summit import cards
from dicepeer.games.summit.cards import Choice, Gauge, Pairing, gauge
from dicepeer.games.summit.ending import ending
from dicepeer.games.summit.mountain import HEIGHTS, TO_WIN, Sums, busts
from dicepeer.games.summit.rules import Advance, Decision, Move, State, Stopped
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Announce, Roll, Sight
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import round_caption, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View


@dataclass(frozen=True, slots=True)
class Column:
    number: int
    height: int
    owner: Seat | None
    markers: tuple[int, ...]
    """By seat."""
    runner: int


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    claimed: tuple[tuple[int, ...], ...]
    columns: tuple[Column, ...]
    spare: int
    steps: int
    dice: Faces
    played: Sums
    cards: tuple[Pairing, ...]
    chosen: Choice | None
    gauge: Gauge
    """As if the chosen card were played."""
    decided: Decision | None
    """From when it is made until the dice land or the markers move up."""


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s, climb, dealt = sight.state, sight.state.climb, cards.cards(sight.state)
    tapped = [tap.id for tap in taps[-2:]]
    chosen = next((c for card in dealt for c in card.choices if c.target in tapped[-1:]), None)
    board = Board(
        seat=s.seat,
        claimed=s.claimed,
        columns=tuple(_column(s, number) for number in HEIGHTS),
        spare=climb.spare,
        steps=climb.steps,
        dice=s.roll,
        played=s.played,
        cards=dealt,
        chosen=chosen,
        gauge=gauge(busts(climb.after(chosen.columns if chosen else ()).live)),
        decided=_decided(sight),
    )
    caption = round_caption(s.round)
    shown: View[Move] = View(board, caption, _prompt(sight, chosen))
    if not sight.to_move:
        return shown
    if s.played and tapped:
        return replace(shown, moves=(Decision(tapped[-1]),))
    if s.played:
        return replace(shown, targets=_decisions(s, board.gauge))
    if chosen and tapped == [chosen.target] * 2:
        return replace(shown, moves=(Advance(chosen.columns),))
    return replace(shown, targets=(*cards.targets(s, chosen),))


def _decided(sight: Sight[State, None, Move]) -> Decision | None:
    match sight.position:
        case Announce(_, Stopped()):
            return Decision.STOP
        case Roll() if sight.state.played and sight.state.climb.steps:
            return Decision.ROLL
    return None


def _column(s: State, number: int) -> Column:
    owner = next((seat for seat, claimed in enumerate(s.claimed) if number in claimed), None)
    markers = tuple(cells[number] for cells in s.markers)
    return Column(number, HEIGHTS[number], owner, markers, s.runners[number])


def _decisions(s: State, risk: Gauge) -> tuple[Target, Target]:
    if len(s.claimed[s.seat] + s.climb.topped) >= TO_WIN:
        gain = translate("summit", "Wins the game")
    elif s.climb.topped:
        gain = translate("summit", "Claims {columns}").fill(columns=s.climb.topped)
    else:
        gain = translate("summit", "Keeps %n steps", None, s.climb.steps)
    loss = translate("summit", "{percent}% to bust").fill(percent=risk.percent)
    return (
        Target("roll", translate("summit", "Roll"), loss, key="R", suggested=not risk.busts),
        Target("stop", translate("summit", "Stop"), gain, key="S", suggested=bool(risk.busts)),
    )


def _prompt(sight: Sight[State, None, Move], chosen: Choice | None) -> Prompt:
    s = sight.state
    if s.played:
        advice = translate("summit", "Roll on, or stop and keep your steps.")
    elif chosen:
        advice = translate("summit", "Tap it again to climb.")
    else:
        advice = translate("summit", "Choose a pairing.")
    return whose_turn(sight, s.seat, advice, others=translate("summit", "{name} is climbing."))


def sketch(sight: Sight[State, None, Move]) -> str:
    s = sight.state

    def row(title: str, cells: Sequence[object]) -> str:
        return f"{title:<8}" + "".join(f"{cell or '.':>4}" for cell in cells)

    columns = [_column(s, number) for number in HEIGHTS]
    rows = [
        row("Column", [*HEIGHTS]),
        row("Top", [c.height if c.owner is None else "x" for c in columns]),
    ]
    for seat in range(len(s.markers)):
        title = "You" if seat == sight.seat else f"Seat {seat}"
        rows.append(row(title, [column.markers[seat] for column in columns]))
    rows.append(row("Runners", [column.runner for column in columns]))
    if dealt := cards.cards(s):
        plays = dict.fromkeys(write_faces(c.columns) for card in dealt for c in card.choices)
        rows.append(f"Rolled {write_faces(sorted(s.roll))}: {' | '.join(filter(None, plays))}")
    else:
        risk = gauge(busts(s.climb.live))
        rows.append(f"{risk.word}: {risk.percent}% of rolls bust")
    return "\n".join(rows)


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("summit", "Pair the dice"),
            translate(
                "summit",
                "Four dice make two sums in three ways. Choose a pairing, and a runner climbs one "
                "cell in the column of each sum.",
            ),
            ("diagrams/summit-1.png",),
        ),
        Card(
            translate("summit", "Roll on, or stop"),
            translate(
                "summit",
                "You have three runners. If a roll moves none of them, the turn's steps are "
                "lost. Stop, and they are yours for good.",
            ),
            ("diagrams/summit-2.png",),
        ),
        Card(
            translate("summit", "Claim three columns"),
            translate(
                "summit",
                "Stop with a runner on a top cell to claim its column and close it to everyone. "
                "The first with three wins.",
            ),
            ("diagrams/summit-3.png",),
        ),
    ),
    phrases=(translate("summit", "One more!"), translate("summit", "Stop there")),
)
