pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Every kind of hand, the highest on top. The rung of the call being chosen opens to its faces.
Item {
    id: ladder

    required property var rungs
    readonly property real gap: Theme.compact ? 7 : 11
    readonly property int openRows: Math.max(...rungs.map(rung => rung.rows.length))
    readonly property real opening: [0, 62, 78][openRows]
    readonly property real rungHeight: (height - column.y - 14 - opening + gap) / rungs.length - gap

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        text: qsTr("The ladder")
        color: Theme.feltInk
    }

    Label {
        x: 46
        y: 27
        width: ladder.width - 2 * x
        text: qsTr("A call means “at least”")
        size: 12
        color: Theme.feltInk
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: 2

        Item {
            required property int index

            x: index ? ladder.width - 44 : 22
            y: 8
            height: ladder.height - y

            Art {
                x: 3
                y: 14
                width: 16
                height: parent.height - y
                name: "pieces/ladder-rail.svg"
            }

            Art {
                width: 22
                name: "pieces/ladder-knob.svg"
            }
        }
    }

    Column {
        id: column

        y: 48
        spacing: ladder.gap

        Repeater {
            model: ladder.rungs.length

            Rung {
                required property int index

                width: ladder.width
                rung: ladder.rungs[index]
                head: ladder.rungHeight
                opening: rung.rows.length ? ladder.opening : 0
            }
        }
    }
}
