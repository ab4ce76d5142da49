pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dicepeer
import "../controls"

// Every match with its verdict.
FocusScope {
    focus: true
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

    ListView {
        anchors.top: heading.bottom
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: heading.width + 32
        topMargin: 8
        bottomMargin: 16
        leftMargin: 16
        spacing: 8
        clip: true
        focus: true
        boundsBehavior: Flickable.StopAtBounds
        model: HistoryModel.matches
        delegate: HistoryRow { width: heading.width }
        T.ScrollBar.vertical: ScrollBar {}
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
            text: qsTr("No matches yet")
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
