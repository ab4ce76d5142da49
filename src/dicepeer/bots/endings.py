"""The chances to win once a game is over."""

from collections.abc import Collection

from dicepeer.rules.seats import Places, Seat


def shares_of_the_win(places: Places, stayed: Collection[Seat]) -> list[float]:
    """Shares the win among the best placed. A seat that left cannot win, unless all did."""
    seats = stayed or range(len(places))
    best = min(places[seat] for seat in seats)
    won = [seat in seats and place == best for seat, place in enumerate(places)]
    return [each / sum(won) for each in won]
