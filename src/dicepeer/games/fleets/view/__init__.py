"""Fleets as a player sees it: ships are placed, the battle is fought, and the fleets are opened."""

from collections.abc import Sequence

from dicepeer.games.fleets.rules import Move, State
from dicepeer.games.fleets.ships import Fleet
from dicepeer.games.fleets.view import battle, placing
from dicepeer.games.fleets.view.ending import ending
from dicepeer.games.fleets.view.sketch import sketch
from dicepeer.rules.due import Sight
from dicepeer.rules.text import translate
from dicepeer.rules.view import Card, Example, Looks, Tap, View


def view(sight: Sight[State, Fleet, Move], taps: Sequence[Tap]) -> View[Move]:
    return battle.view(sight, taps) if sight.state.turn else placing.view(sight, taps)


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("fleets", "Hide five ships"),
            translate(
                "fleets",
                "Drag your ships onto the water, or shuffle them. No two may touch. Your layout "
                "is sealed before the first shot, and checked at the end.",
            ),
            ("diagrams/fleets-1.png",),
        ),
        Card(
            translate("fleets", "Spend what you roll"),
            translate(
                "fleets",
                "Two dice give each turn's budget. One shot is free. A scan costs 3, an extra "
                "shot 4, moving a ship 5, and a salvo on three tiles 8.",
            ),
            examples=(
                Example((2, 3), translate("fleets", "5 moves a ship")),
                Example((3, 4), translate("fleets", "7 buys a scan and an extra shot"), lit=True),
                Example((6, 2), translate("fleets", "8 fires a salvo")),
            ),
        ),
        Card(
            translate("fleets", "Hunt through the fog"),
            translate(
                "fleets",
                "A shot clears a tile for good, so a ship that slides onto it is seen. A ship "
                "with one heart cannot move. Sink all five to win.",
            ),
            ("diagrams/fleets-3.png",),
        ),
    ),
    phrases=(
        translate("fleets", "Nice shot"),
        translate("fleets", "Ouch"),
        translate("fleets", "So close"),
    ),
    sealed=translate("fleets", "Both fleets are sealed"),
)
