"""The player's coins and level."""

from datetime import date

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.career.coins import FULL, LOW, TiedUp
from dicepeer.career.levels import UNLOCKS, level_at, xp_for
from dicepeer.gui.published import Published
from dicepeer.rules.text import translate
from dicepeer.store.wallet import Wallet

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Earnings(Published):
    toppedUp = Signal()

    def __init__(self, engine: QObject, wallet: Wallet) -> None:
        super().__init__(engine)
        self._wallet = wallet
        self.refresh()

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Earnings)

    @Slot()
    def topUp(self) -> None:
        with self.reporting():
            self._wallet.top_up(date.today())
        self.toppedUp.emit()
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        balance = self._wallet.balance
        level = level_at(balance.xp)
        facts = {
            "coins": balance.coins,
            "tiedUp": [
                _tied_up(table) for table in balance.tied_up if table.terms.game in games.IDS
            ],
            "low": balance.coins < LOW,
            "full": FULL,
            "noTopUp": balance.why_no_top_up(date.today()),
            "xp": balance.xp,
            "level": level,
            "levelFrom": xp_for(level),
            "levelTo": xp_for(level + 1),
            "looks": UNLOCKS,
        }
        self.publish(facts)


def _tied_up(table: TiedUp) -> object:
    label = translate("gui", "%n coins at {game}", None, table.held or table.riding)
    return {
        "table": table.terms.table.hex(),
        "label": label.fill(game=games.about(table.terms.game).name),
        "words": table.words,
    }
