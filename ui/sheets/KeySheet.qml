pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

// The keys of every table, and those of the targets that are live now.
Sheet {
    id: sheet

    component Key: Row {
        id: row

        required property var modelData

        spacing: 12

        Slab {
            width: 92
            height: 28
            kind: "paper"
            radius: 6

            Label {
                anchors.centerIn: parent
                text: row.modelData.key
                size: 13
                weight: Font.Bold
                color: Theme.paperInk
            }
        }

        Label {
            width: 230
            anchors.verticalCenter: parent.verticalCenter
            text: row.modelData.label
            wraps: true
            lineHeight: 1
        }
    }

    function functionKey(number: int): string {
        return (Qt.platform.pluginName === "cocoa" ? "⌘" : "F") + number;
    }

    title: qsTr("Keys")
    cardWidth: 740
    bodyHeight: Math.max(always.height, now.height)

    Column {
        id: always

        spacing: 8

        Caps { text: qsTr("At every table") }

        Repeater {
            model: [
                { key: qsTr("Arrows"), label: qsTr("Go from piece to piece") },
                { key: qsTr("Enter"), label: qsTr("Tap, or hurry an animation") },
                { key: qsTr("Backspace"), label: qsTr("Undo the last tap") },
                { key: qsTr("Tab"), label: qsTr("Go to the buttons and the chat") },
                { key: "/", label: qsTr("Say something") },
                { key: sheet.functionKey(1), label: qsTr("The rules") },
                { key: sheet.functionKey(2), label: qsTr("A hint, where they are allowed") },
                { key: sheet.functionKey(3), label: qsTr("Repeat the last event aloud") },
                { key: sheet.functionKey(4), label: qsTr("Read out the scores") },
                { key: sheet.functionKey(5), label: qsTr("Type a move") },
                { key: sheet.functionKey(7), label: qsTr("Go to your next table") },
                { key: "?", label: qsTr("These keys") },
                { key: qsTr("Esc"), label: qsTr("The menu") }
            ]

            Key {}
        }
    }

    Column {
        id: now

        x: 356
        spacing: 8

        Caps { text: qsTr("Right now") }

        Label {
            width: 320
            visible: !shortcuts.count
            text: qsTr("When it is your turn, its own keys are listed here.")
            wraps: true
            color: Theme.softInk
        }

        Repeater {
            id: shortcuts

            model: Play.latest?.targets.filter(target => target.key) ?? []

            Key {}
        }
    }
}
