"""The room that the player is in: its lobby, its connections, its chat, and what comes next."""

from collections.abc import Awaitable, Callable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.app.app import Club, refuse_own
from dicepeer.app.signals import Tasks
from dicepeer.bots.levels import Level
from dicepeer.gui.lobby_facts import lobby_facts
from dicepeer.gui.outcome import Outcome
from dicepeer.gui.published import Published
from dicepeer.gui.pulse import Pulse
from dicepeer.gui.stage import Stage
from dicepeer.gui.words import say, to_json
from dicepeer.protocol.audit import Verdict
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.holdups import (
    LACKS_MOVES,
    REPLACED,
    names_of,
    resignation_waiting,
    waiting_to_resume,
)
from dicepeer.session.match import Match
from dicepeer.session.room import Room
from dicepeer.table.guest import Guest
from dicepeer.table.host import Host
from dicepeer.wire.invites import find_invite
from dicepeer.wire.lobby import Person, Wish

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Party(Published):
    spoke = Signal(str)
    leaving = Signal()
    """Before the table's screen goes."""
    left = Signal()
    """Once its room has closed, which can take some seconds."""

    def __init__(
        self, engine: QObject, club: Club, stage: Stage, outcome: Outcome, pulse: Pulse
    ) -> None:
        super().__init__(engine)
        self.room: Room | None = None
        self._club, self._stage, self._outcome, self._pulse = club, stage, outcome, pulse
        self._friends = club.friends()
        self._match: Match | None = None
        self._verdict: Verdict | None = None
        """Set once the player has moved on from the board to the result."""
        self._muted: set[str] = set()
        self._leaving = Tasks()
        self._entering = Tasks()

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Party)

    async def close(self) -> None:
        """A player who meant to resign has said so by now."""
        await self._entering.cancel()
        self.keep()
        await self._leaving.finish()

    # Coming and going

    @Slot(str)
    def playBots(self, game: str) -> None:
        """Or the dealer alone. A player who cannot cover the stake is left in the lobby."""

        def started() -> Room:
            host = self._hosting(game, Level.NORMAL)
            if not host.obstacle:
                host.start()
            return host

        self._enter(started)

    @Slot(str)
    def setUp(self, game: str) -> None:
        self._enter(lambda: self._hosting(game, Level.NORMAL))

    @Slot(str)
    def host(self, game: str) -> None:
        self._enter(lambda: self._hosting(game, None))

    @Slot(str, str)
    def hostFor(self, game: str, friend: str) -> None:
        def inviting() -> Room:
            host = self._hosting(game, None)
            host.invite_friend(bytes.fromhex(friend))
            return host

        self._enter(inviting)

    @Slot(str, bool)
    def join(self, key: str, watching: bool) -> None:
        def guest() -> Room:
            for advert in self._club.neighbours:
                if advert.address.key.hex() == key and advert.seats:
                    return Guest(self._club, advert.address, watching=watching)
            raise Problem(translate("gui", "That table is no longer open."))

        self._enter(guest)

    @Slot(str)
    @Slot(str, bool)
    def follow(self, words: str, watching: bool = False) -> None:
        """Joins by the code or the link in these words."""

        def guest() -> Room:
            invite = find_invite(words)
            refuse_own(self._club.profile, invite)
            return Guest(self._club, invite, watching=watching)

        self._enter(guest)

    @Slot(str)
    def resume(self, table: str) -> None:
        self._enter(lambda: history.resume(self._club, bytes.fromhex(table)))

    @Slot(str)
    def switchTo(self, table: str) -> None:
        """Resumes a table, from a lobby or from anywhere else."""
        self.keep()
        self.resume(table)

    @Slot()
    def leave(self) -> None:
        """Resigns any game with other people."""
        self._leave(lambda room: room.close())

    @Slot()
    def keep(self) -> None:
        """Steps out of a game, which can be resumed."""
        self._leave(lambda room: room.close(keep=True))

    @Slot()
    def giveUp(self) -> None:
        """Files a stalled game as incomplete. If it has just come to life again, this resigns."""

        async def close(room: Room) -> None:
            resigns = room.match is None or room.match.closing_resigns
            if room.match and not resigns:
                await room.match.give_up()
            await room.close(keep=not resigns)

        self._leave(close)

    @Slot()
    def claim(self) -> None:
        """Takes the win by forfeit, and shows it."""

        async def claim(room: Room) -> None:
            assert room.match is not None
            await room.match.claim()
            self._outcome.openTable(room.match.log.table.hex())
            await room.close(keep=True)

        if self._match and self._match.can_claim:
            self._leave(claim)

    def _leave(self, close: Callable[[Room], Awaitable[None]]) -> None:
        room, self.room = self.room, None
        if room is None:
            return
        room.changed.disconnect(self._refresh)
        room.said.disconnect(self._heard)
        self.leaving.emit()
        self._refresh()

        async def leave() -> None:
            await close(room)
            self.left.emit()

        self._leaving.start(leave())

    def _hosting(self, game: str, others: Level | None) -> Host:
        about = games.about(game)
        seats = 1 if about.house and others else max(about.seats[0], 2)
        return Host(self._club, game, [others] * (seats - 1), {})

    def _enter(self, make: Callable[[], Room]) -> None:
        async def enter() -> None:
            await self._leaving.finish()  # one key has one endpoint at a time
            with self.reporting():
                if self.room is None:
                    self.room, self._friends = make(), self._club.friends()
                    self.room.changed.connect(self._refresh)
                    self.room.said.connect(self._heard)
                    self._outcome.close()
                    self._refresh()

        self._entering.start(enter())

    # At the table, and after

    @Slot(str)
    def say(self, text: str) -> None:
        if self.room:
            self.room.say(text)

    @Slot(list)
    def share(self, names: list[str]) -> None:
        with self.reporting():
            if self.room:
                self.room.share(names)

    @Slot()
    def recount(self) -> None:
        if self.room:
            self.room.recount()

    @Slot(str)
    def toggleMute(self, key: str) -> None:
        self._muted ^= {key}
        self._refresh()

    @Slot()
    def resign(self) -> None:
        if self._match:
            self._stage.skip()
            self._match.resign()

    @Slot(bool)
    def stepAway(self, away: bool) -> None:
        if self._match:
            self._match.step_away(away)

    @Slot()
    def dropOverdue(self) -> None:
        if self._match:
            self._match.drop_overdue()

    @Slot()
    def showResult(self) -> None:
        if self._match and self._match.verdict:
            self._verdict, self._friends = self._match.verdict, self._club.friends()
            self._outcome.show(self._verdict, self._match.record())
            self._refresh()

    @Slot(str)
    def wish(self, wish: str) -> None:
        if self.room:
            self.room.wish(Wish(wish))

    def _heard(self, speaker: Person, text: str) -> None:
        if (key := speaker.key.hex()) not in self._muted:
            line = {"key": key, "name": speaker.name, "emblem": speaker.emblem, "text": text}
            self.spoke.emit(to_json(line))

    def _refresh(self) -> None:
        room = self.room
        match = room.match if room else None
        if match is not self._match:
            self._match, self._verdict = match, None
            self._stage.show(match)
        if match and match.verdict is None:
            self._verdict = None  # a drop has sent this app back from an end that it alone saw
            if self._stage.showing is not match:
                self._stage.show(match)
        self._pulse.take(room)
        if match and match.replaced:
            self.failed.emit(say(REPLACED))
            self.keep()
        elif match and self._verdict not in (None, match.verdict):
            self.showResult()  # a late reveal has changed the verdict
        elif room and room.ended and self._phase(room) == "lobby":
            self.failed.emit(say(room.ended))
            self.leave()
        else:
            self.publish(room and self._facts(room))
            if self._verdict is None:
                self._outcome.close()

    def _phase(self, room: Room) -> str:
        if room.match is None or room.lobby is None:
            return "lobby"
        if self._verdict is None:
            return "table"
        me = room.lobby.person(room.key)
        moved_on = (
            room.lobby.gathering
            and me
            and (me.wish is not Wish.UNDECIDED or room.match.app is None)
        )
        return "lobby" if moved_on else "result"

    def _facts(self, room: Room) -> object:
        match = room.match
        return {
            "phase": self._phase(room),
            "hosting": isinstance(room, Host),
            "watching": isinstance(room, Guest) and room.watching,
            "lobby": room.lobby and lobby_facts(room, room.lobby, self._friends),
            "shared": match is not None and len(match.terms.apps) > 1,
            "playing": bool(match and room.playing and match.seated),
            "lost": [key.hex() for key in room.missing],
            "hints": room.hints_allowed,
            "muted": sorted(self._muted),
            "ended": room.ended,
        } | _waiting(match)


def _waiting(match: Match | None) -> dict[str, object]:
    """Why the table is not moving, and what can be done about it."""
    if match is None:
        return {"away": [], "overdue": []}
    away = match.exchange.stood_in_for
    return {
        "trouble": match.trouble,
        "broken": match.broken,
        "dropped": match.dropped,
        "steppedAway": match.away and match.verdict is None,
        "away": [app.key.hex() for number, app in enumerate(match.terms.apps) if number in away],
        "overdue": names_of(match, match.silent | {*match.overdue}),
        "holdup": LACKS_MOVES if match.lacks_moves else waiting_to_resume(match),
        "resigned": resignation_waiting(match),
        "canClaim": match.can_claim,
        "canDrop": match.can_drop,
        "voting": match.voting,
    }
