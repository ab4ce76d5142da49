"""Plays one game of a table in the terminal, with moves typed in notation."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dicepeer.app.app import App
from dicepeer.app.record_files import judge
from dicepeer.app.table import Table
from dicepeer.cli import complain, keyboard
from dicepeer.cli.followed_game import FollowedGame
from dicepeer.cli.holdups import Holdups
from dicepeer.cli.interpreter import COMMANDS, Interpreter
from dicepeer.cli.move_prompt import MovePrompt, Question
from dicepeer.cli.news import News
from dicepeer.cli.verify import print_verdict, verdict_facts
from dicepeer.protocol.findings import Finding
from dicepeer.rules.notation import words_of
from dicepeer.session import commands as do
from dicepeer.session.holdups import REPLACED
from dicepeer.session.state import MatchPhase, MatchState, RoomPhase, RoomState
from dicepeer.store.files import save_file

REVEAL_WAIT = 10.0
"""Seconds to wait for the others' reveals."""
CONTACT_WAIT = 5.0
"""Seconds that a player who resigns or closes waits for a rival to come within reach."""

_PAUSED = "The game is paused. `dicepeer resume` goes on with it, or lets you type resign."


@dataclass(frozen=True, slots=True)
class Line:
    text: str | None
    """None is the end of the input."""
    answering: Question | None
    """The latest question that had been printed when it was typed."""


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
        self._game = FollowedGame(table)
        self._interpreter = Interpreter(self._game, news, self._await_contact, in_group=in_group)
        self._signals = table.changed, app.switchboard.route_changed
        self._holdups, self._prompt = Holdups(news), MovePrompt(news)
        self._automatic = table.state.auto is not None
        self._at_keyboard = not self._automatic and sys.stdin is not None and sys.stdin.isatty()
        self._lines: deque[Line] = deque()
        self._script: deque[str] = deque()
        """Lines that were piped in wait here until a move is due."""
        self._no_more_input = False
        self._drop_proposed_at = b""
        self._woken = asyncio.Event()

    @property
    def leaving(self) -> do.LeavingCommand | None:
        return self._interpreter.leaving

    async def play(self, record: Path | None, *, closing: bool = True) -> int:
        """Gives the exit status. Unless the player says so, no way of stopping costs their seat."""
        self._game.follow_next()
        for signal in self._signals:
            signal.connect(self._woken.set)
        try:
            if self._at_keyboard and self._listens:
                keyboard.listen(self.take_line)
            await self._wait_in_lobby()
            if self._game.room.match:
                await self._play_out()
        except asyncio.CancelledError:  # Ctrl+C
            if self._game.room.playing and self._game.match.seated:
                complain(_PAUSED)
            raise
        finally:
            if closing or self.leaving:
                unasked = do.Leave() if self._game.is_over else do.Pause()
                self.table.submit(self.leaving or unasked)
                await self.table.stopped()
            for signal in self._signals:
                signal.disconnect(self._woken.set)
            if record and self._game.is_on_the_table:
                save_file(record, self.table.record())
        room = self._game.room
        if room.match:
            return self._finish(room.match)
        if reason := room.ended or room.shortfall or _cannot_fill(room):
            complain(reason)
        return 1

    async def follow_between_games(self) -> bool:
        """Prints the news between a group's games, obeys one line, and says whether it did."""
        self._report()
        if not self._lines:
            return False
        await self._dispatch(self._lines.popleft())
        if self.leaving:
            await self.table.submit(self.leaving)
        return True

    def stop(self, how: do.LeavingCommand) -> None:
        self._interpreter.leaving = how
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
                    if done() or self._game.room.stopped:
                        return
                    await self._woken.wait()

    async def _wait_in_lobby(self) -> None:
        """Waits in the lobby, and starts the game once a table that this app hosts is full."""

        def can_start() -> bool:
            room = self._game.room
            full = room.is_leader and room.lobby and not (room.lobby.free or room.making_invite)
            return bool(full and not room.why_cannot_start)

        def over() -> bool:
            room = self._game.room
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
        await self._until(lambda: self.leaving or self._game.match.outcome or self._cannot_go_on())
        if isinstance(self.leaving, do.Close):
            await self._await_contact()
            if self._game.match.closing_resigns:
                self._news.tell({"event": "resigned"}, "You have resigned.")
        elif self.leaving is None and self._game.is_over:
            await self._until(self._reveals_are_in, REVEAL_WAIT)

    def _cannot_go_on(self) -> bool:
        room, match = self._game.room, self._game.match
        if self._in_group and match.app is None:
            return not room.playing or match is not self.table.state.match
        others = {app.key for app in match.terms.apps} - {room.key}
        deserted = bool(others) and others <= room.gone and not match.bots_thinking
        return (deserted and not self._in_group) or (match.lacks_moves and self._automatic)

    def _reveals_are_in(self) -> bool:
        verdict = self._game.match.verdict
        return bool(self.leaving) or verdict is None or verdict.finding is not Finding.INCOMPLETE

    async def _await_contact(self) -> bool:
        """Gives an app that has only just started time to find the others."""

        def in_reach() -> bool:
            match = self._game.match
            return bool(match.verdict or match.rivals & match.reachable)

        if self._game.match.rivals - self._game.match.silent:
            await self._until(in_reach, CONTACT_WAIT)
        return in_reach()

    def _finish(self, match: MatchState) -> int:
        room = self._game.room
        self._news.report_steps(match)
        if match.phase is MatchPhase.REPLACED:
            complain(REPLACED)
            return 1
        if room.phase is RoomPhase.FAILED:
            complain("The game is saved. `dicepeer resume` goes on with it.")
            return 1
        if room.watching and room.ended and not match.verdict:
            complain(room.ended)
        if isinstance(self.leaving, do.Pause) and match.seated and not match.verdict:
            complain(_PAUSED)
        if self._interpreter.claimed and match.forfeited:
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
            self._news.report_earnings()
        return 0 if verdict.finding is Finding.VERIFIED else 1

    def _report(self) -> None:
        room = self._game.room
        self._news.report(room)
        self._holdups.report(room)
        if (match := room.match) and match.to_move and not self.leaving:
            self._prompt.ask(match, match.to_move[0])

    # What is typed

    def take_line(self, text: str | None) -> None:
        self._lines.append(Line(text, self._prompt.asked))
        self._woken.set()

    async def _act(self) -> bool:
        """Does one thing that is due, and says whether there was any."""
        match = self._game.room.match
        if self.leaving or self._game.room.stopped:
            return False
        if match and match.to_throw is not None and not self._game.room.save_error:
            await self.table.submit(do.Throw())
        elif match and self._in_group and self._automatic and await self._get_past_silence(match):
            pass
        elif match and match.to_move and self._script and not self._game.room.save_error:
            await self._interpreter.obey(self._script.popleft(), self._prompt.asked)
        elif self._lines:
            await self._dispatch(self._lines.popleft())
        elif match and self._no_more_input and (match.to_move or match.lacks_moves):
            if match.to_move:
                complain("The input ended before the game did.")
            self._interpreter.leaving = do.Pause()
        else:
            return False
        return True

    async def _get_past_silence(self, match: MatchState) -> bool:
        """Drops or claims as soon as that is offered, since a whole group is kept waiting."""
        if match.can_drop and self._drop_proposed_at != match.head:
            self._drop_proposed_at = match.head
            await self._interpreter.run("drop", match)
        elif match.can_claim and not self._interpreter.claimed:
            await self._interpreter.run("claim", match)
        else:
            return False
        return True

    async def _dispatch(self, line: Line) -> None:
        """Obeys a line, queues it or refuses it.

        A person's line acts now or never: it cannot have been meant for dice not yet seen.

        A script's move waits until it is due, and a command until the moves before it are made.
        """
        if line.text is None:
            self._no_more_input = True
            return
        word, _, rest = line.text.strip().partition(" ")
        if word.lower() == "say":
            await self._interpreter.say(rest)
        elif word.lower() == "remove":
            await self._interpreter.remove_watcher(rest)
        elif words := words_of(line.text):
            at_once = self._at_keyboard or (" ".join(words) in COMMANDS and not self._script)
            if at_once:
                await self._interpreter.obey(line.text, line.answering)
            else:
                self._script.append(line.text)


def _cannot_fill(room: RoomState) -> str | None:
    """Says so if a friend has declined, and nobody else has a way to their seat."""
    closed = room.declined and not (room.invite or room.making_invite)
    return "A friend has declined, so the table cannot fill." if closed else None
