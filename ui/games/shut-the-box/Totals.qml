pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A counter for each total that may be rolled: ivory while the open tiles can make it, or else dark.
Item {
    id: totals

    required property var playable
    required property int rolled
    required property bool oneDie
    readonly property int least: oneDie ? 1 : 2
    readonly property real pitch: width / (13 - least)

    height: 28
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The open tiles can make: %1").arg(playable.join(", ") || 0)

    Repeater {
        model: 12

        Badge {
            required property int index
            readonly property bool open: totals.playable.includes(index + 1)
            readonly property bool hit: totals.rolled === index + 1

            x: (index + 1.5 - totals.least) * totals.pitch - width / 2
            height: totals.height
            visible: index + 1 >= totals.least
            text: index + 1
            scale: hit ? 1.25 : 1
            color: hit ? (open ? Theme.brassLight : Theme.paperBad) : open ? Theme.cream : Paint.navy
            ink: open ? Theme.paperInk : hit ? Theme.paper : Paint.mist
            border.color: open || hit ? Theme.darkBrass : Paint.navyEdge
            border.width: 2

            Behavior on scale { NumberAnimation { duration: Theme.move; easing.type: Easing.OutBack } }
            Behavior on color { ColorAnimation { duration: Theme.change } }
        }
    }
}
