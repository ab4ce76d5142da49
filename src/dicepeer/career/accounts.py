"""What a table does to its player's wallet. It follows from the log, so it is never paid twice.

A bet or a loss leaves the wallet as it arises, so no way of stopping can save it.
"""

from collections.abc import Sequence

from dicepeer.career.coins import Account
from dicepeer.career.history import Filing, Unproven
from dicepeer.career.payouts import cost_of_leaving, in_the_pot, payout
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Hid, Moved, MovedInSecret, Rolled, RolledInSecret
from dicepeer.rules.house.bank import Purse
from dicepeer.rules.runner import AnyRunner
from dicepeer.rules.seats import Places, Seat
from dicepeer.rules.text import translate

_LEAST_XP, _MOST_FOR_LENGTH, _FOR_TOPPING = 10, 60, 20


def account_of(ledger: Ledger, filing: Filing | None, *, seated: bool) -> Account:
    """Works out what a match has won, holds and has earned for this app.

    `seated` is false from the moment that the app resigns, before any step has removed it.
    """
    log = ledger.log
    if not (people := log.people_of(ledger.own)):
        return Account()
    seat, house = people[0], log.game.about.house
    stake, is_open = log.chairs[seat].stake, seated and filing is None
    if log.runner is None:
        return Account(held=stake if is_open and not house else 0)
    finding, unproven = (filing.finding, filing.unproven) if filing else (None, None)
    xp = _xp(log, seat, forfeit=unproven is Unproven.FORFEIT)
    if not stake:
        return Account(xp=xp)
    if house:
        purse = _purse(log.runner, seat)
        if log.called_off:
            return Account(purse.chips + purse.riding - purse.stake, 0, xp)
        return Account(purse.chips - purse.stake, 0, xp, purse.riding if is_open else 0)
    if finding is Finding.CHEATED:
        return Account(xp=xp)
    if log.over and (finding is Finding.VERIFIED or unproven is Unproven.PLAYED_OUT):
        return Account(payout(ledger, seat), 0, xp)
    cost = cost_of_leaving(ledger, seat)
    if is_open:
        return Account(-cost, stake - cost, xp, in_the_pot(log, seat))
    return Account(-cost, 0, xp)


def amount_bet(log: Log, seat: Seat, moves: Sequence[object], coins: int) -> int:
    """Gives the most coins that these moves take. Raises `Illegal` if the wallet lacks them."""
    if not (log.game.about.house and log.chairs[seat].stake):
        return 0
    runner, most = log.playing, 0
    for move in moves:
        runner = runner.move(seat, move)
        most = max(most, _purse(log.playing, seat).chips - _purse(runner, seat).chips)
        if most > coins:
            reason = translate("table", "You cannot bet {amount}: your wallet has {coins} left.")
            raise Illegal(reason.fill(amount=most, coins=coins))
    return most


def affordable(log: Log, seat: Seat, move: object, coins: int) -> object:
    """Gives a bot's move if the wallet covers it, and otherwise one that bets no more."""
    try:
        amount_bet(log, seat, [move], coins)
    except Illegal:
        return log.playing.sight(seat).legal()[-1]  # a house game lists its way out last
    return move


def without_a_new_bet(log: Log, seat: Seat, move: object) -> object:
    """Gives a stand-in's move or, if that would bet at a house table, the way out."""
    runner = log.playing
    if (
        log.game.about.house
        and _purse(runner.move(seat, move), seat).chips < _purse(runner, seat).chips
    ):
        return runner.sight(seat).legal()[-1]
    return move


def _purse(runner: AnyRunner, seat: Seat) -> Purse:
    purse: Purse = runner.position.state.bank.purses[seat]
    return purse


def _xp(log: Log, seat: Seat, *, forfeit: bool) -> int:
    """Gives a seat's XP. A win by forfeit brings the XP for playing, and no bonus."""
    house = log.game.about.house
    if house and not (log.chairs[seat].stake and _purse(log.playing, seat).rounds):
        return 0
    if any(seat in seats for seats in log.playing.leavers):
        return 0
    if house and (log.over or seat not in log.playing.in_play):
        return _xp_for_session(log, seat)
    if (places := log.playing.places) is None:
        return _for_length(log, seat) if forfeit else 0
    return _xp_for_game(_for_length(log, seat), places, seat)


def _xp_for_game(base: int, places: Places, seat: Seat) -> int:
    """Gives the XP for a game with places. Beating everyone doubles it."""
    beaten = sum(place > places[seat] for place in places)
    return base + base * beaten // max(1, len(places) - 1)


def _xp_for_session(log: Log, seat: Seat) -> int:
    """Gives the XP for a house table.

    Doubling the stake doubles it, and losing the stake adds nothing.
    """
    chips, places = _purse(log.playing, seat).chips, log.playing.places
    base, stake = _for_length(log, seat), log.chairs[seat].stake
    topped = places is not None and places[seat] == 1 < max(places)
    return base + base * min(chips, 2 * stake) // (2 * stake) + (_FOR_TOPPING if topped else 0)


def _for_length(log: Log, seat: Seat) -> int:
    happenings = (event.what for step in log.steps for event in step.events)
    acts = (
        h
        for h in happenings
        if isinstance(h, Moved | MovedInSecret | Hid | Rolled | RolledInSecret)
    )
    return _LEAST_XP + min(_MOST_FOR_LENGTH, sum(act.seat == seat for act in acts) // 2)
