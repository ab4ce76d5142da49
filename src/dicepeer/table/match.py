"""One game in play: it joins the protocol to the disk, the other apps, the clock and the bots.

Everything that this app signs is signed in `_advance`, and saved there before the lock is let
go. So no message leaves, and no result is shown, before it is on disk.
"""

import asyncio
from collections.abc import Sequence
from itertools import count

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.protocol.audit import Verdict, audit
from dicepeer.protocol.ballots import keeps
from dicepeer.protocol.copies import Copies
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log, Step
from dicepeer.protocol.messages import Play, Seal, Signed
from dicepeer.protocol.player import Player
from dicepeer.protocol.record import write_record
from dicepeer.protocol.takeover import must_forget, own_part, witnesses
from dicepeer.rules.due import Choose
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text
from dicepeer.store.tables import Saved, Unproven
from dicepeer.table.accounts import affordable, check_bets
from dicepeer.table.clock import GRACE, Clock
from dicepeer.table.club import Club
from dicepeer.table.countdown import Countdown
from dicepeer.table.exchange import Exchange, Peers
from dicepeer.table.game_frames import Messages, Status
from dicepeer.table.keeper import Keeper
from dicepeer.table.live_copy import CopyState, LiveCopy
from dicepeer.table.signals import Signal, Tasks

TICK = 1.0
"""Seconds between looks at the clock, and between the comparisons that mend a lost message."""
ASK_AGAIN = 5
"""Ticks between the ballots that an unattended app opens."""
FAR_BEHIND = 3
"""Steps. Fewer than this is just a message on its way."""


