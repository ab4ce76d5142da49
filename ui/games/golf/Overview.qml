pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The whole hole in small, with every ball, for when the camera has closed in.
Rectangle {
    id: overview

    required property var board

    z: 1
    width: 168
    height: 58
    radius: 6
    color: Paint.glass
    opacity: board.frame.left > board.whole.left ? 1 : 0
    visible: opacity > 0

    Behavior on opacity { NumberAnimation { duration: Theme.change } }

    Camera {
        id: lens

        anchors.fill: parent
        anchors.margins: 3
        clip: true
        frame: overview.board.whole
        sides: 9
        ends: 10

        Ground {
            scenery: overview.board.scenery
            camera: lens
            planted: false
        }

        Repeater {
            model: overview.board.golfers.length

            Avatar {
                required property int index
                readonly property var golfer: overview.board.golfers[index]

                x: Math.max(0, Math.min(lens.width - width, lens.at(golfer.spot).x - width / 2))
                y: lens.at(golfer.spot).y - width / 2
                width: 13
                visible: golfer.onCourse
                seat: index
            }
        }
    }
}
