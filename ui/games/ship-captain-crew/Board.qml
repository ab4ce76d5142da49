pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    readonly property bool rollingOff: board.rollOff.length > 0

    function timing(event: var): var {
        return ({ Moved: [0, event.seat === me ? 0 : 350], Sailed: [1200, 0], Tied: [1000, 0], Won: [200, 100] })[event.kind] ?? usualTiming(event);
    }

    SeatRow {
        id: seats

        x: table.inset
        y: table.gap
        width: table.width - 2 * x

        plate: SeatPlate {
            id: plate

            required property int index
            readonly property var cargo: table.board.cargoes[index] ?? null
            readonly property string score: App.signed(table.board.scores[index])
            readonly property string turn: cargo === null ? "" : cargo ? qsTr("Cargo %1").arg(cargo) : qsTr("No cargo")

            width: seats.pitch
            seat: index
            note: tight ? [score, turn].filter(Boolean).join(" · ") : turn

            PlateScore {
                visible: !plate.tight
                text: plate.score
                lit: plate.lit
                Accessible.name: qsTr("Score %1").arg(plate.score)
            }
        }
    }

    Framed {
        x: table.inset
        y: seats.y + seats.height + table.gap
        width: table.width - 2 * x
        height: actions.y - y - table.gap

        Harbour {
            id: harbour

            width: parent.width
            height: Math.round(0.6 * parent.height)
            board: table.board
        }

        Quay {
            y: harbour.height
            width: harbour.width
            height: parent.height - y
            board: table.board
            rolling: table.rolling
        }

        Placard {
            anchors.centerIn: harbour
            bad: Play.happening("Sailed") && !Play.event.cargo
            shown: bad || Play.happening("Tied")
            headline: bad ? qsTr("No cargo") : qsTr("A tie!")
            detail: bad ? qsTr("Three rolls, and short of the set") : qsTr("Two dice each: the top total wins")
        }
    }

    ActionBar {
        id: actions

        ActionNote {
            text: table.rollingOff ? qsTr("Roll-off: the top total takes the pot.") : qsTr("%n rolls left.", "", table.board.rollsLeft) + " " + (table.rolling ? "" : table.board.loose.find(die => die.tooEarly)?.tooEarly ?? "")
        }

        Row {
            anchors.right: parent.right
            spacing: 10
            visible: keep.live

            TapButton {
                width: 184
                target: "reroll"
                glyph: "die"
                kind: info?.suggested ? "brass" : "paper"
            }

            TapButton {
                id: keep

                width: 184
                target: "keep"
                glyph: "check"
                kind: Play.targets.reroll?.suggested ? "paper" : "brass"
            }
        }

        ThrowButton {
            anchors.right: parent.right
            width: 378
        }
    }
}
