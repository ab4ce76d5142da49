"""Coins between people. Ship, Captain, Crew stands for the games with a pot."""

from dataclasses import replace

import pytest

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.career.accounts import account_of
from dicepeer.career.history import Filing, Unproven
from dicepeer.career.stakes import kind_of_table
from dicepeer.protocol.findings import Finding
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.session.commands import Arrange, Decide, Resign, SeatLocalPlayers, StartGame, StepAway
from dicepeer.wire.members import Intent
from tests.app.stalls import stall_and_close
from tests.app.street import comes, verified
from tests.protocol.circle import Circle

GAME = "ship-captain-crew"


def balance(room):
    return room.app.profile.wallet.balance


def staked(terms, *stakes):
    apps = (
        replace(app, seats=(replace(app.seats[0], stake=stake), *app.seats[1:]))
        for app, stake in zip(terms.apps, stakes, strict=True)
    )
    return replace(terms, apps=tuple(apps))


async def test_the_wallets_at_a_table_change_by_their_scores_and_so_by_nothing_in_all(street):
    rooms = await street.table(GAME, 3, hands=1)
    await verified(*rooms)
    assert sorted(balance(room).free for room in rooms) == [990, 990, 1020]
    winner = max(rooms, key=lambda room: balance(room).free)
    assert winner.match.verdict.places[winner.match.seat] == 1
    assert balance(winner).xp > max(balance(room).xp for room in rooms if room is not winner) > 0


async def test_an_ante_leaves_the_wallet_and_only_the_rest_comes_back_from_a_closed_table(street):
    host, guest = await street.table(GAME, auto=None, hands=3, ante=100)
    await comes(guest, lambda: guest.match.runner)
    assert (balance(guest).coins, balance(guest).free) == (900, 700)
    await stall_and_close(guest, host)
    assert (balance(guest).coins, balance(guest).free) == (900, 900)


async def test_a_closed_table_is_not_reopened_with_coins_that_are_spent(street):
    host, guest = await street.table(GAME, auto=None, hands=3, ante=300)
    await comes(guest, lambda: guest.match.runner)
    await stall_and_close(guest, host)
    other = await street.host(GAME, auto=None, hands=1, ante=500)
    second = street.join(guest.app, other.listing)
    await comes(other, lambda: not other.why_cannot_start)
    await other.do(StartGame())
    await comes(second, lambda: second.match and second.match.runner)
    with pytest.raises(Problem, match="needs 600 coins, and you have 200"):
        street.resume(guest.app, guest.match.log.table)


async def test_resigning_pays_the_pot_and_earns_no_xp(street):
    host, guest = await street.table(GAME, auto=None)
    await comes(guest, lambda: guest.match.runner)
    host.tell(StepAway(True))
    await guest.do(Resign())
    await verified(host, guest)
    assert (balance(host).free, balance(guest).free, balance(guest).xp) == (1010, 990, 0)


def accounts(circle, finding=None, unproven=None):
    filing = finding and Filing(finding, (), {}, unproven)
    return [account_of(each.ledger, filing, seated=each.seated) for each in circle.players]


@pytest.mark.parametrize(
    ("finding", "unproven", "moved"),
    [
        (Finding.VERIFIED, None, [-10, 10]),
        (Finding.INCOMPLETE, Unproven.PLAYED_OUT, [-10, 10]),
        (Finding.INCOMPLETE, None, [-10, 0]),
        (Finding.CHEATED, None, [0, 0]),
    ],
)
def test_a_winner_is_paid_only_for_an_honest_game_that_was_played_out(finding, unproven, moved):
    circle = Circle(GAME, options={"hands": 1}, stake=10)
    circle.run()
    found = accounts(circle, finding, unproven)
    assert (sorted(a.coins for a in found), [a.held for a in found]) == (moved, [0, 0])


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("game", "options"), [(GAME, {"hands": 3}), ("poker-dice", {"stake": 30})])
def test_whoever_leaves_and_whenever_the_accounts_add_up_to_nothing(game, options, seed):
    circle = Circle(game, [1] * (2 + seed % 3), seed, options, stake=30)
    circle.run(until=lambda: circle.players[0].log.number > 4 + 3 * seed)
    circle.players[-1].leave()
    circle.run()
    verdict, apps = circle.verdict(), range(len(circle.players))
    coins = [account.coins for account in accounts(circle, verdict.finding)]
    assert coins == [verdict.scores[verdict.replay.seats_of(app)[0]] for app in apps]
    assert (verdict.finding, sum(coins)) == (Finding.VERIFIED, 0)


