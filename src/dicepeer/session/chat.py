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
        self.remarks: tuple[ChatLine, ...] = ()
        """The latest lines, in an order that all agree on."""
        self._identity, self._connections = identity, connections
        self._asked: dict[bytes, float] = {}
        """Each peer that has been asked for what is missing, by when it had connected."""
        self._asking: dict[bytes, ChatHeld] = {}

    def say(self, text: str, room: bytes, lobby: Lobby) -> Iterator[Effect]:
        """Sends what this app's player has typed. Raises `Illegal`."""
        if (me := lobby.member(self._identity.key)) is None or me.key not in lobby.chatting:
            raise Illegal(translate("table", "Only players and invited watchers can chat."))
        if text := plain(text, CHAT_LENGTH):
            clock = min(1 + self.remarks[-1].clock, _LATEST_CLOCK) if self.remarks else 0
            remark = ChatLine(me.key, me.name, clock, text).signed(self._identity, room)
            yield from self._keep(remark, lobby)
            yield self._spread([remark], self._others(lobby))

    def hear(
        self, sender: bytes, frame: Chat | ChatHeld, room: bytes, lobby: Lobby
    ) -> Iterator[Effect]:
        """Takes a frame. Only the leader can vouch for a speaker who is no longer here."""
        if isinstance(frame, ChatHeld):
            self._asking[sender] = frame
        elif sender in self._others(lobby):
            news = []
            for remark in frame.remarks[:_LINES_A_FRAME]:
                vouched = remark.speaker in lobby.chatting or sender == lobby.led_by
                if vouched and self._is_new(remark) and remark.is_genuine(room):
                    yield from self._keep(remark, lobby)
                    news += [remark] if self._holds(remark) else []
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
            yield Send(ChatHeld(tuple(remark.id for remark in self.remarks)), new)
        self._asked = here
        for key in [key for key in self._asking if key in here]:
            held = {*self._asking.pop(key).ids}
            lacking = [remark for remark in self.remarks if remark.id not in held]
            unreached = tuple(other for other in self._others(lobby) if other not in here)
            for start in range(0, len(lacking), _LINES_A_FRAME):
                yield Send(Chat(tuple(lacking[start : start + _LINES_A_FRAME]), unreached), (key,))

    def _others(self, lobby: Lobby) -> list[bytes]:
        own, chatting = self._identity.key, lobby.chatting
        return [key for key in chatting if key != own] if own in chatting else []

    def _is_new(self, remark: ChatLine) -> bool:
        kept = self.remarks
        too_old = len(kept) == MOST_LINES and remark.clock <= kept[0].clock
        return not too_old and 0 <= remark.clock <= _LATEST_CLOCK and not self._holds(remark)

    def _holds(self, remark: ChatLine) -> bool:
        return remark in self.remarks[bisect_left(self.remarks, _order(remark), key=_order) :]

    def _keep(self, remark: ChatLine, lobby: Lobby) -> Iterator[ShowChat]:
        """Shows a line, made harmless. One that had to be changed for that is not kept."""
        text, name = plain(remark.text, CHAT_LENGTH), plain(remark.name, NAME_LENGTH)
        if text and (text, name) == (remark.text, remark.name):
            place = bisect_right(self.remarks, _order(remark), key=_order)
            self.remarks = (*self.remarks[:place], remark, *self.remarks[place:])[-MOST_LINES:]
        if text:
            speaker = lobby.member(remark.speaker) or Member(Address(remark.speaker), name, "")
            yield ShowChat(speaker, text)

    def _spread(self, remarks: Sequence[ChatLine], audience: Sequence[bytes]) -> Send:
        unreached = tuple(key for key in audience if key not in self._connections)
        reached = tuple(key for key in audience if key in self._connections)
        return Send(Chat(tuple(remarks), unreached), reached)


def _order(remark: ChatLine) -> tuple[int, bytes]:
    return remark.clock, remark.id
