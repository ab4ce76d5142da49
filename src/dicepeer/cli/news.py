"""Prints what happens at a table: for a person, or as one JSON event a line."""

from collections import deque
from collections.abc import Mapping
from textwrap import indent

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.table import Table
from dicepeer.career.coins import Account
from dicepeer.career.levels import level_at
from dicepeer.career.stakes import kind_of_table
from dicepeer.cli import complain
from dicepeer.cli.output import print_json
from dicepeer.protocol.log import Step
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.records.narration import MEANWHILE, narrate, opening_line
from dicepeer.rules.events import Tone
from dicepeer.rules.notation import signed
from dicepeer.rules.text import render
from dicepeer.session.holdups import names_of
from dicepeer.session.state import MatchState, RoomPhase, RoomState
from dicepeer.session.wishes import CLOCK
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.reach import RelayState

_INVITE = """\
Invite code: {code}
Or this link: {link}
Your friend needs dicepeer installed, and pastes either into it or after `dicepeer join`."""
_INVITATIONS = {
    "waiting": "A seat is held for {name}, who is invited as soon as they are online.",
    "accepted": "{name} has accepted.",
    "declined": "{name} has declined.",
}
_WISHES = {"clock": "would like a clock.", "call off": "would call the game off."}
_STATES = {
    "direct": "is connected directly ({ms} ms).",
    "relayed": "is connected through a relay ({ms} ms).",
    "indirect": "is connected through another player.",
    "lost": "is not connected. Still trying; type pause to stop and resume later.",
}


