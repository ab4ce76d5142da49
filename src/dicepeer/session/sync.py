"""Keeps the other apps supplied with one match's messages, and knows how each of them is doing.

New messages are sent as they arise. Once play has been still for a while, two apps also compare
summaries, by a question and its answer, and each sends whatever the other lacks. A question is
repeated until it is answered and the two hold the same. After that, nothing is sent.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from dicepeer.protocol.catch_up import progress
from dicepeer.protocol.courses import votes_to_send_first
from dicepeer.protocol.messages import Signed
from dicepeer.session.effects import Send
from dicepeer.session.live_copy import LiveCopy
from dicepeer.wire.match_frames import Status, Summary, Wishes, batches

STILL = 1.0
"""Seconds without a change before summaries are compared, in the middle of a step."""
THINKING = 8.0
"""Seconds before they are compared between steps, when someone is most likely just thinking."""
GIVE_WAY = 0.5
"""The later of two apps waits this much longer, so that one question serves them both."""
LONGEST_PAUSE = 16.0
"""Seconds between repeats of a question. Each pause is twice the last, up to this."""


@dataclass(slots=True)
class _Peer:
    """Holds the summaries and the open questions that have passed over one connection."""

    heard: Summary | None = None
    heard_number: int = 0
    unserved: bool = False
    """It has not yet been sent what its latest summary lacks."""
    their_question: int = 0
    our_question: int = 0
    told: Summary | None = None
    ask_at: float | None = None
    pause: float = STILL


class MessageSync:
    def __init__(self, copy: LiveCopy) -> None:
        self.away = False
        """This app's own bot is standing in for its person."""
        self.own_wishes = Wishes()
        self._copy = copy
        self._own, terms = copy.ledger.own, copy.ledger.log.terms
        self._apps = {app.key: number for number, app in enumerate(terms.apps)}
        self._peers: dict[bytes, _Peer] = {}
        self._numbers = count(1)
        self._summary: Summary | None = None

    # What is known of the others

    @property
    def connected(self) -> list[int]:
        return [app for key, app in self._apps.items() if key in self._peers]

    @property
    def reachable(self) -> frozenset[int]:
        """Gives the apps that are connected, or that another player passes messages to."""
        second_hand = (app for summary in self._summaries().values() for app in summary.connected)
        return frozenset((*self.connected, *second_hand)) - {self._own}

    @property
    def answering(self) -> frozenset[int]:
        """Gives the reachable apps, except any that missed the start and so sends no summary."""
        return self.reachable - ({*self.connected} - self._summaries().keys())

    @property
    def stood_in_for(self) -> frozenset[int]:
        """Gives the apps whose bot is standing in. One that is connected speaks for itself."""
        first_hand = {*self.connected, self._own}
        own = [self._own] if self.away and self._own is not None else []
        others = (
            app
            for speaker, summary in self._summaries().items()
            for app in summary.away
            if app == speaker or app not in first_hand
        )
        return frozenset((*own, *others))

    @property
    def wishes(self) -> dict[int, Wishes]:
        """Gives the wishes of this app and of each connected player, as they stand now."""
        head, found = self._copy.ledger.log.head, {}
        for app, summary in self._summaries().items():
            lapsed = summary.wishes.call_off and summary.progress.head != head
            found[app] = replace(summary.wishes, call_off=False) if lapsed else summary.wishes
        return found if self._own is None else found | {self._own: self.own_wishes}

    @property
    def caught_up(self) -> frozenset[int]:
        """Gives the players that are known to hold this app's log and all its reveals."""
        ledger, heard = self._copy.ledger, self._summaries()
        ours = ledger.log.head, tuple(sorted(ledger.reveals))
        return frozenset(
            a for a, s in heard.items() if (s.progress.head, s.progress.reveals) == ours
        )

    @property
    def note_delivered(self) -> bool:
        """Says whether another player holds this app's note, or the log has removed this app."""
        told = (self._own in summary.progress.notes for summary in self._summaries().values())
        return self._own in self._copy.ledger.log.removed or any(told)

    @property
    def handed_over(self) -> bool:
        """Says whether every connected player holds all that the verdict needs from this app."""
        ledger, heard = self._copy.ledger, self._summaries()
        reveal = None if self._own is None else ledger.reveals.get(self._own)

        def holds_it(summary: Summary | None) -> bool:
            if summary is None or not ledger.reveals.keys() <= {*summary.progress.reveals}:
                return False
            reached = reveal is not None and summary.progress.steps >= reveal.message.step
            return reached or bool(summary.progress.proofs)

        return all(holds_it(heard.get(app)) for app in self.connected)

    @property
    def exchanging_reveals(self) -> list[bytes]:
        """Lists the connected players who are known to hold other reveals than this app does."""
        ours, heard = {*self._copy.ledger.reveals}, self._summaries()
        differing = {app for app, summary in heard.items() if {*summary.progress.reveals} != ours}
        return [key for key, app in self._apps.items() if app in differing]

    @property
    def wake_at(self) -> float | None:
        return min((p.ask_at for p in self._peers.values() if p.ask_at is not None), default=None)

    def _summaries(self) -> dict[int, Summary]:
        """Gives the latest summary of each connected player that has sent one."""
        peers = ((app, self._peers.get(key)) for key, app in self._apps.items())
        return {app: peer.heard for app, peer in peers if peer and peer.heard}

    # Listening

    def connect(self, key: bytes) -> None:
        """Starts afresh with a peer. A watcher is served only once it has asked."""
        self.disconnect(key)
        if key in self._apps:
            self._peers[key] = _Peer()

    def disconnect(self, key: bytes) -> None:
        self._peers.pop(key, None)

    def hear(self, key: bytes, status: Status) -> bool:
        """Takes a peer's status, and says whether it is the latest so far."""
        peer = self._peers.setdefault(key, _Peer())
        if status.number <= peer.heard_number:
            return False
        peer.heard, peer.heard_number, peer.unserved = status.summary, status.number, True
        if not status.answers:
            peer.their_question = status.number
        elif status.answers == peer.our_question:
            peer.our_question = 0
        return True

    def ask_everyone(self) -> None:
        """Has the next comparison send every peer a question."""
        for peer in self._peers.values():
            peer.told = None

    # Speaking. These are called only when the whole ledger is on disk.

    def spread(self, news: Sequence[Signed]) -> Iterator[Send]:
        """Sends our own messages to all, and another's to those who are not connected to it."""
        authors = frozenset(signed.message.app for signed in news)
        audiences: dict[frozenset[int], list[bytes]] = {}
        for key, peer in self._peers.items():
            direct = peer.heard.connected if peer.heard else self._apps.values()
            served = {*direct, self._apps.get(key)} - {self._own}
            audiences.setdefault(authors - served, []).append(key)
        for wanted, keys in audiences.items():
            yield from self._send([each for each in news if each.message.app in wanted], *keys)

    def compare(self, now: float) -> Iterator[Send]:
        """Serves those who lack something, and sends the questions and answers that are due."""
        if not self._peers:
            return
        earlier, self._summary = self._summary, (ours := self._summarize())
        for key, peer in self._peers.items():
            if peer.unserved and peer.heard:
                yield from self._send(self._copy.to_serve(peer.heard.progress), key)
            peer.unserved = False
            if peer.their_question:
                yield Send(Status(ours, next(self._numbers), peer.their_question), (key,))
                peer.told, peer.their_question = ours, 0
            if self._question_is_due(key, peer, ours, now, changed=ours != earlier):
                peer.told, peer.our_question = ours, next(self._numbers)
                peer.ask_at, peer.pause = now + peer.pause, min(2 * peer.pause, LONGEST_PAUSE)
                yield Send(Status(ours, peer.our_question, 0), (key,))

    def _question_is_due(
        self, key: bytes, peer: _Peer, ours: Summary, now: float, *, changed: bool
    ) -> bool:
        same = peer.heard is not None and peer.heard.progress == ours.progress
        awaited = self._apps.get(key) in self._copy.awaited
        if peer.told == ours and same and not (peer.our_question or awaited):
            peer.ask_at, peer.pause = None, STILL
            return False
        if peer.told is None or _urgent_part(peer.told) != _urgent_part(ours):
            peer.pause = STILL
            return True
        if changed or peer.ask_at is None:
            later = self._own is None or self._own > self._apps.get(key, self._own)
            peer.ask_at, peer.pause = now + self._usual_pause() + (GIVE_WAY if later else 0), STILL
        return now >= peer.ask_at

    def _usual_pause(self) -> float:
        ledger = self._copy.ledger
        unsettled = ledger.open or any(ledger.ballots) or ledger.log.over or self._copy.awaited
        return THINKING if self._copy.live and not unsettled else STILL

    def _summarize(self) -> Summary:
        connected = self.connected
        away = tuple(sorted(self.stood_in_for & {*connected, self._own}))
        held, copies = progress(self._copy.public_ledger), self._copy.copies
        return Summary(held, tuple(connected), away, copies, self._copy.current, self.own_wishes)

    def _send(self, messages: Sequence[Signed], *keys: bytes) -> Iterator[Send]:
        copy = self._copy
        votes = votes_to_send_first(copy.public_ledger, copy.copies) if messages else []
        for frame in batches([*votes, *messages], copy.copies, copy.escrow):
            yield Send(frame, keys)


def _urgent_part(summary: Summary) -> object:
    """Gives the part of a summary that peers must hear of without waiting for stillness."""
    held = summary.progress
    standing = summary.connected, summary.away, summary.copies, summary.wishes
    return *standing, held.notes, held.reveals, held.proofs
