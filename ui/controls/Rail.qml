pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dicepeer

// The log and the chat. Its children go above them.
Panel {
    id: rail

    property string title: qsTr("Table talk")
    property var phrases: []
    default property alias content: head.data
    readonly property list<LobbySeatData> watchers: LobbyModel.watchers.all.concat(Navigation.screen === "table" ? LobbyModel.bench.all.filter(member => member.connected) : [])
    // Against bots alone there is nobody to talk to.
    readonly property bool chatty: LobbyModel.joined && (LobbyModel.othersChatting.count > 0 || !LobbyModel.mayChat)

    signal sent

    function startTyping(): void {
        if (chatty)
            entry.forceActiveFocus();
    }

    width: Theme.rail

    MouseArea { anchors.fill: parent }

    Column {
        id: head

        x: 14
        y: 10
        width: rail.width - 28
        spacing: 8

        Title { text: rail.title }

        Label {
            objectName: "notice"
            width: parent.width
            visible: text
            text: TableModel.notice
            wraps: true
            size: 13
            color: Theme.bad
            onTextChanged: words => { if (words) Accessible.announce(words); }
        }

        Label {
            width: parent.width
            visible: rail.watchers.length > 0
            text: qsTr("Watching: %1").arg(rail.watchers.map(watcher => watcher.you ? qsTr("You") : watcher.name).join(", "))
            wraps: true
            maximumLineCount: 3
            size: 13
            color: Theme.softInk
        }
    }

    ListView {
        id: lines

        // Keeps to the last line, unless the player has scrolled back to read.
        property bool following: true

        function follow(): void {
            if (following)
                positionViewAtEnd();
        }

        objectName: "log"
        anchors.fill: parent
        anchors.topMargin: head.y + head.height + 8
        anchors.bottomMargin: rail.chatty ? foot.height + 22 : 12
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: Play.log
        delegate: LogLine {}
        onCountChanged: Qt.callLater(follow)
        onHeightChanged: Qt.callLater(follow)
        onMovementEnded: following = atYEnd
        T.ScrollBar.vertical: ScrollBar { onPressedChanged: lines.following = !pressed && lines.atYEnd }
    }

    Column {
        id: foot

        x: 14
        y: rail.height - height - 14
        width: rail.width - 28
        visible: rail.chatty
        spacing: 8

        Flow {
            width: parent.width
            visible: entry.enabled
            spacing: 5

            Repeater {
                model: rail.phrases.length

                Chip {
                    required property int index

                    implicitHeight: 30
                    horizontalPadding: 9
                    text: rail.phrases[index] ?? ""
                    onClicked: TableModel.say(text)
                }
            }
        }

        ChatField {
            id: entry

            width: parent.width
            onSent: rail.sent()
        }
    }
}
