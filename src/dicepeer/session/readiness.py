"""Says whether a lobby's game can start, and whom it waits for."""

from collections.abc import Collection

from dicepeer.rules.text import Text, translate
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Member


def unready(lobby: Lobby) -> list[Member]:
    """Lists the seated guests who have not consented to the game as it is now, or are reading."""
    guests = (player for player in lobby.players if player.key != lobby.led_by)
    return [g for g in guests if not g.nonce or g.stake < lobby.stake or g.stance.reading]


def why_cannot_start(
    lobby: Lobby, busy: Collection[bytes], own_shortfall: Text | None
) -> Text | None:
    """Says what stands in the way of starting, with the open seats left out."""
    if (missing := lobby.about.seats[0] - lobby.taken) > 0:
        return translate("table", "Waiting for %n more players.", None, missing)
    awaited = {*busy, *(guest.key for guest in unready(lobby))}
    if names := tuple(player.name for player in lobby.players if player.key in awaited):
        return translate("table", "Waiting for {names}.").fill(names=names)
    if short := tuple(player.name for player in lobby.cannot_cover_stake):
        others = translate("table", "{names} cannot cover the stake.").fill(names=short)
        return own_shortfall or others
    return None