class Match:
    def __init__(self, club: Club, saved: Saved, peers: Peers, auto: Level | None) -> None:
        """With `auto`, a bot plays this app's person too. An app with no seat only watches."""
        self.changed: Signal[[]] = Signal()
        terms, profile = saved.terms, club.profile
        self.terms, self.app = terms, terms.app_of(profile.identity.key)
        self._keeper = None if self.app is None else Keeper(profile, saved, self.changed.emit)
        game = games.rules(terms.game, terms.rules_version)
        ledger = self._player.ledger if self._player else Ledger(Log(terms, game))
        self._copy = LiveCopy(ledger, profile.identity, saved)
        self.clock = Clock(ledger)
        self.exchange = Exchange(self._copy, peers)
        self.countdown = Countdown(self._run_out)

        # What a window or a terminal may show. All of it is on disk.
        self.steps: list[Step] = [*self.log.steps]
        """A new list, rather than a longer one, means that a drop has sent this app back."""
        self.missed = 0
        """The steps before this one were played while this app was not there to see them."""
        self.to_move: list[Seat] = []
        self.to_throw: Seat | None = None
        self.verdict: Verdict | None = None
        """Set once play has ended. While it is incomplete, a late reveal may change it."""
        self.broken = False
        """An unexpected error has stopped play. What is on disk can be resumed."""

        self._club, self._auto = club, auto
        self._shared = len(terms.apps) > (self._player is not None)
        self._given_up = False
        self._spread = len(self._ledger.journal)
        self._judged: object = None
        self._attended = True
        self._thinking: set[Seat] = set()
        self._lock, self._stirred = asyncio.Lock(), asyncio.Event()
        self._stirred.set()
        self._tasks = Tasks()
        self._running = self._tasks.start(self._run())
        if self._shared or terms.time_limit:
            self._tasks.start(self._keep_time())

    @property
    def log(self) -> Log:
        return self._ledger.log

    @property
    def _ledger(self) -> Ledger:
        return self._copy.ledger

    @property
    def _player(self) -> Player | None:
        return self._keeper.player if self._keeper else None

    @property
    def _live(self) -> bool:
        return self._copy.state is CopyState.LIVE

    @property
    def seat(self) -> Seat | None:
        """The seat of this app's owner."""
        return next(iter(self.people), None)

    @property
    def people(self) -> list[Seat]:
        """The seats of all who play at this computer."""
        return self.log.people_of(self.app)

    @property
    def reader(self) -> Seat | None:
        """Whose secrets the log may mention: nobody's, where several people read it."""
        return self.seat if len(self.people) == 1 else None

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.log.chairs]

    @property
    def busy(self) -> bool:
        """Something that was received or chosen has not been dealt with yet."""
        return not self.saved or bool(self._thinking)

    @property
    def saved(self) -> bool:
        return self.broken or not (self._stirred.is_set() or self._lock.locked())

    @property
    def seated(self) -> bool:
        return self._player is not None and self._player.seated

    @property
    def trouble(self) -> Text | None:
        """Why the game is paused, while it cannot be saved."""
        return self._keeper.trouble if self._keeper else None

    @property
    def dropped(self) -> bool:
        return any(self.app in step.dropped for step in self.steps)

    @property
    def away(self) -> bool:
        return self.exchange.away

    @property
    def replaced(self) -> bool:
        """Another copy of this profile has taken the seat over, and this one has stopped."""
        return self._copy.state is CopyState.REPLACED

    @property
    def lacks_moves(self) -> bool:
        """This copy cannot play on, since nobody could return a move that another one sealed."""
        return self._live and self.seated and bool(self._player and self._player.lacks_moves)

    @property
    def awaited_to_resume(self) -> frozenset[int]:
        """The apps that must answer before this one, which has just started, signs anything."""
        return self._copy.awaited

    @property
    def taking_over(self) -> bool:
        return self._copy.state is CopyState.TAKING_OVER

    @property
    def resignation_waits(self) -> bool:
        """This app has resigned, and no other player has heard of it yet."""
        resigned = self._player and (self._player.leaving or self.app in self._ledger.notes)
        return bool(resigned) and self.verdict is None and not self.exchange.note_delivered

    @property
    def forfeited(self) -> bool:
        """This app has claimed the game."""
        filing = self._keeper and self._keeper.filing
        return bool(filing and filing.unproven is Unproven.FORFEIT)

    @property
    def rivals(self) -> frozenset[int]:
        """The other apps that are still in the game."""
        return witnesses(self._ledger, self.app)

    @property
    def overdue(self) -> tuple[int, ...]:
        """The apps that have held the table up for too long."""
        waiting = self.seated and self._live and not self.verdict
        return self.clock.silent(self.exchange.reachable, GRACE) if waiting else ()

    @property
    def silent(self) -> frozenset[int]:
        """The rivals who are overdue, or have been out of reach for as long."""
        if self.app is None or self.verdict:
            return frozenset()
        return self.rivals & {*self.overdue, *self.clock.absent(self.exchange.reachable)}

    @property
    def can_claim(self) -> bool:
        """Every rival is silent, so this player is left alone."""
        return self.seated and bool(self.rivals) and self.silent == self.rivals

    @property
    def closing_resigns(self) -> bool:
        """A table can be closed unfinished only if it is stalled."""
        return self.seated and not self.silent and bool(self.rivals & self.exchange.reachable)

    @property
    def can_drop(self) -> bool:
        return bool(keeps(self.log, self.log.number, self.overdue)) and not self._ledger.bound

    @property
    def voting(self) -> bool:
        return self._ledger.bound

    def move(self, seat: Seat, position: object, moves: Sequence[object]) -> None:
        """Raises `Illegal`. Moves chosen for a position that has since changed are dropped."""
        if self._player and self.log.runner and position == self.log.runner.position:
            check_bets(self.log, seat, moves, self._club.profile.wallet.balance.free)
            self._player.choose(seat, moves)
            self.to_move = [other for other in self.to_move if other != seat]
        self._stirred.set()

    def chosen(self, seat: Seat) -> object | None:
        """The move that a seat here has made, while the step that takes it waits for others."""
        return self._player.chosen(seat) if self._player else None

    @property
    def ready(self) -> frozenset[Seat]:
        """The seats that have sealed their move, while the step that takes it waits for others."""
        said = self._ledger.open.items()
        apps = (app for app, signed in said if isinstance(signed.message.body, Seal))
        here = self.log.seats_of(self.app) if self.app is not None else ()
        chosen = (seat for seat in here if self.chosen(seat) is not None)
        return frozenset((*self.log.seats_of(*apps), *chosen))

    def attend(self, attended: bool) -> None:
        """Says whether the player can see the move that is due. Its deadline waits until then."""
        self._attended = attended
        self._count_down()

    def relink(self) -> None:
        """A link to another app has come or gone."""
        self.clock.note_reachable(self.exchange.reachable)
        self.exchange.compare()
        self._count_down()

    def throw(self) -> None:
        if self._player and self.to_throw is not None and self.to_throw == self._player.to_throw:
            self._player.throw()
        self.to_throw = None
        self._stirred.set()

    def finish_up(self) -> None:
        """Ends the session of a seat here that is between rounds at a house table."""
        for seat in self.to_move if self.log.game.about.house else ():
            if Finish() in self.log.playing.sight(seat).legal():
                self.move(seat, self.log.playing.position, [Finish()])

    def resign(self) -> None:
        """The decision is stored at once, and signed as soon as this copy is the live one."""
        if self._player and self.verdict is None:
            self._player.leave()
        self.to_move, self.to_throw = [], None
        self._stirred.set()

    def step_away(self, away: bool) -> None:
        """Lets this app's own bot play the seat, visibly to all, or takes it back."""
        if self.exchange.away and not away:
            self.clock.restart()
        self.exchange.away = away and self.seated
        self.exchange.compare()
        self._stirred.set()

    def drop_overdue(self) -> None:
        if self._player and self.can_drop:
            self._player.propose_drop(self.overdue)
            self._stirred.set()

    async def give_up(self) -> None:
        """Files a stalled game as incomplete, so that it is no longer offered for resuming."""
        await self._file_unfinished(forfeit=False)

    async def claim(self) -> None:
        """Files the game as won by forfeit, until a signed ending says otherwise."""
        if self.can_claim:
            await self._file_unfinished(forfeit=True)

    async def _file_unfinished(self, *, forfeit: bool) -> None:
        async with self._lock:
            if self._keeper and self.verdict is None and not self._given_up:
                self._given_up = True
                self._keeper.file(audit(self._ledger), forfeit=forfeit or self.forfeited)
                await self._keeper.save(self._copy)

    def record(self) -> bytes:
        return write_record(self._ledger)

    async def receive(self, key: bytes, frame: Messages | Status) -> None:
        """Raises `Forged`. A frame for another table is from just before or after this one."""
        if (frame.progress if isinstance(frame, Status) else frame).table != self.log.table:
            return
        async with self._lock:
            if self._running.done() or self._running.cancelling():
                return  # it may have stopped between signing and saving
            sender = self.terms.app_of(key)
            self._learn(frame.copies)
            if isinstance(frame, Status):
                if sender is not None and not self._live:
                    self._copy.hear(sender, frame)
                    self._stirred.set()
                if not self.exchange.answer(key, frame):
                    return
                if frame.progress.steps >= self.log.number + FAR_BEHIND:
                    self.missed = frame.progress.steps
            elif sender is not None:
                self._stirred.set()
                for signed in frame.messages:
                    self._copy.take(sender, frame, signed)
                    await asyncio.sleep(0)  # a long catch-up must not hold up the window
        if not self._stirred.is_set():  # or `_run` will, once it has saved
            self.changed.emit()

    async def close(self) -> None:
        self.attend(False)
        await self._tasks.cancel()

    async def _run(self) -> None:
        while True:
            try:
                async with self._lock:
                    self._stirred.clear()
                    await self._advance()
            except Exception:
                self.broken, self.to_move, self.to_throw = True, [], None
                self.changed.emit()
                raise
            self.changed.emit()
            await self._stirred.wait()

    async def _advance(self) -> None:
        journal = self._copy.advance()
        if journal is not None:
            self._go_on_from(journal)
        news = self._copy.copies != self._copy.saved_copies
        if self._keeper:
            self._speak(self._keeper.player)
            self._reopen(self._keeper)
            await self._keeper.save(self._copy)
        else:
            self._copy.saved_copies = self._copy.copies
        if self._live and self._keeper:
            self.exchange.spread(self._ledger.journal[self._spread :])
        if news or journal:
            self.exchange.compare()
        steps, self._spread = self.log.steps, len(self._ledger.journal)
        self.clock.wind()
        if self.steps[-1:] == steps[len(self.steps) - 1 : len(self.steps)]:
            self.steps += steps[len(self.steps) :]
        else:
            self.steps, self.verdict = [*steps], None
        if self._player:
            self._ask(self._player)
        await self._judge()
        self._count_down()

    def _learn(self, copies: Copies) -> None:
        if changed := self._copy.learn(copies):
            self._stirred.set()
            blamed = self.verdict and self.verdict.fault
            if self._live and not blamed and must_forget(self._ledger, changed):
                self._go_on_from(own_part(self._ledger))

    def _go_on_from(self, journal: Sequence[Signed]) -> None:
        if self._keeper:
            self._keeper.go_on_from(journal, self._copy.escrow)
        ledger = self._player.ledger if self._player else Ledger(Log(self.terms, self.log.game))
        self._copy.ledger, self.clock = ledger, Clock(ledger)
        self._spread, self._judged = len(ledger.journal), None

    def _reopen(self, keeper: Keeper) -> None:
        """A game that was filed is open again once it goes on."""
        ended = self.log.over or (keeper.filing and keeper.filing.finding is Finding.CHEATED)
        if self._live and not (ended or self._given_up):
            keeper.filing = None

    def _count_down(self) -> None:
        """Others' deadlines are counted too, but only to be shown."""
        log = self.log
        position = log.runner.position if log.runner and not self.verdict else None
        deadline = position.deadline if isinstance(position, Choose) else None
        apps = {log.chairs[seat].app for seat in log.playing.in_play} if deadline else set()
        cut_off = apps - {self.app, *self.exchange.reachable}
        waiting = cut_off or not self._live or self.trouble or log.asks is not Play
        running = self._attended and not waiting and not self._running.cancelling()
        self.countdown.set(log.head, deadline.seconds if deadline else 0, running=running)

    def _run_out(self) -> None:
        position = self.log.playing.position
        if isinstance(position, Choose) and position.deadline and position.seat in self.to_move:
            self.move(position.seat, position, [position.deadline.move])

    def _speak(self, player: Player) -> None:
        if not self._live:
            self.clock.restart()
            return
        if self._given_up:
            return
        if self._auto or self.away:
            player.throw()
        for signed in player.respond(self.clock.silent(self.exchange.reachable)):
            self._copy.escrow.deposit(player.insider, signed.message)

    def _ask(self, player: Player) -> None:
        self.to_throw, self.to_move = None, []
        if not self._live or self._given_up:
            return
        stand_in = self._auto or (Level.NORMAL if self.away else None)
        for seat in player.to_move:
            if level := self.log.chairs[seat].bot or stand_in:
                self._think(seat, Level(level))
            else:
                self.to_move.append(seat)
        self.to_throw = player.to_throw
        if stand_in and self.to_throw is not None:
            self.throw()

    def _think(self, seat: Seat, level: Level) -> None:
        sight = self.log.playing.sight(seat)

        async def think() -> None:
            move = await self._club.thinker.think(self.terms.rulebook, level, sight)
            self._thinking.remove(seat)
            if self.log.chairs[seat].bot or self._auto or self.away:
                coins = self._club.profile.wallet.balance.free
                if self.log.runner and sight.position == self.log.runner.position:
                    self.move(seat, sight.position, [affordable(self.log, seat, move, coins)])
            self._stirred.set()

        if seat not in self._thinking:
            self._thinking.add(seat)
            self._tasks.start(think())

    async def _judge(self) -> None:
        ledger, over = self._ledger, self.log.over
        evidence = (
            over and self.log.head,
            len(ledger.notes),
            len(ledger.reveals),
            [*ledger.proofs.values()],
        )
        if evidence == self._judged:
            return
        self._judged = evidence
        if over or ledger.proofs or ledger.reveals:
            verdict = await asyncio.to_thread(audit, ledger)
            if over or verdict.finding is Finding.CHEATED:
                if self._keeper:
                    self._keeper.file(verdict)
                    await self._keeper.save(self._copy)
                self.verdict = verdict
        self.exchange.compare()

    async def _keep_time(self) -> None:
        for tick in count():
            await asyncio.sleep(TICK)
            self.relink()
            if self.clock.left == 0 and (self.to_move or self.to_throw is not None):
                self.step_away(True)
            if self._auto and self.terms.time_limit and tick % ASK_AGAIN == 0:
                self.drop_overdue()
            self.changed.emit()
