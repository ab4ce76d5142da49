pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Who is on the LAN and their open tables, or what to try when nobody is.
Panel {
    id: panel

    // The height that leaves an open table's button in sight, or else somebody's name.
    readonly property real least: NearbyModel.tables.count ? 232 : 150

    component More: Button {
        width: parent.width
        height: 34
        size: 13
    }

    Title {
        id: title

        x: 16
        y: 12
        text: qsTr("Nearby now")
    }

    Label {
        anchors.right: parent.right
        anchors.rightMargin: 16
        anchors.baseline: title.baseline
        visible: NearbyModel.total
        text: qsTr("%1 on your LAN").arg(NearbyModel.total)
        size: 12
        weight: Font.Medium
        color: Theme.good
    }

    Scroller {
        anchors.fill: parent
        anchors.topMargin: 44
        anchors.bottomMargin: help.height
        padding: 12
        spacing: 12

        Repeater {
            model: NearbyModel.tables

            OpenTable {
                required property PeerData modelData

                width: parent.width
                host: modelData
                pictured: panel.height > 350
            }
        }

        More {
            objectName: "moreTables"
            visible: NearbyModel.moreTables
            onClicked: NearbyModel.showMoreTables()
            text: qsTr("%n more tables", "", NearbyModel.moreTables)
        }

        Repeater {
            model: NearbyModel.people

            Neighbour {
                required property PeerData modelData

                width: parent.width
                person: modelData
            }
        }

        More {
            objectName: "morePeople"
            visible: NearbyModel.morePeople
            onClicked: NearbyModel.showMorePeople()
            text: qsTr("%n more people", "", NearbyModel.morePeople)
        }

        NobodyNearby {
            width: parent.width
            visible: !NearbyModel.total
            roomy: panel.height > 300
        }
    }

    Pressable {
        id: help

        objectName: "checkup"
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        padding: 12
        text: qsTr("Can't see your friend?")
        onClicked: App.sheetWanted("NetworkCheck", {})

        contentItem: Label {
            text: help.text
            size: 13
            weight: Font.DemiBold
            font.underline: true
            color: Theme.accent
        }
    }
}
