import QtQuick
import "../../controls"

// A seat with its banked points, and the pile beside them on its turn.
SeatPlate {
    id: plate

    required property var board
    readonly property bool banking: Play.happening("Banked")
    readonly property int pile: board.seat === seat && !banking ? board.pile : 0
    property real counted: (banking ? Play.next.board : board).banked[seat] ?? 0

    note: board.idle.includes(seat) ? qsTr("Passed") : ""

    Behavior on counted { NumberAnimation { duration: 2 * Theme.move; easing.type: Easing.OutCubic } }

    PlateScore {
        id: score

        text: Math.round(plate.counted)
        size: plate.width > 200 ? 24 : 18
        lit: plate.lit
    }

    Label {
        anchors.baseline: score.baseline
        visible: plate.pile
        text: "+" + plate.pile
        size: plate.width > 200 ? 15 : 12
        weight: Font.Bold
        color: Theme.accent
    }
}
