import QtQuick
import Dicepeer

// Says which level unlocks something, until the player has reached it.
Rectangle {
    id: lock

    required property int level

    width: row.width + 12
    height: 20
    radius: 10
    visible: level > WalletModel.level
    color: Theme.raised
    border.color: Theme.line

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 2

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "lock"
            size: 12
        }

        Label {
            text: lock.level
            size: 12
            weight: Font.Bold
            Accessible.ignored: true
        }
    }
}
