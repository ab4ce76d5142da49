"""Two games with the same public rolls, which differ only in untold secrets, look the same."""

from random import Random

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.gui.words import to_json
from dicepeer.protocol import joint_dice
from dicepeer.protocol.codec import codec
from dicepeer.protocol.messages import SayToOne, Signed
from dicepeer.records.narration import narrate
from dicepeer.rules.events import Hid
from tests.protocol.circle import Circle

HOLDER, WATCHER = 0, 1


def play(circle, script):
    """Makes each seat's moves in notation, until one of them runs out."""
    moves = {seat: iter(lines.split("; ")) for seat, lines in script.items()}
    while True:
        for player in circle.players:
            player.throw()
            for seat in player.to_move:
                if (line := next(moves[seat], None)) is None:
                    return
                player.choose(seat, [circle.game.parse(line)])
            circle.deliver(player.respond())


def seen_by(circle, seat):
    """All that reaches a seat: the wire, its bot's input and move, its views and its log."""
    log = circle.players[circle.players[0].log.chairs[seat].app].log
    wire = [
        (signed.message.app, type(signed.message.body), len(codec(Signed).encode(signed)))
        for step in log.steps
        for signed in step.messages
    ]
    happened = [event for step in log.steps for event in step.events]
    sights = [log.game.sight(event.after, event.secrets, seat) for event in happened]
    looks, judge = games.looks(log.terms.game), games.judge(log.terms.game)
    return {
        "wire": wire,
        "events": [(event.what, dict(event.secrets)) for event in happened],
        "sights": sights,
        "bot": [choose(Level.NORMAL, judge, s, Random(0)) for s in sights if s.to_move],
        "views": [to_json(looks.view(sight, ())) for sight in sights],
        "lines": [
            narrate(log, event, seat) for event in happened if not isinstance(event.what, Hid)
        ],
    }


def same_rolls(monkeypatch, rolls, cups=()):
    """Fixes the seat order, the public rolls, and each secret roll by its step."""

    def roll(dice, table, step, shares, owner=b""):
        return cups[step] if owner else rolls(step, len(dice))

    monkeypatch.setattr(joint_dice, "roll", roll)
    monkeypatch.setattr(joint_dice, "drawn_order", lambda chairs, *_: list(chairs))


def test_where_a_fleet_lies_and_which_ship_slid_do_not_show(monkeypatch):
    same_rolls(monkeypatch, lambda step, count: (6, 6))
    watcher = "fleet a1h a3h a5h a7h e7h; shot a1; scan g2; extra h8; end; shot h7"
    games_played = []
    for fleet, slide in (
        ("a1h a3h a5h a7h d7h", "slide 2 s"),
        ("a1v c3v e4v b7h g5h", "slide 4 s"),
    ):
        circle = Circle("fleets")
        play(
            circle,
            {HOLDER: f"fleet {fleet}; shot b1; {slide}; end; shot c1; end", WATCHER: watcher},
        )
        games_played.append(circle)
    one, other = games_played
    assert one.players[WATCHER].log.playing.scores == (2, 1)
    assert seen_by(one, WATCHER) == seen_by(other, WATCHER)
    assert seen_by(one, HOLDER)["sights"] != seen_by(other, HOLDER)["sights"]


def a_round(monkeypatch, first, rerolled, second):
    """Seat 0 rolls and passes the cup to seat 1, which rerolls two dice and calls."""

    def opening(step, _):
        return (6,) * 5 if step == 2 else (1, 2, 3, 4, 6)

    same_rolls(monkeypatch, opening, {5: first, 11: second})
    circle = Circle("royals-die")
    play(circle, {0: "call pair 1", 1: f"pass; reroll {rerolled}; call three 1", 2: "pass; pass"})
    return circle


def test_a_cup_does_not_show_to_a_seat_that_never_held_it(monkeypatch):
    one = a_round(monkeypatch, (1, 1, 3, 4, 6), "3 4", (1, 2))
    other = a_round(monkeypatch, (5, 5, 5, 5, 2), "5 5", (6, 6))
    assert SayToOne in {kind for _, kind, _ in seen_by(one, 2)["wire"]}
    assert one.players[1].log.playing.sight(1).secret.dice == (1, 1, 1, 2, 6)
    assert seen_by(one, 2) == seen_by(other, 2)


def test_an_earlier_holder_does_not_learn_what_was_rerolled(monkeypatch):
    one = a_round(monkeypatch, (1, 1, 3, 4, 6), "3 4", (1, 2))
    other = a_round(monkeypatch, (1, 1, 3, 4, 6), "1 1", (6, 6))
    assert seen_by(one, 0) == seen_by(other, 0)
    assert seen_by(one, 1)["sights"] != seen_by(other, 1)["sights"]
