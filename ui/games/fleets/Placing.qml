import QtQuick
import "../../controls"

// Before the battle: the player's own water, large, beside the harbour.
Item {
    id: placing

    required property var board
    readonly property int gap: Theme.compact ? 10 : 16
    readonly property int inset: Theme.compact ? 14 : 28
    readonly property var carried: board.ships.find(mooring => mooring.inHand) ?? null

    Anchorage {
        id: sea

        x: Math.round((placing.width - width - placing.inset - side.width) / 2)
        y: Math.round((placing.height - height) / 2)
        unit: (Math.min(placing.height - 2 * placing.inset, placing.width - 3 * placing.inset - side.width) - 48) / 8
        board: placing.board
    }

    Item {
        id: side

        x: sea.x + sea.width + placing.inset
        y: sea.y
        width: 304
        height: sea.height

        Column {
            id: plates

            spacing: 8

            SeatPlate {
                width: side.width
                seat: 1 - Play.view.seat
                note: qsTr("Hiding five ships")
            }

            SeatPlate {
                width: side.width
                seat: Play.view.seat
                lit: !placing.board.sealed
                note: placing.board.sealed ? qsTr("Ready") : qsTr("%1 of %2 placed").arg(placing.board.ships.filter(mooring => mooring.area).length).arg(placing.board.ships.length)
            }
        }

        Harbour {
            y: plates.height + placing.gap
            width: side.width
            height: shuffle.y - y - placing.gap
            ships: placing.board.ships
            sealed: placing.board.sealed
        }

        TapButton {
            id: shuffle

            y: ready.y - height - 8
            width: (side.width - 8) / 2
            height: 48
            target: "shuffle"
            idleText: qsTr("Shuffle")
            glyph: "shuffle"
            kind: info?.suggested ? "brass" : "paper"
        }

        TapButton {
            x: side.width - width
            y: shuffle.y
            width: shuffle.width
            height: shuffle.height
            target: "rotate"
            idleText: qsTr("Rotate")
            glyph: "rotate-right"
            kind: "paper"
        }

        TapButton {
            id: ready

            y: side.height - height
            width: side.width
            target: "ready"
            idleText: placing.board.sealed ? qsTr("Sealed") : qsTr("Ready")
            glyph: "lock"
            kind: "brass"
        }
    }

    // A ship that is being dragged, and is not over the water.
    Art {
        readonly property Tap dragged: Play.dragged as Tap
        readonly property point pointer: dragged?.mapToItem(placing, dragged.pointer) ?? Qt.point(0, 0)

        x: pointer.x - width / 2
        y: pointer.y - height / 2
        width: (placing.carried?.size ?? 0) * sea.unit
        height: sea.unit
        visible: dragged && placing.carried && !sea.landing
        rotation: placing.carried?.down ? 90 : 0
        name: placing.carried ? "pieces/ship-" + placing.carried.size + ".svg" : ""
    }
}
