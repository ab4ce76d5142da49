"""Coins and XP at house tables. Push Your Luck stands for them all."""

from contextlib import closing
from datetime import date, timedelta
from itertools import count

import pytest

from dicepeer.bots.levels import Level
from dicepeer.career.levels import level_at
from dicepeer.games.push_your_luck.rules import Move
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.house.session import Bet, Paid
from dicepeer.session.checkpoint import restore_player
from dicepeer.session.commands import Decide, StartGame, Throw
from dicepeer.store.matches import load_match
from dicepeer.store.profile import Profile
from dicepeer.wire.members import Intent
from tests.app.street import comes, verified

GAME, TODAY = "push-your-luck", date(2026, 3, 1)
UNHURRIED = "shut-the-box"
"""Its first roll never ends the round."""


def balance(room):
    return room.app.profile.wallet.balance


async def alone(street, app=None, game=GAME, **options):
    host = street.open(app or await street.app(), game, [], options)
    await host.do(StartGame())
    return host


async def make(room, move):
    """Waits for the move to be due, and then for it to be on disk."""
    await comes(room, lambda: room.match.to_move)
    await room.move(move)


async def lose(room, bet):
    """Rolls on until the 1 comes."""
    await make(room, Bet(bet))
    while room.match.runner.position.state.bet:
        await make(room, Move.ROLL)


def by_the_book(log):
    """A wallet of 1000, less every bet that is placed and plus every payout."""
    happened = [event.what for step in log.steps for event in step.events]
    moves = [getattr(what, "move", None) for what in happened]
    bets = sum(move.amount for move in moves if isinstance(move, Bet))
    return 1000 - bets + sum(what.payout for what in happened if isinstance(what, Paid))


async def test_a_bet_leaves_the_wallet_at_once_and_nothing_else_is_set_aside(street):
    host = await alone(street, game=UNHURRIED, stake=200)
    await make(host, Bet(50))
    assert (balance(host).coins, balance(host).riding, balance(host).free) == (950, 50, 950)


async def test_xp_is_paid_on_finishing_up_and_not_for_a_session_of_no_rounds(street):
    host = await alone(street)
    await lose(host, 100)
    assert (balance(host).coins, balance(host).xp) == (900, 0)
    await make(host, Finish())
    await verified(host)
    assert (balance(host).free, balance(host).xp > 0) == (900, True)
    before = balance(host)
    await host.do(Decide(Intent.PLAY))
    await make(host, Finish())
    assert balance(host) == before


async def test_a_better_session_earns_more(street):
    earned = []
    for bet in (1, 999):
        while True:  # until the first roll is a 1, so that the sessions are of one length
            await make(host := await alone(street), Bet(bet))
            if not host.match.runner.position.state.bet:
                break
        await host.close()
        earned.append(balance(host).xp)
    assert earned[0] > earned[1] > 0


async def test_a_seat_sits_down_with_its_wallet_if_that_is_less(street):
    await lose(first := await alone(street), 700)
    await first.close()
    second = await alone(street, first.app)
    await comes(second, lambda: second.match.to_move)
    with pytest.raises(Illegal, match="you have 300"):
        await second.move(Bet(301))


async def spent_elsewhere(street):
    """A table is left in mid-round, and all but 40 of the wallet is lost at another."""
    await make(first := await alone(street, game=UNHURRIED), Bet(1))
    await first.close()
    await lose(second := await alone(street, first.app), 959)
    await second.close()
    return first.app, first.match.log.table


async def test_coins_that_were_lost_at_another_table_cannot_be_bet_at_this_one(street):
    room = street.resume(*await spent_elsewhere(street))
    while True:
        await comes(room, lambda: room.match.to_move or room.match.to_throw == 0)
        if not room.match.to_move:
            await room.do(Throw())
        elif Finish() in (legal := room.match.runner.sight(0).legal()):
            break
        else:
            await make(room, legal[0])
    coins = balance(room).coins
    with pytest.raises(Illegal, match=f"You cannot bet {coins + 1}: your wallet has {coins} left"):
        await room.move(Bet(coins + 1))
    await make(room, Bet(coins))
    assert balance(room).coins == 0


async def test_a_bot_finishes_up_rather_than_bet_coins_that_are_gone(street):
    room = street.resume(*await spent_elsewhere(street), Level.NORMAL)
    await verified(room)
    assert room.match.runner.position.state.bank.purses[0].rounds == 1


