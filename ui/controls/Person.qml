import QtQuick

// Somebody's emblem and name, with a line about them. Its children go at its right end.
Item {
    id: person

    required property string key
    required property string name
    required property string emblem
    property string status
    property color statusColour: Theme.softInk
    property bool online: false
    property bool dimmed: false
    default property alias buttons: end.data

    implicitHeight: Math.max(44, words.height)

    Avatar {
        anchors.verticalCenter: parent.verticalCenter
        width: 40
        seat: parseInt(person.key.slice(0, 2), 16) || 0
        emblem: person.emblem
        opacity: person.dimmed ? 0.55 : 1

        Rectangle {
            x: 28
            y: 28
            width: 14
            height: 14
            radius: 7
            visible: person.online
            color: Theme.good
            border { width: 2; color: Theme.panel }
        }
    }

    Column {
        id: words

        x: 50
        width: end.x - x - (end.width ? 6 : 0)
        anchors.verticalCenter: parent.verticalCenter

        Label {
            width: parent.width
            text: person.name
            size: 15
            weight: Font.Bold
        }

        Label {
            width: parent.width
            visible: text
            text: person.status
            wraps: true
            lineHeight: 1
            size: 12
            color: person.statusColour
        }
    }

    Row {
        id: end

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6
    }
}
