pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The base of the board of a match of rounds: each seat's total above, and `play` within `area`.
GameBoard {
    id: table

    readonly property var play: board.play
    readonly property rect area: Qt.rect(inset, seats.y + seats.height + gap, width - 2 * inset, bar.y - seats.y - seats.height - 2 * gap)
    // The foot of the action bar, for a sheet that reaches down beside it.
    readonly property real foot: bar.y + bar.height
    readonly property int best: Math.max(...board.totals.filter((_, seat) => !Play.view.left.includes(seat)))
    property alias actions: bar.data

    SeatRow {
        id: seats

        x: table.inset
        y: table.gap
        width: table.width - 2 * x

        plate: SeatPlate {
            id: plate

            required property int index
            readonly property int total: table.board.totals[index] ?? 0
            property real counted: total

            width: seats.pitch
            seat: index
            note: tight || table.best <= 0 ? "" : total === table.best ? qsTr("Leads") : qsTr("%1 behind").arg(table.best - total)

            Behavior on counted { NumberAnimation { duration: 2 * Theme.move; easing.type: Easing.OutCubic } }

            PlateScore {
                text: Math.round(plate.counted)
                size: plate.tight ? 19 : 24
                lit: plate.lit
                Accessible.name: qsTr("Total %1").arg(plate.total)
            }
        }
    }

    ActionBar { id: bar }
}
