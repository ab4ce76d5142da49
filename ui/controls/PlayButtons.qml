import QtQuick
import Dicepeer

// Throw, and then Play in the same place, beside or above Undo.
Grid {
    id: buttons

    property real buttonWidth: 200

    columns: 1
    spacing: 8
    verticalItemAlignment: Grid.AlignVCenter

    TapButton {
        width: buttons.buttonWidth
        visible: !throwing.live
        target: "play"
        idleText: qsTr("Play")
        kind: "brass"
    }

    ThrowButton {
        id: throwing

        width: buttons.buttonWidth
    }

    Button {
        objectName: "undoStep"
        width: buttons.columns > 1 ? implicitWidth : buttons.buttonWidth
        height: buttons.columns > 1 ? throwing.height : implicitHeight
        enabled: Play.view.canUndo
        focusPolicy: Qt.NoFocus
        onFelt: true
        radius: 14
        text: qsTr("Undo")
        glyph: "undo"
        onClicked: BoardModel.undo()
    }
}
