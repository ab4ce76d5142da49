"""Golf as a player sees it: weigh the clubs in the bag, tap one, and throw its die."""

from collections.abc import Sequence
from dataclasses import replace

from dicepeer.games.golf import rules, words
from dicepeer.games.golf.bag import Slot, bag, spoken
from dicepeer.games.golf.board import board
from dicepeer.games.golf.course import Terrain
from dicepeer.games.golf.ending import ending
from dicepeer.games.golf.rules import State
from dicepeer.games.golf.shots import Club, boldest, in_short_game
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.prompts import PLAYING
from dicepeer.rules.text import Name, render, translate
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View


def view(sight: Sight[State, None, Club], taps: Sequence[Tap]) -> View[Club]:
    s, drawn = sight.state, board(sight.state)
    caption = translate("golf", "Hole {number} of {holes}")
    shown: View[Club] = View(
        drawn, caption.fill(number=s.number, holes=len(s.holes)), _prompt(sight)
    )
    if not sight.to_move:
        return shown
    if taps:
        return replace(shown, moves=(Club(taps[-1].id),))
    return replace(shown, targets=_targets(s, drawn.bag))


def _targets(s: State, slots: Sequence[Slot]) -> tuple[Target, ...]:
    bold = boldest(s.hole, s.ball.at)
    return tuple(
        Target(
            slot.club.value,
            slot.name,
            None if slot.refusal else spoken(s.hole, s.ball.at, slot),
            slot.refusal,
            key=str(number),
            suggested=slot.club is bold,
        )
        for number, slot in enumerate(slots, 1)
    )


def _prompt(sight: Sight[State, None, Club]) -> Prompt:
    s = sight.state
    if isinstance(sight.position, Over):
        return Prompt(translate("golf", "The round is over."))
    if s.ball.finish or s.seat not in s.playing:
        return Prompt(translate("golf", "The card is being marked."))
    if sight.seat != s.seat:
        return Prompt(PLAYING.fill(name=Name(s.seat)))
    if not sight.to_move:
        detail = None
    elif s.hole.terrain(s.ball.at) is Terrain.GREEN:
        detail = translate("golf", "Take the putter.")
    elif in_short_game(s.hole, s.ball.at):
        detail = translate("golf", "Chip with the wedge.")
    else:
        detail = translate("golf", "Choose a club from the bag.")
    return Prompt(translate("golf", "Your shot."), detail)


def sketch(sight: Sight[State, None, Club]) -> str:
    s, hole = sight.state, sight.state.hole
    zones = ", ".join(f"{zone.terrain} {zone.yards[0]}-{zone.yards[1]}" for zone in hole.zones)
    over = sum(strokes - done.par for strokes, done in zip(s.cards[s.seat], s.holes, strict=False))
    rows = [
        f"Hole {s.number}, {hole.name}: par {hole.par}, {hole.yards} yd ({zones})",
        f"Shot {s.ball.strokes + 1}: {words.lying(hole, s.ball.at)}",
    ]
    for slot in bag(hole, s.ball.at):
        if slot.pips:
            faces = "".join(f"{pip.distance:>5}" for pip in slot.pips)
            rows.append(f"  {slot.club:<11}{faces}   {render(slot.summary)}")
    return "\n".join([*rows, f"Strokes: {rules.scores(s)[s.seat]} ({over:+} to par)"])


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("golf", "Every club is a die"),
            translate(
                "golf",
                "Tap a club and throw its die. The bag shows how far each face sends the ball, "
                "and what it lands in. A 1 is a mis-hit that falls well short.",
            ),
            ("diagrams/golf-1.png",),
        ),
        Card(
            translate("golf", "Go for it, or lay up"),
            translate(
                "golf",
                "Long clubs scatter more. Rough and sand shorten your next shot, and water costs "
                "a stroke and sends you back. A shorter club is often the wiser one.",
            ),
            ("diagrams/golf-2.png",),
        ),
        Card(
            translate("golf", "Hole out in the fewest"),
            translate(
                "golf",
                "Within 60 yards you chip, and on the green you putt. A putt drops from a foot "
                "away, and is conceded from three. The fewest strokes win.",
            ),
            ("diagrams/golf-3.png",),
        ),
    ),
    phrases=(
        translate("golf", "Fore!"),
        translate("golf", "Nice shot"),
        translate("golf", "Go for it"),
    ),
    holding=lambda sight: words.lying(sight.state.hole, sight.state.ball.at),
)
