import QtQuick

// A move or a roll that the coach has put a figure on. Pressing it shows it on the board.
Pressable {
    id: row

    property string what
    property string figure
    property string note
    property bool chosen: false

    text: [what, figure, note].filter(Boolean).join(", ")
    padding: 8
    Accessible.checked: chosen

    background: Rectangle {
        radius: row.radius
        color: row.chosen || row.hovered ? Theme.raised : Theme.well
        border.width: row.chosen ? 2 : 1
        border.color: row.chosen ? Theme.accent : Theme.line
    }

    contentItem: Column {
        spacing: 1

        Label {
            width: parent.width
            text: row.what
            wraps: true
            lineHeight: 1
            maximumLineCount: 7
            weight: Font.DemiBold
        }

        Item {
            width: parent.width
            height: amount.height

            Label {
                width: amount.x - 8
                text: row.note
                size: 12
                color: Theme.softInk
            }

            Label {
                id: amount

                anchors.right: parent.right
                text: row.figure
                size: 12
                weight: Font.Bold
                color: Theme.accent
            }
        }
    }
}
