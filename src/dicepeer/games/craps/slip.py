"""The bets that a player is laying out: taps on chips and zones, all sent with the last tap."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from dicepeer.games.craps import rules
from dicepeer.games.craps.bets import Wager
from dicepeer.games.craps.rules import Move, Ready, State, Take
from dicepeer.games.craps.zones import ZONES, Zone
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.notation import read_amount, words_of
from dicepeer.rules.view import Tap

CHIPS = (5, 25, 100)


@dataclass(frozen=True, slots=True)
class Slip:
    state: State
    """As if the moves were made."""
    words: str
    """What a tap on a zone bets."""
    again: tuple[Wager, ...]
    """The seat's last bets, until they have been repeated."""
    taking: bool = False
    moves: tuple[Move, ...] = ()
    done: bool = False

    def on_zone(self, zone: Zone) -> Slip:
        """Raises `Illegal`. Odds take what they have room for."""
        s = self.state
        if self.taking:
            after = rules.take(s, zone)
            taking = len(after.bets.wagers) > len(after.bets.must_ride(s.point))
            return replace(self, state=after, moves=(*self.moves, Take(zone)), taking=taking)
        amount = read_amount(words_of(self.words))
        room = None if s.bets.why_closed(zone, s.point) else s.bets.room(zone, s.point)
        return self._betting(Wager(zone, min(amount, room or amount)))

    def repeated(self) -> Slip:
        """Makes each of the last bets again that has come off the felt and may be made."""
        slip, standing = replace(self, again=(), taking=False), self.state.bets.amounts
        for wager in self.again:
            if wager.zone not in standing:
                with suppress(Illegal):
                    slip = slip._betting(wager)
        return slip

    def _betting(self, wager: Wager) -> Slip:
        state, moves = rules.bet(self.state, wager), self.moves
        if moves and isinstance(last := moves[-1], Wager) and last.zone == wager.zone:
            moves, wager = moves[:-1], Wager(wager.zone, last.amount + wager.amount)
        return replace(self, state=state, moves=(*moves, wager))

    def after(self, tap: Tap) -> Slip:
        if tap.id.startswith("zone-"):
            return self.on_zone(ZONES[tap.id.removeprefix("zone-")])
        if tap.id.startswith("chip-"):
            return replace(self, words=tap.id.removeprefix("chip-"), taking=False)
        if tap.id in ("ready", "finish"):
            last = Ready() if tap.id == "ready" else Finish()
            return replace(self, moves=(*self.moves, last), done=True)
        if tap.id == "again":
            return self.repeated()
        if tap.id == "take":
            return replace(self, taking=not self.taking)
        return replace(self, words=self.words if tap.typed is None else tap.typed, taking=False)


def laid_out(s: State, taps: Sequence[Tap]) -> Slip:
    latest = s.spots[s.seat].latest
    amount = min(latest[-1].amount if latest else CHIPS[1], s.purse.chips or CHIPS[0])
    slip = Slip(s, str(amount), latest)
    for tap in taps:
        slip = slip.after(tap)
    return slip
