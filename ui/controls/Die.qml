pragma ComponentBehavior: Bound
import QtQuick

// A die in the round. The picture has a margin: at a width of 96, the die itself is 54 across.
Item {
    id: die

    property int face: 1
    property string colour: Theme.dice
    // What it tumbles as: its colour, or "blank" for a die that has no pips.
    property string sprite: colour
    property bool tumbling: false
    // Which of the roll's dice this is, so that no two tumble alike.
    property int order: 0

    width: 96
    height: width
    onTumblingChanged: if (!tumbling) landing.restart()
    Accessible.role: Accessible.Graphic
    Accessible.name: tumbling ? qsTr("A rolling die") : !face ? qsTr("A die, not yet thrown") : qsTr("A die showing %1").arg(face)

    Art {
        id: picture

        width: die.width
        visible: !tumbler.active
        name: "dice/" + die.colour + "-" + (!die.tumbling && die.face || "blank") + ".png"

        NumberAnimation on scale {
            id: landing

            running: false
            from: 1.16
            to: 1
            duration: Theme.move + 40 * die.order * Theme.pace
            easing.type: Easing.OutBounce
        }
    }

    Loader {
        id: tumbler

        anchors.fill: parent
        active: die.tumbling && Theme.pace > 0
        sourceComponent: Tumble { sprite: die.sprite; order: die.order }
    }
}
