pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Every challenge, with the cups that it lifted.
GameEnding {
    id: ending

    title: qsTr("Under every cup")
    caption: story.rounds.length ? qsTr("The dice that counted come first. %n bluffs were made with no die of the face.", "", story.bluffs) : qsTr("The game ended before the first challenge.")

    ListPanel {
        id: list

        objectName: "cups"
        y: ending.head
        width: parent.width
        height: parent.height - y
        name: ending.title
        spacing: 14

        Art {
            parent: list
            anchors.centerIn: parent
            width: 210
            height: 224
            visible: !ending.story.rounds.length
            name: "liars-dice/cup-0.svg"
        }

        Repeater {
            model: ending.story.rounds.length

            RoundStory {
                required property int index

                width: list.innerWidth
                round: ending.story.rounds[index]
                players: ending.players
            }
        }
    }
}
