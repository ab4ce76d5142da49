import QtQuick
import "controls"

// Shown in place of the app when its profile cannot be opened.
Window {
    id: window

    required property string reason
    required property bool offersFresh
    required property bool offersRestore
    property bool fresh: false

    signal restoreWanted

    width: Math.max(520, buttons.width + 48)
    height: column.height + 48
    visible: true
    title: "dicepeer"
    color: Theme.panel

    Column {
        id: column

        x: 24
        y: 24
        width: parent.width - 48
        spacing: 16

        Title {
            text: qsTr("dicepeer cannot start")
            size: 26
        }

        Label {
            width: parent.width
            text: window.reason
            wraps: true
        }

        Label {
            width: parent.width
            visible: window.offersFresh
            text: qsTr("It is left as it is, in case it can be mended. You can play with a fresh profile, which is kept beside it.")
            wraps: true
            color: Theme.softInk
        }

        Row {
            id: buttons

            anchors.right: parent.right
            spacing: 8

            Button {
                objectName: "close"
                focus: true
                text: qsTr("Close")
                onClicked: window.close()
            }

            Button {
                objectName: "restore"
                visible: window.offersRestore
                text: qsTr("Restore a backup")
                onClicked: window.restoreWanted()
            }

            Button {
                objectName: "fresh"
                visible: window.offersFresh
                kind: "brass"
                text: qsTr("Use a fresh profile")
                onClicked: {
                    window.fresh = true;
                    window.hide();
                }
            }
        }
    }
}
