"""Replays a log with the secrets that were revealed, and gives the verdict."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from dicepeer.protocol import messages as m
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.honesty import honest_body
from dicepeer.protocol.insider import Insider
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Fault, Log
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, places_by
from dicepeer.rules.text import Name, Text, translate

_NOT_FROM_SEED = translate("protocol", "Its reveal does not match what it sealed at the start.")
_NOT_SEALED = translate("protocol", "The move that it revealed is not the one that it sealed.")
_LIES: dict[type, Text] = {
    m.Seal: _NOT_SEALED,
    m.Unseal: _NOT_SEALED,
    m.SecretPlay: translate("protocol", "What it said of a hidden move was not what it sealed."),
    m.Say: translate("protocol", "Its answer does not agree with the secret that it had sealed."),
    m.SayToOne: translate("protocol", "What it passed on in secret was not what it held."),
}


@dataclass(frozen=True, slots=True)
class Verdict:
    finding: Finding
    reason: Text
    replay: Log | None = None
    """The log, holding the secrets that passed their audit. An invalid record has none."""
    fault: Fault | None = None
    ledger: Ledger | None = None

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.replay.chairs] if self.replay else []

    @property
    def culprit(self) -> list[Seat] | None:
        return self.replay.seats_of(self.fault.app) if self.replay and self.fault else None

    @property
    def scores(self) -> tuple[int, ...] | None:
        return self.replay.runner.scores if self.replay and self.replay.runner else None

    @property
    def places(self) -> tuple[int | None, ...] | None:
        """Gives each seat's place.

        A cheat's seats come last. The rest have places only if the game was over.
        """
        played = self.replay.runner.places if self.replay and self.replay.runner else None
        if not (culprit := self.culprit):
            return played
        merits = enumerate(played or [0] * len(self.names))
        places = places_by([(0, 0) if seat in culprit else (1, -place) for seat, place in merits])
        return tuple(p if played or seat in culprit else None for seat, p in enumerate(places))


def audit(ledger: Ledger) -> Verdict:
    replay, faults = _replay(ledger.log, insiders(ledger, ledger.reveals))
    if len(replay.insiders) < len(ledger.reveals):
        # A failed audit's secrets are not to be shown.
        replay, _ = _replay(ledger.log, replay.insiders.values())
    faults += [proof.fault for proof in ledger.proofs.values()]
    if faults:
        fault = min(faults, key=lambda fault: (fault.step, fault.app))
        reason = translate("protocol", "The app of {names} cheated at step {step}. {claim}")
        reason = reason.fill(names=_names(replay, [fault.app]), step=fault.step, claim=fault.claim)
        return Verdict(Finding.CHEATED, reason, replay, fault, ledger)
    if missing := _missing(ledger, replay):
        return Verdict(Finding.INCOMPLETE, missing, replay, None, ledger)
    reason = translate("protocol", "Every roll, move and secret checks out.")
    if replay.called_off:
        reason = translate(
            "protocol", "The players called it off together. All that they did checks out."
        )
    return Verdict(Finding.VERIFIED, reason, replay, None, ledger)


def owed_reveals(ledger: Ledger) -> list[int]:
    """Lists the apps whose reveal a finished game still needs before it can be verified."""
    log = ledger.log
    excused = {*log.removed, *(note.message.app for note in ledger.notes_on_log())}
    agreed = {app for app, signed in ledger.reveals.items() if signed.message.previous == log.head}
    tellers = {
        signed.message.app
        for step in log.steps
        for signed in step.messages
        if isinstance(signed.message.body, m.SecretPlay | m.Say | m.SayToOne)
    }
    everyone = set(range(len(log.terms.apps)))
    return sorted((everyone - excused - agreed) | (tellers - ledger.reveals.keys()))


def _missing(ledger: Ledger, replay: Log) -> Text | None:
    if not replay.over:
        missing = translate("protocol", "The game was not played to its end.")
    elif owed := owed_reveals(ledger):
        missing = translate("protocol", "The reveal of {names} is missing.")
        missing = missing.fill(names=_names(replay, owed))
    else:
        return None
    if not replay.insiders:
        return missing
    both = translate("protocol", "{missing} The audit of {names} passed.")
    return both.fill(missing=missing, names=_names(replay, replay.insiders))


def _names(log: Log, apps: Collection[int]) -> tuple[Name, ...]:
    return tuple(map(Name, log.seats_of(*apps)))


def insiders(ledger: Ledger, apps: Collection[int]) -> list[Insider]:
    """Gives what these apps have revealed."""
    reveals = ((app, ledger.reveals[app].message.body) for app in apps)
    table = ledger.log.table
    return [Insider(table, app, r.seed, r.moves) for app, r in reveals if isinstance(r, m.Reveal)]


def passes_audit(log: Log, reveal: m.Message) -> bool:
    """Says whether a reveal agrees with all that its app has sent on this log."""
    assert isinstance(reveal.body, m.Reveal)
    _, faults = _replay(log, [Insider(log.table, reveal.app, reveal.body.seed, reveal.body.moves)])
    return all(fault.app != reveal.app for fault in faults)


def _replay(original: Log, revealed: Iterable[Insider]) -> tuple[Log, list[Fault]]:
    """Audits these apps in one pass. No audit rests on another's secrets, so none is swayed."""
    log, faults = Log(original.terms, original.game, revealed), []
    for step in original.steps:
        for signed in step.messages:
            if claim := lie(log, signed.message):
                faults.append(Fault(signed.message.app, step.number, claim))
                log.forget(signed.message.app)
        log.follow(original)
    return log, [*faults, *log.bad_whispers.values()]


def lie(log: Log, message: m.Message) -> Text | None:
    """Says why no honest app with the revealed secrets could have sent this, if none could."""
    insider = log.insiders.get(message.app)
    if insider is None or isinstance(message.body, m.Play | m.Note | m.Carry | m.Vote):
        return None
    try:
        honest = honest_body(log, insider)
    except Illegal as illegal:
        claim = translate("protocol", "A move that it sealed was not legal. {rule}")
        return claim.fill(rule=illegal.reason)
    return None if message.body == honest else _LIES.get(type(honest), _NOT_FROM_SEED)
