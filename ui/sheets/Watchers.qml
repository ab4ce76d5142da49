pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// Everyone who watches, by name. Any player can remove them.
Sheet {
    id: sheet

    readonly property var lobby: App.party?.lobby ?? null
    readonly property var watchers: lobby?.watchers ?? []

    title: qsTr("Who is watching")
    bodyHeight: list.contentHeight
    onWatchersChanged: if (!watchers.length) Qt.callLater(closed)

    Scroller {
        id: list

        anchors.fill: parent
        padding: 4
        spacing: 12

        Repeater {
            model: sheet.watchers.length

            Item {
                id: row

                required property int index
                readonly property var watcher: sheet.watchers[index] ?? { name: "", key: "", print: "" }
                readonly property bool chats: sheet.lobby?.chatting.includes(watcher.key) ?? false

                width: list.innerWidth
                height: words.height

                Column {
                    id: words

                    width: row.width - remove.width - 12

                    Label {
                        width: parent.width
                        text: row.watcher.you ? qsTr("You") : row.watcher.name
                        size: 15
                        weight: Font.Bold
                    }

                    Label {
                        width: parent.width
                        text: (row.chats ? qsTr("Sees the board and the chat") : qsTr("Uninvited: sees the board, but no chat")) + " · " + qsTr("key %1").arg(row.watcher.print)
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
                    visible: sheet.lobby?.seated ?? false
                    text: qsTr("Remove")
                    onClicked: Hosting.removeWatcher(row.watcher.key)
                    Accessible.name: qsTr("Remove %1").arg(row.watcher.name)
                }
            }
        }
    }
}
