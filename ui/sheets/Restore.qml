import QtQuick
import Dicepeer
import "../controls"

// Asks before a backup takes the place of this profile. Enter keeps things as they are.
Sheet {
    id: sheet

    title: qsTr("Restore this backup?")
    bodyHeight: words.height + 64

    Column {
        id: words

        width: parent.width
        spacing: 12

        Label {
            width: parent.width
            text: qsTr("It is the profile of %1, with %n finished games. Your present profile is kept beside it.", "", Shell.pickedGames).arg(Shell.pickedName)
            wraps: true
            size: 15
        }
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 8

        Button {
            objectName: "confirm"
            text: qsTr("Restore")
            onClicked: Shell.restore()
        }

        Button {
            focus: true
            kind: "brass"
            text: qsTr("Cancel")
            onClicked: sheet.closed()
        }
    }
}