def in_the_second_hand():
    """Stops as that hand's antes go in, which no app has yet shown that it has seen."""
    circle = Circle(GAME, apps=[1, 1, 1], options={"hands": 2}, stake=20)
    log = circle.players[0].log
    circle.run(until=lambda: log.runner and log.playing.position.state.hand == 2)
    return circle


def test_a_leaver_who_has_not_seen_the_end_pays_its_loss_and_its_ante():
    circle = in_the_second_hand()
    for player in circle.players:
        circle.deliver(circle.act(player))
    for player in circle.players:
        player.leave()
    found = accounts(circle)
    assert (sorted(a.coins for a in found), [a.held for a in found]) == ([-20, -20, 0], [0] * 3)


def test_winners_do_not_collect_an_ante_that_a_dropped_app_may_never_have_seen():
    circle = in_the_second_hand()
    log = circle.players[0].log
    gone = log.chairs[log.playing.scores.index(-10)].app
    kept = [player for player in circle.players if player.app != gone]
    circle.silent.add(gone)
    circle.run()
    kept[0].propose_drop((gone,))
    for player in kept:
        circle.deliver(player.respond((gone,)))
    circle.run()
    verdict = circle.verdict(kept[0].app)
    assert verdict.scores[log.seats_of(gone)[0]] == -20
    paid = [each.coins for each in accounts(circle, verdict.finding)]
    assert sum(paid[player.app] for player in kept) == 10


@pytest.mark.parametrize("company", ["bot", "companion"])
async def test_with_a_bot_or_a_shared_computer_it_is_play_chips_and_still_xp(street, company):
    host = await street.host(GAME, [None, Level.NORMAL] if company == "bot" else [None], hands=1)
    guest = await street.guest(host)
    if company == "companion":
        assert "For coins" in str(kind_of_table(host.lobby))
        await host.do(SeatLocalPlayers(["Hare"]))
    await comes(guest, lambda: "For play chips" in str(kind_of_table(guest.lobby)))
    await host.do(StartGame())
    await verified(host, guest)
    assert [(balance(r).free, balance(r).xp > 0) for r in (host, guest)] == [(1000, True)] * 2


async def test_a_seat_that_cannot_cover_the_stake_is_told_and_a_rematch_waits(street):
    rooms = host, _ = await street.table(GAME, hands=1, ante=600)
    await verified(*rooms)
    loser, winner = sorted(rooms, key=lambda room: balance(room).free)
    for room in rooms:
        await room.do(Decide(Intent.PLAY))
    await comes(host, lambda: host.lobby.begun is None)
    assert str(loser.shortfall) == "You cannot cover the stake of 600: you have 400."
    assert winner.shortfall is None
    with pytest.raises(Illegal, match="cannot cover the stake"):
        await host.do(StartGame())
    await host.do(Arrange(lambda lobby: lobby.with_option("ante", "400")))
    await comes(host, lambda: host.why_cannot_start is None)


@pytest.mark.parametrize(
    ("game", "apps", "stakes"),
    [
        (GAME, [1, 1], (50, 0)),
        (GAME, [1, 1], (49, 49)),
        (GAME, [2, 1], (50, 50)),
        ("waterdice", [1, 1], (50, 50)),
        ("farkle", [1, 1], (1001, 5)),
        ("farkle", [1, 1], (-1, 5)),
    ],
)
def test_terms_whose_stakes_do_not_fit_the_game_are_refused(game, apps, stakes):
    with pytest.raises(Illegal, match="not sound"):
        staked(Circle(game, apps).terms, *stakes).check(games.about(game))
