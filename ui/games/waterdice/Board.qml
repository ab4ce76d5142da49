import QtQuick
import "../../controls"
import "../../parts/press"

RaceTable {
    id: table

    floor: "table/pool.svg"
    splash: "pieces/rings.svg"
    footnote: qsTr("Three alike score 100 × the face. Each one more doubles it.")
    bust: qsTr("Bust!")
    loss: qsTr("%1 points washed away")
    remark: seat => board.finished.includes(seat) ? qsTr("Finished %1").arg(App.ordinal(board.finished.indexOf(seat) + 1)) : ""
    scenery: [
        Art {
            x: -26
            y: table.pool.height - 44 - 0.7 * height
            width: Math.min(132, table.pool.height / 2.4)
            name: "pieces/lily-pad.svg"
        },
        Art {
            x: table.pool.width - 44 - 0.68 * width
            y: -0.3 * height
            width: Math.min(104, table.pool.height / 2.8)
            rotation: 150
            name: "pieces/lily-pad.svg"
        }
    ]
}
