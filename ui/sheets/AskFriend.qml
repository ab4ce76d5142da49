import QtQuick
import Dicepeer
import "../controls"

// Confirms a friend code that was opened, since a link can be clicked by mistake.
Sheet {
    id: sheet

    required property string code
    required property string name

    title: qsTr("Add a friend")
    cardWidth: 480
    bodyHeight: words.height + 64

    Label {
        id: words

        width: parent.width
        text: qsTr("Ask %1 to be your friend? You will see when each other is online, and what you play.").arg(sheet.name)
        wraps: true
        size: 15
    }

    Button {
        objectName: "confirm"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        focus: true
        kind: "brass"
        glyph: "person-add"
        text: qsTr("Add friend")
        onClicked: {
            FriendsModel.add(sheet.code);
            sheet.closed();
        }
    }
}
