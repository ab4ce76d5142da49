"""Plays one game of a room in the terminal, with moves typed in notation."""

from collections import deque
from pathlib import Path

from dicepeer import games
from dicepeer.cli import complain, keyboard
from dicepeer.cli.holdups import holdup
from dicepeer.cli.news import News
from dicepeer.cli.output import print_json
from dicepeer.cli.verify import print_verdict, verdict_facts
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import words_of
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import render
from dicepeer.store.files import save_file
from dicepeer.table.history import judge
from dicepeer.table.host import Host
from dicepeer.table.match import Match
from dicepeer.table.narration import some_of
from dicepeer.table.room import Room
from dicepeer.table.signals import until

REVEALS = 10.0
"""Seconds to wait for the others' reveals."""

_HELP = """\
Type a move, or one of these:
  moves      list the legal moves        say TEXT   chat
  away       let a bot play for you      back       take your seat again
  drop       drop whoever is overdue     resign     give up your seat
  pause      stop, to resume later       close      stop, and file the game as incomplete"""


class Terminal:
    def __init__(self, room: Room, *, as_json: bool) -> None:
        self._room, self._news = room, News(room, as_json=as_json)
        self._typed: deque[str] = deque()
        """Moves wait here until they are due, so they can be piped in."""
        self._no_more_input = False
        self._stopping: str | None = None
        self._asked: tuple[bytes, Seat] | None = None
        self._holdup: str | None = None

    async def play(self, record: Path | None) -> int:
        room = self._room
        try:
            if room.match is None and not await self._gather():
                complain(room.ended or room.shortfall)
                return 1
            await self._play_out()
        except Exception:
            self._stopping = "pause"  # a fault of ours must not cost the player their seat
            raise
        finally:
            await room.close(keep=self._stopping is not None)
            if record and room.match:
                save_file(record, room.match.record())
        assert room.match is not None
        if room.match.broken:
            complain("The game is saved. `dicepeer resume` goes on with it.")
            return 1
        return self._finish(room.match.verdict or judge(room.match.record()))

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
            return bool(full or room.match or room.ended or room.shortfall)

        await until(room.changed, ready)
        if isinstance(room, Host) and not (room.ended or room.shortfall):
            room.start()
        return room.match is not None

    async def _play_out(self) -> None:
        room, match = self._room, self._room.match
        assert match is not None
        if not room.automatic:
            keyboard.listen(lambda line: self._heard(match, line))
        await until(room.changed, lambda: self._follow(match))
        if self._stopping == "close":
            await match.give_up()

        def settled() -> bool:
            return match.verdict is None or match.verdict.finding is not Finding.INCOMPLETE

        await until(room.changed, settled, REVEALS)

    def _finish(self, verdict: Verdict) -> int:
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
        earlier, self._holdup = self._holdup, holdup(match)
        if self._holdup not in (None, earlier):
            complain(self._holdup)
        if match.to_throw is not None:
            match.throw()
        while match.to_move and self._ask(match, match.to_move[0]):
            self._move(match, match.to_move[0], self._typed.popleft())
        if match.to_move and self._no_more_input:
            complain("The input ended before the game did. `dicepeer resume` goes on with it.")
            self._stopping = "pause"
        others = {app.key for app in match.terms.apps} - {self._room.key}
        deserted = bool(others) and others <= self._room.gone and not match.busy
        return match.verdict is not None or deserted or self._stopping is not None or match.broken

    def _ask(self, match: Match, seat: Seat) -> bool:
        """Prompts once for each move, and says whether an answer is waiting."""
        if self._asked != (match.log.head, seat):
            self._asked = match.log.head, seat
            legal = _legal(match, seat)
            shown = some_of(legal)
            sketch = games.looks(match.terms.game).sketch(match.log.playing.sight(seat))
            listed = " | ".join(shown) + (" | ..." if shown != legal else "")
            within = f", within {match.countdown.seconds} s" * bool(match.countdown.seconds)
            who = f", {match.names[seat]}" * (match.reader is None)
            prompt = f"\n{sketch}\nYour move{who}{within}: {listed}"
            self._news.tell({"event": "move", "seat": seat, "legal": legal}, prompt)
        return bool(self._typed)

    def _move(self, match: Match, seat: Seat, line: str) -> None:
        words = words_of(line)
        if words == ["moves"]:
            self._news.tell(None, "\n".join(_legal(match, seat)))
        elif not self._obey(match, words):
            try:
                match.move(seat, match.log.playing.position, [match.log.game.read(words)])
            except Illegal as illegal:
                complain(render(illegal.reason, match.names))

    def _obey(self, match: Match, words: list[str]) -> bool:
        """Says whether the words were a command."""
        match words:
            case ["resign"]:
                match.resign()
            case ["away" | "back" as word]:
                match.step_away(word == "away")
            case ["drop"] if match.can_drop:
                match.drop_overdue()
            case ["drop"]:
                complain("A drop needs an overdue player, and a majority that stays.")
            case ["pause" | "close" as word]:
                self._stopping, match.to_move = word, []
            case ["help" | "?"]:
                self._news.tell(None, _HELP)
            case _:
                return False
        return True

    def _heard(self, match: Match, line: str | None) -> None:
        """A command acts at once, unless moves that were typed before it are still waiting."""
        word, _, rest = (line or "").strip().partition(" ")
        if line is None:
            self._no_more_input = True
        elif word.lower() == "say":
            self._room.say(rest)
        elif words_of(line) and (self._typed or not self._obey(match, words_of(line))):
            self._typed.append(line)
        self._room.changed.emit()


def _legal(match: Match, seat: Seat) -> list[str]:
    return [*map(match.log.game.write, match.log.playing.sight(seat).legal())]
