import QtQuick
import Dicepeer
import "../../controls"

// Where a code, a link, or a whole message with one in it is pasted.
Slab {
    implicitHeight: column.height + 26
    kind: "paper"
    radius: 14

    Column {
        id: column

        x: 14
        y: 10
        width: parent.width - 28
        spacing: 8

        Title {
            text: qsTr("Got an invite?")
            color: Theme.paperInk
        }

        Field {
            id: words

            objectName: "invite"
            width: parent.width
            glyph: "link"
            placeholderText: qsTr("Paste a code or link")
            onAccepted: Launcher.follow(text, false)
        }

        Row {
            spacing: 8

            Button {
                objectName: "follow"
                width: column.width - watch.width - 8
                kind: words.text ? "brass" : "plain"
                text: qsTr("Join their table")
                onClicked: words.text ? Launcher.follow(words.text, false) : words.forceActiveFocus()
            }

            Button {
                id: watch

                objectName: "followToWatch"
                text: qsTr("Watch their table")
                glyph: "eye"
                bare: true
                onClicked: words.text ? Launcher.follow(words.text, true) : words.forceActiveFocus()
            }
        }
    }
}
