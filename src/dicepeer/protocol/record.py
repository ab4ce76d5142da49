"""The record file: all that was signed at a table, and no verdict, since anyone can reach that."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from itertools import islice

from dicepeer.protocol.audit import Verdict, audit
from dicepeer.protocol.codec import codec, split, unpack
from dicepeer.protocol.crypto import digest, is_signed
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Forged, Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.messages import Message, Signed
from dicepeer.protocol.record_format import FORMAT, FORMAT_VERSION, opens_a_record
from dicepeer.protocol.terms import TERMS_VERSION, Terms
from dicepeer.rules.errors import Malformed, Problem, Unsupported
from dicepeer.rules.game import AnyGame
from dicepeer.rules.text import Text, translate

SUFFIX = ".dicepeer"
SIZE_LIMIT = 64 * 1024 * 1024

Rulebooks = Callable[[str, int], AnyGame]
"""Gives a game's rules by its id and rules version, or raises `Unsupported`."""

Progress = Callable[[float], None]
"""Is told what share of a record's steps has been checked."""

_ALTERED = translate("record", "This record has been altered or damaged. Nobody is to blame.")


@dataclass(frozen=True, slots=True)
class Record:
    format: str
    version: int
    terms: Terms
    log: tuple[tuple[Signed, ...], ...]
    rest: tuple[Signed, ...]
    """The messages of an unfinished step, and the notes, reveals and proofs."""


def write_record(ledger: Ledger) -> bytes:
    """Writes a ledger as a record. Two apps that hold the same messages write the same bytes."""
    log = tuple(step.messages for step in ledger.log.steps)
    held = (ledger.open, ledger.notes, ledger.reveals)
    rest = [by_app[app] for by_app in held for app in sorted(by_app)]
    rest += [signed for app in sorted(ledger.proofs) for signed in ledger.proofs[app].messages]
    record = Record(FORMAT, FORMAT_VERSION, ledger.log.terms, log, tuple(dict.fromkeys(rest)))
    return codec(Record).encode(record)


def verify(data: bytes, rulebooks: Rulebooks, progress: Progress | None = None) -> Verdict:
    try:
        ledger = _replay(*_read(data, rulebooks), progress)
    except (Forged, Malformed):
        return Verdict(Finding.INVALID, _ALTERED)
    except Unsupported as unsupported:
        return Verdict(Finding.UNSUPPORTED, unsupported.reason)
    except Problem as problem:
        return Verdict(Finding.INVALID, problem.reason)
    return audit(ledger)


def _read(data: bytes, rulebooks: Rulebooks) -> tuple[Record, AnyGame]:
    encoded_terms, log, rest = _parts(data)
    try:
        terms = _read_terms(encoded_terms)
        game = rulebooks(terms.game, terms.rules_version)
    except Unsupported:
        _check_signatures(encoded_terms, log, rest)  # or damage could pass for another version
        raise
    steps = tuple(map(_read_step, split(log)))
    return Record(FORMAT, FORMAT_VERSION, terms, steps, _read_messages(rest)), game


def _parts(data: bytes) -> list[bytes]:
    """Gives the terms, the log and the rest, each still encoded."""
    if not data:
        raise Problem(translate("record", "This file is empty."))
    if not opens_a_record(data):
        raise Problem(translate("record", "This is not a dicepeer record, or it is damaged."))
    parts = list(islice(split(data), len(fields(Record)) + 1))
    version = codec(int).decode(b"".join(parts[1:2]))
    if version > FORMAT_VERSION:
        reason = translate(
            "record",
            "This dicepeer is older than the record, which is in format {version}. "
            "Update dicepeer.",
        )
        raise Unsupported(reason.fill(version=version))
    if version != FORMAT_VERSION or len(parts) != len(fields(Record)):
        raise Problem(_ALTERED)
    return parts[2:]


def _read_terms(data: bytes) -> Terms:
    """Reads the version first, since the terms of another may have further fields."""
    version = codec(int).decode(next(split(data), b""))
    if version != TERMS_VERSION:
        raise Unsupported(_other_terms(version).fill(version=version))
    return codec(Terms).decode(data)


def _other_terms(version: int) -> Text:
    if version > TERMS_VERSION:
        return translate(
            "record",
            "This dicepeer is older than the record, whose terms are of version {version}. "
            "Update dicepeer.",
        )
    return translate(
        "record",
        "The record is older than this dicepeer, which cannot read terms of version {version}. "
        "Open it with the dicepeer that wrote it.",
    )


def _check_signatures(encoded_terms: bytes, log: bytes, rest: bytes) -> None:
    """Checks what needs no rules: that these terms' apps signed each message, for these terms."""
    terms = unpack(encoded_terms)
    table, count = digest("table", terms), 0
    for signed in _encoded_messages(log, rest):
        match unpack(signed):
            case ((named, _, _, int(app), *_) as message, bytes(signature)) if (
                named == table and _is_by_app(terms, app, message, signature)
            ):
                count += 1
            case _:
                raise Problem(_ALTERED)
    if not count:
        raise Problem(_ALTERED)


def _is_by_app(terms: object, app: int, message: object, signature: bytes) -> bool:
    match terms:
        case (_, _, _, _, _, tuple(apps), *_) if 0 <= app < len(apps):
            match apps[app]:
                case (bytes(key), *_):
                    return is_signed(key, signature, "message", message)
    return False


def _encoded_messages(log: bytes, rest: bytes) -> Iterator[bytes]:
    for step in split(log):
        if next(split(step), None) is None:
            raise Problem(_ALTERED)
        yield from split(step)
    yield from split(rest)


def _read_step(data: bytes) -> tuple[Signed, ...]:
    if messages := _read_messages(data):
        return messages
    raise Problem(_ALTERED)


def _read_messages(data: bytes) -> tuple[Signed, ...]:
    return tuple(map(codec(Signed).decode, split(data)))


def _replay(record: Record, game: AnyGame, progress: Progress | None) -> Ledger:
    terms = record.terms
    messages = [*(signed for step in record.log for signed in step), *record.rest]
    if not messages or messages[0].message.table != terms.table:
        raise Problem(_ALTERED)
    ledger = Ledger(Log(terms, game))
    for number, step in enumerate(record.log):
        if progress:
            progress(number / len(record.log))
        for signed in step:
            ledger.take(signed)
    # A note may complete further steps by itself, but no listed step may differ.
    replayed = (step.messages for step in ledger.log.steps[: len(record.log)])
    if _unsigned(replayed) != _unsigned(record.log):
        raise Problem(_ALTERED)
    for signed in record.rest:
        ledger.take(signed)
    return ledger


def _unsigned(log: Iterable[tuple[Signed, ...]]) -> list[list[Message]]:
    return [[signed.message for signed in step] for step in log]
