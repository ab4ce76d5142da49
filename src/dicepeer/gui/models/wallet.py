"""Shows the player's coins and level."""

from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QObject, Slot

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.career.coins import FULL, LOW, TiedUp
from dicepeer.career.levels import UNLOCKS, Unlock, level_at, xp_for
from dicepeer.gui.models.base import Model, singleton
from dicepeer.rules.text import Text, translate

_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class TiedUpCoins:
    key: str
    """The id of the match that holds them."""
    label: Text
    words: Text


@dataclass(frozen=True, slots=True)
class WalletState:
    coins: int
    tied_up: tuple[TiedUpCoins, ...]
    low: bool
    full: int
    no_top_up: Text | None
    xp: int
    level: int
    level_from: int
    level_to: int
    unlocks: tuple[Unlock, ...]
    unlocked: Text | None
    """What the present level has brought."""


@singleton
class WalletModel(Model[WalletState]):
    def __init__(self, engine: QObject, app: App) -> None:
        super().__init__(engine)
        self._app = app
        self.listen(self.refresh, app.wallet_changed)
        self.refresh()

    @Slot()
    def topUp(self) -> None:
        with self.reporting():
            self._app.profile.wallet.top_up(date.today())
        self._app.follow_wallet()

    def refresh(self) -> None:
        balance = self._app.profile.wallet.balance
        level = level_at(balance.xp)
        known = [table for table in balance.tied_up if table.terms.game in games.IDS]
        state = WalletState(
            coins=balance.coins,
            tied_up=tuple(map(_tied_up, known[:_MOST_NAMED])),
            low=balance.coins < LOW,
            full=FULL,
            no_top_up=balance.why_no_top_up(date.today()),
            xp=balance.xp,
            level=level,
            level_from=xp_for(level),
            level_to=xp_for(level + 1),
            unlocks=UNLOCKS,
            unlocked=next((each.name for each in UNLOCKS if each.level == level), None),
        )
        self.publish(state)


def _tied_up(table: TiedUp) -> TiedUpCoins:
    label = translate("gui", "%n coins at {game}", None, table.held or table.riding)
    game = games.about(table.terms.game).name
    return TiedUpCoins(table.terms.table.hex(), label.fill(game=game), table.words)
