import QtQuick
import Dicepeer
import "../controls"

// The two ways in which a group can play one game in pairs.
Sheet {
    component Way: Column {
        id: way

        required property string style
        property alias name: button.text
        property alias words: label.text

        width: 248
        spacing: 10

        Button {
            id: button

            objectName: way.style
            width: parent.width
            height: 48
            focus: way.style === "round_robin"
            kind: "brass"
            size: 16
            onClicked: EveningModel.pairOff(way.style)
            Accessible.description: way.words
        }

        Label {
            id: label

            width: parent.width
            wraps: true
            color: Theme.softInk
        }
    }

    title: qsTr("Play %1 in pairs").arg(LobbyModel.gameName)
    bodyHeight: ways.height

    Row {
        id: ways

        spacing: 16

        Way {
            style: "round_robin"
            name: qsTr("Round robin")
            words: qsTr("Everyone plays everyone once, at tables that run at the same time.")
        }

        Way {
            style: "knockout"
            name: qsTr("Knockout")
            words: qsTr("Winners go on to the next round, until one is left. A tie is played again.")
        }
    }
}
