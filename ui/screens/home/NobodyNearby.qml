pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

Column {
    id: column

    readonly property var advice: NearbyModel.up ? [
        qsTr("Ask a friend to open dicepeer on the same Wi-Fi or wired network."),
        qsTr("A guest network or a VPN can hide you from each other."),
        qsTr("If a firewall asks, allow dicepeer on private networks.")
    ] : [qsTr("Connect to Wi-Fi or a wired network to play with friends."), qsTr("Games against bots need no network.")]

    padding: 4
    spacing: 12

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: !Theme.compact
        width: 200
        height: 150
        name: "pieces/empty-table.svg"
    }

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        text: NearbyModel.up ? qsTr("Nobody here yet") : qsTr("No network")
    }

    Repeater {
        model: column.advice

        Row {
            id: row

            required property string modelData
            required property int index

            spacing: 10

            Icon {
                name: ["network", "eye", "verified"][row.index]
                size: 18
                color: Theme.accent
            }

            Label {
                width: column.width - 36
                text: row.modelData
                wraps: true
                size: 13
                color: Theme.softInk
            }
        }
    }
}
