import QtQuick
import "../../controls"
import "../../parts/house"

// The chips on a zone. They drop onto it, and wear a lozenge while they are off.
ChipFace {
    id: stack

    property bool off: false
    property bool fresh: false

    onAmountChanged: drop.restart()

    NumberAnimation on scale {
        id: drop

        from: 1.4
        to: 1
        duration: Theme.move
        easing.type: Easing.OutBounce
    }

    LastMove {
        z: -1
        visible: stack.fresh
        radius: width / 2
    }

    Badge {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -7
        height: 15
        padding: 4
        visible: stack.off
        text: qsTr("OFF")
        size: 11
    }
}
