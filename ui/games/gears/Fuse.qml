pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A car's wear, as a fuse that burns down one twist at a time.
Item {
    id: fuse

    required property int wear
    required property int full
    property real unburnt: wear
    readonly property real twist: (width - 22) / full

    height: 18
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Wear: %1 of %2").arg(wear).arg(full)

    Behavior on unburnt { NumberAnimation { duration: Theme.tumble } }

    Label {
        width: 17
        anchors.verticalCenter: parent.verticalCenter
        text: fuse.wear
        size: 13
        weight: Font.Bold
        color: fuse.wear > 2 ? Theme.ink : Theme.bad
        horizontalAlignment: Text.AlignRight
        elide: Text.ElideNone
        Accessible.ignored: true
    }

    Repeater {
        model: fuse.full

        Rectangle {
            required property int index
            readonly property bool whole: index + 0.5 < fuse.unburnt

            x: 22 + index * fuse.twist
            anchors.verticalCenter: parent.verticalCenter
            width: fuse.twist - 1
            height: whole ? 9 : 3
            radius: 3
            rotation: whole && width < 12 ? 20 : 0
            antialiasing: true
            color: !whole ? Theme.line : Theme.dark ? Theme.brass : Theme.darkBrass
        }
    }

    Art {
        x: 22 + fuse.unburnt * fuse.twist - 7
        y: -4
        width: 22
        name: "pieces/flame.svg"
        visible: fuse.unburnt > 0
        scale: fuse.unburnt === fuse.wear ? 1 : 1.7

        Behavior on scale { NumberAnimation { duration: Theme.hover } }
    }
}
