"""Plays one game of a table in the terminal, with moves typed in notation."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.record_files import judge
from dicepeer.app.table import Table
from dicepeer.cli import complain, keyboard
from dicepeer.cli.holdups import Holdups
from dicepeer.cli.news import News, current
from dicepeer.cli.output import print_json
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
  remove NAME   send a watcher away
  close      stop for good: the same as resigning, unless the game has stalled"""
_PAUSED = "The game is paused. `dicepeer resume` goes on with it, or lets you type resign."
_COMMANDS = ("resign", "away", "back", "drop", "claim", "pause", "close", "help", "?")

Prompt = tuple[bytes, Seat]
"""A move that was asked for, by the head of the log and the seat."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str | None
    """None is the end of the input."""
    prompt: Prompt | None
    """The latest that had been printed when it was typed."""


class Terminal:
    def __init__(self, app: App, table: Table, *, as_json: bool) -> None:
        self._table, self._news = table, News(app, table, as_json=as_json)
        self._holdups = Holdups(self._news)
        self._automatic = table.state.automatic is not None
        self._at_keyboard = not self._automatic and sys.stdin is not None and sys.stdin.isatty()
        self._lines: deque[Line] = deque()
        self._script: deque[str] = deque()
        """Lines that were piped in wait here until a move is due."""
        self._no_more_input = False
        self._prompt: Prompt | None = None
        self._leaving: do.LeavingCommand | None = None
        self._woken = asyncio.Event()
        table.changed.connect(self._woken.set)
        table.said.connect(lambda *_: self._woken.set())
        app.switchboard.route_changed.connect(self._woken.set)

    @property
    def _room(self) -> RoomState:
        return current(self._table.state)

    @property
    def _match(self) -> MatchState:
        assert self._room.match is not None
        return self._room.match

    async def play(self, record: Path | None) -> int:
        """Gives the exit status. Unless the player says so, no way of stopping costs their seat."""
        try:
            if self._at_keyboard:
                keyboard.listen(self._take_line)
            await self._gather()
            if self._room.match:
                await self._play_out()
        except asyncio.CancelledError:  # Ctrl+C
            if self._room.playing and self._match.seated:
                complain(_PAUSED)
            raise
        finally:
            self._table.submit(self._leaving or do.Pause())
            await self._table.stopped()
            if record and self._room.match:
                save_file(record, self._table.record())
        if self._room.match:
            return self._finish(self._match)
        if reason := self._room.ended or self._room.shortfall or _cannot_fill(self._room):
            complain(reason)
        return 1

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
            return bool(room.match or stopped or self._leaving)

        while not over():
            await self._until(lambda: over() or can_start())
            if not over():
                await self._table.submit(do.StartGame())

    async def _play_out(self) -> None:
        """Follows the game until it has ended, or the player or the others have gone."""
        if not (self._automatic or self._at_keyboard):
            keyboard.listen(self._take_line)
        await self._until(lambda: self._leaving or self._match.verdict or self._halted())
        if isinstance(self._leaving, do.Close):
            await self._await_contact()
            if self._match.closing_resigns:
                self._news.tell({"event": "resigned"}, "You have resigned.")
        elif self._leaving is None and (self._match.verdict or not self._match.seated):
            await self._until(self._settled, REVEALS)
            self._leaving = do.Leave()

    def _halted(self) -> bool:
        room, match = self._room, self._match
        others = {app.key for app in match.terms.apps} - {room.key}
        deserted = bool(others) and others <= room.gone and not match.bots_thinking
        return deserted or (match.lacks_moves and self._automatic)

    def _settled(self) -> bool:
        verdict = self._match.verdict
        return bool(self._leaving) or verdict is None or verdict.finding is not Finding.INCOMPLETE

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
        if isinstance(self._leaving, do.Pause) and match.seated and not match.verdict:
            complain(_PAUSED)
        if isinstance(self._leaving, do.Claim) and match.forfeited:
            words = "You win by forfeit. That is unproven, and yields to any signed ending."
            self._news.tell({"event": "claimed"}, words)
        verdict = match.verdict or judge(self._table.record())
        if self._news.as_json:
            print_json({"event": "over"} | verdict_facts(verdict))
        else:
            print()
            print_verdict(verdict)
            self._news.earnings()
        return 0 if verdict.finding is Finding.VERIFIED else 1

    # What is printed

    def _report(self) -> None:
        self._news.report()
        self._holdups.report(self._room)
        match = self._room.match
        if match and match.to_move and not self._leaving:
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

    def _take_line(self, text: str | None) -> None:
        self._lines.append(Line(text, self._prompt))
        self._woken.set()

    async def _act(self) -> bool:
        """Does one thing that is due, and says whether there was any."""
        match = self._room.match
        if self._leaving or self._room.stopped:
            return False
        if match and match.to_throw is not None and not self._room.trouble:
            await self._table.submit(do.Throw())
        elif match and match.to_move and self._script and not self._room.trouble:
            await self._obey(Line(self._script.popleft(), self._prompt))
        elif self._lines:
            await self._sort(self._lines.popleft())
        elif match and self._no_more_input and (match.to_move or match.lacks_moves):
            if match.to_move:
                complain("The input ended before the game did.")
            self._leaving = do.Pause()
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
            self._leaving = do.Leave()
        elif match is None:
            complain("The game has not begun, so that was not played.")
        elif " ".join(words) in _COMMANDS:
            await self._command(words[0], match)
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
                await self._table.submit(do.StepAway(word == "away"))
            case "drop" if match.can_drop:
                await self._table.submit(do.DropOverdue())
            case "drop":
                complain("A drop needs an overdue player, and a majority that stays.")
            case "claim":
                if await self._submit(do.Claim):
                    self._leaving = do.Claim()
            case _:
                self._leaving = do.Pause() if word == "pause" else do.Close()

    async def _resign(self) -> None:
        """Resigns. With a rival in reach the player stays, and sees the end."""
        await self._table.submit(do.Resign())
        waiting = resignation_waiting(self._match)
        self._news.tell({"event": "resigned"}, str(waiting or "You have resigned."))
        if waiting:
            if self._news.as_json:
                complain(waiting)
            if not await self._await_contact():
                self._leaving = self._leaving or do.Leave()

    async def _submit(self, command: Callable[[], do.Command]) -> bool:
        """Makes a command and sends it. Says whether it was obeyed, or else prints why not."""
        try:
            refusal = await self._table.submit(command())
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
