pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"
import "../yacht" as Yacht

// One sheet for the table, with a column for each seat. The boxes of the seat in play can be tapped.
Slab {
    id: paper

    required property var sheet
    required property var columns
    required property int seat
    readonly property int names: 152
    readonly property int across: Math.min(96, 312 / columns.length)
    readonly property int head: 42
    // The thirteen boxes, the bonus between their halves, further yachts, and a taller total.
    readonly property real pitch: (height - head - 6) / 16.2

    function lineY(line: real): real {
        return head + pitch * line;
    }

    function boxY(box: int): real {
        return lineY(box < 6 ? box : box + 1);
    }

    function columnX(seat: int): real {
        return names + seat * across;
    }

    width: columnX(columns.length) + 10
    kind: "paper"
    radius: 14

    Rectangle {
        x: paper.columnX(paper.seat)
        y: 4
        width: paper.across
        height: paper.height - 10
        radius: 10
        color: Qt.alpha(Theme.seatColours[paper.seat], 0.24)

        Behavior on x { NumberAnimation { duration: Theme.move; easing.type: Easing.OutCubic } }
    }

    Title {
        x: 14
        y: 8
        width: paper.names - 2 * x
        text: qsTr("Scores")
        color: Theme.paperInk
    }

    Repeater {
        model: paper.sheet.rows.length

        Yacht.BoxRow {
            required property int index

            x: 8
            y: paper.boxY(index)
            width: paper.width - 2 * x
            height: paper.pitch
            cellWidth: Math.min(56, paper.across - 6)
            cellX: paper.columnX(paper.seat) + (paper.across - cellWidth) / 2 - x
            nameEnd: paper.names - x
            tight: true
            row: paper.sheet.rows[index]
            face: index < 6 ? index + 1 : 0
            latest: row.box === paper.sheet.latest
        }
    }

    Repeater {
        model: [[6, qsTr("Bonus at %1").arg(paper.sheet.bonusAt)], [14, qsTr("Further yachts")], [15, qsTr("Total")]]

        Item {
            id: sum

            required property var modelData
            readonly property bool last: modelData[0] === 15

            x: 12
            y: paper.lineY(modelData[0])
            width: paper.width - 2 * x
            height: (last ? 1.2 : 1) * paper.pitch

            Rectangle {
                width: parent.width
                height: sum.last ? 2 : 1
                color: sum.last ? Theme.paperSoftInk : Theme.paperLine
            }

            Label {
                x: 2
                anchors.verticalCenter: parent.verticalCenter
                width: paper.names - 16
                text: sum.modelData[1]
                size: sum.last ? 16 : 13
                weight: sum.last ? Font.Bold : Font.Normal
                color: sum.last ? Theme.paperInk : Theme.paperAccent
                Accessible.ignored: true
            }
        }
    }

    Repeater {
        model: paper.columns.length

        SeatColumn {
            required property int index

            x: paper.columnX(index)
            width: paper.across
            height: paper.height
            page: paper
            seat: index
        }
    }
}
