pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A square as something to tap: ringed if the piece in hand fits, and trying it on when pointed at.
Tap {
    id: plot

    required property int index
    required property int unit
    required property var board
    readonly property bool trying: pointed && !board.maps[board.viewer ?? 0].figures[index]

    target: board.squareTargets[index]
    x: index % 6 * unit
    y: Math.floor(index / 6) * unit
    width: unit
    height: unit
    previews: false

    Art {
        objectName: plot.allowed ? "ring" : ""
        width: plot.unit
        name: "routes/ring.svg"
        visible: plot.allowed
        scale: plot.allowed ? 1 : 0.6

        Behavior on scale { NumberAnimation { duration: Theme.hover } }
    }

    Loader {
        active: plot.trying
        opacity: plot.allowed ? 0.92 : 0.25
        sourceComponent: Piece { width: plot.unit; figure: plot.board.held }
    }
}
