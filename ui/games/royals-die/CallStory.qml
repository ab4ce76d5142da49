import QtQuick
import "../../controls"

// A call beside its cup. A lie is stamped, and a cup that was never revealed stays blank.
Rectangle {
    id: line

    required property var call
    required property var player
    required property int dieSize
    required property real callStart
    required property real cupStart

    height: 38
    radius: 8
    color: call.lie ? Qt.tint(Theme.raised, Qt.alpha(Theme.bad, 0.14)) : Theme.raised
    Accessible.role: Accessible.ListItem
    Accessible.name: call.sentence

    Avatar {
        x: 4
        anchors.verticalCenter: parent.verticalCenter
        width: 24
        seat: line.call.seat
        emblem: line.player.emblem
    }

    Column {
        x: 32
        width: line.callStart - x - 2
        anchors.verticalCenter: parent.verticalCenter

        Label {
            width: parent.width
            text: App.nameOf(line.player)
            size: 13
            weight: Font.DemiBold
        }

        Label {
            width: parent.width
            text: line.call.note
            size: 11
            color: Theme.softInk
        }
    }

    FlatDice {
        x: line.callStart
        anchors.verticalCenter: parent.verticalCenter
        faces: line.call.called
        size: line.dieSize
    }

    FlatDice {
        x: line.cupStart
        anchors.verticalCenter: parent.verticalCenter
        faces: line.call.cup.length ? line.call.cup : [0, 0, 0, 0, 0]
        size: line.dieSize
        opacity: line.call.cup.length ? 1 : 0.3
    }

    Rectangle {
        x: parent.width - width - 3
        anchors.verticalCenter: parent.verticalCenter
        width: 36
        height: 19
        radius: 5
        color: line.call.lie ? Theme.paperBad : "transparent"
        rotation: line.call.lie ? -8 : 0
        antialiasing: true

        Caps {
            anchors.centerIn: parent
            visible: line.call.lie === true
            width: Math.min(implicitWidth, parent.width - 2)
            text: qsTr("Lie")
            font.letterSpacing: 0
            color: Theme.paper
        }

        Icon {
            anchors.centerIn: parent
            visible: !line.call.lie
            name: line.call.lie === null ? "lock" : "check"
            size: 16
            color: line.call.lie === null ? Theme.softInk : Theme.good
        }
    }
}
