import QtQuick
import Dicepeer
import "../../controls"

// What the game did to the player's XP and coins.
Panel {
    id: panel

    readonly property int won: ResultModel.earned?.coins ?? 0
    readonly property int held: ResultModel.earned?.held ?? 0
    readonly property int xp: ResultModel.earned?.xp ?? 0
    // The rest of the wallet's story is told only straight after the game.
    readonly property bool fresh: Navigation.atTable
    readonly property bool promoted: fresh && WalletModel.xp - xp < WalletModel.levelFrom
    readonly property string coins: {
        if (!ResultModel.staked)
            return qsTr("None were at stake.");
        if (held)
            return qsTr("%1 are set aside.").arg(held);
        if (ResultModel.forfeit && won < 0)
            return qsTr("%1 stay in the pot.").arg(-won);
        return won > 0 ? qsTr("You won %1.").arg(won) : won < 0 ? qsTr("You lost %1.").arg(-won) : qsTr("Your stake is back.");
    }

    objectName: "earned"
    height: column.height + 2 * column.y
    visible: ResultModel.earned !== null

    Column {
        id: column

        x: 14
        y: Theme.compact ? 6 : 10
        width: parent.width - 2 * x
        spacing: Theme.compact ? 3 : 6

        Label {
            width: parent.width
            text: panel.xp ? qsTr("+%1 XP").arg(panel.xp) : qsTr("No XP")
            size: Theme.compact ? 16 : 20
            weight: Font.Bold
            color: panel.xp ? Theme.accent : Theme.softInk

            Label {
                anchors.right: parent.right
                anchors.baseline: parent.baseline
                visible: panel.fresh
                text: !panel.promoted ? bar.remaining : WalletModel.unlocked ? qsTr("Level %1! %2").arg(WalletModel.level).arg(WalletModel.unlocked) : qsTr("Level %1!").arg(WalletModel.level)
                size: 13
                weight: panel.promoted ? Font.Bold : Font.Normal
                color: panel.promoted ? Theme.good : Theme.softInk
            }
        }

        LevelBar {
            id: bar

            width: parent.width
            visible: panel.fresh
            earned: panel.xp
        }

        Row {
            spacing: 6

            Art {
                width: 20
                name: "pieces/coin.svg"
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                width: column.width - 26
                text: (panel.fresh ? qsTr("%1 coins.").arg(App.grouped(WalletModel.coins)) + " " : "") + panel.coins
                size: 13
            }
        }
    }
}
