pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A paper card: a column for each hole, a row for each seat, and how each stands against par.
Slab {
    id: sheet

    required property var card
    required property var players
    // The holes on this card, counted from 0, and the number of the one being played.
    property int first: 0
    property int count: card.pars.length
    property int current: 0
    property int rowHeight: 22
    readonly property var pars: card.pars.slice(first, first + count)
    readonly property int edge: 40
    readonly property real column: (width - 3 * edge) / count

    function sum(numbers: var): int {
        return numbers.reduce((total, number) => total + number, 0);
    }

    objectName: "scorecard"
    height: lines.height + 9
    kind: "paper"

    Rectangle {
        x: sheet.edge + (sheet.current - 1) * sheet.column
        y: 3
        width: sheet.column
        height: lines.height + 1
        radius: 5
        visible: sheet.current > 0
        color: Theme.brassLight
    }

    Column {
        id: lines

        y: 3

        CardRow {
            title: qsTr("Hole")
            cells: sheet.pars.map((_, index) => sheet.first + index + 1)
            total: qsTr("Total")
            standing: "±"
        }

        CardRow {
            title: qsTr("Par")
            cells: sheet.pars
            total: sheet.sum(sheet.pars)
        }

        Repeater {
            model: sheet.card.rows.length

            CardRow {
                required property int index
                readonly property int over: sheet.sum(cells) - sheet.sum(sheet.pars.slice(0, cells.length))

                seat: index
                title: sheet.players[index].name
                cells: sheet.card.rows[index].slice(sheet.first, sheet.first + sheet.count)
                total: cells.length ? sheet.sum(cells) : ""
                standing: !cells.length ? "" : over ? App.signed(over) : qsTr("E", "even with par")
            }
        }
    }

    component CardRow: ScoreRow {
        width: sheet.width
        height: sheet.rowHeight
        pars: sheet.pars
        edge: sheet.edge
        column: sheet.column
    }
}
