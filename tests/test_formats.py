"""Pins the shape of everything that is stored or sent, so that no rename or reordering changes it.

If a test here fails, either undo the change, or give the format a new version, with a migration if
it is stored, and then update `fixtures/formats.txt`.
"""

from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import pytest

from dicepeer.bots.levels import Level
from dicepeer.bots.units import Unit
from dicepeer.career.history import Unproven
from dicepeer.career.standings import GameResult
from dicepeer.coach.dice import Throwers
from dicepeer.games.fleets.rules import Action
from dicepeer.games.fleets.waters import Report
from dicepeer.protocol.codec import codec_of
from dicepeer.protocol.copies import Copies
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.record import Record
from dicepeer.protocol.record_format import FORMAT_VERSION
from dicepeer.rules.tags import tag_of
from dicepeer.session.friendship import Relation
from dicepeer.session.saved import ROOM_FORMAT, SavedRoom, UnsignedMoves
from dicepeer.store.groups import Group
from dicepeer.store.profile import Settings
from dicepeer.store.waiting_tables import WaitingTable
from dicepeer.wire.address import Address
from dicepeer.wire.frames import Envelope
from dicepeer.wire.friend_codes import FriendCode
from dicepeer.wire.versions import LINK_VERSION

PINNED = Path(__file__).with_name("fixtures") / "formats.txt"
FORMATS = {
    f"record {FORMAT_VERSION}": Record,
    f"frames {LINK_VERSION}": Envelope,
    f"room {ROOM_FORMAT}": SavedRoom,
    "an invite's link": Address,
    "a friend code": FriendCode,
    "a contact's relation": Relation,
    "copies": Copies,
    "unsigned moves": UnsignedMoves,
    "a group": Group,
    "a result": GameResult,
    "a waiting table": WaitingTable,
    "what Fleets tells": tuple[Action, Report],
    "words in a profile": tuple[Finding, Unproven, Unit, Level, Throwers],
}


def shape(kind):
    """Writes a type with its tags and values, and without any name that Python has for it."""
    parts = get_args(kind)
    if get_origin(kind) is UnionType:
        tags = ((f"{tag_of(each)}:" if is_dataclass(each) else "") + shape(each) for each in parts)
        return f"<{'|'.join(sorted(tags))}>"
    if get_origin(kind) is tuple:
        return f"[{' '.join('...' if each is ... else shape(each) for each in parts)}]"
    if issubclass(kind, Enum):
        return f"{{{','.join(sorted(str(member.value) for member in kind))}}}"
    if is_dataclass(kind) or hasattr(kind, "_fields"):
        return f"[{' '.join(map(shape, get_type_hints(kind).values()))}]"
    return kind.__name__


def pinned():
    return dict(line.split(" = ") for line in PINNED.read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_has_the_shape_that_its_version_pins(name):
    assert shape(FORMATS[name]) == pinned()[name]


def test_every_setting_that_was_ever_stored_is_still_read():
    assert {*pinned()["settings"].split()} <= {field.name for field in fields(Settings)}


def test_a_class_in_a_union_must_have_a_tag():
    with pytest.raises(TypeError, match="needs @tagged"):
        codec_of(Settings | None)
