pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Every cup beside what was called, round by round.
GameEnding {
    id: ending

    title: qsTr("Under every cup")
    caption: story.rounds.length ? qsTr("Each call, beside the dice as they lay. %n calls were lies.", "", story.lies) : qsTr("The game ended before the first call.")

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
            name: "pieces/cup.svg"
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
