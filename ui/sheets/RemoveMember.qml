import QtQuick
import Dicepeer
import "../controls"

// Asks before somebody is sent away. Enter keeps them.
Sheet {
    id: sheet

    required property string key
    required property string name

    function remove(bars: bool): void {
        LobbyModel.removeMember(key, bars);
        closed();
    }

    title: qsTr("Remove %1?").arg(name)
    cardWidth: 600
    bodyHeight: words.height + 64

    Label {
        id: words

        width: parent.width
        text: qsTr("They can come back, unless you ban them. A ban also replaces the invite's code.")
        wraps: true
        size: 15
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 8

        Button {
            objectName: "ban"
            text: qsTr("Remove and ban")
            glyph: "lock"
            onClicked: sheet.remove(true)
        }

        Button {
            objectName: "confirm"
            text: qsTr("Remove")
            onClicked: sheet.remove(false)
        }

        Button {
            focus: true
            kind: "brass"
            text: qsTr("Cancel")
            onClicked: sheet.closed()
        }
    }
}
