pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

GameBoard {
    id: table

    readonly property bool alone: board.maps.length === 1
    // The seat whose map is looked at large.
    property int shown: me
    readonly property var coming: Play.happening("Opened") ? Play.next.board.maps : null
    property int laid: 0
    readonly property int layingTime: 320

    function timing(event: var): var {
        if (event.kind === "Hid")
            return [0, 0];
        if (event.kind === "Opened")
            return alone && board.viewer === me ? [0, 0] : [5 * layingTime, 600];
        return event.kind === "Rolled" ? [800, 0] : usualTiming(event);
    }

    gap: Theme.compact ? 12 : 16

    // The pieces of an opened round are laid one by one, on every map at once.
    Timer {
        running: table.coming !== null
        repeat: true
        interval: table.layingTime * Theme.pace
        onRunningChanged: table.laid = 1
        onTriggered: table.laid++
    }

    Connections {
        target: BoardModel

        function onTapped(): void {
            table.shown = table.me;
        }
    }

    Row {
        anchors.centerIn: parent
        spacing: table.gap

        Hand {
            id: hand

            width: Theme.compact ? 136 : 144
            height: desk.height
            board: table.board
            rolling: table.rolling
        }

        Desk {
            id: desk

            board: table.board
            me: table.me
            shown: table.shown
            coming: table.coming
            laid: table.laid
            room: Math.min(table.height - desk.trim - 16, table.width - hand.width - 4 * table.gap - (table.alone ? 170 : 230))
            onReturned: table.shown = table.me
        }

        Rivals {
            width: Math.min(table.alone ? 220 : 330, table.width - hand.width - desk.width - 4 * table.gap)
            height: desk.height
            maps: table.board.maps
            me: table.me
            chosen: table.shown
            coming: table.coming
            laid: table.laid
            onPicked: seat => table.shown = seat === table.shown ? table.me : seat
        }
    }
}
