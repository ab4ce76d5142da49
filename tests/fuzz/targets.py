"""Each parser that we wrote, as a function of bytes. It may refuse them, and nothing else."""

import io
from contextlib import suppress
from functools import cache
from pathlib import Path

from dicepeer import games
from dicepeer.app.record_files import judge
from dicepeer.cli.script import script_lines
from dicepeer.protocol.codec import codec
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.record import Record, verify
from dicepeer.records.script import script
from dicepeer.rules.errors import Problem
from dicepeer.rules.referee import Referee
from dicepeer.rules.text import render
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert, read_advert, write_advert
from dicepeer.wire.chat_frames import Chat, ChatLine
from dicepeer.wire.frames import ENVELOPES, Envelope, Join
from dicepeer.wire.friend_codes import FriendCode, find_friend_code
from dicepeer.wire.friend_frames import Activity, Invitation, Person, Presence
from dicepeer.wire.invites import Invite, find_invite
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.match_frames import Messages
from dicepeer.wire.members import Bot, Member
from dicepeer.wire.result_frames import Results

RECORDS = [
    path.read_bytes() for path in sorted(Path(__file__).parents[1].glob("fixtures/records/*"))
]
ADDRESS = Address(bytes(range(32)), ("192.0.2.1:4000", "[2001:db8::1]:4"), "https://relay.example/")


def frames(data):
    with suppress(Problem):
        frame = ENVELOPES.decode(data)
        assert ENVELOPES.encode(frame) == data
        if isinstance(lobby := frame.frame, Lobby):
            lobby.sanitized()
            lobby.terms().check(games.about(lobby.game))


def records(data):
    verdict = verify(data, games.rules)
    render(verdict.reason, verdict.names)
    assert verdict.finding is not Finding.CHEATED, "no key of these records has cheated"


def invites(data):
    with suppress(Problem):
        invite = find_invite(data.decode(errors="replace"))
        assert find_invite(invite.link if invite.host else invite.code) == invite


def friend_codes(data):
    with suppress(Problem):
        if code := find_friend_code(data.decode(errors="replace")):
            assert find_friend_code(code.link) == code


def notation(data):
    """The first byte picks the game."""
    game = games.rules(games.IDS[sum(data[:1]) % len(games.IDS)])
    referee = Referee(game, min(4, game.about.seats[-1]), {})
    with suppress(Problem):
        for line in script_lines(io.BytesIO(data[1:])):
            with suppress(Problem):
                referee.apply(line)


def adverts(data):
    fields = dict(field.partition(b"=")[::2] for field in data.split(b"\0"))
    if advert := read_advert(fields):
        assert read_advert(_encoded(advert)) == advert
        assert not {*advert.name, *advert.game} & {*"\x1b\n\u202e"}


def _encoded(advert):
    return {key.encode(): value.encode() for key, value in write_advert(advert).items()}


TARGETS = {
    target.__name__: target
    for target in (frames, records, invites, friend_codes, notation, adverts)
}


@cache
def samples(name):
    """Good inputs, for a fuzzer to start from."""
    if name == "records":
        return [min(RECORDS, key=len)]
    if name == "invites":
        invite = Invite(bytes(range(10)), 1, ADDRESS)
        return [f"join {invite.code}!".encode(), invite.link.encode()]
    if name == "friend_codes":
        return [FriendCode(ADDRESS.key, bytes(range(10)), "Zoë", ADDRESS.relay).link.encode()]
    if name == "adverts":
        fields = _encoded(
            Advert(ADDRESS, "Owl", "owl", "fleets", 2, 1, bytes(16), ("0a0b0c0d0e0f",))
        )
        return [b"\0".join(b"=".join(field) for field in fields.items())]
    if name == "notation":
        logs = [judge(record).replay for record in RECORDS]
        return [
            bytes([games.IDS.index(log.terms.game)]) + "\n".join(script(log)).encode()[:1500]
            for log in logs
        ]
    record = codec(Record).decode(RECORDS[0])
    seats = Member(ADDRESS, "Owl", "owl", nonce=bytes(32)), Bot("Fox", "fox", "easy")
    lobby = Lobby("fleets", 1, (), seats, led_by=ADDRESS.key).with_game(
        games.about("waterdice"), {}
    )
    good = (
        lobby.beginning(),
        Chat((ChatLine(ADDRESS.key, "Owl", 0, "hello"),)),
        Join("Owl", "owl", ADDRESS, False),
        Presence(
            Person("Owl", "owl", ADDRESS), b"a", b"b", Activity("ur"), Invitation(b"c", "ur", True)
        ),
        Results(0, ((bytes(32), b"full"),)),
    )
    return [
        ENVELOPES.encode(Envelope(bytes(16), frame))
        for frame in (*good, Messages(record.log[0] + record.rest))
    ]
