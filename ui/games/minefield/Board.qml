pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    readonly property bool laying: rolling && board.seat === null

    function timing(event: var): var {
        if (event.kind === "Rolled" && event.seat !== null)
            return event.faces.length === 1 ? [340, event.seat === me ? 0 : 500] : [650, event.seat === me ? 0 : 500];
        if (event.kind === "Moved")
            return event.seat === me || event.move.kind === "Bank" ? [0, 0] : [300, 0];
        return ({ Struck: [900, 300], Banked: [event.points ? 650 : 0, 300], BoardEnded: [0, 4000] })[event.kind] ?? usualTiming(event);
    }

    inset: Theme.compact ? 12 : 18

    SeatRow {
        id: seats

        x: (table.width - implicitWidth) / 2
        y: table.inset - 4
        width: table.width - 2 * table.inset

        plate: Digger {
            required property int index

            width: seats.pitch
            seat: index
            board: table.board
        }
    }

    Meadow {
        id: meadow

        x: (table.width - width - side.width - 2 * table.inset) / 2
        y: seats.y + seats.height + table.inset - 4
        width: 52 + 6 * Math.floor((Math.min(table.height - y - table.inset, table.width - side.width - 4 * table.inset) - 48) / 6)
        board: table.board
    }

    Tray {
        anchors.centerIn: meadow
        count: table.laying ? Play.event?.faces?.length ?? 0 : 0
        tumbling: true
    }

    Column {
        id: side

        x: meadow.x + meadow.width + 2 * table.inset
        y: meadow.y
        width: 276
        spacing: (meadow.height - 108 - survey.height - pile.height - bank.height) / 3

        Row {
            height: 108
            spacing: 12

            Lanterns {
                width: table.board.timed ? 164 : side.width
                height: parent.height
                lit: table.board.lit
                tumbling: table.rolling && table.board.linesDue
            }

            Stopwatch {
                width: 98
                visible: table.board.timed
            }
        }

        Survey {
            id: survey

            width: parent.width
            board: table.board
        }

        Pile {
            id: pile

            width: parent.width
            points: table.board.pile
            banking: table.board.banking
        }

        TapButton {
            id: bank

            width: parent.width
            visible: !throwing.live
            target: "bank"
            idleText: qsTr("Bank")
            kind: table.board.pile ? "brass" : "plain"

            LastMove { visible: table.board.banking }
        }

        ThrowButton {
            id: throwing

            width: parent.width
        }
    }
}
