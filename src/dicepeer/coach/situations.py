"""Names the moment of a move in the game's own terms, such as "Hand 4 of 10: Three 1s"."""

from collections.abc import Iterator

from dicepeer import games
from dicepeer.coach.moments import Moment
from dicepeer.protocol.log import Log
from dicepeer.rules.events import Rolled
from dicepeer.rules.notation import write_faces
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate


def situation(log: Log, moment: Moment, seat: Seat) -> Text:
    """Gives how far the game had come, and what the seat held or else had just rolled."""
    looks = games.looks(log.terms.rulebook)
    sight = log.game.sight(moment.before.position, moment.before.secrets, seat)
    caption = looks.view(sight, ()).caption
    if looks.holding and (held := looks.holding(sight)):
        return translate("coach", "{caption}: {held}").fill(caption=caption, held=held)
    match next(_latest_first(log, moment), None):
        case Rolled(thrower, faces) if thrower == seat:
            text = translate("coach", "{caption}, after rolling {faces}")
            return text.fill(caption=caption, faces=write_faces(faces))
    return caption


def _latest_first(log: Log, moment: Moment) -> Iterator[object]:
    for step in reversed(log.steps[: moment.step]):
        yield from (event.what for event in reversed(step.events))
