"""Craps as a player sees it: the felt with everyone's chips, the puck, and the last results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.craps.bets import Bets
from dicepeer.games.craps.game import call, zone_name
from dicepeer.games.craps.rules import RIDING, Move, State
from dicepeer.games.craps.slip import CHIPS, Slip, laid_out
from dicepeer.games.craps.zones import DONTS, ONE_ROLL, ZONES, Fate, Sort, Zone
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Announce, Over, Sight
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.summary import ending
from dicepeer.rules.house.view import Standing, finish_target, has_finished, standings, wager
from dicepeer.rules.notation import signed
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Example, Looks, Prompt, Tap, Target, View

_KEYS = {"pass": "P", "dont-pass": "D", "come": "C", "pass-odds": "O", "field": "E"}


@dataclass(frozen=True, slots=True)
class ZoneShown:
    pays: str
    chips: int
    """The viewer's."""
    others: tuple[Seat, ...]
    off: bool
    result: int | None
    """What the latest roll won or lost the viewer here."""
    fresh: bool
    """The viewer has bet here since that roll."""


@dataclass(frozen=True, slots=True)
class Board:
    standings: tuple[Standing, ...]
    seat: Seat
    """Whose chips are drawn in full."""
    shooter: Seat
    point: int
    dice: Faces
    call: Text | None
    """While the latest roll is being settled."""
    zones: dict[str, ZoneShown]
    layouts: tuple[Text, ...]
    """In words, the bets of each seat that has any."""
    field: str
    taking: bool


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    slip = laid_out(sight.state, taps) if sight.to_move else None
    s = slip.state if slip else sight.state
    seat = s.shooter if sight.seat is None else sight.seat
    board = Board(
        standings(s.bank),
        seat,
        s.shooter,
        s.point,
        s.dice,
        call(s.point, sum(s.dice)) if isinstance(sight.position, Announce) else None,
        {name: _zone(s, seat, zone) for name, zone in ZONES.items()},
        tuple(_layout(each, spot.bets) for each, spot in enumerate(s.spots) if spot.bets.wagers),
        slip.words if slip else "",
        taking=bool(slip and slip.taking),
    )
    caption = translate("craps", "Roll {round}").fill(round=s.bank.round)
    shown: View[Move] = View(board, caption, _prompt(sight, slip))
    if slip is None:
        return replace(shown, finished=has_finished(s.bank, sight.seat))
    return replace(shown, moves=slip.moves) if slip.done else replace(shown, targets=_targets(slip))


def _zone(s: State, seat: Seat, zone: Zone) -> ZoneShown:
    spot = s.spots[seat]
    results = (r.net for r in spot.results if r.zone == zone and r.fate is not Fate.MOVES)
    return ZoneShown(
        _pays(zone, s.point),
        spot.bets.on(zone),
        tuple(other for other, each in enumerate(s.spots) if other != seat and each.bets.on(zone)),
        zone.is_off(s.point),
        next(results, None),
        spot.latest_round == s.bank.round and any(each.zone == zone for each in spot.latest),
    )


def _layout(seat: Seat, bets: Bets) -> Text:
    each = translate("craps", "{amount} on {zone}")
    listed = tuple(each.fill(amount=w.amount, zone=zone_name(w.zone)) for w in bets.wagers)
    return translate("craps", "{name} has {bets}.").fill(name=Name(seat), bets=listed)


def _pays(zone: Zone, point: int) -> str:
    if zone.base and not zone.aim(point):
        return ""
    return "{}:{}".format(*zone.pays(point).as_integer_ratio())


def _targets(slip: Slip) -> tuple[Target, ...]:
    s, choose = slip.state, translate("craps", "Bet in chips of {amount}")
    riding, again = s.bets.must_ride(s.point), slip.repeated().state.purse.chips
    targets = [_zone_target(slip, zone) for zone in ZONES.values() if _is_drawn(s, zone)]
    targets += (
        Target(f"chip-{n}", choose.fill(amount=n), None, wager(s.purse, str(n))[1], str(key))
        for key, n in enumerate(CHIPS, 1)
    )
    targets.append(Target("amount", translate("craps", "Type an amount"), key="N"))
    if len(s.bets.wagers) > len(riding):
        label = translate("craps", "Bet on") if slip.taking else translate("craps", "Take down")
        targets.append(Target("take", label, key="T"))
    if cost := s.purse.chips - again:
        preview = translate("craps", "Bets {amount}").fill(amount=cost)
        targets.append(Target("again", translate("craps", "Again"), preview, key="B"))
    finish = replace(finish_target(s.purse), refusal=RIDING if riding else None)
    return (*targets, _ready_target(s), finish)


def _ready_target(s: State) -> Target:
    alone = s.bank.playing == {s.seat}
    label = translate("craps", "Roll") if alone else translate("craps", "Ready")
    if s.purse.riding:
        preview = translate("craps", "{amount} on the felt").fill(amount=s.purse.riding)
    else:
        preview = translate("craps", "With no bet")
    return Target("ready", label, preview, key="R", suggested=bool(s.purse.riding))


