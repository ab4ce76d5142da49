"""A Farkle match as a player sees it: the turn, the race, and what a last turn must beat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.farkle.scoring import EXAMPLES
from dicepeer.games.farkle.view import LOOKS as HOUSE_LOOKS
from dicepeer.games.farkle_match.rules import State, closes
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.endings import highest_score
from dicepeer.rules.events import Event
from dicepeer.rules.press import view as press
from dicepeer.rules.press.race import Banked, chart
from dicepeer.rules.press.turn import Decision, Move
from dicepeer.rules.prompts import round_caption, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Ending, Example, Looks, Tap, Target, View


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    target: int
    banked: tuple[int, ...]
    turn: press.TurnShown
    banking: bool
    """The turn's points are about to be banked."""
    last_turns: tuple[Seat, ...] | None
    aim: Text | None
    """What this turn must come to, if anything."""


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s, shown = sight.state, press.show(sight.state.turn, taps, EXAMPLES)
    last_turns = None if s.last_turns is None else tuple(sorted(s.last_turns))
    aim = None if isinstance(sight.position, Over) else _aim(s, shown.points)
    banking, forced = isinstance(sight.announced, Banked), shown.points < s.least_bank
    board = Board(s.seat, s.target, s.banked, shown, banking, last_turns, aim)
    caption = translate("farkle-match", "Last turns") if last_turns else round_caption(s.round)
    advice = _too_few(s) if forced and shown.picked_points else press.advice(s.turn, shown)
    prompt = whose_turn(sight, s.seat, advice)
    if not sight.to_move:
        return View(board, caption, prompt)
    if moves := press.moves(s.turn, taps):
        return View(board, caption, prompt, moves=moves[:1] if forced else moves)
    targets = press.targets(s.turn, shown, _gain(s, shown.points))
    return View(board, caption, prompt, tuple(_heeding(s, shown, each) for each in targets))


def _too_few(s: State) -> Text:
    text = translate("farkle-match", "Your first bank needs {opening} points. Roll on.")
    return text.fill(opening=s.opening)


def _behind(s: State, points: int) -> int:
    """Gives the points by which a last turn would still lose, and 0 in any other turn."""
    return max(0, s.to_beat - s.banked[s.seat] - points) if s.last_turns else 0


def _aim(s: State, points: int) -> Text | None:
    if behind := _behind(s, points):
        text = translate("farkle-match", "Last turn: {score} to beat, {points} behind")
        return text.fill(score=s.to_beat, points=behind)
    if s.last_turns:
        return translate("farkle-match", "Last turn: {score} to beat").fill(score=s.to_beat)
    if points < s.least_bank:
        return translate("farkle-match", "A first bank needs {opening}").fill(opening=s.opening)
    return None


def _gain(s: State, points: int) -> Text:
    if behind := _behind(s, points):
        return translate("farkle-match", "Still {points} behind").fill(points=behind)
    if closes(s, points):
        return translate("farkle-match", "Reaches the target")
    return translate("farkle-match", "Makes {total}").fill(total=s.banked[s.seat] + points)


def _heeding(s: State, shown: press.TurnShown, target: Target) -> Target:
    """Adjusts a target to the match.

    Where banking is forbidden, or would lose the match, rolling is suggested in its place.
    """
    forced = shown.points < s.least_bank
    if target.refusal or not (forced or _behind(s, shown.points)):
        return target
    if target.id == Decision.ROLL.value:
        return replace(target, suggested=True)
    if target.id != Decision.BANK.value:
        return target
    if forced:
        return replace(target, preview=None, refusal=_too_few(s), suggested=False)
    return replace(target, suggested=False)


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    end = events[-1].after
    return Ending(highest_score(end, end.state.banked, end.state.playing), chart(events))


def sketch(sight: Sight[State, None, Move]) -> str:
    s = sight.state
    rows = press.sketch(s.turn), f"Banked: {s.banked[s.seat]} of {s.target}", _aim(s, s.turn.points)
    return "\n".join(str(row) for row in rows if row)


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        replace(HOUSE_LOOKS.walkthrough[0], title=translate("farkle-match", "Keep what scores")),
        replace(
            HOUSE_LOOKS.walkthrough[1],
            body=translate(
                "farkle-match",
                "A roll with nothing to score is a farkle, and loses the turn's points. Your "
                "first bank must be big enough to open.",
            ),
            examples=(
                Example((1, 5), translate("farkle-match", "150: too few to open")),
                Example((6, 6, 6), translate("farkle-match", "600: you may bank"), lit=True),
                Example((2, 3, 4, 6), translate("farkle-match", "A farkle")),
            ),
        ),
        Card(
            translate("farkle-match", "One last turn"),
            translate(
                "farkle-match",
                "When someone reaches the target, everyone else has one last turn to beat that "
                "score. The highest score wins.",
            ),
            ("pieces/crown.svg",),
        ),
    ),
    phrases=HOUSE_LOOKS.phrases,
    holding=lambda sight: press.at_stake(sight.state.turn),
)
