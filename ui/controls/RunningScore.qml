pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

// The evening's leaders and their points, in one line. It opens the whole table.
Pressable {
    id: score

    readonly property list<ScoreRowData> leaders: EveningModel.standings.all.slice(0, 4)

    objectName: "runningScore"
    visible: Navigation.atTable && leaders.length > 0
    text: qsTr("Points tonight: %1").arg(leaders.map(person => person.name + " " + person.points).join(", "))
    onClicked: App.sheetWanted("Standings", {})

    contentItem: Row {
        spacing: 10

        Caps {
            anchors.verticalCenter: parent.verticalCenter
            visible: score.leaders.length < 4
            text: qsTr("Tonight")
            color: Theme.feltSoftInk
        }

        Repeater {
            model: score.leaders.length

            Row {
                id: entry

                required property int index

                spacing: 3

                Avatar {
                    anchors.verticalCenter: parent.verticalCenter
                    width: 26
                    seat: -1
                    emblem: score.leaders[entry.index]?.emblem ?? ""
                }

                Title {
                    text: score.leaders[entry.index]?.points ?? ""
                    color: Theme.feltInk
                }
            }
        }
    }
}
