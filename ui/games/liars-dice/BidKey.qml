import QtQuick
import "../../controls"

// One key of the bidding bar. Its children go on its face.
Tap {
    id: key

    property bool chosen: false
    readonly property color ink: slab.ink
    default property alias content: slab.content

    height: parent.height

    Slab {
        id: slab

        anchors.fill: parent
        kind: key.chosen ? "brass" : key.allowed ? "paper" : "flat"
        onFelt: true
        down: key.down || key.chosen
        lit: key.pointed
    }
}
