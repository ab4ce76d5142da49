"""Votes to drop silent apps, or to call a game off.

A drop passes when every app that it keeps has voted for it, and those are a majority. A vote to
drop binds its app, which does not finish that step, until the drop passes or cannot. So no app
that is kept is ever past the step, and honest apps that nobody dropped never split into two games.

A vote to drop everyone is a vote to call the game off. It needs them all, and binds them alike.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from dicepeer.protocol.log import Log
from dicepeer.protocol.messages import Message, Note, Signed, Vote, message_hash

BALLOTS_A_STEP = 64
VOTES_AN_APP = 1024


class Ballot(NamedTuple):
    step: int
    previous: bytes
    number: int


def ballot_of(message: Message) -> Ballot:
    assert isinstance(message.body, Vote)
    return Ballot(message.step, message.previous, message.body.ballot)


def dropping(signed: Signed) -> tuple[int, ...]:
    assert isinstance(signed.message.body, Vote)
    return signed.message.body.drop


def keeps(log: Log, step: int, drop: tuple[int, ...]) -> list[int]:
    """Lists the apps that must all vote for this drop, or none if it could never pass."""
    members = log.members(step)
    if [*drop] == sorted(members):
        return [*drop] if len(drop) > 1 and log.states[step] is not None else []
    kept = sorted(members.difference(drop))
    sound = drop and [*drop] == sorted(members.intersection(drop))
    return kept if sound and 2 * len(kept) > len(members) else []


class Ballots:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._votes: dict[Ballot, dict[int, Signed]] = {}
        self._cast: Counter[int] = Counter()

    def __iter__(self) -> Iterator[Signed]:
        return (signed for votes in self._votes.values() for signed in votes.values())

    def earlier(self, message: Message) -> Signed | None:
        return self._votes.get(ballot_of(message), {}).get(message.app)

    def add(self, signed: Signed) -> bool:
        """Says whether the vote was kept."""
        ballot, app = ballot_of(signed.message), signed.message.app
        apps = len(self._log.terms.apps)
        sound = 0 <= ballot.number < BALLOTS_A_STEP and len(dropping(signed)) <= apps
        if sound and self._cast[app] < VOTES_AN_APP:
            self._cast[app] += 1
            self._votes.setdefault(ballot, {})[app] = signed
            return True
        return False

    def drops_by(self, app: int) -> list[Signed]:
        return [signed for signed in self if signed.message.app == app and dropping(signed)]

    def next_number(self) -> int | None:
        """Gives a free number for a new ballot on the open step."""
        used = {ballot.number for ballot, _ in self._live() if ballot.step == self._log.number}
        return next((number for number in range(BALLOTS_A_STEP) if number not in used), None)

    def passed(self) -> list[Signed]:
        """Lists the votes of the earliest drop that has passed and is not yet on the log."""
        for ballot, votes in self._live():
            for drop in sorted(set(map(dropping, votes.values()))):
                if voters := self._voters(ballot, drop, votes):
                    return [votes[app] for app in voters]
        return []

    def passed_by(self, vote: Signed) -> list[int]:
        """Lists the voters of the drop that this vote would pass, if it is the last one needed."""
        ballot, drop = ballot_of(vote.message), dropping(vote)
        if (votes := dict(self._live()).get(ballot)) is None:
            return []
        return self._voters(ballot, drop, votes | {vote.message.app: vote})

    def unanswered(self, app: int) -> Iterator[tuple[Ballot, tuple[int, ...]]]:
        """Lists each ballot in which another has proposed a drop that would keep this app."""
        for ballot, votes in self._live():
            drops = sorted(set(map(dropping, votes.values())))
            asking = [drop for drop in drops if app in keeps(self._log, ballot.step, drop)]
            if asking and app not in votes:
                yield ballot, asking[0]

    def binds(self, app: int, notes: Mapping[int, Signed]) -> bool:
        """Says whether a drop of the open step that this app voted for can still pass."""
        for ballot, votes in self._live():
            if ballot.step == self._log.number and (own := votes.get(app)):
                kept = keeps(self._log, ballot.step, dropping(own))
                if kept and all(_may_agree(own, other, votes, notes) for other in kept):
                    return True
        return False

    def _voters(
        self, ballot: Ballot, drop: tuple[int, ...], votes: Mapping[int, Signed]
    ) -> list[int]:
        """Lists the apps that a drop keeps, if they have all voted for it."""
        kept = keeps(self._log, ballot.step, drop)
        return kept if all(app in votes and dropping(votes[app]) == drop for app in kept) else []

    def _live(self) -> list[tuple[Ballot, dict[int, Signed]]]:
        """Lists the ballots on this log, for a step that is not a drop already, earliest first."""
        log = self._log
        return [
            (ballot, votes)
            for ballot, votes in sorted(self._votes.items())
            if log.holds(ballot.step, ballot.previous)
            and (not log.steps[ballot.step].dropped if ballot.step < log.number else not log.over)
        ]


def _may_agree(
    own: Signed, app: int, votes: Mapping[int, Signed], notes: Mapping[int, Signed]
) -> bool:
    """Says whether an app may yet vote as this one did.

    A note counts as *wait* in any ballot that it does not list.
    """
    if app in votes:
        return dropping(votes[app]) == dropping(own)
    note = notes[app].message.body if app in notes else None
    return not isinstance(note, Note) or message_hash(replace(own.message, app=app)) in note.votes
