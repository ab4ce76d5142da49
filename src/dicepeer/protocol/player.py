"""One app's side of a table: it is told what its seats want, and signs when it is due.

Only `respond` signs. Its caller saves the journal and the sealed moves before it sends anything,
and on resuming hands the ledger all that was saved before it calls `respond` again. So an app
never signs two versions of a step.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile

from dicepeer.protocol import messages as m
from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.honesty import honest_body
from dicepeer.protocol.insider import Insider
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.terms import Terms
from dicepeer.rules.due import movers, thrower
from dicepeer.rules.errors import Illegal
from dicepeer.rules.game import AnyGame
from dicepeer.rules.runner import AnyRunner
from dicepeer.rules.seats import Seat


class Player:
    def __init__(
        self,
        terms: Terms,
        game: AnyGame,
        identity: Identity,
        seed: bytes,
        sealed: Iterable[m.SealedMove] = (),
    ) -> None:
        app = terms.app_of(identity.key)
        assert app is not None, "this app has no seat at the table"
        self.app = app
        self.insider = Insider(terms.table, app, seed, sealed)
        self.log = Log(terms, game, [self.insider])
        self.ledger = Ledger(self.log, app)
        self.leaving = False
        """Its player has resigned. The note that says so may not be signed yet."""
        self._identity = identity
        self._chosen: dict[Seat, list[tuple[object, object]]] = {}
        """Each seat's moves that wait to be sent, with the position that each is for."""
        self._thrown: AnyRunner | None = None
        self._proposed: tuple[bytes, tuple[int, ...]] | None = None
        self._calls_off_at: bytes | None = None

    @property
    def seated(self) -> bool:
        """Says whether this app has neither resigned nor been dropped."""
        return not (self.leaving or self.app in self.ledger.notes or self.app in self.log.removed)

    @property
    def done(self) -> bool:
        """Says whether this app has nothing more to decide."""
        gone = self._must_leave or self.app in {*self.ledger.notes, *self.ledger.reveals}
        return gone or self.log.over or bool(self.ledger.proofs) or self.lacks_moves

    @property
    def lacks_moves(self) -> bool:
        """Says whether another copy of the profile sealed a move that this one does not know."""
        return self.app not in self.log.insiders and self.app not in self.log.bad_whispers

    @property
    def to_move(self) -> list[Seat]:
        """Lists this app's seats that have a move to choose."""
        if not self._asked_for(m.Play, m.SecretPlay, m.Seal):
            return []
        return [seat for seat in self.log.movers_of(self.app) if self.chosen(seat) is None]

    def chosen(self, seat: Seat) -> object | None:
        """Gives the move that this seat has settled on, while the step that takes it is still open.

        A step in which someone left is asked again, but a move that was sealed for it stands.
        """
        log, queue = self.log, self._chosen.get(seat)
        if log.runner is None or seat not in movers(log.runner.position):
            return None
        if queue and queue[0][0] == log.runner.position:
            return queue[0][1]
        void = {step + later for step in log.removed.values() for later in (0, 1)}
        spoken = [log.number] if self.app in self.ledger.open else []
        for step in [*spoken, *takewhile(void.__contains__, reversed(range(log.number)))]:
            if self.insider.has_sealed(step, seat) and self.app in log.insiders:
                move: object = log.read_move(self.insider.sealed_move(step, seat))
                with suppress(Illegal):  # the leave may have changed what is legal
                    log.runner.move(seat, move)
                    return move
        return None

    @property
    def to_throw(self) -> Seat | None:
        """Gives the person here whose throw the table is waiting for.

        A seat whose own move brought on the roll has thrown already, so that the move and the share
        travel together. Nor does a throw hold up a resignation.
        """
        runner = self.log.runner
        if runner is None or runner is self._thrown or not self._asked_for(m.Share):
            return None
        seat = thrower(runner.position)
        if seat is None or seat not in self.log.seats_of(self.app) or self.log.chairs[seat].bot:
            return None
        return None if runner.has_thrown(seat) or any(self.ledger.notes_on_log()) else seat

    def choose(self, seat: Seat, moves: Sequence[object]) -> None:
        """Queues a seat's next moves. Raises `Illegal`, and then queues none of them."""
        runner, queue = self.log.playing, []
        for move in moves:
            queue.append((runner.position, move))
            runner = runner.move(seat, move)
        self._chosen[seat] = [*queue]

    def throw(self) -> None:
        self._thrown = self.log.runner

    def leave(self) -> None:
        self.leaving = True

    def propose_drop(self, apps: tuple[int, ...]) -> None:
        self._proposed = self.log.head, apps

    def offer_to_call_off(self, offered: bool) -> None:
        """Agrees to any ballot that calls the game off at this head, and at no later one."""
        self._calls_off_at = self.log.head if offered else None

    @property
    def calls_off(self) -> bool:
        return self._calls_off_at == self.log.head

    def queued(self) -> dict[Seat, list[object]]:
        """Gives the moves that have been chosen in this position, and not yet signed."""
        position = self.log.runner and self.log.runner.position
        current = {seat: q for seat, q in self._chosen.items() if q and q[0][0] == position}
        return {seat: [move for _, move in queue] for seat, queue in current.items()}

    def respond(self, silent: tuple[int, ...] = ()) -> list[m.Signed]:
        """Signs all that this app has to say. It agrees to drop exactly the `silent` apps."""
        log, seen = self.log, (self.log.head, silent)
        said: list[m.Signed] = []
        while True:
            if reveal := self._reveal():
                message = reveal
            elif body := self._note() or self._turn():
                message = m.Message(log.table, log.number, log.head, self.app, body)
            elif vote := self._vote(seen):
                message = vote
            else:
                return said
            said.append(m.sign(message, self._identity))
            self.ledger.take_own(said[-1])

    def _vote(self, silence: tuple[bytes, tuple[int, ...]]) -> m.Message | None:
        """Answers a ballot, or opens one. A bound app signs only *wait*."""
        log, ledger = self.log, self.ledger
        proposed, self._proposed = self._proposed, None
        if self.app in ledger.notes or ledger.proofs:
            return None
        for ballot, drop in ledger.ballots.unanswered(self.app):
            call_off = self._calls_off_at, tuple(sorted(log.members(log.number)))
            agrees = (ballot.previous, drop) in (silence, call_off) and ballot.step == log.number
            vote = m.Vote(ballot.number, drop if agrees and not ledger.bound else ())
            return m.Message(log.table, ballot.step, ballot.previous, self.app, vote)
        number = ledger.ballots.next_number()
        if proposed and proposed[0] == log.head and number is not None and not ledger.bound:
            return m.Message(log.table, log.number, log.head, self.app, m.Vote(number, proposed[1]))
        return None

    @property
    def _must_leave(self) -> bool:
        """Says whether this app has to leave.

        An app that was whispered nonsense has no secret to play on with.
        """
        return self.leaving or self.app in self.log.bad_whispers

    def _reveal(self) -> m.Message | None:
        """Gives this app's reveal, if it is due.

        Any copy of the profile makes the same one, however late it learns of that.
        """
        log = self.log
        due = log.over or self.app in log.removed
        if self.app in self.ledger.reveals or not (due and self._knows_all_it_sealed()):
            return None
        step = log.removed[self.app] + 1 if self.app in log.removed else log.number
        return m.Message(log.table, step, log.heads[step], self.app, self.insider.reveal())

    def _note(self) -> m.Note | None:
        log, ledger = self.log, self.ledger
        gone = self.app in {*ledger.notes, *ledger.reveals, *log.removed}
        if not self._must_leave or gone or log.over or ledger.proofs:
            return None
        votes = (m.message_hash(vote.message) for vote in ledger.ballots.drops_by(self.app))
        return m.Note(self._last_spoken(), tuple(votes))

    def _knows_all_it_sealed(self) -> bool:
        """Says whether this app can reveal every move.

        A reveal that lacks one would prove cheating.
        """
        known = Counter(move.step for move in self.insider.sealed)
        said = (s.message for step in self.log.steps for s in step.messages)
        return all(
            len(m.move_commitments(message)) <= known[message.step]
            for message in said
            if message.app == self.app
        )

    def _last_spoken(self) -> int:
        """Gives the last step in which this app may have spoken.

        A drop counts: an earlier copy may have spoken in that step, before it was voided.
        """
        drops = [step.number for step in self.log.steps if step.dropped]
        spoken = self.ledger.last_spoken.get(self.app)
        return max([*drops, spoken.message.step if spoken else -1])

    def _turn(self) -> m.Body | None:
        log = self.log
        if self.done or self.app not in log.due or self.app in self.ledger.open:
            return None
        if log.may_carry(self.app) and (note := next(self.ledger.notes_on_log(), None)):
            return m.carrying(note)
        if self.to_move or self.to_throw is not None:
            return None
        if log.asks in (m.Play, m.SecretPlay, m.Seal):
            for seat in log.movers_of(self.app):
                move = self.chosen(seat)
                del self._chosen.get(seat, [])[:1]
                if log.asks is m.Play:
                    return m.Play(log.game.write(move))
                self.insider.seal(m.SealedMove(log.number, seat, log.game.write(move)))
        return honest_body(log, self.insider)

    def _asked_for(self, *kinds: type) -> bool:
        speaks = not self.done and self.app in self.log.due and self.app not in self.ledger.open
        return speaks and self.log.asks in kinds
