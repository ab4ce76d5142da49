import QtQuick
import "../../controls"

// A seat, with its pip count and one of its checkers.
SeatPlate {
    id: plate

    required property PlayBoard table
    readonly property int pips: table.board.pips[seat]
    readonly property int lead: table.board.pips[1 - seat] - pips

    note: qsTr("%n pips", "", pips) + (lead ? " (" + App.signed(-lead) + ")" : "")

    Art {
        width: 24
        name: "backgammon/checker-" + plate.seat + ".svg"
    }
}
