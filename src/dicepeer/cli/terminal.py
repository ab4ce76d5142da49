"""Plays one game of a room in the terminal, with moves typed in notation."""

import asyncio
import sys
from collections import deque
from enum import Enum
from pathlib import Path

from dicepeer import games
from dicepeer.cli import complain, keyboard
from dicepeer.cli.holdups import Holdups
from dicepeer.cli.news import News
from dicepeer.cli.output import print_json
from dicepeer.cli.verify import print_verdict, verdict_facts
from dicepeer.protocol.findings import Finding
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import words_of
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import render
from dicepeer.store.files import save_file
from dicepeer.table.history import judge
from dicepeer.table.holdups import REPLACED, resignation_waiting
from dicepeer.table.host import Host
from dicepeer.table.match import Match
from dicepeer.table.narration import some_of
from dicepeer.table.room import Room
from dicepeer.table.signals import until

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
_NO_CLAIM = (
    "A game can be claimed once every rival is overdue, or has been out of reach for the time "
    "limit or, with none, for a minute."
)


class Stop(Enum):
    PAUSE = "pause"
    CLOSE = "close"
    CLAIM = "claim"
    RESIGN = "resign"
    """Only while no rival is within reach. Otherwise the player stays, and sees the end."""


class Terminal:
    def __init__(self, room: Room, *, as_json: bool) -> None:
        self._room, self._news = room, News(room, as_json=as_json)
        self._holdups = Holdups(self._news)
        self._at_keyboard = not room.automatic and sys.stdin is not None and sys.stdin.isatty()
        self._script: deque[str] = deque()
        """Lines that were piped in wait here until a move is due."""
        self._no_more_input = False
        self._stop: Stop | None = None
        self._resigned = False
        self._asked: tuple[bytes, Seat] | None = None

    async def play(self, record: Path | None) -> int:
        """Unless the player says so, no way of stopping costs them their seat."""
        room, for_good = self._room, False
        try:
            if self._at_keyboard:
                keyboard.listen(self._typed)
            if room.match is None and not await self._gather():
                if reason := room.ended or room.shortfall:
                    complain(reason)
                return 1
            for_good = await self._play_out()
        except asyncio.CancelledError:  # Ctrl+C
            if room.match and room.playing and room.match.seated:
                complain(_PAUSED)
            raise
        finally:
            await room.close(keep=not for_good)
            if record and room.match:
                save_file(record, room.match.record())
        assert room.match is not None
        return self._finish(room.match)

    async def _gather(self) -> bool:
        room = self._room
        if room.shortfall:
            return False
        if isinstance(room, Host) and (room.lobby.free or room.inviting):
            await until(room.changed, lambda: (room.listening and not room.inviting) or room.ended)
            if room.listening:
                self._news.tell({"event": "open"}, "The table is open.")

        def ready() -> bool:
            self._news.lobby()
            full = isinstance(room, Host) and not room.lobby.free and not room.obstacle
            return bool(full or room.match or room.ended or room.shortfall or self._stop)

        await until(room.changed, ready)
        if isinstance(room, Host) and not (room.ended or room.shortfall or self._stop):
            room.start()
        return room.match is not None

    async def _play_out(self) -> bool:
        """Says whether the player is leaving for good."""
        room, match = self._room, self._room.match
        assert match is not None
        if not (room.automatic or self._at_keyboard):
            keyboard.listen(self._piped)
        await until(room.changed, lambda: self._follow(match))
        while self._stop is Stop.RESIGN and await self._makes_contact(match):
            self._stop = None
            await until(room.changed, lambda: self._follow(match))
        if self._stop is Stop.CLAIM:
            await match.claim()
        elif self._stop is Stop.CLOSE:
            await self._makes_contact(match)
            if match.closing_resigns:
                self._news.tell({"event": "resigned"}, "You have resigned.")
                return True
            await match.give_up()

        def settled() -> bool:
            return match.verdict is None or match.verdict.finding is not Finding.INCOMPLETE

        await until(room.changed, settled, REVEALS)
        return match.verdict is not None or not match.seated

    async def _makes_contact(self, match: Match) -> bool:
        """An app that has only just started has yet to find the others."""

        def in_reach() -> bool:
            return bool(match.verdict or match.rivals & match.exchange.reachable)

        if match.rivals - match.silent:
            await until(self._room.changed, in_reach, CONTACT)
        return in_reach()

    def _finish(self, match: Match) -> int:
        if match.replaced:
            complain(REPLACED)
            return 1
        if match.broken:
            complain("The game is saved. `dicepeer resume` goes on with it.")
            return 1
        if self._stop is Stop.PAUSE and match.seated and not match.verdict:
            complain(_PAUSED)
        if self._stop is Stop.CLAIM and match.forfeited:
            words = "You win by forfeit. That is unproven, and yields to any signed ending."
            self._news.tell({"event": "claimed"}, words)
        verdict = match.verdict or judge(match.record())
        if self._news.as_json:
            print_json({"event": "over"} | verdict_facts(verdict))
        else:
            print()
            print_verdict(verdict)
            self._news.earnings()
        return 0 if verdict.finding is Finding.VERIFIED else 1

    def _follow(self, match: Match) -> bool:
        """Prints what is new and makes any move that is due. Says whether to stop."""
        self._news.steps(match)
        self._news.company(match)
        self._holdups.report(match)
        if match.to_throw is not None:
            match.throw()
        while match.to_move and not self._stop and self._ask(match, match.to_move[0]):
            self._act(match, self._script.popleft())
        if self._no_more_input and not self._stop and (match.to_move or match.lacks_moves):
            if match.to_move:
                complain("The input ended before the game did.")
            self._stop = Stop.PAUSE
        if self._resigned and match.saved and not self._stop:
            self._acknowledge_resignation(match)
        others = {app.key for app in match.terms.apps} - {self._room.key}
        deserted = bool(others) and others <= self._room.gone and not match.busy
        halted = match.broken or match.replaced or (match.lacks_moves and self._room.automatic)
        return bool(match.verdict or deserted or halted or self._stop)

    def _acknowledge_resignation(self, match: Match) -> None:
        self._resigned, waiting = False, resignation_waiting(match)
        self._news.tell({"event": "resigned"}, str(waiting or "You have resigned."))
        if waiting:
            self._stop = Stop.RESIGN
            if self._news.as_json:
                complain(waiting)

    def _ask(self, match: Match, seat: Seat) -> bool:
        """Prompts once for each move, and says whether an answer is waiting."""
        if self._asked != (match.log.head, seat):
            self._asked = match.log.head, seat
            legal = _legal(match, seat)
            shown = some_of(legal)
            sketch = games.looks(match.terms.rulebook).sketch(match.log.playing.sight(seat))
            listed = " | ".join(shown) + (" | ..." if shown != legal else "")
            within = f", within {match.countdown.seconds} s" if match.countdown.seconds else ""
            who = f", {match.names[seat]}" if match.reader is None else ""
            prompt = f"\n{sketch}\nYour move{who}{within}: {listed}"
            self._news.tell({"event": "move", "seat": seat, "legal": legal}, prompt)
        return bool(self._script)

    # What is typed

    def _typed(self, line: str | None) -> None:
        """A person's line acts now or never: it cannot have been meant for dice not yet seen."""
        if self._is_for_the_table(line) and line:
            if self._room.match:
                self._act(self._room.match, line)
            elif words_of(line) in (["help"], ["?"]):
                self._news.tell(None, _HELP)
            elif words_of(line) in (["pause"], ["close"], ["resign"]):
                self._stop = Stop.CLOSE
            else:
                complain("The game has not begun, so that was not played.")
        self._room.changed.emit()

    def _piped(self, line: str | None) -> None:
        """A script's move waits until it is due, and a command until the moves before it are."""
        match = self._room.match
        assert match is not None
        wanted = self._is_for_the_table(line)
        if wanted and line and (self._script or not self._obey(match, words_of(line))):
            self._script.append(line)
        self._room.changed.emit()

    def _is_for_the_table(self, line: str | None) -> bool:
        """Deals with chat, watchers and the end of the input, and says if the line was more."""
        if line is None:
            self._no_more_input = True
            return False
        word, _, rest = line.strip().partition(" ")
        if word.lower() == "say":
            self._room.say(rest)
        elif word.lower() == "remove":
            self._remove_watcher(rest)
        else:
            return bool(words_of(line))
        return False

    def _remove_watcher(self, name: str) -> None:
        try:
            self._room.remove_watcher(self._room.watcher_named(name).key)
        except Illegal as illegal:
            complain(illegal.reason)

    def _act(self, match: Match, line: str) -> None:
        words, seat = words_of(line), next(iter(match.to_move), None)
        if self._obey(match, words):
            return
        if seat is None or self._asked != (match.log.head, seat):
            complain("It is not your move, so that was not played. Type help for the commands.")
        elif words == ["moves"]:
            self._news.tell(None, "\n".join(_legal(match, seat)))
        else:
            try:
                move = match.log.game.read_typed(words, match.log.playing.sight(seat))
                match.move(seat, match.log.playing.position, [move])
            except Illegal as illegal:
                complain(render(illegal.reason, match.names))

    def _obey(self, match: Match, words: list[str]) -> bool:
        """Says whether the words were a command."""
        match words:
            case ["resign"] if match.seated:
                self._resigned = True
                match.resign()
            case ["resign"]:
                complain("You have no seat to give up. Type close to stop.")
            case ["away" | "back" as word]:
                match.step_away(word == "away")
            case ["drop"] if match.can_drop:
                match.drop_overdue()
            case ["drop"]:
                complain("A drop needs an overdue player, and a majority that stays.")
            case ["claim"] if not match.can_claim:
                complain(_NO_CLAIM)
            case ["pause" | "close" | "claim" as word]:
                self._stop = self._stop or Stop(word)
            case ["help" | "?"]:
                self._news.tell(None, _HELP)
            case _:
                return False
        return True


def _legal(match: Match, seat: Seat) -> list[str]:
    return [*map(match.log.game.write, match.log.playing.sight(seat).legal())]
