import QtQuick
import Dicepeer

Field {
    id: field

    readonly property bool open: LobbyModel.mayChat || EveningModel.awayFromGroup

    signal sent

    function send(): void {
        TableModel.say(text);
        clear();
        sent();
    }

    objectName: "chat"
    rightPadding: 40
    // Qt counts an emoji twice and cuts anywhere, so the real limit is applied as the line is sent.
    maximumLength: 560
    enabled: open
    placeholderText: open ? qsTr("Say something") : qsTr("Chat is for the invited")
    Keys.onReturnPressed: send()
    Keys.onEnterPressed: send()

    Pressable {
        anchors.right: parent.right
        width: 40
        height: parent.height
        text: qsTr("Send")
        focusPolicy: Qt.NoFocus
        onClicked: field.send()

        Icon {
            anchors.centerIn: parent
            name: "send"
            size: 18
            color: field.text ? Theme.accent : Theme.softInk
        }
    }
}
