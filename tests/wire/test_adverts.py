import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicepeer.wire.address import Address, dialable
from dicepeer.wire.advert import Advert, read_advert, write_advert

ADVERT = Advert(
    Address(bytes(32), ("192.0.2.1:4000", "[2001:db8::1]:4")), "Zoë", "fox", "fleets", 2, 1
)
FIELDS = {key.encode(): value.encode() for key, value in write_advert(ADVERT).items()}


def test_an_advert_survives_the_lan():
    assert read_advert(FIELDS) == ADVERT


@pytest.mark.parametrize(
    "change",
    [{b"key": b"zz"}, {b"key": b"00" * 33}, {b"free": b"many"}, {b"free": b"3"}, {b"seats": b"9"}],
)
def test_a_senseless_advert_is_ignored(change):
    assert read_advert(FIELDS | change) is None


@given(
    st.dictionaries(
        st.sampled_from(sorted(FIELDS)), st.none() | st.binary() | st.text().map(str.encode)
    )
)
def test_any_advert_is_ignored_or_safe_to_show(change):
    advert = read_advert(FIELDS | change)
    assert advert is None or (len(advert.name) <= 32 and "\x1b" not in advert.name + advert.game)


@pytest.mark.parametrize(
    "address",
    [
        "example.org:1",
        "https://relay.example:1",
        "[fe80::1]:1",
        "224.0.0.1:1",
        "[::ffff:e000:1]:1",
        "255.255.255.255:1",
        "0.0.0.0:1",
        "192.0.2.1:0",
        "192.0.2.1",
        "::1:5",
    ],
)
def test_only_one_machines_number_is_dialled(address):
    assert dialable([address, "192.0.2.1:1"]) == ("192.0.2.1:1",)
