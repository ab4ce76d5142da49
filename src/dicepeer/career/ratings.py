"""Rates a group's players over all its evenings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from dataclasses import replace

from openskill.models import PlackettLuce

from dicepeer.career.standings import GameResult, Score, scores_by_person

_START, _SCALE = 1000, 20
"""A newcomer's rating, and the points that are shown for each of the model's."""


def season_table(results: Sequence[GameResult]) -> list[Score]:
    """Ranks by rating. The games are fed in the agreed order, so all members get the same."""
    model, scores = PlackettLuce(), scores_by_person(results)
    skills = {person: model.rating() for person in scores}
    for result in sorted(results, key=lambda result: result.order):
        if people := [placing.person for placing in result.placings]:
            places = [float(placing.place) for placing in result.placings]
            rated = model.rate([[skills[person]] for person in people], ranks=places)
            skills |= {person: skill for person, (skill,) in zip(people, rated, strict=True)}
    table = (
        replace(score, rating=round(_START + _SCALE * (skills[person].mu - model.mu)))
        for person, score in scores.items()
    )
    return sorted(table, key=lambda each: (-each.rating, -each.points, each.name, each.key))
