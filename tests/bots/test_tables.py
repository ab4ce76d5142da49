import pickle

import numpy as np
import pytest

from dicepeer.bots import tables


@pytest.fixture
def path(tmp_path, monkeypatch):
    path = tmp_path / "game.npz"
    np.savez_compressed(path, weights=np.arange(40, dtype=np.uint8))
    monkeypatch.setattr(tables, "table_path", lambda _: path)
    return path


def weights():
    return tables.stored_tables.__wrapped__("game")["weights"].tolist()


def test_a_missing_file_is_named_in_a_message_that_leaves_the_worker(path):
    path.unlink()
    with pytest.raises(tables.DamagedTables) as caught:
        weights()
    told = str(pickle.loads(pickle.dumps(caught.value)).reason)
    assert told == f"The expert's file {path} is missing or damaged. Install dicepeer again."


def test_a_file_of_other_tables_is_damaged(path):
    np.savez(path, other=[1])
    with pytest.raises(tables.DamagedTables):
        weights()


def test_a_file_cut_short_is_damaged(path):
    whole = path.read_bytes()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(tables.DamagedTables):
            weights()


def test_a_changed_byte_is_noticed_or_does_no_harm(path):
    whole = path.read_bytes()
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert weights() == [*range(40)]
        except tables.DamagedTables:
            continue
