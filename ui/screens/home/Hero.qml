import QtQuick
import Dicepeer
import "../../controls"

// The top of the home screen: a game to go on with, or else a welcome.
TableTop {
    id: hero

    readonly property PausedTableData latest: HistoryModel.waiting
    readonly property string coinsAtLatest: WalletModel.tiedUp.all.find(each => each.key === latest?.match)?.words ?? ""
    readonly property GameData suggestion: GamesModel.suggested

    Column {
        x: 28
        z: 1
        width: dice.x - x
        anchors.verticalCenter: parent.verticalCenter

        Title {
            width: parent.width
            text: hero.latest ? qsTr("Your table is waiting") : qsTr("The table is set")
            size: Theme.compact ? 30 : 40
            color: Theme.feltInk
        }

        Label {
            width: parent.width
            bottomPadding: Theme.compact ? 10 : 14
            text: !hero.latest ? qsTr("Nobody can load the dice here, not even the host.") : hero.coinsAtLatest && !hero.latest.others.length ? hero.coinsAtLatest : hero.latest.others.length ? qsTr("%1 with %2.").arg(hero.latest.gameName).arg(hero.latest.others.join(", ")) + " " + hero.coinsAtLatest : qsTr("%1, on your own.").arg(hero.latest.gameName)
            size: 15
            color: Theme.feltSoftInk
        }

        Row {
            spacing: 10

            Button {
                objectName: "playWithFriends"
                height: Theme.compact ? 40 : 46
                padding: 22
                visible: !hero.latest
                kind: "brass"
                size: 15
                glyph: "people"
                text: qsTr("Play with friends")
                onClicked: App.sheetWanted("GameChooser", { forFriends: true })
            }

            Button {
                objectName: "hero"
                height: Theme.compact ? 40 : 46
                padding: 22
                kind: hero.latest ? "brass" : "plain"
                size: 15
                glyph: "play"
                text: hero.latest ? qsTr("Resume") : qsTr("Play %1").arg(hero.suggestion.name)
                onClicked: hero.latest ? Launcher.resume(hero.latest.match, hero.latest.room) : Launcher.playBots(hero.suggestion.key)
            }

            TiedUpCoins {
                anchors.verticalCenter: parent.verticalCenter
                visible: WalletModel.tiedUp.count > 0 && hero.coinsAtLatest === ""
                most: 1
            }

            Button {
                height: Theme.compact ? 40 : 46
                visible: HistoryModel.moreWaiting > 0 && (hero.coinsAtLatest !== "" || !WalletModel.tiedUp.count)
                text: qsTr("%n more games to resume", "", HistoryModel.moreWaiting)
                onClicked: Navigation.go("history")
            }
        }
    }

    Item {
        id: dice

        readonly property real unit: Math.min(parent.height, 216) / 206

        anchors.right: parent.right
        width: 400 * unit
        anchors.verticalCenter: parent.verticalCenter
        height: 206 * unit
        Accessible.ignored: true

        Die { x: 0; y: 6 * dice.unit; width: 124 * dice.unit; face: 3; rotation: -22 }
        Die { x: 290 * dice.unit; y: 2; width: 100 * dice.unit; face: 2; colour: "red"; rotation: 24 }
        Die { x: 78 * dice.unit; y: 12 * dice.unit; width: 184 * dice.unit; face: 5; rotation: 12 }
        Die { x: 222 * dice.unit; y: 80 * dice.unit; width: 120 * dice.unit; face: 1; rotation: -14 }
    }
}
