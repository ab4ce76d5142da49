pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The box: nine tiles on their rod, and the dice on the baize.
Framed {
    id: box

    required property var play
    required property bool toRoll
    required property bool rolling
    // The middle of the baize, where the board makes its announcements.
    readonly property point stage: Qt.point(x + width / 2, y + inside.y + baize.y + baize.height / 2)

    Art {
        id: rack

        width: parent.width
        height: Math.round(0.185 * width)
        name: "shut-the-box/rack.svg"
    }

    Art {
        id: baize

        y: rack.height
        width: parent.width
        height: parent.height - y
        name: "shut-the-box/baize.svg"
    }

    Row {
        anchors.centerIn: rack
        anchors.verticalCenterOffset: -0.02 * rack.height

        Repeater {
            model: 9

            Tile {
                required property int index

                width: Math.floor((rack.width - 24) / 9)
                tile: box.play.tiles[index]
                choosing: box.play.owed > 0 && !box.play.stuck
            }
        }
    }

    Tray {
        id: dice

        anchors.centerIn: baize
        size: Math.min(160, 0.8 * baize.height, 0.25 * baize.width)
        faces: box.toRoll ? [] : box.play.roll
        count: box.rolling || !faces.length ? box.play.dice : faces.length
        tumbling: box.rolling
        opacity: box.rolling || box.play.owed ? 1 : 0.55
    }

    Sum {
        x: dice.x + dice.width + 8
        anchors.verticalCenter: baize.verticalCenter
        visible: box.play.owed > 0 && !box.rolling
        width: baize.width - x - 16
        play: box.play
    }
}
