pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Where the dice land, under the rubber wall that they bounce off.
Rectangle {
    id: landing

    required property var board
    required property bool rolling
    readonly property var shooter: Play.view.players[board.shooter]

    color: Qt.alpha(Paint.shade, 0.25)

    Image {
        width: parent.width
        height: 24
        source: Theme.art("craps/wall.svg")
        sourceSize: Qt.size(12, 12)
        fillMode: Image.Tile
    }

    Row {
        anchors.centerIn: parent
        spacing: -0.28 * (landing.height - 34)

        Repeater {
            model: 2

            Die {
                required property int index

                width: Math.min(landing.height - 34, landing.width / 1.8)
                order: index
                colour: Theme.dice === "ivory" ? "red" : Theme.dice
                face: landing.board.dice[index] ?? 0
                tumbling: landing.rolling
                rotation: index ? 9 : -11
                Accessible.ignored: !face
            }
        }
    }

    Label {
        y: parent.height - height - 4
        width: parent.width
        text: landing.board.call ?? (landing.shooter.you ? qsTr("You shoot") : qsTr("%1 shoots").arg(landing.shooter.name))
        size: 13
        weight: Font.DemiBold
        color: landing.board.call ? Theme.brassLight : Theme.cream
        horizontalAlignment: Text.AlignHCenter
    }
}
