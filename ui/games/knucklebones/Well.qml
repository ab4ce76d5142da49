import QtQuick
import "../../controls"

// A column: its mark, its velvet and its total.
Tap {
    id: well

    required property int number
    required property int score
    required property int head
    required property int foot
    // The total is one that is only foreseen.
    required property bool rising

    previews: false

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (well.head - height) / 2 + 2

        Art {
            width: 24
            name: "knucklebones/mark-" + well.number + ".svg"
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: well.number
            weight: Font.Bold
            color: Theme.cream
            Accessible.ignored: true
        }
    }

    Art {
        x: 2
        y: well.head - 1
        width: well.width - 3
        height: well.height - well.head - well.foot + 4
        name: "knucklebones/well.svg"

        Rectangle {
            anchors.fill: parent
            radius: 0.15 * width
            color: well.pointed ? "#30fbdf94" : "transparent"
            border.width: 2
            border.color: Theme.brassLight
            opacity: !well.allowed ? 0 : well.pointed ? 1 : 0.6

            Behavior on opacity { NumberAnimation { duration: Theme.hover } }
        }
    }

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        y: well.height - (well.foot + height) / 2 - 4
        text: well.score
        size: Theme.compact ? 20 : 26
        color: well.rising ? Theme.brassLight : Theme.cream
        Accessible.ignored: true
    }
}
