pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"
import "../../parts/rounds"
import "../yacht" as Yacht

RoundsTable {
    id: table

    readonly property int seats: board.totals.length

    function timing(event: var): var {
        return bay.timing(event) ?? usualTiming(event);
    }

    actions: Yacht.RollButton { width: bay.width }

    Yacht.Bay {
        id: bay

        x: table.area.x
        y: table.area.y
        width: scores.x - x - table.gap
        height: table.area.height
        sheet: table.play.sheet
        rolling: table.rolling
        afloat: Repeater {
            model: table.seats

            Yacht.Boat {
                id: boat

                required property int index

                y: (0.72 + 0.27 * (index + 1) / table.seats) * (parent?.height ?? 0) - height
                width: (table.seats > 3 ? 0.38 : 0.48) * (parent?.height ?? 0)
                voyage: table.board.totals[index] / Math.max(300, table.best)

                Avatar {
                    x: 0.5 * boat.width - width / 2
                    y: 0.52 * boat.height - height / 2
                    width: 0.3 * boat.width
                    seat: boat.index
                    emblem: Play.view.players[boat.index].emblem
                }
            }
        }
    }

    ScoreSheet {
        id: scores

        x: table.area.right - width
        y: table.area.y
        height: table.foot - y
        sheet: table.play.sheet
        columns: table.play.columns
        seat: table.board.seat
    }

    Yacht.Fanfare { stage: Qt.point(bay.x + bay.width / 2, bay.y + bay.height / 3) }
}
