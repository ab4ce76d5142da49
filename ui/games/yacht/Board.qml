import QtQuick
import "../../controls"
import "../../parts/house"

HouseTable {
    id: table

    function timing(event: var): var {
        return ["Bet", "Finish"].includes(event.move?.kind) ? houseTiming(event) : bay.timing(event) ?? houseTiming(event);
    }

    stage: Qt.point(bay.x + bay.width / 2, bay.y + bay.height / 3)
    actions: [
        ParMeter {
            anchors.verticalCenter: parent.verticalCenter
            score: table.play.sheet.score
            par: table.play.par
            payout: table.play.payout
        },
        RollButton {
            anchors.right: parent.right
            width: card.width
        }
    ]

    Bay {
        id: bay

        x: table.area.x
        y: table.area.y
        width: card.x - x - table.gap
        height: table.area.height
        sheet: table.play.sheet
        rolling: table.rolling
        afloat: [
            Art {
                x: boat.reach(1 / 1.6) + (boat.width - width) / 2
                y: 0.97 * parent.height - height
                z: 1
                width: 0.75 * height
                height: 0.24 * parent.height
                name: "yacht/buoy.svg"

                Label {
                    anchors.left: parent.right
                    anchors.bottom: parent.bottom
                    text: qsTr("Par %1").arg(table.play.par)
                    size: 13
                    weight: Font.Bold
                    color: "white"
                    style: Text.Outline
                    styleColor: "#0d3a70"
                }
            },
            Boat {
                id: boat

                y: 0.82 * parent.height - height
                width: 0.56 * parent.height
                voyage: table.play.sheet.score / (1.6 * table.play.par)
            }
        ]
    }

    Card {
        id: card

        x: table.area.right - width
        y: table.area.y
        width: 410
        height: table.area.height
        sheet: table.play.sheet
        seat: table.board.seat
    }

    Fanfare { stage: table.stage }
}
