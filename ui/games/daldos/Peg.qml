import QtQuick
import "../../controls"

// A peg points the way that it travels. Asleep or captured, it lies across the row.
PlayPiece {
    id: peg

    required property Boat boat
    readonly property bool captured: piece.place === boat.captured
    readonly property point spot: captured ? boat.slot(piece.seat, piece.rank) : boat.centre(piece.seat, piece.place)
    // -1 towards the stern, and 1 towards the prow.
    property real heading: boat.row(piece.place) === 1 ? 1 : -1

    table: boat.table
    unit: boat.unit
    home: Qt.point(spot.x / unit, spot.y / unit)

    Behavior on heading { NumberAnimation { duration: Theme.move } }

    LastMove {
        visible: peg.marked && !peg.captured
        radius: width / 2
        color: Qt.alpha(Theme.lastMove, 0.3)
        border.width: 2
    }

    Item {
        objectName: "peg"
        anchors.centerIn: parent
        rotation: !peg.captured && !peg.piece.asleep ? 0 : peg.captured || peg.piece.seat === peg.table.me ? 90 : -90
        scale: peg.captured ? 0.8 * peg.boat.plateHeight / picture.width : 1

        Behavior on rotation { NumberAnimation { duration: Theme.move; easing.type: Easing.OutBack } }
        Behavior on scale { NumberAnimation { duration: Theme.move } }

        Art {
            id: picture

            anchors.centerIn: parent
            width: 1.12 * peg.unit
            name: peg.piece.seat ? "daldos/peg-forked.svg" : "pieces/peg-light.svg"
            transform: Scale { origin.x: picture.width / 2; xScale: peg.heading }
        }
    }
}
