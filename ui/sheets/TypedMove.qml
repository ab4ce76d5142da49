import QtQuick
import Dicepeer
import "../controls"

// A move in the game's notation, for whoever would rather type than point.
Sheet {
    id: sheet

    // The table goes on behind the sheet, so what it offers follows the game.
    readonly property string advice: Play.latest ? TypedMoveModel.examples() : ""
    readonly property bool finished: Play.latest?.finished ?? false

    // After a throw it stays open, for the move that follows.
    function send(): void {
        const throwing = TypedMoveModel.throwIsDue();
        refusal.text = TypedMoveModel.enter(entry.text);
        if (refusal.text)
            Accessible.announce(refusal.text);
        else if (throwing)
            entry.clear();
        else
            closed();
    }

    title: qsTr("Type a move")
    bodyHeight: column.height
    onAdviceChanged: refusal.text = ""
    onFinishedChanged: if (finished) Qt.callLater(closed)

    Column {
        id: column

        width: parent.width
        spacing: 10

        Label {
            id: examples

            width: parent.width
            text: sheet.advice
            wraps: true
            color: Theme.softInk
        }

        Field {
            id: entry

            objectName: "typedMove"
            width: parent.width
            focus: true
            placeholderText: qsTr("Your move")
            onAccepted: sheet.send()
            Accessible.description: examples.text
        }

        Label {
            id: refusal

            objectName: "typedRefusal"
            width: parent.width
            visible: text
            wraps: true
            color: Theme.bad
        }
    }
}
