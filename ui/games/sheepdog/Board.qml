pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    function timing(event: var): var {
        if (event.kind === "Moved")
            return event.move.kind !== "Penning" ? [0, 0] : event.seat === me ? [0, 300] : [400, 600];
        return ({ Ended: [900, 0], Ranked: [500, 0] })[event.kind] ?? usualTiming(event);
    }

    spotlit: meadow

    SeatRow {
        id: seats

        x: table.inset
        y: table.gap
        width: table.width - 2 * x

        plate: SeatPlate {
            id: plate

            required property int index

            width: seats.pitch
            seat: index

            PlateScore {
                text: table.board.scores[plate.index]
                lit: plate.lit
                Accessible.name: qsTr("Score %1").arg(text)
            }

            Slab {
                parent: plate
                x: plate.height
                y: -9
                width: first.width + 14
                height: 20
                visible: table.board.first === plate.index
                kind: "brass"

                Caps {
                    id: first

                    anchors.centerIn: parent
                    text: qsTr("First")
                    color: Theme.brassInk
                }
            }
        }
    }

    Meadow {
        id: meadow

        x: table.inset
        y: seats.y + seats.height + table.gap
        width: ranking.x - x - table.gap
        height: actions.y - y - table.gap
        board: table.board
        rolling: table.rolling
    }

    Placard {
        anchors.centerIn: meadow
        bad: true
        shown: Play.happening("Ended") && !Play.event.pen.white.length && !Play.event.pen.black
        headline: qsTr("Forfeit")
        detail: qsTr("The last sheep strayed")
    }

    Ranking {
        id: ranking

        x: table.width - width - table.inset
        y: meadow.y
        width: 224
        height: meadow.height
        entries: table.board.ranking
        waiting: table.board.waiting
        rank: table.board.rank ?? -1
    }

    ActionBar {
        id: actions

        Row {
            anchors.right: parent.right
            spacing: 8

            Repeater {
                model: table.board.offers.length

                TapButton {
                    required property int index

                    width: Math.min(200, (actions.width - 140) / table.board.offers.length - 8)
                    target: table.board.offers[index]?.target ?? ""
                    visible: live
                    kind: "brass"
                }
            }

            TapButton {
                width: table.board.offers.length ? 140 : 330
                target: "pen-none"
                visible: live
                kind: table.board.offers.length ? "plain" : "paper"
            }

            TapButton {
                width: 200
                target: "roll"
                visible: live
                glyph: "die"
                kind: "paper"
            }

            TapButton {
                width: 200
                target: "stop"
                visible: live
                kind: "brass"
            }

            ThrowButton { width: 330 }
        }
    }
}
