import QtQuick
import "../../controls"
import "../../parts/press"

RaceTable {
    id: table

    floor: "farkle/hearth.svg"
    splash: "farkle/sparks.svg"
    footnote: qsTr("Three alike score 100 × the face.")
    bust: qsTr("Farkle!")
    loss: qsTr("%1 points went up in smoke")
    remark: seat => !board.lastTurns?.length ? "" : board.lastTurns.includes(seat) ? qsTr("Last turn") : qsTr("Done")

    Badge {
        anchors.horizontalCenter: table.pool.horizontalCenter
        y: table.pool.y - 3
        height: 28
        padding: 16
        room: table.pool.width - 40
        visible: text
        color: table.board.lastTurns ? Theme.brassLight : Theme.night
        ink: table.board.lastTurns ? Theme.brassInk : Theme.cream
        border.color: Theme.brass
        text: table.board.aim ?? ""
        size: 14
        spoken: true
    }
}
