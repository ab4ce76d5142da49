pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A wooden case of three wells, with its dice, their brackets and each column's total.
Item {
    id: box

    required property string owner
    required property var shown
    required property bool tappable
    // The placement that is pointed at, and the cell that was filled last, if they are here.
    required property var prospect
    required property var last
    required property int struckColumn
    required property var struckRows
    required property Playhead knocking
    // Where a die goes when it is knocked out.
    required property point exit
    // A cell's width and its height.
    required property int cell
    required property int pitch

    readonly property int edge: 14
    readonly property int head: Theme.compact ? 38 : 44
    readonly property int foot: Theme.compact ? 42 : 48
    readonly property var foreseen: prospect?.side ?? shown

    function centre(column: int, row: real): point {
        return Qt.point(edge + (column + 0.5) * cell, head + (2.5 - row) * pitch);
    }

    function targetAt(point: point): string {
        const column = Math.floor((point.x - edge) / cell);
        return contains(point) && column >= 0 && column < 3 ? "column-" + (column + 1) : "";
    }

    width: 3 * cell + 2 * edge
    height: head + 3 * pitch + foot
    Accessible.role: Accessible.Grouping
    Accessible.name: [qsTr("The board of %1, from the bottom up.").arg(owner), ...shown.columns.map((dice, column) => (dice.length ? qsTr("Column %1: %2, scoring %3.").arg(column + 1).arg(dice.map(die => die.face).join(", ")).arg(shown.columnScores[column]) : qsTr("Column %1: empty.").arg(column + 1)))].join(" ")

    Glow { shadow: true }

    Art {
        width: box.width
        height: box.height
        name: "knucklebones/case.svg"
    }

    Repeater {
        model: 3

        Well {
            required property int index

            x: box.edge + index * box.cell
            width: box.cell
            height: box.height
            head: box.head
            foot: box.foot
            number: index + 1
            target: box.tappable ? "column-" + number : ""
            score: box.foreseen.columnScores[index]
            rising: box.prospect?.column === index
        }
    }

    Repeater {
        model: 9

        Bone {
            id: bone

            required property int index
            readonly property int column: index / 3
            readonly property int row: index % 3
            readonly property var die: box.foreseen.columns[column][row] ?? null
            readonly property var gaps: box.struckColumn === column ? box.struckRows : []
            readonly property bool struck: gaps.includes(row)
            readonly property real gone: struck ? box.knocking.during(0.3, 0.85) : 0
            readonly property real slid: struck ? 0 : gaps.filter(gap => gap < row).length * box.knocking.during(0.6, 0.95)

            objectName: struck ? "struck" : "bone"
            centre: box.knocking.hop(box.centre(column, row - slid), box.exit, gone, 1.5 * box.cell)
            z: gone ? 2 : 0
            width: box.cell - 4
            visible: die && gone < 1
            opacity: row < box.shown.columns[column].length ? 1 : 0.55
            scale: 1 - 0.7 * gone
            rotation: 270 * gone
            face: die?.face ?? 0
            alike: die?.alike ?? 1
            Accessible.ignored: true

            Rectangle {
                anchors.fill: parent
                anchors.margins: 0.07 * bone.width
                visible: bone.struck && !box.knocking.event
                radius: 0.2 * bone.width
                color: "#70e2402a"
                border.width: 3
                border.color: Theme.danger

                Rectangle {
                    x: parent.width - 0.7 * width
                    y: -0.3 * width
                    width: 26
                    height: width
                    radius: width / 2
                    color: Theme.paperBad

                    Icon {
                        anchors.centerIn: parent
                        size: 16
                        name: "close"
                        color: Theme.paper
                    }
                }
            }

            Art {
                anchors.centerIn: parent
                width: bone.struck ? 1.5 * bone.width : 0
                scale: box.knocking.during(0, 0.2)
                opacity: 1 - box.knocking.during(0.25, 0.45)
                name: "pieces/burst.svg"
            }

            LastMove {
                objectName: "lastPlaced"
                anchors.margins: 0.035 * bone.width
                visible: box.last?.column === bone.column && box.last.row === bone.row
                radius: 0.22 * bone.width
                border.width: 4
            }
        }
    }

    Repeater {
        model: box.knocking.event && box.struckRows.length ? [] : box.foreseen.runs

        Bracket {
            required property var modelData
            readonly property point first: box.centre(modelData.column, modelData.row)

            x: first.x - box.cell / 2 + 2
            y: first.y - height / 2
            width: modelData.length * box.cell - 4
            height: box.cell - 4
            triple: modelData.length > 2
            multiplier: modelData.multiplier
        }
    }
}
