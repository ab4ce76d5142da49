import QtQuick
import Dicepeer
import "../../controls"

// The two ways to become friends from afar: sending one's own code, and pasting theirs.
Column {
    id: ways

    readonly property bool open: !isNaN(FriendsModel.codeExpires)

    function send(): void {
        if (!words.text)
            words.forceActiveFocus();
        else if (FriendsModel.add(words.text))
            words.clear();
    }

    spacing: 10

    Label {
        width: parent.width
        text: qsTr("Send your code through any chat app. Your friend pastes it into dicepeer, you accept, and you never need a code again.")
        wraps: true
        color: Theme.softInk
    }

    Button {
        objectName: "copyFriendCode"
        width: parent.width
        kind: "brass"
        glyph: "copy"
        text: qsTr("Copy my friend code")
        onClicked: FriendsModel.copyCode()
    }

    Item {
        width: parent.width
        height: Math.max(until.height, stop.height)
        visible: ways.open

        Label {
            id: until

            anchors.verticalCenter: parent.verticalCenter
            width: stop.x - 8
            text: qsTr("Your code works until %1.").arg(new Date(FriendsModel.codeExpires).toLocaleDateString(Qt.locale(), "d MMMM"))
            wraps: true
            size: 13
            color: Theme.softInk
        }

        SmallButton {
            id: stop

            objectName: "stopFriendCode"
            anchors.right: parent.right
            text: qsTr("Stop it now")
            onClicked: FriendsModel.stopCode()
        }
    }

    Row {
        topPadding: 6
        spacing: 8

        Field {
            id: words

            objectName: "friendCode"
            width: ways.width - ask.width - 8
            glyph: "link"
            placeholderText: qsTr("Paste a friend's code")
            onAccepted: ways.send()
        }

        Button {
            id: ask

            objectName: "askByCode"
            text: qsTr("Add")
            onClicked: ways.send()
        }
    }
}