class News:
    """Each method prints only what has changed since it was last called."""

    def __init__(self, app: App, table: Table, *, as_json: bool, table_id: str = "") -> None:
        """Marks all that it prints with `table_id`, where several tables share the output."""
        self._app, self._table, self.as_json, self._table_id = app, table, as_json, table_id
        self._told: dict[object, object] = {}
        self._steps: list[Step] = []
        self._invited: dict[bytes, None] = {}
        self._chat: deque[tuple[str, str]] = deque()
        app.bots.found_damage.connect(complain)
        table.said.connect(lambda speaker, text: self._chat.append((speaker.name, text)))
        table.nudged.connect(self._tell_of_nudge)

    def tell(self, facts: Mapping[str, object] | None, words: str) -> None:
        if not self.as_json:
            print(indent(words, f"[{self._table_id}] ") if self._table_id else words)
        elif facts:
            print_json({**facts, "table": self._table_id} if self._table_id else facts)

    def await_next_game(self) -> None:
        self._steps = []
        self._told = {k: v for k, v in self._told.items() if k not in ("started", "missed")}

    def report(self, room: RoomState) -> None:
        if room.match is None and room.is_leader and not room.shortfall:
            is_open = room.listening and not room.making_invite
            if is_open and self.is_new("open", True):
                self.tell({"event": "open"}, "The table is open.")
        if room.match:
            self.report_steps(room.match)
        self._report_invite(room)
        self._report_invitations(room)
        self._report_watchers(room)
        if self.is_new("notice", room.notice) and room.notice:
            complain(room.notice)
        if room.match:
            self._report_company(room, room.match)
        elif room.lobby and not room.shortfall:
            self._report_lobby(room, room.lobby)
        while self._chat:
            name, text = self._chat.popleft()
            self.tell({"event": "chat", "name": name, "text": text}, f"<{name}> {text}")

    def report_earnings(self) -> None:
        match, wallet = self._table.state.match, self._app.profile.wallet
        account = wallet.account(match.log.table) if match else Account()
        if account.coins or account.xp:
            coins = f"{signed(account.coins)} coins and " if account.coins else ""
            have = f"{wallet.balance.coins} coins, at level {level_at(wallet.balance.xp)}"
            self.tell(None, f"\n{coins}+{account.xp} XP. You have {have}.")

    def report_steps(self, match: MatchState) -> None:
        if match.runner is None:
            return
        if self.is_new("started", True):
            opening = render(opening_line(match.log).text, match.names)
            self.tell({"event": "started", "seat": match.seat}, opening)
        if self._steps[-1:] != [*match.steps[len(self._steps) - 1 : len(self._steps)]]:
            pairs = zip(self._steps, match.steps, strict=False)
            self._steps = [step for step, now in pairs if step == now]  # a drop has sent us back
        for step in match.steps[len(self._steps) :]:
            if step.number < match.missed and self.is_new("missed", match.missed):
                self.tell(None, f"\n{MEANWHILE.text}:")
            self._report_step(match, step)
            self._steps.append(step)

    def _report_lobby(self, room: RoomState, lobby: Lobby) -> None:
        if self.is_new("relay", relay := room.relay_url, first="") and relay:
            self.tell({"event": "relay", "url": relay}, f"Online through {relay}")
        if self.is_new("company", company := [each.name for each in lobby.seats if each]):
            host, game = lobby.leader, games.about(lobby.game).name
            table = f"{game} with {host.name} (key {fingerprint(host.key)})"
            seats = f"{len(company)} of {len(lobby.seats)} seats: {', '.join(company)}"
            self.tell(None, f"{table}, {seats}")
        if self.is_new("stakes", kind := kind_of_table(lobby)) and kind:
            self.tell(None, str(kind))
        for player in lobby.players:
            if player.key in room.missing or self._told.get(player.key) == "lost":
                self._report_connection(room, player.key, player.name)

    def _tell_of_nudge(self, name: str) -> None:
        self.tell({"event": "nudge", "name": name}, f"{name} is waiting for you.")

    def _report_wishes(self, match: MatchState) -> None:
        for wish, apps in (("clock", match.wishes.clock), ("call off", match.wishes.call_off)):
            if self.is_new(wish, names := names_of(match, apps), first=()) and names:
                words = f"{', '.join(names)}: {_WISHES[wish]} Type {wish} to agree."
                self.tell({"event": "wish", "wish": wish, "names": names}, words)
        if self.is_new("timed", match.timed, first=bool(match.terms.time_limit)) and match.timed:
            seconds = match.terms.time_limit or CLOCK
            self.tell(
                {"event": "clock", "seconds": seconds}, f"A move has {seconds} s from now on."
            )

    def _report_company(self, room: RoomState, match: MatchState) -> None:
        self._report_wishes(match)
        for number, app in enumerate(match.terms.apps):
            name, away = room.name_of(app.key), number in match.stood_in_for
            if self.is_new(("away", number), away, first=False):
                words = f"A bot is playing for {name}." if away else f"{name} is back."
                self.tell({"event": "away", "name": name, "away": away}, words)
            if number != match.app and app.key not in room.gone and room.phase is RoomPhase.PLAYING:
                self._report_connection(room, app.key, str(name))

    def _report_invite(self, room: RoomState) -> None:
        if offered := room.invite:
            if self.is_new("invite", offered.invite):
                facts = {"event": "invite", "code": offered.invite.code, "link": offered.link}
                self.tell(facts, _INVITE.format_map(facts))
            if self.is_new("relay state", room.relay) and room.relay is RelayState.SILENT:
                complain("No relay answers. The code works on this network only, until one does.")

    def _report_invitations(self, room: RoomState) -> None:
        self._invited |= dict.fromkeys((*room.invited, *room.declined))
        for key in self._invited:
            state = "declined" if key in room.declined else "waiting"
            state = "accepted" if room.lobby and room.lobby.member(key) else state
            if self.is_new(("invitation", key), state) and (friend := self._app.friends.get(key)):
                facts = {
                    "event": "invitation",
                    "name": friend.name,
                    "key": key.hex(),
                    "state": state,
                }
                self.tell(facts, _INVITATIONS[state].format(name=friend.name))
        self._invited = {key: None for key in self._invited if key in room.invited}

    def _report_watchers(self, room: RoomState) -> None:
        bench = room.lobby.bench if room.lobby and room.playing else ()
        names = [each.name for each in (*room.watchers, *bench) if each.connected]
        if room.lobby and not room.stopped and self.is_new("watchers", names, first=[]):
            words = f"Watching: {', '.join(names)}" if names else "Nobody is watching now."
            self.tell({"event": "watchers", "names": names}, words)

    def _report_connection(self, room: RoomState, key: bytes, name: str) -> None:
        route = self._app.tables.pool.route(key) if key in room.connected else None
        if route:
            state = "relayed" if route.relayed else "direct"
        elif key in room.connected:
            return
        else:
            state = "lost" if key in room.missing else "indirect"
        if self.is_new(key, state):
            ms = route and route.round_trip
            facts = {"event": "connection", "name": name, "state": state, "round_trip_ms": ms}
            words = _STATES[state].format(ms=ms) if room.match or route else "is not connected."
            self.tell(facts, f"{name} {words}")

    def _report_step(self, match: MatchState, step: Step) -> None:
        lines = [line for event in step.events for line in narrate(match.log, event, match.reader)]
        words = [(line.tone is Tone.HEADING, render(line.text, match.names)) for line in lines]
        if self.as_json:
            text = " ".join(text for heading, text in words if not heading)
            self.tell({"event": "step", "number": step.number, "text": text}, "")
        else:
            for heading, text in words:
                self.tell(None, ("\n" if heading else "  ") + text)

    def is_new(self, topic: object, value: object, first: object = None) -> bool:
        earlier, self._told[topic] = self._told.get(topic, first), value
        return value != earlier
