pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A box in small. The tiles that were left open stand with their numbers, and the rest lie flat.
Rectangle {
    id: box

    // Those that are open, or null before the seat's first box.
    required property var tiles

    width: 9 * 22 + 6
    height: 26
    radius: 5
    color: tiles ? "#3d2413" : Theme.paperShade

    Repeater {
        model: 9

        Rectangle {
            id: tile

            required property int index
            readonly property bool open: box.tiles?.includes(index + 1) ?? true

            x: 4 + 22 * index
            y: 23 - height
            width: 20
            height: open ? 20 : 5
            radius: 3
            color: !box.tiles ? Theme.paper : open ? "#f3d9a0" : "#9a6a3a"

            Behavior on height { NumberAnimation { duration: Theme.move } }

            Label {
                anchors.centerIn: parent
                visible: tile.open && box.tiles !== null
                text: tile.index + 1
                size: 13
                weight: Font.Bold
                color: Theme.paperInk
                Accessible.ignored: true
            }
        }
    }
}
