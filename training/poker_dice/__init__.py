"""The strategies of Poker Dice: one solved for two seats, and one from self-play for any table."""

from training.poker_dice import any_table, heads_up


def build():
    return heads_up.build() | any_table.build()
