"""Keeps a room's chat, and brings it to everyone who may take part. It enters no record.

A new line goes to all who are connected, and they pass it on to the rest. Two apps that have just
connected ask each other for whatever they lack.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.plaintext import CHAT_LENGTH, NAME_LENGTH, plain
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import translate
from dicepeer.session.connections import Connections
from dicepeer.session.effects import Effect, Send, ShowChat
from dicepeer.wire.address import Address
from dicepeer.wire.chat_frames import Chat, ChatHeld, ChatLine
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Member

MOST_LINES = 300
_LINES_A_FRAME = 32
_LATEST_CLOCK = 2**62


class ChatLog:
    def __init__(self, identity: Identity, connections: Connections) -> None:
        self.lines: tuple[ChatLine, ...] = ()
        """The latest lines, in an order that all agree on."""
        self._identity, self._connections = identity, connections
        self._asked: dict[bytes, float] = {}
        """Each peer that has been asked for missing lines, with the time when it connected."""
        self._asking: dict[bytes, ChatHeld] = {}
        """What each peer holds, from when it asks for the rest until it is answered."""

    def say(self, text: str, room: bytes, lobby: Lobby) -> Iterator[Effect]:
        """Sends what this app's player has typed. Raises `Illegal`."""
        if (me := lobby.member(self._identity.key)) is None or me.key not in lobby.chatting:
            raise Illegal(translate("table", "Only players and invited watchers can chat."))
        if text := plain(text, CHAT_LENGTH):
            clock = min(1 + self.lines[-1].clock, _LATEST_CLOCK) if self.lines else 0
            line = ChatLine(me.key, me.name, clock, text).signed(self._identity, room)
            yield from self._keep(line, lobby)
            yield self._spread([line], self._others(lobby))

    def hear(
        self, sender: bytes, frame: Chat | ChatHeld, room: bytes, lobby: Lobby
    ) -> Iterator[Effect]:
        """Takes a frame. Only the leader can vouch for a speaker who is no longer here."""
        if isinstance(frame, ChatHeld):
            self._asking[sender] = frame
        elif sender in self._others(lobby):
            news = []
            for line in frame.lines[:_LINES_A_FRAME]:
                vouched = line.speaker in lobby.chatting or sender == lobby.led_by
                if vouched and self._is_new(line) and line.is_genuine(room):
                    yield from self._keep(line, lobby)
                    if self._holds(line):
                        news.append(line)
            if news and frame.unreached:
                yield self._spread(news, [k for k in self._others(lobby) if k in frame.unreached])

    def catch_up(self, lobby: Lobby) -> Iterator[Send]:
        """Asks each new peer for what is missing here, and answers those who ask.

        All are asked when a link is lost, since its last lines may have reached only the others.
        """
        since = self._connections.since
        here = {key: since[key] for key in self._others(lobby) if key in since}
        asked = self._asked if self._asked.keys() <= here.keys() else {}
        if new := tuple(key for key, at in here.items() if asked.get(key) != at):
            yield Send(ChatHeld(tuple(line.id for line in self.lines)), new)
        self._asked = here
        for key in [key for key in self._asking if key in here]:
            held = {*self._asking.pop(key).ids}
            lacking = [line for line in self.lines if line.id not in held]
            unreached = tuple(other for other in self._others(lobby) if other not in here)
            for start in range(0, len(lacking), _LINES_A_FRAME):
                yield Send(Chat(tuple(lacking[start : start + _LINES_A_FRAME]), unreached), (key,))

    def _others(self, lobby: Lobby) -> list[bytes]:
        own, chatting = self._identity.key, lobby.chatting
        return [key for key in chatting if key != own] if own in chatting else []

    def _is_new(self, line: ChatLine) -> bool:
        kept = self.lines
        too_old = len(kept) == MOST_LINES and line.clock <= kept[0].clock
        return not too_old and 0 <= line.clock <= _LATEST_CLOCK and not self._holds(line)

    def _holds(self, line: ChatLine) -> bool:
        return line in self.lines[bisect_left(self.lines, _sort_key(line), key=_sort_key) :]

    def _keep(self, line: ChatLine, lobby: Lobby) -> Iterator[ShowChat]:
        """Shows a line, made harmless. One that had to be changed for that is not kept."""
        text, name = plain(line.text, CHAT_LENGTH), plain(line.name, NAME_LENGTH)
        if text and (text, name) == (line.text, line.name):
            place = bisect_right(self.lines, _sort_key(line), key=_sort_key)
            self.lines = (*self.lines[:place], line, *self.lines[place:])[-MOST_LINES:]
        if text:
            speaker = lobby.member(line.speaker) or Member(Address(line.speaker), name, "")
            yield ShowChat(speaker, text)

    def _spread(self, lines: Sequence[ChatLine], audience: Sequence[bytes]) -> Send:
        unreached = tuple(key for key in audience if key not in self._connections)
        reached = tuple(key for key in audience if key in self._connections)
        return Send(Chat(tuple(lines), unreached), reached)


def _sort_key(line: ChatLine) -> tuple[int, bytes]:
    return line.clock, line.id