async def test_a_wallet_is_not_topped_up_while_its_coins_ride_on_a_bet(street):
    await make(first := await alone(street, game=UNHURRIED), Bet(1000))
    await first.close()
    riding = "1000 coins are riding on your game of Shut the Box."
    with pytest.raises(Illegal, match=riding):
        await alone(street, first.app)
    with pytest.raises(Problem, match=riding):
        first.app.profile.wallet.top_up(TODAY)


@pytest.mark.slow
async def test_a_top_up_under_a_clock_that_was_years_ahead_locks_nothing(street):
    app = await street.app()
    for day in (date(2036, 3, 1), TODAY):
        while coins := app.profile.wallet.balance.coins:
            await lose(host := await alone(street, app), min(coins, 1000))
            await host.close()
        app.profile.wallet.top_up(day)
    assert app.profile.wallet.balance.coins == 1000


async def test_a_free_table_moves_no_coins_and_earns_no_xp(street):
    host = street.open(await street.app(), GAME, [], {}, Level.NORMAL)
    await host.arrange(play_chips=True)
    before = balance(host)
    await host.do(StartGame())
    await verified(host)
    assert balance(host) == before


async def test_at_a_shared_table_each_wallet_follows_its_own_seat(street):
    rooms = await street.table(GAME, 3)
    await verified(*rooms)
    for room in rooms:
        assert balance(room).free == 1000 + room.match.verdict.scores[room.match.seat]


async def test_leaving_a_shared_table_in_mid_round_loses_the_bet_and_frees_the_rest(street):
    host = await street.host(UNHURRIED)
    guest = await street.guest(host, auto=None)
    await host.do(StartGame())
    await comes(guest, lambda: guest.match)
    await make(guest, Bet(250))
    await guest.close()
    assert (balance(guest).free, balance(guest).held, balance(guest).xp) == (750, 0, 0)
    assert not any(entry.resumable for entry in guest.app.profile.history.entries())


async def test_an_empty_wallet_is_told_in_the_lobby_and_topped_up_once_a_day(street):
    await lose(host := await alone(street), 1000)
    await verified(host)
    await host.do(Decide(Intent.PLAY))
    assert host.lobby.begun is None
    assert "no coins to bring" in str(host.why_cannot_start)
    wallet = host.app.profile.wallet
    wallet.top_up(TODAY)
    await host.do(StartGame())
    await lose(host, 901)
    with pytest.raises(Problem, match="tomorrow"):
        wallet.top_up(TODAY)
    wallet.top_up(TODAY + timedelta(days=1))
    assert wallet.balance.coins == 1000


async def test_a_kill_at_any_write_never_saves_a_bet_or_pays_twice(street, tmp_path):
    """The disk is copied as each statement runs, which is what a kill there would leave."""
    app, copies = await street.app(), count()
    database, folders = app.profile.database, []

    def copy(_statement):
        folders.append(tmp_path / f"killed-{next(copies)}")
        folders[-1].mkdir()
        for suffix in ("", "-wal"):
            name = database.path.name + suffix
            (folders[-1] / name).write_bytes(database.path.with_name(name).read_bytes())

    database._db.set_trace_callback(lambda sql: sql.startswith("SELECT") or copy(sql))
    host = await alone(street, app)
    await lose(host, 100)
    while not host.match.runner.position.state.results[0].payout:
        await make(host, Bet(10))
        if host.match.runner.position.state.bet:
            await make(host, Move.BANK)
    await make(host, Finish())
    await verified(host)
    database._db.set_trace_callback(None)
    assert len(folders) > 20
    for folder in folders:
        with closing(Profile(folder)) as profile:
            await goes_on_rightly(street, street.start(profile))


async def goes_on_rightly(street, app):
    profile = app.profile
    if not (entries := profile.history.entries()):
        assert profile.wallet.balance.free == 1000
        return
    table = entries[0].terms.table
    log = restore_player(load_match(profile, table), profile.identity).log
    assert profile.wallet.balance.coins == by_the_book(log)
    room = street.resume(app, table, Level.NORMAL)
    await verified(room)
    await room.close()
    await app.close()
    assert room.match.log.heads[: len(log.heads)] == log.heads
    assert profile.wallet.balance.free == by_the_book(room.match.log)


@pytest.mark.parametrize(
    ("xp", "level"), [(0, 1), (99, 1), (100, 2), (299, 2), (300, 3), (4500, 10)]
)
def test_each_level_takes_100_xp_more_than_the_last(xp, level):
    assert level_at(xp) == level
