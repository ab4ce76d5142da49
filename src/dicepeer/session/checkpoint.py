"""Knows how much of one app's side of a match is on disk, and gives what is not."""

from dataclasses import replace

from dicepeer import games
from dicepeer.career.accounts import account_of
from dicepeer.career.history import Filing
from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.player import Player
from dicepeer.session.effects import SaveMatch
from dicepeer.session.live_copy import CopyState, LiveCopy
from dicepeer.session.saved import SavedMatch, UnsignedMoves


def restore_player(saved: SavedMatch, identity: Identity) -> Player:
    """Replays what was stored, without checking its signatures again."""
    game = games.rules(saved.terms.game, saved.terms.rules_version)
    player = Player(saved.terms, game, identity, saved.seed, saved.sealed)
    for signed in saved.journal:
        player.ledger.take_own(signed)
    for decided in saved.unsigned:
        if decided.head == player.log.head and decided.seat in player.to_move:
            player.choose(decided.seat, [*map(game.parse, decided.moves)])
    if saved.resigning:
        player.leave()
    return player


def _unsigned(player: Player) -> tuple[UnsignedMoves, ...]:
    head, write = player.log.head, player.log.game.write
    queued = player.queued().items()
    return tuple(UnsignedMoves(head, seat, tuple(map(write, moves))) for seat, moves in queued)


class Checkpoint:
    def __init__(self, saved: SavedMatch, *, keeps_unsigned: bool) -> None:
        self._keeps_unsigned = keeps_unsigned
        self.on_disk = replace(saved, journal=(), sealed=(), deposits=())
        """All that is on disk, except the journal, the sealed moves and the deposits."""
        self._lengths = len(saved.journal), len(saved.sealed), len(saved.deposits)
        self._saving = self.on_disk, self._lengths

    def unsaved(
        self, player: Player, copy: LiveCopy, filing: Filing | None, reserved: int
    ) -> SaveMatch | None:
        """Gives whatever has been accepted, sealed or decided since the last save."""
        journal, sealed, kept = player.ledger.journal, player.insider.sealed, copy.escrow.deposits
        live = copy.state in (CopyState.LIVE, CopyState.CONFIRMING)
        current = replace(self.on_disk, copies=copy.copies_to_save, live=live, filing=filing)
        unsigned = _unsigned(player) if self._keeps_unsigned else ()
        current = replace(current, is_new=False, resigning=player.leaving, unsigned=unsigned)
        self._saving = current, (len(journal), len(sealed), len(kept))
        if self._saving == (self.on_disk, self._lengths):
            return None
        messages, moves, deposits = self._lengths
        changes = replace(
            current,
            journal=tuple(journal[messages:]),
            sealed=sealed[moves:],
            deposits=kept[deposits:],
        )
        account = account_of(player.ledger, filing, seated=player.seated)
        return SaveMatch(changes, messages, account, reserved)

    def note_saved(self) -> None:
        self.on_disk, self._lengths = self._saving

    def start_again(self) -> None:
        """Makes the next save replace all that is stored."""
        self._lengths = 0, 0, 0
