pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// Everyone who watches, by name. Any player can remove them.
Sheet {
    readonly property bool empty: LobbyModel.watchers.count === 0

    title: qsTr("Who is watching")
    bodyHeight: list.contentHeight
    onEmptyChanged: if (empty) Qt.callLater(closed)

    Scroller {
        id: list

        anchors.fill: parent
        padding: 4
        spacing: 12

        Repeater {
            model: LobbyModel.watchers

            Item {
                id: row

                required property LobbySeatData modelData

                width: list.innerWidth
                height: words.height

                Column {
                    id: words

                    width: row.width - remove.width - 12

                    Label {
                        width: parent.width
                        text: row.modelData.you ? qsTr("You") : row.modelData.name
                        size: 15
                        weight: Font.Bold
                    }

                    Label {
                        width: parent.width
                        text: (row.modelData.chats ? qsTr("Sees the board and the chat") : qsTr("Uninvited: sees the board, but no chat")) + " · " + qsTr("key %1").arg(row.modelData.fingerprint)
                        wraps: true
                        size: 13
                        color: Theme.softInk
                    }
                }

                Button {
                    id: remove

                    objectName: "removeWatcher"
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    implicitHeight: 34
                    size: 13
                    visible: !TableModel.watching
                    text: qsTr("Remove")
                    onClicked: LobbyModel.removeWatcher(row.modelData.key)
                    Accessible.name: qsTr("Remove %1").arg(row.modelData.name)
                }
            }
        }
    }
}
