import QtQuick
import "../../parts/house"

HouseTable {
    id: table

    stage: box.stage
    spotlit: box
    actions: Throws { anchors.horizontalCenter: parent.horizontalCenter }

    Box {
        id: box

        x: table.area.x + (table.area.width - width) / 2
        y: table.area.y
        width: Math.min(table.area.width, 1.9 * height)
        height: table.area.height
        play: table.play.box
        toRoll: table.board.toRoll
        rolling: table.rolling
        goal: table.play.par
        goalName: qsTr("%1 breaks even").arg(goal)
        outcome: table.board.paid ? qsTr("Paid %1 on a bet of %2").arg(table.board.paid.payout).arg(table.board.paid.bet) : table.board.betting ? "" : qsTr("Pays %1").arg(table.play.payout)
    }
}
