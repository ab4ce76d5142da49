import QtQuick
import "../../controls"

// The leather cup: down, rattling, or tipped back to show its mouth.
Item {
    id: cup

    required property bool lifted
    required property bool shaking
    property real lift: lifted ? 1 : 0

    objectName: "cup"
    height: width * 320 / 300
    rotation: 14 * lift + 7 * rattle.swing
    transform: Translate { x: 9 * rattle.swing }
    Accessible.role: Accessible.Graphic
    Accessible.name: lifted ? qsTr("The cup, lifted") : qsTr("The cup, with its dice hidden")

    Behavior on lift { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.InOutCubic } }

    Rattle {
        id: rattle

        shaking: cup.shaking
    }

    Art {
        width: cup.width
        height: cup.height
        name: "pieces/cup.svg"
        opacity: Math.min(1, 2 - 2 * cup.lift)
    }

    Art {
        width: cup.width
        height: cup.height
        name: "pieces/cup-lifted.svg"
        opacity: Math.min(1, 2 * cup.lift)
    }
}
