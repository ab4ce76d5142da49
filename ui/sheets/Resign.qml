import QtQuick
import Dicepeer
import "../controls"

// Asks before a seat is given up. Enter keeps playing.
Sheet {
    id: sheet

    property bool leaving: false
    // Called once the player has left.
    property var afterwards: null

    function decide(act: var): void {
        const then = afterwards;
        closed();
        act();
        then?.();
    }

    title: leaving ? qsTr("Leave the game?") : qsTr("Resign?")
    cardWidth: leaving ? 560 : 440
    bodyHeight: words.height + 64

    Label {
        id: words

        width: parent.width
        text: sheet.leaving ? qsTr("If you resign, the others play on without you. If you step out, they wait, and you can resume from the home screen, unless they drop you first.") : qsTr("You give up your seat and are placed last. So are any people or bots who play at this computer.")
        wraps: true
        size: 15
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: 8

        Button {
            objectName: "confirm"
            text: sheet.leaving ? qsTr("Resign and leave") : qsTr("Resign")
            glyph: "resign"
            onClicked: sheet.decide(sheet.leaving ? () => TableModel.leave() : () => TableModel.resign())
        }

        Button {
            objectName: "stepOut"
            visible: sheet.leaving
            text: qsTr("Step out")
            glyph: "pause"
            onClicked: sheet.decide(() => TableModel.keep())
        }

        Button {
            focus: true
            kind: "brass"
            text: qsTr("Keep playing")
            onClicked: sheet.closed()
        }
    }
}
