pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The base of the board of a race to a target: the seats above, and the turn in play.
GameBoard {
    id: table

    readonly property alias pool: pool
    property alias floor: pool.floor
    property alias splash: pool.splash
    property alias scenery: pool.scenery
    property alias footnote: scores.footnote
    // What a roll that scores nothing is called, and the sentence for the %1 points that it loses.
    required property string bust
    required property string loss
    // Gives what there is to say under a seat's name, if anything.
    property var remark: seat => ""

    function timing(event: var): var {
        if (event.kind === "Moved")
            return event.move.kind === "Keep" && event.seat !== me ? [650, 500] : [0, 0];
        return ({ Busted: [1100, 150], Banked: [900, 200] })[event.kind] ?? usualTiming(event);
    }

    Grid {
        id: seats

        readonly property int count: table.board.banked.length

        x: table.inset
        y: table.gap
        columns: count > 4 ? Math.ceil(count / 2) : count
        columnSpacing: table.gap
        rowSpacing: 8

        Repeater {
            model: seats.count

            Racer {
                required property int index

                width: (table.width - 2 * table.inset - (seats.columns - 1) * table.gap) / seats.columns
                seat: index
                remark: table.remark(index)
                board: table.board
            }
        }
    }

    Pool {
        id: pool

        x: table.inset
        y: seats.y + seats.height + table.gap
        width: scores.x - x - table.gap
        height: aside.y - y - table.gap
        board: table.board.turn
        rolling: table.rolling
        sinking: Play.happening("Busted")
    }

    Placard {
        anchors.centerIn: pool
        bad: Play.happening("Busted")
        shown: bad || Play.happening("Banked") || (Play.view.trial && table.board.banking)
        headline: bad ? table.bust : "+" + table.board.turn.points
        detail: !bad ? qsTr("Safely banked") : Play.event?.lost ? table.loss.arg(Play.event.lost) : qsTr("Nothing scores")
    }

    Aside {
        id: aside

        x: table.inset
        y: actions.y - height - table.gap
        width: pool.width
        height: Theme.compact ? 50 : 68
        groups: table.board.turn.aside
    }

    ScoreTable {
        id: scores

        x: table.width - width - table.inset
        y: pool.y
        width: 216
        height: aside.y + aside.height - y
        combinations: table.board.turn.table
    }

    ActionBar {
        id: actions

        Stakes {
            anchors.verticalCenter: parent.verticalCenter
            board: table.board.turn
        }

        Decisions {
            anchors.right: parent.right
        }
    }
}
