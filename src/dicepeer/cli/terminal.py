"""Plays one game of a table in the terminal, with moves typed in notation."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.record_files import judge
from dicepeer.app.table import Table
from dicepeer.cli import complain, keyboard
from dicepeer.cli.holdups import Holdups
from dicepeer.cli.news import News
from dicepeer.cli.verify import print_verdict, verdict_facts
from dicepeer.protocol.findings import Finding
from dicepeer.records.narration import some_of
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import words_of
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import render
from dicepeer.session import commands as do
from dicepeer.session.commands import NotNow
from dicepeer.session.holdups import REPLACED, resignation_waiting
from dicepeer.session.state import MatchPhase, MatchState, RoomPhase, RoomState
from dicepeer.store.files import save_file
from dicepeer.wire.members import Intent

REVEALS = 10.0
"""Seconds to wait for the others' reveals."""
CONTACT = 5.0
"""Seconds that a player who resigns or closes waits for a rival to come within reach."""

_HELP = """\
Type a move, or one of these:
  moves      list the legal moves        say TEXT   chat
  away       let a bot play for you      back       take your seat again
  drop       drop whoever is overdue     claim      win by forfeit, if you are left alone
  pause      stop, to resume later       resign     give up your seat
  nudge      hurry whoever is due        clock      ask for a time limit
  call off   offer to stop, with no winner
  remove NAME   send a watcher away
  close      stop for good: the same as resigning, unless the game has stalled
With --stay: next GAME [knockout] [KEY=VALUE ...], vote GAME, sit out, sit in, leave"""
_PAUSED = "The game is paused. `dicepeer resume` goes on with it, or lets you type resign."
_COMMANDS = {
    *("resign", "away", "back", "drop", "claim", "pause", "close"),
    *("nudge", "clock", "call off", "help", "?"),
}

