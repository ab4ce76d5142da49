pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The box: nine tiles on their rod, the dice on the baize, and a peg that keeps the score.
Framed {
    id: box

    required property var play
    required property bool toRoll
    required property bool rolling
    // The score to reach, which is marked on the track, and what it is called.
    required property int goal
    required property string goalName
    // What the score has brought, or would bring.
    required property string outcome
    readonly property real plaqueWidth: Math.min(170, 0.25 * baize.width)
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

    Art {
        anchors.centerIn: dice
        width: Math.min(0.62 * baize.width, 1.1 * (track.y - totals.y - totals.height))
        name: "shut-the-box/compass.svg"
    }

    Totals {
        id: totals

        anchors.horizontalCenter: baize.horizontalCenter
        y: baize.y + 12
        width: Math.min(520, baize.width - 56)
        playable: box.play.playable
        rolled: box.rolling ? 0 : box.play.owed
        oneDie: box.play.tiles.slice(6).every(tile => !tile.open)
    }

    Tray {
        id: dice

        anchors.horizontalCenter: baize.horizontalCenter
        y: (totals.y + totals.height + track.y - height) / 2
        size: Math.min(160, track.y - totals.y - totals.height, 0.22 * baize.width)
        faces: box.toRoll ? [] : box.play.roll
        count: box.rolling || !faces.length ? box.play.dice : faces.length
        tumbling: box.rolling
    }

    Plaque {
        objectName: "boxScore"
        x: 20
        anchors.verticalCenter: dice.verticalCenter
        width: box.plaqueWidth
        heading: qsTr("Score")
        figure: box.play.score
        note: box.outcome
    }

    Plaque {
        readonly property bool owed: box.play.owed > 0 && !box.rolling
        readonly property int lacking: box.play.picked.reduce((rest, tile) => rest - tile, box.play.owed)

        x: baize.width - width - 20
        anchors.verticalCenter: dice.verticalCenter
        width: box.plaqueWidth
        visible: owed || box.toRoll || box.rolling
        heading: owed ? qsTr("The roll") : qsTr("To play on")
        figure: owed ? box.play.owed : qsTr("%1%").arg(box.play.percent)
        note: !owed ? "" : box.play.stuck ? qsTr("No tiles make it") : box.play.picked.length ? qsTr("%1 more to shut").arg(lacking) : ""
        bad: owed && box.play.stuck
    }

    PegTrack {
        id: track

        x: 20
        y: parent.height - height - 10
        width: parent.width - 2 * x
        score: box.play.score
        goal: box.goal
        goalName: box.goalName
    }
}
