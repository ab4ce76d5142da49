import QtQuick
import "../../controls"

// A checker, which lies on its edge once it is borne off. The top of a tall stack shows its height.
PlayPiece {
    id: checker

    required property Box box
    readonly property int stack: box.count(piece.seat, piece.place)
    readonly property bool borneOff: piece.place === box.off && !aloft

    table: box.table
    unit: box.unit
    home: box.centre(piece.seat, piece.place, piece.rank, stack)
    uppermost: piece.rank === stack - 1

    Art {
        anchors.centerIn: parent
        width: 1.14 * checker.unit
        visible: !checker.borneOff
        name: "backgammon/checker-" + checker.piece.seat + ".svg"
    }

    Art {
        anchors.centerIn: parent
        width: 0.92 * checker.unit
        height: 0.32 * checker.unit
        visible: checker.borneOff
        name: "backgammon/edge-" + checker.piece.seat + ".svg"
    }

    Rectangle {
        anchors.centerIn: parent
        width: 0.98 * checker.unit
        height: checker.borneOff ? 0.34 * checker.unit : width
        visible: checker.marked
        radius: checker.borneOff ? 4 : width / 2
        color: "transparent"
        border.width: checker.borneOff ? 2 : 3
        border.color: Theme.lastMove
    }

    Badge {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -1
        padding: 2
        visible: checker.uppermost && checker.stack > 5 && !checker.borneOff && !checker.aloft
        text: checker.stack
    }
}
