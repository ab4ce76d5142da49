pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

Column {
    id: column

    // With less room, only the first piece of advice is given.
    required property bool roomy
    readonly property var advice: NearbyModel.up ? [
        qsTr("Ask a friend to open dicepeer on the same Wi-Fi or wired network."),
        qsTr("A guest network or a VPN can hide you from each other."),
        qsTr("If a firewall asks, allow dicepeer on private networks.")
    ] : [qsTr("Connect to Wi-Fi or a wired network to play with friends."), qsTr("Games against bots need no network.")]

    leftPadding: 4
    rightPadding: 4
    spacing: 12

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: column.roomy || !NearbyModel.up
        text: NearbyModel.up ? qsTr("Nobody here yet") : qsTr("No network")
    }

    Repeater {
        model: column.roomy ? column.advice : column.advice.slice(0, 1)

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
