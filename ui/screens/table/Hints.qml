pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The best moves. The board shows the chosen one as if it were played.
FocusScope {
    id: hints

    readonly property list<HintData> moves: HintsModel.moves.all
    property int chosen: 0

    function choose(index: int): void {
        chosen = Math.max(0, Math.min(index, moves.length - 1));
        HintsModel.show(chosen);
        Accessible.announce(moves[chosen] ? moves[chosen].move + ", " + moves[chosen].value : "");
    }

    objectName: "hints"
    height: column.height + 26
    onMovesChanged: if (moves.length) choose(0)
    Keys.onUpPressed: choose(chosen - 1)
    Keys.onDownPressed: choose(chosen + 1)
    Keys.onEscapePressed: HintsModel.close()
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Best moves")

    Panel {
        anchors.fill: parent
        border.color: Theme.accent

        Glow { shadow: true }

        MouseArea { anchors.fill: parent }
    }

    Column {
        id: column

        x: 12
        y: 12
        width: parent.width - 24
        spacing: 6

        Title { text: qsTr("Best moves") }

        Label {
            width: parent.width
            text: HintsModel.meaning || qsTr("Thinking…")
            wraps: true
            size: 12
            color: Theme.softInk
        }

        Repeater {
            model: HintsModel.moves

            Finding {
                required property HintData modelData
                required property int index

                objectName: "hint:" + index
                width: column.width
                chosen: index === hints.chosen
                what: modelData.move
                figure: modelData.value
                note: index ? modelData.loss : qsTr("The best")
                onClicked: hints.choose(index)
            }
        }

        Flow {
            width: parent.width
            topPadding: 4
            spacing: 8

            Button {
                objectName: "playHint"
                focus: true
                kind: "brass"
                text: qsTr("Play this")
                onClicked: HintsModel.play(hints.chosen)
            }

            Button {
                objectName: "closeHints"
                text: qsTr("Close")
                onClicked: HintsModel.close()
            }
        }
    }
}
