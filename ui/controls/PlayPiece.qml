import QtQuick

// A piece on a PlayBoard. It glides to where it belongs, and follows the pointer when dragged.
Item {
    id: body

    required property PlayBoard table
    required property var piece
    // Where its centre belongs, in units, so that a change of size is not taken for a move.
    required property point home
    required property real unit
    // Of the pieces on its place, it is the one that a tap would lift.
    property bool uppermost: true

    readonly property string role: uppermost && piece.seat === table.me ? table.spotAt(piece.place)?.role ?? "" : ""
    readonly property bool held: role === "held"
    // It can be lifted, and no other piece is in hand.
    readonly property bool lit: held || role === "lift" && !table.held
    // It has come to rest at the end of a step of the last play.
    readonly property bool marked: !lit && !aloft && table.justMoved(piece)
    readonly property PlaySpot hand: held ? Play.dragged as PlaySpot : null
    readonly property bool aloft: held || glide.running
    readonly property point goal: {
        const pointer = hand?.mapToItem(parent, hand.pointer);
        return pointer ? Qt.point(pointer.x / unit, pointer.y / unit) : home;
    }
    property point at: goal

    objectName: "piece:" + piece.seat
    x: at.x * unit - width / 2
    y: at.y * unit - height / 2
    z: aloft ? 40 : piece.rank
    width: unit
    height: width
    scale: aloft ? 1.16 : 1

    Behavior on scale { NumberAnimation { duration: Theme.hover } }

    Behavior on at {
        enabled: Theme.pace && !body.hand

        PropertyAnimation {
            id: glide

            duration: body.table.frame < 0 ? Theme.move : Theme.theirMove
            easing.type: Easing.OutCubic
        }
    }

    Halo {
        width: 1.5 * body.width
        z: -1
        visible: body.lit
    }

    Art {
        anchors.centerIn: parent
        width: 1.02 * body.width
        z: 1
        visible: body.lit
        name: "pieces/liftable.svg"
    }
}
