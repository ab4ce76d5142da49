"""How an app gets up from a game: for now, or for good."""

from dicepeer.table.match import Match
from dicepeer.table.signals import until

HANDING_OVER = 3.0
"""Seconds that a leaving app waits for the others to have its note and its reveal."""


async def leave(match: Match, *, keep: bool) -> bool:
    """Stops the match, and says whether this app has gone for good.

    A resignation that has reached nobody keeps the table open, so that resuming delivers it.
    """
    keep = match.replaced or (match.verdict is None and (keep or match.broken))
    if not keep:
        match.finish_up()
        await until(match.changed, lambda: match.saved, HANDING_OVER)
    if len(match.terms.apps) > 1 and not keep:
        match.resign()
    handing_over = not keep and match.app is not None

    def done() -> bool:
        return match.saved and (not handing_over or match.exchange.handed_over())

    await until(match.changed, done, HANDING_OVER)
    if match.saved and not (match.seated or match.resignation_waits or match.replaced):
        await match.give_up()
    await match.close()
    return not (keep or match.resignation_waits or match.replaced)
