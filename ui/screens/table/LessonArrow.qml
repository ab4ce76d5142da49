import QtQuick
import "../../controls"

// Rings the target that a lesson wants tapped, and points at it.
Item {
    id: pointer

    required property Item board
    required property string target
    readonly property bool below: y < 60

    function find(): void {
        const tap = Play.tapsIn(board).find(each => each.objectName === "tap:" + target);
        const spot = tap?.mapToItem(parent, 0, 0, tap.width, tap.height) ?? Qt.rect(0, 0, 0, 0);
        x = spot.x - 4;
        y = spot.y - 4;
        width = spot.width && spot.width + 8;
        height = spot.height + 8;
    }

    objectName: "lessonArrow"
    visible: target && width > 0
    onTargetChanged: {
        width = 0;
        Qt.callLater(find);
        bobbing.restart();
    }

    // A piece may still be gliding to its place.
    Timer {
        running: pointer.target
        repeat: true
        triggeredOnStart: true
        interval: 100
        onTriggered: pointer.find()
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -2
        radius: 16
        color: "transparent"
        border.width: 7
        border.color: Theme.night

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1.5
            radius: 14.5
            color: "transparent"
            border.width: 4
            border.color: Theme.lastMove
        }
    }

    Art {
        id: arrow

        property real lift: 0

        anchors.horizontalCenter: parent.horizontalCenter
        y: pointer.below ? pointer.height + 2 + lift : -height - 2 - lift
        width: 44
        rotation: pointer.below ? 180 : 0
        name: "pieces/pointer.svg"

        SequentialAnimation {
            id: bobbing

            loops: 4

            NumberAnimation { target: arrow; property: "lift"; to: 12; duration: Theme.pause; easing.type: Easing.OutQuad }
            NumberAnimation { target: arrow; property: "lift"; to: 0; duration: Theme.pause; easing.type: Easing.InQuad }
        }
    }
}
