"""What each released schema stored opens whole."""

import shutil
from contextlib import closing
from pathlib import Path

from dicepeer.app.record_files import judge, record_of
from dicepeer.store.database import FILE_NAME
from dicepeer.store.profile import Profile

FIXTURES = Path(__file__).parents[1] / "fixtures"


def opened(sample, folder):
    shutil.copy(FIXTURES / sample, folder / FILE_NAME)
    return closing(Profile(folder))


def test_of_the_coins_that_schema_1_set_aside_only_those_of_an_open_pot_stay_so(tmp_path):
    """Its player left three pots, one 10 down, paused one of 150, and left a bet of 100 riding."""
    with opened("profile-1-coins-held.sqlite3", tmp_path) as profile:
        balance, entries = profile.wallet.balance, profile.history.entries()
        assert (balance.coins, balance.held) == (900, 150)
        assert [entry.resumable for entry in entries] == [True, True, False, False, False]
        verdicts = [judge(record_of(profile, entry.terms.table)) for entry in entries]
        assert {verdict.finding for verdict in verdicts} == {"incomplete"}
