"""Stays with a group in the terminal, through one game after another, for `--stay`."""

import asyncio
import sys
from collections import deque
from dataclasses import replace
from pathlib import Path

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.game_night import GameNight
from dicepeer.app.table import Table
from dicepeer.cli import complain, keyboard
from dicepeer.cli.arguments import read_options
from dicepeer.cli.evening_news import EveningNews
from dicepeer.cli.news import News
from dicepeer.cli.terminal import Terminal
from dicepeer.rules.about import About, Options
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.rules.notation import words_of
from dicepeer.rules.text import translate
from dicepeer.session import commands as do
from dicepeer.session.state import RoomPhase
from dicepeer.wire.evening import Style
from dicepeer.wire.lobby import Lobby, LobbyKind
from dicepeer.wire.members import Intent, Member

_STYLES = {"knockout": Style.KNOCKOUT, "round-robin": Style.ROUND_ROBIN}
_NOT_LEADER = translate(
    "cli", "Only the leader, {name}, can start a game. Type vote GAME to suggest one."
)
_NO_GAME = translate("cli", "Name a game, as in: next yacht")
_TOO_FEW = translate("cli", "{game} needs {needed} players, and there are {present}.")


class EveningTerminal:
    def __init__(self, app: App, table: Table, *, as_json: bool) -> None:
        self._app, self._table = app, table
        self._news = News(app, table, as_json=as_json)
        self._evening_news = EveningNews(self._news)
        self._at_keyboard = sys.stdin is not None and sys.stdin.isatty()
        self._terminal = Terminal(app, table, self._news, in_group=True)
        self._agenda: deque[list[str]] = deque()
        """The `next` and `leave` lines that wait for the games before them."""
        self._played: set[object] = set()
        self._leaving = False
        self._woken = asyncio.Event()
        table.changed.connect(self._follow)

    async def stay(self, record: Path | None) -> int:
        """Gives the exit status, once the player has left or has been put out."""
        keyboard.listen(self._take_line)
        try:
            while not (self._leaving or self._table.state.stopped):
                self._woken.clear()
                if not await self._go_on(record):
                    await self._woken.wait()
        finally:
            self._table.submit(do.Leave() if self._leaving else do.Pause())
            await self._table.stopped()
        room = self._table.state
        if not self._leaving and room.ended:
            complain(room.ended)
        return 0 if self._leaving else 1

    @property
    def _night(self) -> GameNight | None:
        return self._app.tables.nights.get(self._table)

    async def _go_on(self, record: Path | None) -> bool:
        """Does one thing that is due, and says whether there was any."""
        room, night = self._table.state, self._night
        fixture = night and night.pairings.own
        latest = room.match and room.match.log.table
        if (
            latest
            and latest not in self._played
            and (room.playing or room.intent is Intent.UNDECIDED)
        ):
            self._played.add(latest)
            await self._play(self._table, self._news, record)
        elif latest and room.intent is Intent.UNDECIDED and not (room.playing or room.watching):
            await self._table.submit(do.Decide(Intent.ANOTHER_GAME))
        elif night and fixture and (fixture.number, fixture.attempts) not in self._played:
            self._played.add((fixture.number, fixture.attempts))
            table = night.pairings.play()
            await self._play(table, News(self._app, table, as_json=self._news.as_json), record)
        elif self._is_full_for_the_first_game():
            await self._table.submit(do.StartGame())
        elif self._agenda and self._is_between_games():
            await self._obey(self._agenda.popleft())
        else:
            return await self._terminal.follow_between_games()
        return True

    async def _play(self, table: Table, news: News, record: Path | None) -> None:
        between_games, terminal = self._terminal, Terminal(self._app, table, news, in_group=True)
        terminal.take_over_input(between_games)
        self._terminal = terminal
        await terminal.play(record, closing=table is not self._table)
        if isinstance(terminal.leaving, do.Pause):
            self._table.submit(do.Pause())
        between_games.take_over_input(terminal)
        self._terminal = between_games
        news.await_next_game()
        if night := self._night:
            await night.settled()

    def _is_full_for_the_first_game(self) -> bool:
        room = self._table.state
        if not (room.is_leader and room.lobby and room.phase is RoomPhase.LOBBY):
            return False
        first = room.lobby.kind is LobbyKind.FIXED and room.lobby.evening.number == 0
        return first and not (room.lobby.free or room.making_invite or room.why_cannot_start)

    def _is_between_games(self) -> bool:
        room, night = self._table.state, self._night
        if room.lobby is None or room.playing or room.lobby.evening.number == 0:
            return False
        undecided = night and not all(fixture.decided for fixture in night.pairings.fixtures)
        return not (undecided or (room.lobby.starts_when_ready and self._agenda[0] == ["leave"]))

    def _follow(self) -> None:
        if (night := self._night) and self._evening_news.night is None:
            self._evening_news.night = night
            night.changed.connect(self._follow)
        self._evening_news.report(self._table.state)
        if self._terminal.table is not self._table:
            self._news.report(replace(self._table.state, match=None))
        self._woken.set()

    # What is typed

    def _take_line(self, text: str | None) -> None:
        match words := words_of(text or ""):
            case ["leave"] if self._at_keyboard or not self._agenda:
                self._leaving = True
                self._terminal.stop(do.Leave())
            case ["leave"] | ["next", *_] if self._table.state.is_leader or self._agenda:
                self._agenda.append(words)
            case ["next", *_]:
                self._refuse_next()
            case ["vote", game] if game in games.IDS:
                self._table.submit(do.ChangeStance(lambda stance: replace(stance, vote=game)))
            case ["sit", "out" | "in" as where]:
                self._table.submit(do.ChangeStance(lambda s: replace(s, sits_out=where == "out")))
            case ["say", *_] if text:
                self._table.submit(do.Say(text.strip().partition(" ")[2]))
            case _:
                self._terminal.take_line(text)
        self._woken.set()

    def _refuse_next(self) -> None:
        lobby = self._table.state.lobby
        complain(_NOT_LEADER.fill(name=lobby.leader.name) if lobby else do.NotNow().reason)

    async def _obey(self, words: list[str]) -> None:
        try:
            if words == ["leave"]:
                self._leaving = True
            elif self._table.state.is_leader:
                await self._start(words[1:])
            else:
                self._refuse_next()
        except Problem as problem:
            complain(problem.reason)

    async def _start(self, words: list[str]) -> None:
        """Seats everyone for a game or, if it has too few seats for them, pairs them off."""
        styles = [_STYLES[word] for word in words if word in _STYLES]
        if not (words := [word for word in words if word not in _STYLES]):
            raise Problem(_NO_GAME)
        about, lobby = games.about(words[0]), self._table.state.lobby
        assert lobby is not None
        options, people = read_options(about, words[1:]), len(lobby.entrants)
        paired = bool(styles) or (people > about.seats[-1] and 2 in about.seats)
        commands: list[do.Command] = [
            do.Arrange(lambda it: _lobby_for(it, about, options, paired=paired))
        ]
        commands += (
            [do.StartTournament(styles[0] if styles else Style.ROUND_ROBIN)] if paired else []
        )
        for command in commands:
            if refusal := await self._table.submit(command):
                raise refusal


def _lobby_for(lobby: Lobby, about: About, options: Options, *, paired: bool) -> Lobby:
    """Sets a lobby up for the next game. Raises `Illegal` if too few are there for it."""
    for guest in lobby.guests:
        lobby = lobby if guest.connected else lobby.with_benched(guest.key)
    present = sum(not isinstance(seat, Member | None) for seat in lobby.seats) + len(lobby.entrants)
    present += sum(not player.stays for player in lobby.players)
    if present < about.seats[0]:
        raise Illegal(_TOO_FEW.fill(game=about.name, needed=about.seats[0], present=present))
    lobby = replace(lobby, kind=LobbyKind.OPEN, evening=replace(lobby.evening, tournament=None))
    return replace(lobby.with_game(about, options), starts_when_ready=not paired)
