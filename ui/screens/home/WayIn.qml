import QtQuick
import Dicepeer
import "../../controls"

// The buttons into one way of playing a game: at once against bots, or as the host of a table.
Column {
    id: entry

    required property WayData way
    // A heading says which way this is, and sets its table up.
    required property bool headed

    Pressable {
        id: heading

        objectName: entry.headed ? "setup:" + entry.way.key : ""
        width: parent.width
        height: 24
        visible: entry.headed
        radius: 6
        text: qsTr("Set up %1").arg(entry.way.name)
        onClicked: Launcher.setUp(entry.way.key)
        Accessible.description: entry.way.pitch

        Label {
            x: 4
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - 28
            text: entry.way.house ? qsTr("Against the dealer") : qsTr("Against each other")
            size: 13
            weight: Font.DemiBold
            color: heading.hovered ? Theme.brassLight : Theme.cream
            Accessible.ignored: true
        }

        Icon {
            anchors.right: parent.right
            anchors.rightMargin: 4
            anchors.verticalCenter: parent.verticalCenter
            name: "settings"
            size: 16
            color: heading.hovered ? Theme.brassLight : Theme.cream
        }
    }

    Row {
        spacing: 6

        Button {
            id: bots

            objectName: "bots:" + entry.way.key
            width: (entry.width - 6) / 2
            height: entry.headed ? 32 : 34
            size: 13
            kind: "brass"
            text: entry.way.house ? qsTr("Play") : qsTr("Play bots")
            onClicked: Launcher.playBots(entry.way.key)
            Accessible.name: (entry.way.house ? qsTr("Play %1") : qsTr("Play %1 against bots")).arg(entry.way.name)
        }

        Button {
            objectName: "host:" + entry.way.key
            width: bots.width
            height: bots.height
            size: 13
            text: qsTr("Host")
            onClicked: Launcher.host(entry.way.key)
            Accessible.name: qsTr("Host %1 on the LAN").arg(entry.way.name)
        }
    }
}
