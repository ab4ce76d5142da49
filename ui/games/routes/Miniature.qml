import QtQuick
import "../../controls"

// A small map, which can be pressed to see it large.
Pressable {
    id: miniature

    required property string name
    required property bool chosen
    required property var map
    required property real room
    required property bool sketchy
    property alias coming: landscape.coming
    property alias laid: landscape.laid

    width: landscape.width
    height: width
    radius: 4
    text: qsTr("Look at the map of %1").arg(name)
    Accessible.checked: chosen

    Rectangle {
        anchors.fill: parent
        anchors.margins: -3
        visible: miniature.chosen || miniature.hovered
        radius: 6
        color: Theme.brass
    }

    Landscape {
        id: landscape

        map: miniature.map
        room: miniature.room
        sketchy: miniature.sketchy
    }
}
