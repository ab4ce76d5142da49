"""What the terminal prints of a room: for a person, or as one JSON event a line."""

from dicepeer import games
from dicepeer.cli import complain
from dicepeer.cli.output import print_json
from dicepeer.protocol.log import Step
from dicepeer.rules.events import Tone
from dicepeer.rules.notation import signed
from dicepeer.rules.text import render
from dicepeer.store.wallet import Account
from dicepeer.table.host import Host
from dicepeer.table.levels import level_at
from dicepeer.table.lobby import Person
from dicepeer.table.match import Match
from dicepeer.table.narration import MEANWHILE, fingerprint, narrate, opening_line
from dicepeer.table.room import Room
from dicepeer.table.stakes import kind_of_table

_INVITE = """\
Invite code: {code}
Or this link: {link}
Your friend needs dicepeer installed, and pastes either into it or after `dicepeer join`."""
_STATES = {
    "direct": "is connected directly ({ms} ms).",
    "relayed": "is connected through a relay ({ms} ms).",
    "indirect": "is connected through another player.",
    "lost": "is not connected. Still trying; type pause to stop and resume later.",
}


class News:
    """Each method prints only what has changed since it was last called."""

    def __init__(self, room: Room, *, as_json: bool) -> None:
        self._room, self.as_json = room, as_json
        self._told: dict[object, object] = {}
        self._steps: list[Step] = []
        room.said.connect(self._chat)

    def tell(self, facts: object, words: str) -> None:
        if not self.as_json:
            print(words)
        elif facts:
            print_json(facts)

    def lobby(self) -> None:
        room, lobby = self._room, self._room.lobby
        self._tidings()
        if lobby and self._is_new("relay", relay := room.address.relay, first="") and relay:
            self.tell({"event": "relay", "url": relay}, f"Online through {relay}")
        if lobby and self._is_new("company", company := [s.name for s in lobby.seats if s]):
            host, game = lobby.people[0], games.about(lobby.game).name
            table = f"{game} with {host.name} (key {fingerprint(host.key)})"
            self.tell(
                None, f"{table}, {len(company)} of {len(lobby.seats)} seats: {', '.join(company)}"
            )
        if lobby and self._is_new("stakes", kind := kind_of_table(lobby)) and kind:
            self.tell(None, str(kind))

    def earnings(self) -> None:
        match, wallet = self._room.match, self._room.club.profile.wallet
        account = wallet.account(match.log.table) if match else Account()
        if account.coins or account.xp:
            coins = f"{signed(account.coins)} coins and " * bool(account.coins)
            have = f"{wallet.balance.coins} coins, at level {level_at(wallet.balance.xp)}"
            self.tell(None, f"\n{coins}+{account.xp} XP. You have {have}.")

    def steps(self, match: Match) -> None:
        if match.log.start is None:
            return
        if self._is_new("started", True):
            opening = render(opening_line(match.log).text, match.names)
            self.tell({"event": "started", "seat": match.seat}, opening)
        if self._steps[-1:] != match.steps[len(self._steps) - 1 : len(self._steps)]:
            pairs = zip(self._steps, match.steps, strict=False)
            self._steps = [step for step, now in pairs if step == now]  # a drop has sent us back
        for step in match.steps[len(self._steps) :]:
            if step.number < match.missed and self._is_new("missed", match.missed):
                self.tell(None, f"\n{MEANWHILE.text}:")
            self._step(match, step)
            self._steps.append(step)

    def company(self, match: Match) -> None:
        room, away = self._room, match.exchange.stood_in_for
        self._tidings()
        if room.lobby is None and self._is_new("removed", True):
            complain(room.ended)
        for number, app in enumerate(match.terms.apps):
            name = (person := room.person(app.key)) and person.name
            if self._is_new(("away", number), number in away, first=False):
                words = f"A bot is playing for {name}." if number in away else f"{name} is back."
                self.tell({"event": "away", "name": name, "away": number in away}, words)
            if number != match.app and app.key not in room.gone and room.playing:
                self._connection(app.key, str(name))

    def _tidings(self) -> None:
        """Prints what can change both in the lobby and in play."""
        self._invite()
        self._watchers()
        if self._is_new("notice", notice := self._room.notice) and notice:
            complain(notice)

    def _invite(self) -> None:
        room = self._room
        if isinstance(room, Host) and room.invite and not room.inviting:
            if self._is_new("invite", room.invite):
                facts = {"event": "invite", "code": room.invite.code, "link": room.link}
                self.tell(facts, _INVITE.format_map(facts))
            if self._is_new("answered", room.relay_answered) and not room.relay_answered:
                complain("No relay answers. The code works on this network only, until one does.")

    def _watchers(self) -> None:
        names = [watcher.name for watcher in self._room.watchers]
        if self._room.lobby and self._is_new("watchers", names, first=[]):
            words = f"Watching: {', '.join(names)}" if names else "Nobody is watching now."
            self.tell({"event": "watchers", "names": names}, words)

    def _connection(self, key: bytes, name: str) -> None:
        route = self._room.route(key)
        if route:
            state = "relayed" if route.relayed else "direct"
        elif key in self._room.linked:
            return
        else:
            state = "lost" if key in self._room.missing else "indirect"
        if self._is_new(key, state):
            ms = route and route.round_trip
            facts = {"event": "connection", "name": name, "state": state, "round_trip_ms": ms}
            self.tell(facts, f"{name} {_STATES[state].format(ms=ms)}")

    def _step(self, match: Match, step: Step) -> None:
        lines = [line for event in step.events for line in narrate(match.log, event, match.reader)]
        words = [(line.tone is Tone.HEADING, render(line.text, match.names)) for line in lines]
        if self.as_json:
            text = " ".join(text for heading, text in words if not heading)
            print_json({"event": "step", "number": step.number, "text": text})
        else:
            for heading, text in words:
                print(("\n" if heading else "  ") + text)

    def _chat(self, speaker: Person, text: str) -> None:
        self.tell({"event": "chat", "name": speaker.name, "text": text}, f"<{speaker.name}> {text}")

    def _is_new(self, topic: object, value: object, first: object = None) -> bool:
        earlier, self._told[topic] = self._told.get(topic, first), value
        return value != earlier
