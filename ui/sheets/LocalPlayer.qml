import QtQuick
import Dicepeer
import "../controls"

// Asks for the name of someone who will play at this computer too.
Sheet {
    id: sheet

    function seat(): void {
        LobbyModel.addLocalPlayer(name.text);
        closed();
    }

    title: qsTr("Who else is here?")
    cardWidth: 460
    bodyHeight: words.height + 56

    Label {
        id: words

        width: parent.width
        text: qsTr("They get a seat of their own. The screen turns to whoever is due, and covers any secrets in between.")
        wraps: true
        size: 15
    }

    Field {
        id: name

        objectName: "companion"
        anchors.bottom: parent.bottom
        width: parent.width - add.width - 8
        focus: true
        placeholderText: qsTr("Their name")
        onAccepted: sheet.seat()
    }

    Button {
        id: add

        objectName: "confirm"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        kind: "brass"
        text: qsTr("Add a seat")
        onClicked: sheet.seat()
    }
}
