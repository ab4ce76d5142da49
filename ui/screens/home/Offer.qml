import QtQuick
import Dicepeer
import "../../controls"

// Over a tile's picture: what the game is, and two ways straight into it.
Rectangle {
    id: offer

    required property GameData game

    topLeftRadius: 13
    topRightRadius: 13
    color: Qt.alpha(Theme.night, 0.72)

    Label {
        x: 13
        y: 10
        width: parent.width - 2 * x
        height: buttons.y - y - 1
        text: offer.game.pitch
        wraps: true
        size: 13
        weight: Font.Medium
        color: Theme.cream
        Accessible.ignored: true
    }

    Row {
        id: buttons

        x: 8
        y: parent.height - height - 9
        spacing: 6

        Button {
            id: bots

            objectName: "bots:" + offer.game.key
            width: (offer.width - 22) / 2
            height: 34
            size: 13
            kind: "brass"
            text: offer.game.house ? qsTr("Play") : qsTr("Play bots")
            onClicked: Launcher.playBots(offer.game.key)
            Accessible.name: (offer.game.house ? qsTr("Play %1") : qsTr("Play %1 against bots")).arg(offer.game.name)
        }

        Button {
            objectName: "host:" + offer.game.key
            width: bots.width
            height: 34
            size: 13
            text: qsTr("Host")
            onClicked: Launcher.host(offer.game.key)
            Accessible.name: qsTr("Host %1 on the LAN").arg(offer.game.name)
        }
    }
}
