import QtQuick

// A picture with a name and two short lines. Its children go at its right end.
Pressable {
    id: card

    property string picture
    property string name
    property string detail
    property string status
    property bool lit: false
    default property alias buttons: end.data

    implicitHeight: 72
    radius: 14
    text: [name, detail, status].filter(Boolean).join(", ")

    background: Panel {
        color: card.hovered ? Theme.raised : Theme.panel
        border.width: card.lit ? 2 : 1
        border.color: card.lit ? Theme.accent : Theme.line
    }

    contentItem: Item {
        Art {
            id: art

            x: 10
            anchors.verticalCenter: parent.verticalCenter
            width: card.picture ? 68 : 0
            height: 42
            name: card.picture
        }

        Column {
            x: art.x + art.width + (card.picture ? 10 : 4)
            width: end.x - x - (end.width ? 6 : 0)
            anchors.verticalCenter: parent.verticalCenter

            Label { width: parent.width; text: card.name; size: 15; weight: Font.Bold; mayBeCut: true }
            Label { width: parent.width; text: card.detail; size: 12; color: Theme.softInk; mayBeCut: true }
            Label { width: parent.width; text: card.status; size: 12; weight: Font.DemiBold; color: card.lit ? Theme.accent : Theme.softInk; mayBeCut: true }
        }

        Row {
            id: end

            anchors.right: parent.right
            anchors.rightMargin: 10
            anchors.verticalCenter: parent.verticalCenter
        }
    }
}
