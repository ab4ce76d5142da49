import QtQuick
import Dicepeer
import "../../controls"

Panel {
    id: card

    required property PeerData host
    required property bool pictured

    height: column.height + 12
    color: Theme.raised

    Column {
        id: column

        x: 1
        y: 1
        width: parent.width - 2

        Item {
            width: parent.width
            height: card.host.game && card.pictured ? 120 : 0
            clip: true

            Art {
                width: parent.width
                height: Math.round(width * 272 / 440)
                asynchronous: true
                name: App.tile(card.host.game)
            }
        }

        Title {
            x: 12
            width: parent.width - 24
            topPadding: 8
            text: qsTr("%1's table").arg(card.host.name)
        }

        Label {
            x: 12
            width: parent.width - 24
            bottomPadding: 12
            text: qsTr("%1 · %2 of %3 seats free").arg(card.host.gameName).arg(card.host.free).arg(card.host.seats)
            size: 13
            color: Theme.softInk
        }

        Button {
            objectName: "join"
            x: 12
            width: parent.width - 24
            height: 44
            kind: "brass"
            size: 15
            text: qsTr("Take a seat")
            onClicked: Launcher.join(card.host.key, false)
        }
    }
}
