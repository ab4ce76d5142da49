pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

// The games that each of these people has won, across rematches and changes of game.
Row {
    id: score

    readonly property list<LobbySeatData> people: LobbyModel.players.all
    // For each person's key, the seat whose shape they have on this screen.
    property var seats: ({})

    objectName: "runningScore"
    visible: people.length > 1 && people.some(person => person.wins)
    spacing: people.length > 4 ? 5 : 12
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Games won: %1").arg(people.map(person => person.name + " " + person.wins).join(", "))

    Caps {
        anchors.verticalCenter: parent.verticalCenter
        visible: score.people.length < 5
        text: qsTr("Games won")
        color: Theme.feltSoftInk
    }

    Repeater {
        model: LobbyModel.players

        Row {
            id: entry

            required property LobbySeatData modelData

            spacing: 3

            Avatar {
                anchors.verticalCenter: parent.verticalCenter
                width: score.people.length > 4 ? 16 : 26
                seat: score.seats[entry.modelData.key] ?? entry.modelData.seat
                emblem: entry.modelData.emblem
            }

            Title {
                text: entry.modelData.wins
                color: Theme.feltInk
            }
        }
    }
}
