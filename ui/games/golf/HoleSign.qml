import QtQuick
import "../../controls"

// The hole's number, name, par and length.
Rectangle {
    id: sign

    required property var board

    z: 1
    width: words.x + words.width + 14
    height: 46
    radius: 10
    color: Paint.glass

    Title {
        id: number

        x: 12
        anchors.verticalCenter: parent.verticalCenter
        text: sign.board.number
        size: 32
        color: Theme.brassLight
        Accessible.name: qsTr("Hole %1").arg(text)
    }

    Column {
        id: words

        x: number.x + number.width + 10
        y: 1
        spacing: -4

        Title {
            text: sign.board.name
            color: Theme.cream
        }

        Label {
            text: qsTr("Par %1 · %2 yd").arg(sign.board.par).arg(sign.board.yards)
            size: 12
            color: Theme.cream
        }
    }
}
