import QtQuick
import "../../controls"

// What this turn is worth so far, and the chance of losing it on the next roll.
Row {
    id: stakes

    required property var board
    readonly property bool known: board.bustPercent !== null

    spacing: 12
    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("Points in this turn: %1").arg(board.points)

    Title {
        width: Math.max(implicitWidth, 84)
        anchors.verticalCenter: parent.verticalCenter
        text: stakes.board.points
        size: 44
        weight: Font.Bold
        color: Theme.feltAccent
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4

        Label {
            width: 200
            text: qsTr("points in this turn")
            weight: Font.Bold
            color: Theme.feltInk
            Accessible.ignored: true
        }

        Meter {
            width: 190
            share: (stakes.board.bustPercent ?? 0) / 100
            fill: stakes.board.bustPercent < 20 ? Theme.good : stakes.board.bustPercent < 40 ? Theme.brass : Theme.bad
        }

        Label {
            width: 200
            text: stakes.known ? qsTr("%1% to bust with %n dice", "", stakes.board.nextDice).arg(stakes.board.bustPercent) : qsTr("Keep dice to see the risk")
            size: 12
            color: Theme.feltSoftInk
        }
    }
}
