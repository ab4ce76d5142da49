import QtQuick
import Dicepeer
import "../controls"

// Asks, the first time that the window is closed, whether the app should stay in the tray.
Sheet {
    id: sheet

    // Called once the answer is kept.
    required property var afterwards

    function choose(answer: string): void {
        const then = afterwards;
        SettingsModel.choose("on_close", answer);
        closed();
        then();
    }

    title: qsTr("Stay in the tray?")
    cardWidth: 520
    bodyHeight: words.height + 64

    Label {
        id: words

        width: parent.width
        text: qsTr("With its window closed, dicepeer can wait in the tray. Your friends then see that you are online, and their invitations reach you. You can change this in the settings.")
        wraps: true
        size: 15
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 8

        Button {
            objectName: "quit"
            text: qsTr("Quit")
            onClicked: sheet.choose("quit")
        }

        Button {
            objectName: "stay"
            focus: true
            kind: "brass"
            text: qsTr("Stay in the tray")
            onClicked: sheet.choose("tray")
        }
    }
}
