import QtQuick
import "../../controls"

// A cup in its seat's colour: down, rattling, or lifted and set aside.
Art {
    id: cup

    required property int seat
    required property bool lifted
    required property bool shaking
    required property int count
    required property string owner
    property real lift: lifted ? 1 : 0

    objectName: "cup:" + seat
    height: width * 320 / 300
    name: "liars-dice/cup-" + seat + ".svg"
    visible: count > 0 || lifted
    scale: 1 - 0.36 * lift
    rotation: -14 * lift + 8 * rattle.swing
    transform: Translate { x: 7 * rattle.swing; y: -0.9 * cup.height * cup.lift * (1 - cup.lift) }
    Accessible.ignored: false
    Accessible.role: Accessible.Graphic
    Accessible.name: lifted ? qsTr("%1's cup, lifted").arg(owner) : qsTr("%1's cup, over %n dice", "", count).arg(owner)

    Behavior on lift { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.InOutCubic } }

    Rattle {
        id: rattle

        shaking: cup.shaking
    }
}
