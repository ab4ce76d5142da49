"""What a lobby is played for, in words."""

from dicepeer import games
from dicepeer.career.coins import Balance
from dicepeer.rules.text import Text, translate
from dicepeer.wire.lobby import Lobby


def kind_of_table(lobby: Lobby) -> Text | None:
    about = games.about(lobby.game)
    if about.stakes is None:
        return None
    if about.house and lobby.stake:
        text = translate("table", "For coins: you bring up to {stake}, and play the dealer.")
    elif about.house:
        text = translate("table", "A free table: no coins move, and no XP is earned.")
    elif lobby.stake:
        text = translate("table", "For coins: {stake} each are set aside until the game ends.")
    elif lobby.play_chips:
        text = translate("table", "For play chips: no coins move, and you earn XP.")
    else:
        text = translate("table", "For play chips, as not every seat has a wallet. You earn XP.")
    return text.fill(stake=lobby.stake)


def own_shortfall(lobby: Lobby, balance: Balance) -> Text | None:
    """Says why this player cannot cover the stake, if they cannot."""
    if balance.free >= lobby.least_stake:
        return None
    if balance.free:
        text = translate("table", "You cannot cover the stake of {stake}: you have {coins}.")
    elif balance.tied_up:
        text = translate("table", "You have no coins to bring.")
    else:
        text = translate("table", "You have no coins to bring. Top up, or play for chips.")
    text = text.fill(stake=lobby.stake, coins=balance.free)
    if not balance.tied_up:
        return text
    most = max(balance.tied_up, key=lambda table: table.held + table.riding)
    both = translate("table", "{shortfall} {tied_up} Resume it, or play for chips.")
    return both.fill(shortfall=text, tied_up=most.words)
