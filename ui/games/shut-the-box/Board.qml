import QtQuick
import "../../parts/house"

HouseTable {
    id: table

    stage: box.stage
    actions: [
        ParMeter {
            anchors.verticalCenter: parent.verticalCenter
            score: table.play.box.score
            par: table.play.par
            payout: table.play.payout
        },
        Throws { anchors.right: parent.right }
    ]

    Box {
        id: box

        x: table.area.x + (table.area.width - width) / 2
        y: table.area.y
        width: Math.min(table.area.width, 1.9 * height)
        height: table.area.height
        play: table.play.box
        toRoll: table.board.toRoll
        rolling: table.rolling
    }
}
