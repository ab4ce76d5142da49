pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// Every match with its verdict.
FocusScope {
    id: screen

    property string showing: "all"
    readonly property int page: HistoryModel.page

    focus: true
    onPageChanged: list.scrollTo(0)
    onShowingChanged: HistoryModel.filter(search.text, showing)
    Component.onDestruction: if (HistoryModel.filtered) HistoryModel.filter("", "all")
    Keys.onEscapePressed: Navigation.go("home")

    NavBar {}

    Item {
        id: heading

        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.header + 4
        width: 880
        height: 56

        Title {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Your matches")
            size: 32
        }

        Row {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            spacing: 8

            Button {
                objectName: "newer"
                visible: HistoryModel.page > 0
                text: qsTr("Newer")
                glyph: "back"
                onClicked: HistoryModel.turnTo(HistoryModel.page - 1)
            }

            Button {
                objectName: "older"
                visible: HistoryModel.more
                text: qsTr("Older")
                glyph: "forward"
                onClicked: HistoryModel.turnTo(HistoryModel.page + 1)
            }

            Button {
                text: qsTr("Check a record")
                glyph: "verified"
                onClicked: ResultModel.chooseRecord()
            }
        }
    }

    Item {
        id: filters

        anchors.top: heading.bottom
        x: heading.x
        width: heading.width
        height: 40
        visible: HistoryModel.matches.count > 0 || HistoryModel.filtered

        Choices {
            y: 2
            name: qsTr("Which matches")
            choices: [{ value: "all", label: qsTr("All") }, { value: "people", label: qsTr("With friends") }, { value: "won", label: qsTr("Won") }]
            value: screen.showing
            onPicked: value => screen.showing = value
        }

        Field {
            id: search

            objectName: "search"
            anchors.right: parent.right
            width: 280
            height: 36
            radius: 18
            glyph: "search"
            placeholderText: qsTr("A game or a name")
            onTextChanged: HistoryModel.filter(text, screen.showing)
        }
    }

    Scroller {
        id: list

        anchors.top: filters.bottom
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: heading.width + 24
        padding: 12
        spacing: 8
        focus: true

        Repeater {
            model: HistoryModel.matches

            Column {
                id: entry

                required property PastMatchData modelData
                readonly property string evening: (modelData.groupName || qsTr("Game night")) + " · " + App.day(modelData.when)

                width: heading.width
                spacing: 8

                Chip {
                    objectName: "evening"
                    visible: entry.modelData.evening
                    text: entry.evening + " · " + qsTr("Standings")
                    onClicked: App.sheetWanted("PastEvening", { key: entry.modelData.evening, title: entry.evening })
                }

                HistoryRow {
                    width: parent.width
                    modelData: entry.modelData
                }
            }
        }
    }

    Column {
        anchors.centerIn: parent
        width: 420
        visible: !HistoryModel.matches.count
        spacing: 6

        Tray {
            anchors.horizontalCenter: parent.horizontalCenter
            faces: [3, 4]
            size: 120
        }

        Title {
            anchors.horizontalCenter: parent.horizontalCenter
            text: HistoryModel.filtered ? qsTr("No match fits that") : qsTr("No matches yet")
            size: 26
        }

        Label {
            width: parent.width
            text: qsTr("Every game that you play is kept here, with its proof. To check a friend's record, drop it on this window.")
            wraps: true
            horizontalAlignment: Text.AlignHCenter
            color: Theme.softInk
        }
    }
}
