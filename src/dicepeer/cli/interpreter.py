"""Carries out the moves and commands that are typed during one game."""

from collections.abc import Awaitable, Callable

from dicepeer.cli import complain
from dicepeer.cli.followed_game import FollowedGame
from dicepeer.cli.move_prompt import Question, legal_moves
from dicepeer.cli.news import News
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import words_of
from dicepeer.rules.text import render
from dicepeer.session import commands as do
from dicepeer.session.commands import NotNow
from dicepeer.session.holdups import resignation_waiting
from dicepeer.session.state import MatchState

COMMANDS = {
    *("resign", "away", "back", "drop", "claim", "pause", "close"),
    *("nudge", "clock", "call off", "help", "?"),
}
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


class Interpreter:
    def __init__(
        self,
        game: FollowedGame,
        news: News,
        await_contact: Callable[[], Awaitable[bool]],
        *,
        in_group: bool,
    ) -> None:
        """Takes `await_contact`, which waits a while for a rival and says whether one came."""
        self.leaving: do.LeavingCommand | None = None
        """How the player has asked to stop, once they have."""
        self.claimed = False
        self._game, self._table, self._news = game, game.table, news
        self._await_contact, self._in_group = await_contact, in_group

    async def say(self, text: str) -> None:
        await self._submit(lambda: do.Say(text))

    async def remove_watcher(self, name: str) -> None:
        await self._submit(lambda: do.DismissWatcher(self._game.room.watcher_named(name).key))

    async def obey(self, text: str, answering: Question | None) -> None:
        """Obeys a line. A move is played only if it is `answering` the question that is open."""
        words, match = words_of(text), self._game.room.match
        if words in (["help"], ["?"]):
            self._news.tell(None, _HELP)
        elif match is None and words in (["pause"], ["close"], ["resign"]):
            keeps = words == ["pause"] and self._game.room.correspondence
            self.leaving = do.Pause() if keeps else do.Leave()
        elif words == ["nudge"]:
            await self._table.submit(do.Nudge())
        elif match is None:
            complain("The game has not begun, so that was not played.")
        elif " ".join(words) in COMMANDS:
            await self.run(" ".join(words), match)
        elif not match.to_move or answering != (match.head, match.to_move[0]):
            complain("It is not your move, so that was not played. Type help for the commands.")
        elif words == ["moves"]:
            self._news.tell(None, "\n".join(legal_moves(match, match.to_move[0])))
        else:
            await self._submit(lambda: _move(match, words))

    async def run(self, word: str, match: MatchState) -> None:
        """Carries out one of the commands that take no argument."""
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
                self.claimed = await self._submit(do.Claim)
            case "clock":
                await self._table.submit(do.AskForClock())
            case "call off":
                await self._table.submit(do.OfferToCallOff())
            case "close" if self._in_group:
                await self._table.submit(do.Resign() if match.closing_resigns else do.Close())
            case _:
                self.leaving = do.Pause() if word == "pause" else do.Close()

    async def _resign(self) -> None:
        """Resigns. With a rival in reach the player stays, and sees the end."""
        await self._table.submit(do.Resign())
        waiting = resignation_waiting(self._game.match)
        self._news.tell({"event": "resigned"}, str(waiting or "You have resigned."))
        if waiting:
            if self._news.as_json:
                complain(waiting)
            if not (await self._await_contact() or self._in_group):
                self.leaving = self.leaving or do.Leave()

    async def _submit(self, command: Callable[[], do.Command]) -> bool:
        """Makes a command and sends it. Says whether it was obeyed, or else prints why not."""
        try:
            refusal = await self._table.submit(command())
        except Illegal as illegal:
            refusal = illegal
        if refusal and not isinstance(refusal, NotNow):
            complain(
                render(refusal.reason, self._game.room.match.names if self._game.room.match else ())
            )
        return refusal is None


def _move(match: MatchState, words: list[str]) -> do.Move:
    seat, runner = match.to_move[0], match.runner
    assert runner is not None
    return do.Move(seat, runner.position, [match.log.game.read_typed(words, runner.sight(seat))])
