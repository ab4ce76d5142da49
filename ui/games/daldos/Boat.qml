pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The boat, with this player's row nearest and the prow to the right, between the two seats.
Item {
    id: scene

    required property PlayBoard table
    required property size room
    readonly property int size: table.board.size
    readonly property int captured: 0
    readonly property int plateHeight: Theme.compact ? 48 : 56
    // The hull is drawn 1000 long and 420 across, and the holes lie along its groove.
    readonly property real zoom: Math.max(0.1, Math.min(room.width / 1000, (room.height - 2 * plateHeight) / 420))
    readonly property real unit: 768 * zoom / size
    readonly property real rackPitch: Math.min(28, (width - 300) / size)

    // Along a seat's path: 0 for its own row, 1 for the middle and 2 for the enemy's.
    function row(hole: int): int {
        return hole <= size ? 0 : hole <= 2 * size + 1 ? 1 : 2;
    }

    // 1 for the row nearest this player, 0 for the middle and -1 for the farthest.
    function side(seat: int, hole: int): int {
        return (1 - row(hole)) * (seat === table.me ? 1 : -1);
    }

    function centre(seat: int, hole: int): point {
        const along = [size - hole, hole - size - 1, 3 * size + 1 - hole][row(hole)] / size;
        return Qt.point(zoom * (112 + 768 * along), height / 2 + zoom * side(seat, hole) * (96 - 24 * along ** 3));
    }

    // Where a seat's captured peg lies: beside the plate of its captor.
    function slot(seat: int, rank: int): point {
        return Qt.point(282 + rackPitch * (rank + 0.5), 0.43 * plateHeight + (seat === table.me ? 0 : height - plateHeight));
    }

    objectName: "boat"
    width: Math.round(1000 * zoom)
    height: Math.round(Math.min(room.height, 450 * zoom + 2 * plateHeight))
    Accessible.role: Accessible.Grouping
    Accessible.name: table.board.spoken.join(" ")

    Art {
        anchors.centerIn: parent
        width: 1000 * scene.zoom
        height: 440 * scene.zoom
        name: "daldos/hull.svg"
    }

    Repeater {
        model: 2

        Captor {
            required property int index

            y: seat === scene.table.me ? scene.height - height : 0
            boat: scene
            seat: index
        }
    }

    Repeater {
        model: 3 * scene.size + 1

        Hole {
            required property int index

            boat: scene
            place: index + 1
        }
    }

    Repeater {
        model: scene.table.vacated

        Art {
            required property var modelData
            readonly property point at: scene.centre(modelData.seat, modelData.place)

            x: at.x - width / 2
            y: at.y - width / 2
            width: 0.8 * scene.unit
            name: "pieces/vacated.svg"
        }
    }

    Repeater {
        model: scene.table.everyPiece.length

        Peg {
            required property int index

            boat: scene
            piece: scene.table.everyPiece[index]
        }
    }

    Repeater {
        model: 3 * scene.size + 1

        Aim {
            required property int index

            boat: scene
            place: index + 1
        }
    }
}
