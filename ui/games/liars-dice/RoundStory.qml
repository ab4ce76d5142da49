pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// One round of the ending: how it was decided, and a line for each cup.
Column {
    id: story

    required property var round
    required property var players

    spacing: 3

    Caps {
        text: qsTr("Round %1").arg(story.round.number)
        color: Theme.accent
    }

    Label {
        width: parent.width
        bottomPadding: 2
        text: story.round.finding + " " + story.round.penalty
        wraps: true
        size: 13
    }

    Repeater {
        model: story.round.cups.length

        Rectangle {
            id: line

            required property int index
            readonly property var cup: story.round.cups[index]
            readonly property var player: story.players[cup.seat]

            width: story.width
            height: 28
            radius: 8
            color: cup.seat === story.round.loser ? Qt.tint(Theme.raised, Qt.alpha(Theme.bad, 0.14)) : Theme.raised

            Avatar {
                x: 4
                anchors.verticalCenter: parent.verticalCenter
                width: 22
                seat: line.cup.seat
                emblem: line.player.emblem
            }

            Label {
                x: 32
                anchors.verticalCenter: parent.verticalCenter
                width: (bluff.visible ? bluff.x : dice.x) - x - 4
                text: App.nameOf(line.player)
                mayBeCut: true
                size: 13
                weight: Font.DemiBold
            }

            Badge {
                id: bluff

                x: dice.x - width - 8
                anchors.verticalCenter: parent.verticalCenter
                height: 18
                visible: line.cup.bluffed
                text: qsTr("Bluff")
                size: 11
                padding: 7
                color: Theme.paperBad
                spoken: true
            }

            Row {
                id: dice

                x: parent.width - 144
                anchors.verticalCenter: parent.verticalCenter
                spacing: 8

                FlatDice {
                    faces: line.cup.counted
                    size: 21
                }

                FlatDice {
                    faces: line.cup.others
                    size: 21
                    opacity: 0.4
                }
            }
        }
    }
}
