from collections import Counter

import pytest

from dicepeer.protocol.takeover import Takeover
from dicepeer.session.consent import Consent
from dicepeer.session.live_copy import LiveCopy
from dicepeer.session.match import MatchMachine
from tests.app.simulation import simulate

FAULTS = {
    *("partitions", "drops", "resignations", "pause", "close", "vanish", "claims"),
    *("restore", "open another copy", "copies replaced"),
    *("crashes before a write", "crashes after a write", "crashes at any moment"),
    *(f"crashes while {phase}" for phase in ("lobby", "playing", "result")),
    *("evenings", "returns by invite"),
    *("game nights", "latecomers", "sleepers", "lost leaders", "tournaments"),
}


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(80), range(80, 160)], ids=str)
def test_nobody_is_named_a_cheat_no_coin_is_made_and_every_game_ends(seeds):
    seen = sum((simulate(seed)[0] for seed in seeds), Counter())
    assert seen.keys() >= FAULTS


def test_a_game_and_an_evening_each_come_through_their_faults():
    game, evening = simulate(0)[0], simulate(2)[0]
    assert game.keys() & FAULTS
    assert evening["evenings"] == 1


def test_a_seed_repeats_its_game():
    assert simulate(3) == simulate(3)


def sweep():
    for seed in range(160):
        simulate(seed)


def sends_before_it_saves(monkeypatch):
    unsaved = MatchMachine._unsaved

    def hasty(match, player):
        """Saves only once all has been sent."""
        news = match._copy.live and match._messages_sent < len(match.ledger.journal)
        return None if news and match.log.number else unsaved(match, player)

    monkeypatch.setattr(MatchMachine, "_unsaved", hasty)


def forgets_its_consent_when_killed(monkeypatch):
    monkeypatch.setattr(Consent, "restore", lambda consent, saved: None)


def signs_without_asking_its_peers(monkeypatch):
    monkeypatch.setattr(Takeover, "awaited", frozenset())


def takes_messages_from_a_replaced_copy(monkeypatch):
    def take_all(copy, sender, frame):
        for signed in frame.messages:
            copy.public_ledger.take(signed)

    monkeypatch.setattr(LiveCopy, "take", take_all)


def leaves_without_paying(monkeypatch):
    monkeypatch.setattr("dicepeer.career.accounts.cost_of_leaving", lambda ledger, seat: 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault",
    [
        sends_before_it_saves,
        forgets_its_consent_when_killed,
        signs_without_asking_its_peers,
        takes_messages_from_a_replaced_copy,
        leaves_without_paying,
    ],
)
def test_it_catches_an_app_that(monkeypatch, fault):
    fault(monkeypatch)
    with pytest.raises(AssertionError, match="scripts/simulate-faults 1"):
        sweep()
