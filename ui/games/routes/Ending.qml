pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The finished maps: one large with its score, and all of them small to choose from.
GameEnding {
    id: ending

    property int shown: story.best
    readonly property int count: story.maps.length

    title: players[shown].you ? qsTr("Your map") : players[shown].name
    caption: qsTr("Point at a part of the score to trace it.")

    Column {
        y: ending.head
        width: parent.width
        spacing: 8

        ScoreStrip {
            id: strip

            width: parent.width
            tally: ending.story.maps[ending.shown].tally
        }

        Landscape {
            anchors.horizontalCenter: parent.horizontalCenter
            room: Math.min(ending.width, ending.height - ending.head - 54 - (shelf.visible ? shelf.height + 8 : 0))
            map: ending.story.maps[ending.shown]
            traced: strip.traced
            sketchy: false
        }

        Row {
            id: shelf

            anchors.horizontalCenter: parent.horizontalCenter
            visible: ending.count > 1
            spacing: 10

            Repeater {
                model: ending.count

                Miniature {
                    id: miniature

                    required property int index

                    name: ending.players[index].name
                    map: ending.story.maps[index]
                    room: Math.min(60, (ending.width + shelf.spacing) / ending.count - shelf.spacing)
                    sketchy: true
                    chosen: index === ending.shown
                    onClicked: ending.shown = index

                    Avatar {
                        x: -6
                        y: -6
                        width: 24
                        seat: miniature.index
                        emblem: ending.players[seat].emblem
                    }
                }
            }
        }
    }
}
