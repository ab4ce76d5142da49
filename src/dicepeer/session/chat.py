"""Carries chat among those who may take part. It is not signed, and enters no record."""

from collections.abc import Iterator

from dicepeer.protocol.plaintext import CHAT_LENGTH, plain
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import translate
from dicepeer.session.connections import Connections
from dicepeer.session.effects import Effect, Send, ShowChat
from dicepeer.wire.frames import Chat, PassedChat
from dicepeer.wire.lobby import Lobby

IN_FLIGHT = 5.0
"""Seconds after connecting to a speaker for which the leader may still pass their words on."""


def say(text: str, lobby: Lobby, own: bytes, connections: Connections) -> Iterator[Effect]:
    """Sends what this app's player has typed. Raises `Illegal`."""
    if own not in lobby.chatting:
        raise Illegal(translate("table", "Only players and invited watchers can chat."))
    if text := plain(text, CHAT_LENGTH):
        others = [key for key in lobby.chatting if key != own]
        unreached = tuple(key for key in others if key not in connections)
        yield Send(Chat(text, unreached), tuple(key for key in others if key in connections))
        yield from _show(own, text, lobby, own)


def hear(
    sender: bytes,
    frame: Chat | PassedChat,
    lobby: Lobby,
    own: bytes,
    connections: Connections,
    now: float,
) -> Iterator[Effect]:
    """Shows a line and, at the leader, passes it to those whom its speaker could not reach."""
    text, leader = plain(frame.text, CHAT_LENGTH), lobby.leader.key
    if isinstance(frame, PassedChat):
        first_hand = now > connections.since.get(frame.speaker, now) + IN_FLIGHT
        if sender == leader and frame.speaker != own and not first_hand:
            yield from _show(frame.speaker, text, lobby, own)
        return
    yield from _show(sender, text, lobby, own)
    if own == leader and sender in lobby.chatting:
        others = (key for key in lobby.chatting if key in frame.unreached and key in connections)
        yield Send(PassedChat(sender, text), tuple(others))


def _show(speaker: bytes, text: str, lobby: Lobby, own: bytes) -> Iterator[Effect]:
    if text and {speaker, own} <= {*lobby.chatting} and (member := lobby.member(speaker)):
        yield ShowChat(member, text)
