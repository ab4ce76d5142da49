pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The large map, with its letters and numbers.
Landscape {
    id: easel

    required property var board
    required property bool drawable

    sketchy: false
    Accessible.role: Accessible.Grouping
    Accessible.name: board.exits

    // While the squares are targets, those carry the words.
    Repeater {
        model: 36

        Item {
            required property int index
            readonly property var figure: easel.map.figures[index]

            x: index % 6 * easel.unit
            y: Math.floor(index / 6) * easel.unit
            width: easel.unit
            height: width
            visible: figure && !(easel.drawable && Play.targets.seal)
            Accessible.role: Accessible.Cell
            Accessible.name: figure ? "abcdef"[index % 6] + (Math.floor(index / 6) + 1) + ": " + easel.board.spoken[figure.shape + figure.turns] : ""
        }
    }

    Repeater {
        model: 12

        Label {
            required property int index
            readonly property real along: (index % 6 + 0.5) * easel.unit
            readonly property real border: -0.625 * easel.unit

            x: Math.round((index < 6 ? along : border) - width / 2)
            y: Math.round((index < 6 ? border : along) - height / 2)
            text: "abcdef123456"[index]
            size: 11
            weight: Font.Bold
            color: Theme.paperSoftInk
            Accessible.ignored: true
        }
    }

    Repeater {
        model: 36

        Plot {
            unit: easel.unit
            board: easel.board
            visible: easel.drawable
        }
    }

    TapHandler {
        parent: easel
        acceptedButtons: Qt.RightButton
        onTapped: BoardModel.tap("right")
    }
}
