from dataclasses import replace
from pathlib import Path

import pytest

from dicepeer import games
from dicepeer.protocol.codec import codec, pack
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.record import Record, verify, write_record
from tests.protocol.circle import Circle

FORMAT_NUMBER = len(pack(["dicepeer-record"]))


@pytest.fixture(scope="module")
def short():
    circle = Circle("waterdice", options={"target": 50})
    circle.run()
    assert circle.verdict().finding is Finding.VERIFIED
    return write_record(circle.players[0].ledger)


def judged(data):
    verdict = verify(data, games.rules)
    assert verdict.culprit is None
    return verdict


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_a_record_with_a_byte_changed_is_invalid(short, stride):
    for index in range(0, len(short), stride):
        altered = bytearray(short)
        altered[index] ^= 1 << index % 8
        # Nobody signs the format's number, and nothing can be known of a later format.
        expected = Finding.UNSUPPORTED if index == FORMAT_NUMBER else Finding.INVALID
        assert judged(bytes(altered)).finding is expected, index


def test_a_record_that_is_cut_or_padded_is_invalid(short):
    for data in (*(short[:length] for length in range(len(short))), short + b"\0"):
        assert judged(data).finding is Finding.INVALID


def test_leaving_messages_out_never_verifies_and_never_blames():
    circle = Circle("fleets")
    circle.run(until=lambda: circle.players[0].log.number > 25)
    circle.players[0].leave()
    circle.run()
    record = codec(Record).decode(write_record(circle.players[0].ledger))
    log, rest = record.log, record.rest
    thinned = [replace(record, log=log[:n]) for n in range(len(log) - 1)]
    thinned += [replace(record, log=log[:n] + log[n + 1 :]) for n in range(len(log) - 1)]
    thinned += [replace(record, log=(log[0][:1], *log[1:])), replace(record, rest=rest[:-1])]
    findings = {judged(codec(Record).encode(each)).finding for each in thinned}
    assert findings == {Finding.INCOMPLETE, Finding.INVALID}


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "not a dicepeer record"),
    ],
)
def test_other_files_each_get_their_own_message(data, reason):
    assert reason in str(judged(data).reason)


def test_damage_to_the_version_or_the_game_does_not_pass_for_another_version(short):
    record = codec(Record).decode(short)
    for change in ({"protocol": 3}, {"rules_version": 3}, {"game": "waterdicd"}):
        altered = replace(record, terms=replace(record.terms, **change))
        assert judged(codec(Record).encode(altered)).finding is Finding.INVALID


@pytest.mark.every_game
def test_the_sample_of_each_game_in_format_1_still_verifies(game_id):
    samples = list(Path(__file__).parents[1].glob(f"fixtures/records/{game_id}-*.dicepeer"))
    assert samples
    assert all(judged(sample.read_bytes()).finding is Finding.VERIFIED for sample in samples)
