"""Checks the lobby and the terms that a leader sends, before a guest acts on them."""

from dicepeer import games
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import translate
from dicepeer.wire.evening import MOST_MEMBERS
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.versions import must_update

UNSOUND = translate("table", "The host sent a table that makes no sense.")


def check_lobby(lobby: Lobby, leader: bytes, *, playing_it: bool) -> None:
    """Raises `Illegal` or `Incompatible` unless this app can use a leader's lobby.

    Only a game that this app is already playing may keep to earlier rules.
    """
    ours = games.about(lobby.game).rules_version if lobby.game in games.IDS else 0
    if not ours or (ours != lobby.rules_version and not playing_it):
        raise must_update(ours, lobby.rules_version)
    about = games.rules(lobby.game, lobby.rules_version).about
    about.check_seats(len(lobby.seats))
    keys = [each.key for each in (*lobby.members, *lobby.watchers)]
    sound = (
        lobby.options == tuple(about.settle(dict(lobby.options)).items())
        and lobby.time_limit >= 0
        and (lobby.begun is None or _shows(lobby, lobby.begun))
        and lobby.led_by == leader
        and lobby.is_member(leader)
        and len(lobby.members) <= MOST_MEMBERS
        and len({*keys}) == len(keys)
        and lobby.evening.is_sound
    )
    if not sound:
        raise Illegal(UNSOUND)


def check_terms(terms: Terms, lobby: Lobby) -> None:
    """Raises `Illegal` unless a new game's terms are sound, and within the lobby's stake."""
    terms.check(lobby.about)
    if any(chair.stake > lobby.stake for chair in terms.chairs):
        raise Illegal(UNSOUND)


def _shows(lobby: Lobby, terms: Terms) -> bool:
    shown = lobby.game, lobby.rules_version, lobby.options, lobby.time_limit
    return shown == (terms.game, terms.rules_version, terms.options, terms.time_limit)
