pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The wallet, the level and what it unlocks, and how the player has done.
FocusScope {
    focus: true
    Component.onCompleted: CareerModel.refresh()
    Component.onDestruction: CareerModel.stopGrading()
    Keys.onEscapePressed: Navigation.go("home")

    NavBar {}

    Scroller {
        id: page

        readonly property real column: Math.min(innerWidth - 32, 960)

        anchors.fill: parent
        anchors.topMargin: Theme.header
        padding: 8
        spacing: 16

        WalletCard {
            anchors.horizontalCenter: parent.horizontalCenter
            width: page.column
        }

        MistakeTrends {
            anchors.horizontalCenter: parent.horizontalCenter
            width: page.column
            visible: CareerModel.byGame.count
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 16

            Tallies {
                width: (page.column - 16) / 2
                title: qsTr("By game")
                empty: CareerModel.counting ? qsTr("Counting your games…") : qsTr("Each game that you finish is counted here.")
                rows: CareerModel.byGame
            }

            Tallies {
                width: (page.column - 16) / 2
                title: qsTr("By friend")
                empty: CareerModel.counting ? qsTr("Counting your games…") : qsTr("Play someone, and your score with them is kept here.")
                rows: CareerModel.byFriend
            }
        }

        Unlocks {
            anchors.horizontalCenter: parent.horizontalCenter
            width: page.column
        }
    }
}
