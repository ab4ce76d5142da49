"""Runs one game for one app: joins the protocol to the other apps, the timers and the bots.

    CATCHING_UP ─▶ PLAYING ─▶ AWAITING_REVEALS ─▶ FINISHED        WATCHING ─▶ the last two
                      ▲──────── a drop takes the end back
    any ─▶ ABANDONED or REPLACED, which it never leaves

Events and commands only change the machine. On `Idle` it signs what is due, and asks for one thing
at a time: a save, then an audit. Only an `Idle` that needs neither sends anything or renews the
state. So no message leaves, and no result is shown, before it is on disk.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.career.accounts import amount_bet
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.ballots import keeps
from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.messages import Seal, Signed
from dicepeer.protocol.player import Player
from dicepeer.protocol.takeover import must_forget, own_part, witnesses
from dicepeer.rules.due import Choose
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.seats import Seat
from dicepeer.session import commands as do
from dicepeer.session.autopilot import Autopilot
from dicepeer.session.checkpoint import Checkpoint, restore_player
from dicepeer.session.effects import Audit, Effect, Think
from dicepeer.session.events import Audited, BotMoved, Idle, Received, Saved, SaveFailed
from dicepeer.session.judgement import Judgement
from dicepeer.session.live_copy import CopyState, LiveCopy
from dicepeer.session.reservation import Bet, Reservation
from dicepeer.session.saved import SavedMatch
from dicepeer.session.state import MatchPhase, MatchState
from dicepeer.session.sync import MessageSync
from dicepeer.session.timekeeper import Timekeeper
from dicepeer.session.timeouts import GRACE
from dicepeer.wire.match_frames import Messages, Status

MatchEvent = Idle | Received | Saved | SaveFailed | Audited | BotMoved | do.MatchCommand

FAR_BEHIND = 3
"""The steps by which a peer must be ahead for this app to have missed part of the game."""

_SIGNING = frozenset({MatchPhase.PLAYING, MatchPhase.AWAITING_REVEALS, MatchPhase.FINISHED})


class MatchMachine:
    def __init__(
        self,
        saved: SavedMatch,
        identity: Identity,
        token: bytes,
        auto: Level | None,
        now: float,
        *,
        correspondence: bool = False,
    ) -> None:
        """Replays a saved match.

        With `auto`, a bot plays this app's person too. An app with no seat only watches.
        """
        self.terms, self.app = saved.terms, saved.terms.app_of(identity.key)
        self.coins = 0
        """What the wallet has free for this match's bets."""
        self._identity, self._correspondence = identity, correspondence
        self._player = None if self.app is None else restore_player(saved, identity)
        game = games.rules(self.terms.game, self.terms.rules_version)
        ledger = self._player.ledger if self._player else Ledger(Log(self.terms, game))
        self._copy = LiveCopy(ledger, identity, saved, token)
        self._checkpoint = Checkpoint(saved, keeps_unsigned=correspondence)
        if tuple(ledger.journal) != saved.journal:  # a replay skips what a drop has made needless
            self._checkpoint.start_again()
        self.sync = MessageSync(self._copy)
        self._time = Timekeeper(
            self._copy, self.sync, now, correspondence=correspondence, still_for=saved.still_for
        )
        self._autopilot, self._judgement = Autopilot(self.sync, auto), Judgement(saved.filing)
        self._messages_sent, self._missed = len(ledger.journal), 0
        self._reserved = Reservation.to_open(saved, self._player) if self._player else Reservation()
        self.phase = self._phase()
        self.state = self._snapshot(now)

    @property
    def ledger(self) -> Ledger:
        return self._copy.ledger

    @property
    def log(self) -> Log:
        return self._copy.ledger.log

    @property
    def reserved(self) -> int:
        """Gives the coins that it has promised, and that its account on disk does not yet hold."""
        return self._reserved.coins

    def handle(self, event: MatchEvent, now: float) -> list[Effect]:
        """Gives an event's effects. Raises `Forged` for a frame, and `Illegal` for a command."""
        match event:
            case Idle():
                return self._advance(now)
            case Received(key, frame=Messages() | Status() as frame):
                self._receive(key, frame)
            case Saved():
                self._checkpoint.note_saved()
                self._reserved = self._reserved_once_saved()
            case SaveFailed():
                self._time.stop_deadline(now)
            case Audited(verdict):
                self._judgement.take_audit(verdict, self.ledger, files=self._player is not None)
            case BotMoved():
                self._take_bots_move(event)
            case _ if self._player and isinstance(event, do.MatchCommand):
                self._obey(self._player, event, now)
        return []

    def wake_at(self, now: float) -> float | None:
        """Gives the next time at which something falls due."""
        times = [self.sync.wake_at, self._time.deadline.ends_at]
        if self._verdict is None:
            times += self._time.thresholds()
        return min((time for time in times if time is not None and time > now), default=None)

    def note_reading(self, reading: bool) -> None:
        if reading != self.sync.own_wishes.reading:
            self.sync.own_wishes = replace(self.sync.own_wishes, reading=reading)

    def finish_house_sessions(self) -> None:
        """Ends the session of each seat here that is between rounds at a house table."""
        for seat in self.state.to_move if self._player and self.log.game.about.house else ():
            if seat in self._movers() and Finish() in self.log.playing.sight(seat).legal():
                self._choose(seat, [Finish()])

    def abandon(self, *, forfeit: bool) -> None:
        """Files a stalled game as incomplete or as won by forfeit, until a signed ending comes."""
        if self._player:
            self._judgement.abandon(forfeit=forfeit)

    @property
    def _verdict(self) -> Verdict | None:
        return self._judgement.verdict

    # Taking events

    def _receive(self, key: bytes, frame: Messages | Status) -> None:
        sender = self.terms.app_of(key)
        copies = frame.summary.copies if isinstance(frame, Status) else frame.copies
        changed = self._copy.learn(sender, copies)
        blamed = self._verdict and self._verdict.fault
        own_ledger = self._copy.state in (CopyState.CONFIRMING, CopyState.LIVE)
        if changed and own_ledger and not blamed and must_forget(self.ledger, changed):
            self._replace_journal(own_part(self.ledger))
        if isinstance(frame, Messages):
            if sender is not None:
                self._copy.take(sender, frame)
        elif self.sync.hear(key, frame) and sender is not None:
            self._copy.hear(sender, frame.summary)
            if (steps := frame.summary.progress.steps) >= self.log.number + FAR_BEHIND:
                self._missed = steps

    def _obey(self, player: Player, command: do.MatchCommand, now: float) -> None:
        match command:
            case do.Move(seat, position, moves) if self._is_at(position):
                self._choose(seat, moves)
            case do.Throw() if self.state.to_throw is not None and self._is_as_shown():
                player.throw()
            case do.Resign() if self._verdict is None:
                player.leave()
            case do.StepAway(away):
                if self.sync.away and not away:
                    self._time.timer.restart(now)
                self.sync.away = away and player.seated
            case do.AskForClock():
                self.sync.own_wishes = replace(self.sync.own_wishes, clock=True)
            case do.OfferToCallOff(offered):
                player.offer_to_call_off(offered and player.seated)
            case do.DropOverdue():
                self._propose_drop(player, now)
            case do.Attend():
                self._autopilot.attention = command

    def _take_bots_move(self, moved: BotMoved) -> None:
        self._autopilot.thinking.discard(moved.seat)
        if self._is_at(moved.position) and self._autopilot.level_for(self.log, moved.seat):
            self._choose(moved.seat, [self._autopilot.affordable_move(self.log, moved, self.coins)])

    def _choose(self, seat: Seat, moves: Sequence[object]) -> None:
        assert self._player is not None
        amount = amount_bet(self.log, seat, moves, self.coins)
        self._player.choose(seat, moves)
        if amount:
            bet = Bet(seat, self.log.playing.position, amount)
            self._reserved = replace(self._reserved, bet=bet)

    def _is_at(self, position: object) -> bool:
        return self.log.runner is not None and position == self.log.runner.position

    def _is_as_shown(self) -> bool:
        return self.log.runner is self.state.runner

    def _replace_journal(self, journal: Sequence[Signed]) -> None:
        """Puts this journal in the place of the one so far."""
        if self._player:
            sealed = self._copy.escrow.recover(self._player.insider, journal)
            saved = replace(self._checkpoint.on_disk, resigning=self._player.leaving)
            saved = replace(saved, journal=tuple(journal), sealed=sealed)
            self._player = restore_player(saved, self._identity)
            self._checkpoint.start_again()
        ledger = self._player.ledger if self._player else Ledger(Log(self.terms, self.log.game))
        self._copy.ledger, self._messages_sent = ledger, len(ledger.journal)
        self._judgement.start_again()
        self.sync.ask_everyone()

    # Acting on the state, once the queue is empty

    def _advance(self, now: float) -> list[Effect]:
        if (journal := self._copy.advance()) is not None:
            self._replace_journal(journal)
        self._judgement.withdraw_if_undone(self.log)
        if self._correspondence and self._verdict is None and not self.sync.connected:
            # By the time that a player is back, another copy may have played.
            self._copy.confirm_again()
        self._enter(self._phase(), now)
        self._follow_wishes(now)
        if self._player and self.phase in _SIGNING:
            self._sign(self._player, now)
        if self._player and (save := self._unsaved(self._player)):
            return [save]
        if self._judgement.needs_audit(self.ledger):
            return [Audit(self.ledger)]
        self._follow_wishes(now)
        effects = [*self._send(now), *self._start_bots()]
        attending = self._autopilot.attention.attending
        self._time.count_down(now, over=self._verdict is not None, attending=attending)
        self.state = self._snapshot(now)
        return effects

    def _phase(self) -> MatchPhase:
        if self._copy.state is CopyState.REPLACED:
            return MatchPhase.REPLACED
        if self._judgement.abandoned:
            return MatchPhase.ABANDONED
        if not self._copy.live:
            return MatchPhase.CATCHING_UP
        if self._verdict is None:
            return MatchPhase.PLAYING if self._player else MatchPhase.WATCHING
        incomplete = self._verdict.finding is Finding.INCOMPLETE
        return MatchPhase.AWAITING_REVEALS if incomplete else MatchPhase.FINISHED

    def _enter(self, phase: MatchPhase, now: float) -> None:
        if self.phase is MatchPhase.CATCHING_UP:  # nobody is late for an app that was not there
            self._time.timer.restart(now)
            if phase is not MatchPhase.CATCHING_UP:
                self.sync.ask_everyone()
        self.phase = phase
        self._time.follow_log(now)

    def _follow_wishes(self, now: float) -> None:
        calls_off = self._player is not None and self._player.calls_off
        self._time.follow_wishes(now, calls_off=calls_off)

    def _sign(self, player: Player, now: float) -> None:
        """Signs all that is due, with a deposit for each hidden move."""
        self._act_on_time(player, now)
        silent = self._time.timer.silent(self.ledger, now)
        while True:
            if self._throws_unasked():
                player.throw()
            for signed in player.respond(silent):
                self._copy.escrow.deposit(player.insider, signed.message)
            if not (self._throws_unasked() and player.to_throw is not None):
                break
            silent = ()
        self._time.follow_log(now)
        self._judgement.reopen_if_going_on(self.log)

    def _act_on_time(self, player: Player, now: float) -> None:
        """Moves, hands the seat to the bot, or proposes a drop, if the time for that has come."""
        position, time = self.log.runner and self.log.runner.position, self._time
        if time.deadline_has_passed(now) and isinstance(position, Choose):
            if position.deadline and position.seat in self._movers():
                self._choose(position.seat, [position.deadline.move])
        elif time.wishes.calls_off and time.may_open_ballot(now):
            player.propose_drop(tuple(sorted(time.wishes.apps)))
            time.note_ballot(now)
        elif time.turn_has_run_out(now):
            if not self._autopilot.auto and (self._movers() or player.to_throw is not None):
                self.sync.away = True
            if self._autopilot.auto and time.may_open_ballot(now):
                self._propose_drop(player, now)

    def _propose_drop(self, player: Player, now: float) -> None:
        if self._can_drop(overdue := self._overdue(now)):
            player.propose_drop(overdue)
            self._time.note_ballot(now)

    def _throws_unasked(self) -> bool:
        """Says whether the app throws for its people. A throw that is due is no choice."""
        return self._correspondence or self._autopilot.throws(self.log)

    def _unsaved(self, player: Player) -> Effect | None:
        reserved = self._reserved_once_saved().coins
        return self._checkpoint.unsaved(player, self._copy, self._judgement.filing, reserved)

    def _reserved_once_saved(self) -> Reservation:
        assert self._player is not None
        reopening = self._judgement.filing is not None and self.phase is MatchPhase.CATCHING_UP
        return self._reserved.once_saved(self._player, reopening=reopening)

    def _send(self, now: float) -> Iterator[Effect]:
        if self._player and self._copy.live:
            yield from self.sync.spread(self.ledger.journal[self._messages_sent :])
        self._messages_sent = len(self.ledger.journal)
        yield from self.sync.compare(now)

    def _start_bots(self) -> Iterator[Think]:
        due = self._player.to_move if self._player and self.phase in _SIGNING else ()
        return self._autopilot.start_thinking(self.log, due)

    # What is shown

    def _movers(self) -> list[Seat]:
        """Lists the people here who have a move to choose."""
        stores_moves = self._correspondence and self.phase is MatchPhase.CATCHING_UP
        may_choose = self._player and (self.phase in _SIGNING or stores_moves)
        due = self._player.to_move if self._player and may_choose else []
        return [seat for seat in due if not self._autopilot.level_for(self.log, seat)]

    def _overdue(self, now: float) -> tuple[int, ...]:
        """Lists the apps that this player may now propose to drop."""
        waiting = self._player and self._player.seated and self.phase is MatchPhase.PLAYING
        return self._time.timer.silent(self.ledger, now, GRACE) if waiting else ()

    def _can_drop(self, overdue: tuple[int, ...]) -> bool:
        return bool(keeps(self.log, self.log.number, overdue)) and not self.ledger.bound

    def _snapshot(self, now: float) -> MatchState:
        log, ledger, player, sync = self.log, self.ledger, self._player, self.sync
        timer = self._time.timer
        signing, seated = self.phase in _SIGNING, player is not None and player.seated
        here = log.seats_of(self.app) if self.app is not None else []
        choices = ((seat, player.chosen(seat)) for seat in here if player)
        chosen = {seat: move for seat, move in choices if move is not None}
        sealers = (app for app, each in ledger.open.items() if isinstance(each.message.body, Seal))
        rivals, overdue = witnesses(ledger, self.app), self._overdue(now)
        in_play = player is not None and self._verdict is None
        resigned = player is not None and (player.leaving or self.app in ledger.notes)
        taking_over = self._copy.state is CopyState.TAKING_OVER
        unheard = self._copy.awaited.difference(sync.connected)
        absent = () if self._correspondence and self._movers() else timer.absent(now)
        left_at = None if self.app is None else log.removed.get(self.app)
        return MatchState(
            phase=self.phase,
            log=log,
            app=self.app,
            steps=tuple(log.steps),
            head=log.head,
            runner=log.runner,
            missed=self._missed,
            verdict=self._verdict,
            outcome=self._judgement.outcome,
            to_move=tuple(self._movers()),
            to_throw=player.to_throw if player and signing else None,
            chosen=chosen,
            ready=frozenset((*log.seats_of(*sealers), *chosen)),
            deadline=self._time.deadline,
            turn_ends_at=timer.ends_at if self._verdict is None else None,
            bots_thinking=bool(self._autopilot.thinking),
            seated=seated,
            away=sync.away,
            dropped=left_at is not None and self.app in log.steps[left_at].dropped,
            forfeited=self._judgement.forfeited,
            lacks_moves=signing and seated and player is not None and player.lacks_moves,
            resignation_waits=resigned and in_play and not sync.note_delivered,
            awaited_to_take_over=unheard if taking_over else frozenset(),
            rivals=rivals,
            reachable=sync.reachable,
            stood_in_for=sync.stood_in_for,
            overdue=overdue,
            silent=rivals & {*overdue, *absent} if in_play else frozenset(),
            can_drop=self._can_drop(overdue),
            voting=ledger.bound,
            awaited=frozenset() if log.over else log.due - ledger.open.keys() - ledger.notes.keys(),
            caught_up=sync.caught_up if self._verdict else frozenset(),
            wishes=self._time.wishes,
            timed=timer.is_limited,
        )
