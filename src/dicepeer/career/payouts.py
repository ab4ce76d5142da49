"""What a pot takes from each wallet and pays to it, so that it never pays more than it takes.

No app sees another's wallet, and any may stop at any moment. So each takes its own losses from its
wallet as they arise, and a winner collects only what the log shows that each loser has taken.
"""

from collections.abc import Iterator

from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.messages import Note
from dicepeer.rules.pots import Pot
from dicepeer.rules.seats import Seat


def cost_of_leaving(ledger: Ledger, seat: Seat) -> int:
    """Gives the most that the others could collect, if this app were never heard from again."""
    log = ledger.log
    return max(_loss(log, step, seat) for step in (log.number, *_steps_open_to_a_drop(ledger)))


def is_played_out(ledger: Ledger) -> bool:
    """Says whether this app has revealed at the end of the game, and no drop can undo that end."""
    ended = ledger.log.over and ledger.own in ledger.reveals
    return ended and next(_steps_open_to_a_drop(ledger), None) is None


def payout(ledger: Ledger, seat: Seat) -> int:
    """Gives a seat's score in a finished game, less its part of what cannot be collected."""
    scores = ledger.log.playing.scores
    if scores[seat] <= 0:
        return scores[seat]
    losers = (loser for loser, score in enumerate(scores) if score < 0)
    collected = sum(min(-scores[loser], _surely_taken(ledger, loser)) for loser in losers)
    return scores[seat] * collected // sum(score for score in scores if score > 0)


def in_the_pot(log: Log, seat: Seat) -> int:
    pot: Pot = log.playing.position.state.pot
    return pot.put[seat]


def _surely_taken(ledger: Ledger, seat: Seat) -> int:
    """Gives the coins that a leaver is sure to have paid.

    An app saw the last step that it signed on, but perhaps not an ante that came after it.
    """
    log, app = ledger.log, ledger.log.chairs[seat].app
    seen = log.latest_step(each.message for each in ledger.journal if each.message.app == app)
    return min(_loss(log, step, seat) for step in range(seen, log.number + 1))


def _loss(log: Log, step: int, seat: Seat) -> int:
    """Gives what a seat loses by leaving as this step opens. What it has in the pot stays there."""
    if (state := log.states[step]) is None:
        return 0
    pot: Pot = state.pot
    return max(0, pot.put[seat] - pot.scores[seat])


def _steps_open_to_a_drop(ledger: Ledger) -> Iterator[int]:
    """Lists the past steps at which a majority of the others may still be, and so drop this app."""
    log, others = ledger.log, set(range(len(ledger.log.terms.apps))) - {ledger.own}
    reached = {app: _reached(ledger, app) for app in others}
    for step in reversed(range(log.number)):
        behind = {app for app in others if reached[app] <= step}
        if len(behind) < 2 or log.steps[step].dropped:
            return
        if 2 * len(behind & log.members(step)) > len(log.members(step)):
            yield step


def _reached(ledger: Ledger, app: int) -> int:
    """Gives the earliest step at which this app could be among those who vote for a drop."""
    log, note = ledger.log, ledger.notes.get(app)
    if note and isinstance(note.message.body, Note) and not note.message.body.votes:
        return log.number  # it has left, and never voted for one
    held = filter(None, (ledger.last_spoken.get(app), note, ledger.reveals.get(app)))
    return log.latest_step(signed.message for signed in held)