Prompt = tuple[bytes, Seat]
"""A move that was asked for, by the head of the log and the seat."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str | None
    """None is the end of the input."""
    prompt: Prompt | None
    """The latest that had been printed when it was typed."""


class Terminal:
    def __init__(
        self,
        app: App,
        table: Table,
        news: News,
        *,
        shares_keyboard: bool = False,
        in_group: bool = False,
    ) -> None:
        """Reads the keyboard itself, unless it is one of several, and is handed its lines."""
        self.table, self._news, self._in_group = table, news, in_group
        self._listens = not (shares_keyboard or in_group)
        self._game: MatchState | None = None
        """The latest state of the one game that this terminal is for."""
        self._signals = table.changed, app.switchboard.route_changed
        self._holdups = Holdups(self._news)
        self._automatic = table.state.automatic is not None
        self._at_keyboard = not self._automatic and sys.stdin is not None and sys.stdin.isatty()
        self._lines: deque[Line] = deque()
        self._script: deque[str] = deque()
        """Lines that were piped in wait here until a move is due."""
        self._plays = self._no_more_input = self._claimed = False
        self._drop_proposed_at = b""
        self._prompt: Prompt | None = None
        self.leaving: do.LeavingCommand | None = None
        self._woken = asyncio.Event()

    @property
    def _room(self) -> RoomState:
        """Leaves out a game that the player has moved on from, and any that follows this one."""
        room = self.table.state
        begins = (
            self._plays and not self._game and (room.playing or room.intent is Intent.UNDECIDED)
        )
        if room.match and (begins or (self._game and self._game.terms == room.match.terms)):
            self._game = room.match
        return room if room.match is self._game else replace(room, match=self._game)

    @property
    def _match(self) -> MatchState:
        assert self._room.match is not None
        return self._room.match

    async def play(self, record: Path | None, *, closing: bool = True) -> int:
        """Gives the exit status. Unless the player says so, no way of stopping costs their seat."""
        self._plays = True
        for signal in self._signals:
            signal.connect(self._woken.set)
        try:
            if self._at_keyboard and self._listens:
                keyboard.listen(self.take_line)
            await self._gather()
            if self._room.match:
                await self._play_out()
        except asyncio.CancelledError:  # Ctrl+C
            if self._room.playing and self._match.seated:
                complain(_PAUSED)
            raise
        finally:
            if closing or self.leaving:
                self.table.submit(self.leaving or (do.Leave() if self._is_over() else do.Pause()))
                await self.table.stopped()
            for signal in self._signals:
                signal.disconnect(self._woken.set)
            if record and self._game and self._room.match is self.table.state.match:
                save_file(record, self.table.record())
        if self._room.match:
            return self._finish(self._match)
        if reason := self._room.ended or self._room.shortfall or _cannot_fill(self._room):
            complain(reason)
        return 1

    async def look_on(self) -> bool:
        """Prints the news between a group's games, obeys one line, and says whether it did."""
        self._report()
        if not self._lines:
            return False
        await self._sort(self._lines.popleft())
        if self.leaving:
            await self.table.submit(self.leaving)
        return True

    def stop(self, how: do.LeavingCommand) -> None:
        self.leaving = how
        self._woken.set()

    def take_over_input(self, earlier: "Terminal") -> None:
        self._script, self._lines = earlier._script, earlier._lines
        self._no_more_input = earlier._no_more_input

    async def _until(self, done: Callable[[], object], seconds: float | None = None) -> None:
        """Prints the news and obeys the player, until a condition holds or the table stops."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    self._woken.clear()
                    self._report()
                    if await self._act():
                        continue
                    if done() or self._room.stopped:
                        return
                    await self._woken.wait()

    async def _gather(self) -> None:
        """Waits in the lobby, and starts the game once a table that this app hosts is full."""

        def can_start() -> bool:
            room = self._room
            full = room.is_leader and room.lobby and not (room.lobby.free or room.making_invite)
            return bool(full and not room.why_cannot_start)

        def over() -> bool:
            room = self._room
            stopped = room.ended or room.shortfall or room.stopped or _cannot_fill(room)
            return bool(room.match or stopped or self.leaving)

        while not over():
            await self._until(lambda: over() or can_start())
            if not over():
                await self.table.submit(do.StartGame())

    async def _play_out(self) -> None:
        """Follows the game until it has ended, or the player or the others have gone."""
        if self._listens and not (self._automatic or self._at_keyboard):
            keyboard.listen(self.take_line)
        await self._until(lambda: self.leaving or self._match.outcome or self._halted())
        if isinstance(self.leaving, do.Close):
            await self._await_contact()
            if self._match.closing_resigns:
                self._news.tell({"event": "resigned"}, "You have resigned.")
        elif self.leaving is None and self._is_over():
            await self._until(self._settled, REVEALS)

    def _is_over(self) -> bool:
        """Says whether the game has nothing more for this player."""
        return self._game is not None and bool(self._match.outcome or not self._match.seated)

    def _halted(self) -> bool:
        room, match = self._room, self._match
        if self._in_group and match.app is None:
            return not room.playing or match is not self.table.state.match
        others = {app.key for app in match.terms.apps} - {room.key}
        deserted = bool(others) and others <= room.gone and not match.bots_thinking
        return (deserted and not self._in_group) or (match.lacks_moves and self._automatic)

    def _settled(self) -> bool:
        verdict = self._match.verdict
        return bool(self.leaving) or verdict is None or verdict.finding is not Finding.INCOMPLETE

    async def _await_contact(self) -> bool:
        """Gives an app that has only just started time to find the others."""

        def in_reach() -> bool:
            return bool(self._match.verdict or self._match.rivals & self._match.reachable)

        if self._match.rivals - self._match.silent:
            await self._until(in_reach, CONTACT)
        return in_reach()

    def _finish(self, match: MatchState) -> int:
        self._news.steps(match)
        if match.phase is MatchPhase.REPLACED:
            complain(REPLACED)
            return 1
        if self._room.phase is RoomPhase.FAILED:
            complain("The game is saved. `dicepeer resume` goes on with it.")
            return 1
        if self._room.watching and self._room.ended and not match.verdict:
            complain(self._room.ended)
        if isinstance(self.leaving, do.Pause) and match.seated and not match.verdict:
            complain(_PAUSED)
        if self._claimed and match.forfeited:
            words = "You win by forfeit. That is unproven, and yields to any signed ending."
            self._news.tell({"event": "claimed"}, words)
        if self._in_group and match.app is None and not match.verdict:
            return 1  # the players have gone on, and the standings will have its result
        verdict = match.verdict or judge(self.table.record())
        if self._news.as_json:
            self._news.tell({"event": "over"} | verdict_facts(verdict), "")
        else:
            print()
            print_verdict(verdict)
            self._news.earnings()
        return 0 if verdict.finding is Finding.VERIFIED else 1

    # What is printed

    def _report(self) -> None:
        self._news.report(self._room)
        self._holdups.report(self._room)
        match = self._room.match
        if match and match.to_move and not self.leaving:
            self._ask(match, match.to_move[0])

    def _ask(self, match: MatchState, seat: Seat) -> None:
        """Prompts once for each move."""
        if self._prompt != (match.head, seat) and match.runner:
            self._prompt, legal = (match.head, seat), _legal(match, seat)
            shown = some_of(legal)
            sketch = games.looks(match.terms.rulebook).sketch(match.runner.sight(seat))
            listed = " | ".join(shown) + (" | ..." if shown != legal else "")
            within = f", within {match.deadline.seconds} s" if match.deadline.seconds else ""
            who = f", {match.names[seat]}" if match.reader is None else ""
            prompt = f"\n{sketch}\nYour move{who}{within}: {listed}"
            self._news.tell({"event": "move", "seat": seat, "legal": legal}, prompt)

    # What is typed

    def take_line(self, text: str | None) -> None:
        self._lines.append(Line(text, self._prompt))
        self._woken.set()

    async def _act(self) -> bool:
        """Does one thing that is due, and says whether there was any."""
        match = self._room.match
        if self.leaving or self._room.stopped:
            return False
        if match and match.to_throw is not None and not self._room.trouble:
            await self.table.submit(do.Throw())
        elif match and self._in_group and self._automatic and await self._get_past_silence(match):
            pass
        elif match and match.to_move and self._script and not self._room.trouble:
            await self._obey(Line(self._script.popleft(), self._prompt))
        elif self._lines:
            await self._sort(self._lines.popleft())
        elif match and self._no_more_input and (match.to_move or match.lacks_moves):
            if match.to_move:
                complain("The input ended before the game did.")
            self.leaving = do.Pause()
        else:
            return False
        return True

    async def _get_past_silence(self, match: MatchState) -> bool:
        """Drops or claims as soon as that is offered, since a whole group is kept waiting."""
        if match.can_drop and self._drop_proposed_at != match.head:
            self._drop_proposed_at = match.head
            await self._command("drop", match)
        elif match.can_claim and not self._claimed:
            await self._command("claim", match)
        else:
            return False
        return True

    async def _sort(self, line: Line) -> None:
        """Obeys a line, queues it or refuses it.

        A person's line acts now or never: it cannot have been meant for dice not yet seen.

        A script's move waits until it is due, and a command until the moves before it are made.
        """
        if line.text is None:
            self._no_more_input = True
            return
        word, _, rest = line.text.strip().partition(" ")
        if word.lower() == "say":
            await self._submit(lambda: do.Say(rest))
        elif word.lower() == "remove":
            await self._submit(lambda: do.DismissWatcher(self._room.watcher_named(rest).key))
        elif words := words_of(line.text):
            at_once = self._at_keyboard or (" ".join(words) in _COMMANDS and not self._script)
            if at_once:
                await self._obey(line)
            else:
                self._script.append(line.text)

    async def _obey(self, line: Line) -> None:
        words, match = words_of(line.text or ""), self._room.match
        if words in (["help"], ["?"]):
            self._news.tell(None, _HELP)
        elif match is None and words in (["pause"], ["close"], ["resign"]):
            keeps = words == ["pause"] and self._room.correspondence
            self.leaving = do.Pause() if keeps else do.Leave()
        elif words == ["nudge"]:
            await self.table.submit(do.Nudge())
        elif match is None:
            complain("The game has not begun, so that was not played.")
        elif " ".join(words) in _COMMANDS:
            await self._command(" ".join(words), match)
        elif not match.to_move or line.prompt != (match.head, match.to_move[0]):
            complain("It is not your move, so that was not played. Type help for the commands.")
        elif words == ["moves"]:
            self._news.tell(None, "\n".join(_legal(match, match.to_move[0])))
        else:
            await self._submit(lambda: _move(match, words))

    async def _command(self, word: str, match: MatchState) -> None:
        match word:
            case "resign" if match.seated:
                await self._resign()
            case "resign":
                complain("You have no seat to give up. Type close to stop.")
            case "away" | "back":
                await self.table.submit(do.StepAway(word == "away"))
            case "drop" if match.can_drop:
                await self.table.submit(do.DropOverdue())
            case "drop":
                complain("A drop needs an overdue player, and a majority that stays.")
            case "claim":
                self._claimed = await self._submit(do.Claim)
            case "clock":
                await self.table.submit(do.AskForClock())
            case "call off":
                await self.table.submit(do.OfferToCallOff())
            case "close" if self._in_group:
                await self.table.submit(do.Resign() if match.closing_resigns else do.Close())
            case _:
                self.leaving = do.Pause() if word == "pause" else do.Close()

    async def _resign(self) -> None:
        """Resigns. With a rival in reach the player stays, and sees the end."""
        await self.table.submit(do.Resign())
        waiting = resignation_waiting(self._match)
        self._news.tell({"event": "resigned"}, str(waiting or "You have resigned."))
        if waiting:
            if self._news.as_json:
                complain(waiting)
            if not (await self._await_contact() or self._in_group):
                self.leaving = self.leaving or do.Leave()

    async def _submit(self, command: Callable[[], do.Command]) -> bool:
        """Makes a command and sends it. Says whether it was obeyed, or else prints why not."""
        try:
            refusal = await self.table.submit(command())
        except Illegal as illegal:
            refusal = illegal
        if refusal and not isinstance(refusal, NotNow):
            complain(render(refusal.reason, self._room.match.names if self._room.match else ()))
        return refusal is None


def _cannot_fill(room: RoomState) -> str | None:
    """Says so if a friend has declined, and nobody else has a way to their seat."""
    closed = room.declined and not (room.invite or room.making_invite)
    return "A friend has declined, so the table cannot fill." if closed else None


def _move(match: MatchState, words: list[str]) -> do.Move:
    seat, runner = match.to_move[0], match.runner
    assert runner is not None
    return do.Move(seat, runner.position, [match.log.game.read_typed(words, runner.sight(seat))])


def _legal(match: MatchState, seat: Seat) -> list[str]:
    assert match.runner is not None
    return [*map(match.log.game.write, match.runner.sight(seat).legal())]
