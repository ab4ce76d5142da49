"""What an honest app says in the open step, given its seed and its sealed moves.

A player sends what this returns, and the audit compares with it. So "an honest app could have
sent this" is not a second set of rules that might drift from the first.
"""

from dicepeer.protocol import crypto
from dicepeer.protocol import messages as m
from dicepeer.protocol.codec import fact_codec
from dicepeer.protocol.insider import Insider
from dicepeer.protocol.log import Log
from dicepeer.rules import due
from dicepeer.rules.events import MovedInSecret


def honest_body(log: Log, insider: Insider) -> m.Body:
    """Gives what an honest app sends in any step but a move in the open.

    Raises `Illegal` if a sealed move is illegal.
    """
    step, head = log.number, log.head
    match log.asks:
        case m.Opening:
            share = insider.share_commitment(step, head)
            return m.Opening(insider.seed_commitment(), share, insider.exchange_key())
        case m.Recommit:
            return m.Recommit(insider.share_commitment(step, head))
        case m.Share:
            committed, _ = log.commitments[insider.app]
            opened = insider.share(committed, log.heads[committed])
            return m.Share(opened, insider.share_commitment(step, head))
    return _about_a_secret(log, insider)


def _about_a_secret(log: Log, insider: Insider) -> m.Body:
    step, head, runner = log.number, log.head, log.playing
    match runner.position:
        case due.Together(opening=True):
            sealed, seats = (log.sealed_at, log.heads[log.sealed_at]), log.movers_of(insider.app)
            return m.Unseal(tuple(insider.opened(*sealed, seat) for seat in seats))
        case due.Hide() | due.Together():
            seats = log.movers_of(insider.app)
            for seat in seats:
                log.unseal(runner, insider, seat)
            return m.Seal(tuple(insider.move_commitment(step, head, seat) for seat in seats))
        case due.SecretChoose(seat=seat, then=then):
            moved = log.unseal(runner, insider, seat).events[0].what
            assert isinstance(moved, MovedInSecret)
            fact = fact_codec(then).encode(moved.fact)
            return m.SecretPlay(insider.move_commitment(step, head, seat), fact)
        case due.Tell(then=then):
            return m.Say(fact_codec(then).encode(runner.truth()))
        case due.Whisper(to=to, keep=keep):
            key = insider.whisper_key(step, head, log.exchange_keys[log.chairs[to].app])
            return m.SayToOne(crypto.lock(key, fact_codec(keep).encode(runner.truth())))
    raise AssertionError("a move in the open is the player's own choice")
