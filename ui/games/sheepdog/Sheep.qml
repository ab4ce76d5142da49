import QtQuick
import "../../controls"

// A sheep that carries its die, and trots to wherever it is put.
Tap {
    id: sheep

    required property int order
    required property int face
    required property bool black
    required property bool tumbling
    // It glows: the set that is pointed at would pen it. One that is `held` wears a tick instead.
    required property bool marked
    // The latest roll put it in the pen.
    required property bool fresh
    // It has strayed, and has no die.
    required property bool bare
    readonly property point carried: Play.dragged === sheep ? Qt.point(pointer.x - width / 2, pointer.y - height / 2) : Qt.point(0, 0)

    height: width
    z: Play.dragged === sheep ? 2 : 1
    radius: width / 3
    draggable: true
    takesDrops: false

    Behavior on x { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.InOutQuad } }
    Behavior on y { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.InOutQuad } }
    Behavior on scale { NumberAnimation { duration: Theme.theirMove } }

    Halo {
        width: 1.5 * sheep.width
        opacity: sheep.marked && !sheep.held ? 1 : 0
    }

    Rectangle {
        x: 0.1 * sheep.width
        y: 0.84 * sheep.width
        width: 0.8 * sheep.width
        height: 8
        radius: 4
        visible: sheep.fresh
        color: Theme.lastMove
        border.color: Theme.night
    }

    Art {
        x: sheep.carried.x
        y: sheep.carried.y
        width: sheep.width
        name: sheep.black ? "pieces/sheep-black.svg" : "pieces/sheep.svg"
    }

    Die {
        transform: Translate { x: sheep.carried.x; y: sheep.carried.y }
        x: 0.02 * sheep.width
        y: (sheep.held ? 0.04 : 0.14) * sheep.width
        width: 0.76 * sheep.width
        visible: !sheep.bare && (sheep.face || sheep.tumbling)
        order: sheep.order
        face: sheep.face
        tumbling: sheep.tumbling
        Accessible.ignored: true

        Behavior on y { NumberAnimation { duration: Theme.hover } }
    }

    Mark {
        x: 0.56 * sheep.width
        width: 28
        visible: sheep.held
        mark: "passed"
    }
}