def _is_drawn(s: State, zone: Zone) -> bool:
    """Says whether a zone is shown.

    The small zones beside a number are there only for a seat that has a bet on it.
    """
    by_a_number = zone.number and not zone.stays
    return not by_a_number or bool(s.bets.on(zone.base or zone))


def _zone_target(slip: Slip, zone: Zone) -> Target:
    s, name, key = slip.state, f"zone-{zone.name}", _KEYS.get(zone.name, "")
    try:
        change = slip.on_zone(zone).state.purse.riding - s.purse.riding
    except Illegal as illegal:
        return Target(name, zone_name(zone), None, illegal.reason, key)
    if slip.taking:
        back = translate("craps", "Returns {amount}").fill(amount=-change)
        label = translate("craps", "Take down {zone}").fill(zone=zone_name(zone))
        return Target(name, label, back, key=key)
    label = translate("craps", "{amount} on {zone}").fill(amount=change, zone=zone_name(zone))
    opening = not s.purse.riding and zone.name == ("come" if s.point else "pass")
    return Target(name, label, _terms(zone, s.point), key=key, suggested=opening)


def _terms(zone: Zone, point: int) -> Text:
    aim = zone.aim(point)
    if zone.sort is Sort.FIELD:
        text = translate(
            "craps", "One roll: 3, 4, 9, 10 or 11 pays 1:1, a 2 pays 2:1 and a 12 pays 3:1."
        )
    elif zone.sort in ONE_ROLL:
        text = translate("craps", "One roll. Pays {pays}.")
    elif zone.sort is Sort.HARD:
        text = translate(
            "craps", "Wins if {aim} comes as a double, before a 7 or any other {aim}. Pays {pays}."
        )
    elif aim and zone.sort in DONTS:
        text = translate("craps", "Wins if a 7 comes before a {aim}. Pays {pays}.")
    elif aim:
        text = translate("craps", "Wins if a {aim} comes before a 7. Pays {pays}.")
    elif zone.sort in DONTS:
        text = translate(
            "craps",
            "Wins on 2 or 3, and loses on 7 or 11. A number then needs a 7 before it repeats.",
        )
    else:
        text = translate(
            "craps",
            "Wins on 7 or 11, and loses on 2, 3 or 12. A number must then repeat before a 7.",
        )
    return text.fill(aim=aim, pays=_pays(zone, point))


def _prompt(sight: Sight[State, None, Move], slip: Slip | None) -> Prompt:
    s = sight.state
    if isinstance(sight.position, Over):
        return Prompt(translate("craps", "The session is over."))
    if slip:
        advice = translate("craps", "Pick a chip, and tap the felt.")
        if slip.taking:
            advice = translate("craps", "Tap a bet to take it down.")
        return Prompt(translate("craps", "Your bets."), advice)
    if s.seat < len(s.spots):
        return Prompt(translate("craps", "{name} is betting.").fill(name=Name(s.seat)))
    return Prompt(translate("craps", "No more bets."))


def sketch(sight: Sight[State, None, Move]) -> str:
    s = sight.state
    bets = ", ".join(f"{wager.zone.name} {wager.amount}" for wager in s.bets.wagers)
    return (
        f"{f'The point is {s.point}' if s.point else 'A come-out'}. "
        f"You have {s.purse.chips} ({signed(s.purse.score)})\nOn the felt: {bets or 'nothing'}"
    )


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("craps", "Start on the pass line"),
            translate(
                "craps",
                "Pick a chip, tap Pass and roll. A 7 or 11 wins at once, and a 2, 3 or 12 loses. "
                "Any other number becomes the point.",
            ),
            examples=(
                Example((3, 4), translate("craps", "7 or 11 wins"), lit=True),
                Example((1, 2), translate("craps", "2, 3 or 12 loses")),
                Example((2, 4), translate("craps", "6 becomes the point")),
            ),
        ),
        Card(
            translate("craps", "Make the point"),
            translate(
                "craps",
                "The puck marks the point. Pass wins if it is rolled again before a 7, and must "
                "ride until then. Odds behind it are the one fair bet on the felt.",
            ),
            examples=(
                Example((5, 4), translate("craps", "9 decides nothing")),
                Example((3, 3), translate("craps", "6 again: Pass wins"), lit=True),
                Example((6, 1), translate("craps", "7 first: Pass loses")),
            ),
        ),
        Card(
            translate("craps", "The rest is up to you"),
            translate(
                "craps",
                "Every zone says what it pays, and pointing at one says how it wins. Finish up "
                "takes your chips down, ends your session and earns XP.",
            ),
            examples=(
                Example((4, 6), translate("craps", "The field pays 1:1")),
                Example((4, 4), translate("craps", "Hard 8 pays 9:1")),
                Example((6, 6), translate("craps", "Twelve pays 30:1"), lit=True),
            ),
        ),
    ),
    phrases=(
        translate("craps", "Come on, seven!"),
        translate("craps", "Hot shooter"),
        translate("craps", "Ouch"),
    ),
)
