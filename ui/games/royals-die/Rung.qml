pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// One kind of hand: faded if too low, velvet if it holds the call to beat, and brass if chosen.
Item {
    id: item

    required property var rung
    // The height of its name and dice, and of the faces that open below them.
    required property real head
    required property real opening
    readonly property bool velvet: rung.standing && !rung.chosen
    readonly property bool faded: rung.tooLow && !velvet

    height: head + opening

    Slab {
        anchors.fill: parent
        visible: !item.faded && !item.velvet
        kind: item.rung.chosen ? "brass" : "paper"
        down: tap.down
        lit: tap.pointed
    }

    Rectangle {
        anchors.fill: parent
        visible: item.faded || item.velvet
        radius: 10
        color: item.velvet ? Qt.lighter(Paint.wine, tap.pointed && tap.allowed ? 1.2 : 1) : Theme.dark ? Paint.fadedDark : Paint.fadedLight
        border.color: item.velvet ? Paint.wineEdge : Theme.feltLine
    }

    Tap {
        id: tap

        width: parent.width
        height: item.head - 2
        target: item.rung.target

        Label {
            x: 14
            anchors.verticalCenter: parent.verticalCenter
            width: dice.x - x - 2
            text: item.rung.name
            weight: item.faded ? Font.Medium : Font.Bold
            color: item.velvet ? Theme.cream : item.faded ? Theme.feltSoftInk : Theme.paperInk
            Accessible.ignored: tap.live
        }

        FlatDice {
            id: dice

            x: parent.width - width - 10
            anchors.verticalCenter: parent.verticalCenter
            faces: item.rung.dice
            size: item.width > 260 ? 25 : 21
            opacity: item.faded ? 0.45 : 1
            Accessible.ignored: true
        }
    }

    Column {
        x: 12
        y: item.head - 6
        spacing: 4

        Repeater {
            model: item.rung.rows.length

            FaceRow {
                required property int index

                width: item.width - 22
                row: item.rung.rows[index] ?? null
                alone: item.rung.rows.length === 1
            }
        }
    }

    // Who has called here in this round, pinned to the rung's edge.
    Row {
        x: 8
        y: -7
        spacing: -3

        Repeater {
            model: Math.min(item.rung.callers.length, 12)

            Avatar {
                required property int index

                width: 18
                seat: item.rung.callers.slice(-12)[index] ?? 0
            }
        }
    }
}
