pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The field in its frame, with the lit row and column marked on the edge.
Item {
    id: meadow

    required property var board
    readonly property int edge: 26
    readonly property real pitch: (width - 2 * edge) / 6

    component Line: Badge {
        property bool lit

        height: 20
        color: lit ? Theme.brassLight : "transparent"
        ink: lit || !Theme.dark ? Theme.brassInk : Theme.cream

        Behavior on color { ColorAnimation { duration: Theme.change } }
    }

    height: width

    Glow { shadow: true }

    Rectangle {
        anchors.fill: parent
        anchors.margins: 16
        color: "#3d2511"
    }

    Wood {}

    Repeater {
        model: 6

        Item {
            id: lines

            required property int index
            readonly property real along: meadow.edge + (index + 0.5) * meadow.pitch - 10

            Item {
                x: meadow.edge
                y: meadow.edge + lines.index * meadow.pitch
                width: 6 * meadow.pitch
                height: meadow.pitch
                Accessible.role: Accessible.Graphic
                Accessible.name: meadow.board.spoken[lines.index]
            }

            Line { x: lines.along; y: 2; text: "abcdef"[lines.index]; lit: meadow.board.lit?.column === lines.index }
            Line { x: 2; y: lines.along; text: lines.index + 1; lit: meadow.board.lit?.row === lines.index }
        }
    }

    Repeater {
        model: 36

        Plot {
            required property int index

            x: meadow.edge + index % 6 * meadow.pitch
            y: meadow.edge + Math.floor(index / 6) * meadow.pitch
            width: meadow.pitch
            tile: meadow.board.tiles[index]
            latest: tile.name === meadow.board.lastDig
        }
    }

    Badge {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - 28
        z: 2
        height: 34
        padding: 16
        visible: meadow.board.finished
        color: Theme.paper
        border.color: Theme.paperLine
        text: qsTr("One layout that fits the clues")
        size: 14
        ink: Theme.paperInk
        spoken: true
    }
}
