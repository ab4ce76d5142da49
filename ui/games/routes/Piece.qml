pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A piece, turned as it lies. A station's chip stays upright.
Item {
    id: piece

    // Null for none.
    required property var figure
    property bool turnsSmoothly: false

    height: width
    visible: figure

    Art {
        width: piece.width
        name: piece.figure ? "routes/" + piece.figure.shape + ".svg" : ""
        rotation: 90 * (piece.figure?.turns ?? 0)

        Behavior on rotation {
            enabled: piece.turnsSmoothly

            NumberAnimation { duration: Theme.change; easing.type: Easing.OutCubic }
        }
    }

    Loader {
        active: Boolean(piece.figure?.station)
        sourceComponent: Art { width: piece.width; name: "routes/station.svg" }
    }
}
