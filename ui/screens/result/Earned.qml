import QtQuick
import "../../controls"

// What the game did to the player's XP and coins.
Panel {
    id: panel

    required property var outcome
    readonly property var earned: outcome.earned ?? { coins: 0, held: 0, xp: 0 }
    // The rest of the wallet's story is told only straight after the game.
    readonly property bool fresh: App.party !== null
    readonly property bool promoted: fresh && App.wallet.xp - earned.xp < App.wallet.levelFrom
    readonly property var unlocked: promoted ? App.wallet.looks.find(look => look.level === App.wallet.level) : null
    readonly property string coins: {
        if (!outcome.staked)
            return qsTr("None were at stake.");
        if (earned.held)
            return qsTr("%1 are set aside.").arg(earned.held);
        if (outcome.forfeit && earned.coins < 0)
            return qsTr("%1 stay in the pot.").arg(-earned.coins);
        return earned.coins > 0 ? qsTr("You won %1.").arg(earned.coins) : earned.coins < 0 ? qsTr("You lost %1.").arg(-earned.coins) : qsTr("Your stake is back.");
    }

    objectName: "earned"
    height: column.height + 2 * column.y
    visible: outcome.earned ?? false

    Column {
        id: column

        x: 14
        y: Theme.compact ? 6 : 10
        width: parent.width - 2 * x
        spacing: Theme.compact ? 3 : 6

        Label {
            width: parent.width
            text: panel.earned.xp ? qsTr("+%1 XP").arg(panel.earned.xp) : qsTr("No XP")
            size: Theme.compact ? 16 : 20
            weight: Font.Bold
            color: panel.earned.xp ? Theme.accent : Theme.softInk

            Label {
                anchors.right: parent.right
                anchors.baseline: parent.baseline
                visible: panel.fresh
                text: !panel.promoted ? bar.remaining : panel.unlocked ? qsTr("Level %1! %2").arg(App.wallet.level).arg(panel.unlocked.name) : qsTr("Level %1!").arg(App.wallet.level)
                size: 13
                weight: panel.promoted ? Font.Bold : Font.Normal
                color: panel.promoted ? Theme.good : Theme.softInk
            }
        }

        LevelBar {
            id: bar

            width: parent.width
            visible: panel.fresh
            earned: panel.earned.xp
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
                text: (panel.fresh ? qsTr("%1 coins.").arg(App.grouped(App.wallet.coins)) + " " : "") + panel.coins
                size: 13
            }
        }
    }
}
