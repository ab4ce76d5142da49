"""Knows when a match needs an audit, what its audits have found, and how it is filed."""

from dicepeer.career.filing import filing_of
from dicepeer.career.history import Filing
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log


class Judgement:
    def __init__(self, filing: Filing | None) -> None:
        self.filing = filing
        self.verdict: Verdict | None = None
        """None until play has ended, or a cheat has been proved."""
        self.abandoned = False
        """The player has closed or claimed a stalled game."""
        self._claimed = False
        self._audit_as_abandoned: Verdict | None = None
        self._evidence_audited: object = None

    @property
    def outcome(self) -> Verdict | None:
        """Gives the verdict or, for a game that was abandoned, the audit of it as it stood."""
        return self.verdict or self._audit_as_abandoned

    @property
    def forfeited(self) -> bool:
        return self.filing is not None and self.filing.forfeit

    def abandon(self, *, forfeit: bool) -> None:
        if self.verdict is None and not self.abandoned:
            self._claimed = forfeit or self.forfeited
            self.abandoned, self._evidence_audited = True, None

    def needs_audit(self, ledger: Ledger) -> bool:
        """Says whether there is new evidence to judge, and counts that evidence as audited."""
        over = ledger.log.over
        held = len(ledger.notes), len(ledger.reveals), [*ledger.proofs.values()]
        earlier, self._evidence_audited = self._evidence_audited, (over and ledger.log.head, *held)
        worth_it = over or ledger.proofs or ledger.reveals or self.abandoned
        return bool(worth_it) and self._evidence_audited != earlier

    def take_audit(self, audit: Verdict, ledger: Ledger, *, files: bool) -> None:
        """Takes what an audit has found. Only an app that plays `files` the game."""
        if ledger.log.over or audit.finding is Finding.CHEATED:
            self.verdict = audit
        self._audit_as_abandoned = audit if self.abandoned else None
        if files and (self.verdict or self.abandoned):
            forfeit = self._claimed and self.verdict is None
            self.filing = filing_of(audit, ledger, forfeit=forfeit)

    def withdraw_if_undone(self, log: Log) -> None:
        """Withdraws the verdict if a drop has undone steps that were audited."""
        judged = self.verdict and self.verdict.replay
        if judged and not log.holds(judged.number, judged.head):
            self.verdict = None

    def reopen_if_going_on(self, log: Log) -> None:
        """Takes the filing back from a game that goes on, unless it was filed for cheating."""
        if not (log.over or (self.filing and self.filing.finding is Finding.CHEATED)):
            self.filing = None

    def start_again(self) -> None:
        """Forgets the verdict, since another ledger has taken the place of the one it was on."""
        self.verdict = self._evidence_audited = None
