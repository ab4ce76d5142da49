"""Plays for points, as at a house table, whatever the rivals have."""

from dicepeer.bots.judge import AnyJudge, Judge
from dicepeer.games.yacht import bot

JUDGE: AnyJudge = Judge(lambda sight, _: bot.values(sight.state.play), bot.JUDGE.blur)
