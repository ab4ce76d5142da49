"""A record laid open: each roll with what made it, and each secret beside what was said of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dicepeer.protocol import crypto
from dicepeer.protocol import messages as m
from dicepeer.protocol.audit import insiders, lie
from dicepeer.protocol.codec import fact_codec, unpack
from dicepeer.protocol.insider import Insider
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log, Step
from dicepeer.protocol.plaintext import CHAT_LENGTH, plain
from dicepeer.records.report import Mark
from dicepeer.rules import due
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Event, Tone
from dicepeer.rules.notation import write_faces
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, Value, translate

_UNOPENED = translate("evidence", "Never revealed, or not to be trusted.")


@dataclass(frozen=True, slots=True)
class Detail:
    label: Text
    value: Value
    is_hash: bool = False


@dataclass(frozen=True, slots=True)
class Exhibit:
    step: int
    is_roll: bool
    seat: Seat | None
    title: Text
    mark: Mark
    rows: tuple[Detail, ...]


def exhibits(ledger: Ledger) -> list[Exhibit]:
    """Lists all that can be inspected in a record.

    It follows the audit: an app's secrets are used up to and including its first lie.
    """
    log = Log(ledger.log.terms, ledger.log.game, insiders(ledger, ledger.reveals))
    found: list[Exhibit] = []
    apps = [chair.app for chair in ledger.log.chairs]
    for step in ledger.log.steps:
        commitments, undrawn = dict(log.commitments), log.runner is None
        for message in (signed.message for signed in step.messages):
            claim = lie(log, message)
            if step.number not in ledger.log.removed.values():  # which would do nothing else
                found += _secrets(log, message, step, claim)
            if claim:
                log.forget(message.app)
        log.append(step.messages)
        if log.steps[-1].roll or (undrawn and log.runner and _shares(step)):
            found.append(_roll(log.steps[-1], commitments, apps))
    return found


def _shares(step: Step) -> dict[int, bytes]:
    bodies = ((signed.message.app, signed.message.body) for signed in step.messages)
    return {app: body.opened for app, body in bodies if isinstance(body, m.Share)}


def _roll(step: Step, commitments: dict[int, tuple[int, bytes]], apps: Sequence[int]) -> Exhibit:
    rows = []
    for app, share in _shares(step).items():
        names = tuple(Name(seat) for seat, each in enumerate(apps) if each == app)
        earlier, commitment = commitments[app]
        sealed = translate("evidence", "The app of {names} sealed this at step {step}")
        rows.append(Detail(sealed.fill(names=names, step=earlier), commitment.hex(), is_hash=True))
        rows.append(
            Detail(translate("evidence", "and opened this share"), share.hex(), is_hash=True)
        )
    result = translate("evidence", "Together they give")
    if step.roll is None:
        order = tuple(map(Name, range(len(apps))))
        title = translate("evidence", "The order of play")
        return Exhibit(step.number, True, None, title, Mark.PASSED, (*rows, Detail(result, order)))
    seat, faces = step.roll.seat, step.roll.faces
    if step.roll.secret:
        result = translate("evidence", "With the thrower's revealed seed they give")
        title = translate("evidence", "{name}, in secret: {faces}")
    else:
        title = (
            translate("evidence", "The table: {faces}")
            if seat is None
            else translate("evidence", "{name}: {faces}")
        )
    title = title.fill(name=Name(seat or 0), faces=write_faces(faces) if faces else "?")
    rows.append(Detail(result, write_faces(faces) if faces else _UNOPENED))
    return Exhibit(step.number, True, seat, title, Mark.PASSED if faces else Mark.OPEN, tuple(rows))


def _secrets(log: Log, message: m.Message, step: Step, claim: Text | None) -> Iterator[Exhibit]:
    insider, body = log.insiders.get(message.app), message.body
    mark = Mark.FAILED if claim else Mark.PASSED if insider else Mark.OPEN
    fault = [Detail(translate("evidence", "The fault"), claim)] if claim else []
    committed = translate("evidence", "Committed")
    claimed = translate("evidence", "Claimed")
    true = translate("evidence", "True")
    if isinstance(body, m.Seal | m.SecretPlay):
        seals = body.moves if isinstance(body, m.Seal) else (body.move,)
        for seat, seal in zip(log.movers_of(message.app), seals, strict=True):
            move = _sealed_move(insider, step.number, seat)
            rows = [Detail(committed, seal.hex(), is_hash=True)]
            if isinstance(body, m.SecretPlay):
                rows.append(Detail(claimed, _sentences(log, step.events[0]) or _fact(body.fact)))
            title = translate("evidence", "{name} sealed: {move}").fill(
                name=Name(seat), move=move or "?"
            )
            yield Exhibit(
                step.number,
                False,
                seat,
                title,
                mark,
                (*rows, Detail(true, move or _UNOPENED), *fault),
            )
    elif isinstance(body, m.Say | m.SayToOne):
        position = log.playing.position
        assert isinstance(position, due.Tell | due.Whisper)
        said, truth = _told(log, body, step, insider)
        seal = log.seals.get(position.seat) or _seed_commitment(log, message.app)
        rows = [
            Detail(committed, seal.hex(), is_hash=True),
            Detail(claimed, said),
            Detail(true, truth),
        ]
        title = translate("evidence", "{name} said: {said}").fill(
            name=Name(position.seat), said=said
        )
        yield Exhibit(step.number, False, position.seat, title, mark, (*rows, *fault))


def _told(
    log: Log, body: m.Say | m.SayToOne, step: Step, teller: Insider | None
) -> tuple[Value, Value]:
    """Gives what a tell claimed, and what was true."""
    runner = log.playing
    if isinstance(body, m.Say):
        said = _sentences(log, step.events[0]) or _fact(body.fact)
        return said, (_sentences(log, runner.tell().events[0]) or said) if teller else _UNOPENED
    assert isinstance(runner.position, due.Whisper)
    ends = [log.chairs[seat].app for seat in (runner.position.seat, runner.position.to)]
    heard: Value = _UNOPENED
    for near, far in (ends, ends[::-1]):
        if insider := log.insiders.get(near):
            key = insider.whisper_key(log.number, log.head, log.exchange_keys[far])
            heard = _fact(crypto.unlock(key, body.box) or b"")
    to = translate("evidence", "{fact}, to {name} alone").fill(name=Name(runner.position.to))
    truth = _fact(fact_codec(runner.position.keep).encode(runner.truth())) if teller else _UNOPENED
    return to.fill(fact=heard), truth


def _sealed_move(insider: Insider | None, step: int, seat: Seat) -> str:
    try:
        return plain(insider.sealed_move(step, seat), CHAT_LENGTH) if insider else ""
    except Illegal:
        return ""


def _seed_commitment(log: Log, app: int) -> bytes:
    messages = (signed.message for step in log.steps for signed in step.messages)
    return next(x.body.seed for x in messages if x.app == app and isinstance(x.body, m.Opening))


def _sentences(log: Log, event: Event[Any, Any, Any]) -> Value | None:
    lines = log.game.describe(event.what, event.before, log.game.sight(event.after, {}, None))
    texts = [line.text for line in lines if line.tone is not Tone.HEADING]
    while len(texts) > 1:
        texts[:2] = [
            translate("evidence", "{first} {second}").fill(first=texts[0], second=texts[1])
        ]
    return texts[0] if texts else None


def _fact(encoded: bytes) -> Value:
    """Shows a fact for which the game has no sentence, as the plain values that were sent."""

    def words(value: object) -> str:
        return " ".join(map(words, value)) if isinstance(value, tuple) else str(value)

    try:
        return plain(words(unpack(encoded)), CHAT_LENGTH)
    except Illegal:
        return translate("evidence", "something unreadable")
