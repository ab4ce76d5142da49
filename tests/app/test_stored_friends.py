"""What schema 3 stored of friends, a group and a game with no hurry opens whole."""

import asyncio
import shutil
from pathlib import Path

from dicepeer.store.database import FILE_NAME
from dicepeer.store.results import Results
from tests.app.friendly import eventually, sees
from tests.app.test_correspondence import summary
from tests.app.virtual_time import in_virtual_time

SAMPLES = Path(__file__).parents[1] / "fixtures" / "profile-3"
"""Ann and Bo have kept a group after one game, and Ann has made a move that waits to be sent."""


@in_virtual_time
async def test_friends_meet_a_season_opens_and_a_stored_move_is_sent(street, tmp_path_factory):
    async def opened(name):
        folder = tmp_path_factory.mktemp(name)
        shutil.copy(SAMPLES / f"{name.lower()}.sqlite3", folder / FILE_NAME)
        return await street.app(name, folder=folder)

    ann, bo = await asyncio.gather(opened("Ann"), opened("Bo"))
    [group], [waiting] = ann.groups.kept.values(), ann.tables.correspondence.summaries
    season = Results(ann.profile.database).season(group.id)
    assert (group.name, [member.name for member in group.members]) == ("Fridays", ["Bo"])
    assert [(score.games, score.points) for score in season] == [(1, 1), (1, 0)]
    assert waiting.move_waits
    for app in (ann, bo):
        app.appear()
    await sees(ann, bo)
    await eventually(lambda: summary(bo, waiting.room).your_turn)
