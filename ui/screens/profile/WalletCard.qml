import QtQuick
import Dicepeer
import "../../controls"

// The player's level and coins.
TableTop {
    height: Math.max(168, wallet.height + 60)

    Avatar {
        id: avatar

        x: 24
        anchors.verticalCenter: parent.verticalCenter
        width: 96
        emblem: SettingsModel.emblem
    }

    Column {
        anchors.left: avatar.right
        anchors.leftMargin: 20
        anchors.verticalCenter: parent.verticalCenter
        width: coin.x - x - 48
        spacing: 6

        Title {
            text: qsTr("Level %1").arg(WalletModel.level)
            size: 40
            color: Theme.feltInk
        }

        LevelBar {
            id: bar

            width: parent.width
        }

        Label {
            text: qsTr("%1 XP").arg(App.grouped(WalletModel.xp)) + " · " + bar.remaining
            color: Theme.feltSoftInk
        }
    }

    Art {
        id: coin

        x: parent.width - 420
        anchors.verticalCenter: parent.verticalCenter
        width: 84
        name: "pieces/coin.svg"
    }

    Column {
        id: wallet

        anchors.left: coin.right
        anchors.leftMargin: 16
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 20
        spacing: 4

        Title {
            objectName: "coins"
            text: qsTr("%1 coins").arg(App.grouped(WalletModel.coins))
            size: 40
            color: Theme.feltAccent
        }

        Label {
            width: parent.width
            visible: WalletModel.noTopUp
            text: WalletModel.low ? WalletModel.noTopUp : WalletModel.tiedUp.count ? WalletModel.tiedUp.all[0].words : qsTr("Play money, never bought or cashed out.")
            wraps: true
            color: Theme.feltSoftInk
        }

        TopUp {}

        TiedUpCoins {}
    }
}
