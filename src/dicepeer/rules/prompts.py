"""What the header says in most games: how far the game has come, and whose turn it is."""

from dicepeer.rules.due import M, Over, P, S, Sight
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Prompt

GAME_OVER = Prompt(translate("prompts", "The game is over."))
YOUR_TURN = translate("prompts", "Your turn.")
PLAYING = translate("prompts", "{name} is playing.")


def round_caption(number: int, of: int | None = None) -> Text:
    if of is None:
        return translate("prompts", "Round {round}").fill(round=number)
    return translate("prompts", "Round {round} of {rounds}").fill(round=number, rounds=of)


def turn_caption(number: int) -> Text:
    return translate("prompts", "Turn {turn}").fill(turn=number)


def whose_turn(
    sight: Sight[S, P, M], seat: Seat, advice: Text | None = None, *, others: Text = PLAYING
) -> Prompt:
    """Prompts a seat with the `advice` once it has a move, and the rest with `others`."""
    if isinstance(sight.position, Over):
        return GAME_OVER
    if sight.seat != seat:
        return Prompt(others.fill(name=Name(seat)))
    return Prompt(YOUR_TURN, advice if sight.to_move else None)
