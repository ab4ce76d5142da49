pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    readonly property var shown: board.table
    readonly property int countingTime: 260
    // How many of the lifted dice have been counted. It runs up to what was found, a die at a time.
    property real counted: 0
    readonly property int found: shown.found

    function timing(event: var): var {
        const mine = event.seat === me;
        if (event.kind === "Moved")
            return [0, event.move === "challenge" ? 900 : mine ? 0 : 1000];
        if (event.kind === "Told")
            return [0, 550 + countingTime * event.fact.filter(face => face === 1 || face === shown.bids[shown.bids.length - 1]?.face).length];
        return ({
                RolledInSecret: [mine ? 700 : 380, 0],
                Showdown: [1500, 0],
                Voided: [1500, 0]
            })[event.kind] ?? usualTiming(event);
    }

    inset: Theme.compact ? 10 : 16
    gap: Theme.compact ? 8 : 12
    spotlit: cloth
    Component.onCompleted: counted = found
    onFoundChanged: {
        counting.stop();
        if (found > counted && Theme.pace > 0) {
            run.duration = (found - counted) * countingTime * Theme.pace;
            run.to = found;
            counting.start();
        } else {
            counted = found;
        }
    }

    SequentialAnimation {
        id: counting

        PauseAnimation { duration: Theme.change }
        NumberAnimation { id: run; target: table; property: "counted" }
    }

    Cloth {
        id: cloth

        x: table.inset
        y: table.inset
        width: history.x - x - table.gap
        height: bar.y - y - table.gap
        shown: table.shown
        me: table.me
        counted: Math.floor(table.counted)
    }

    BidList {
        id: history

        x: table.width - width - table.inset
        y: table.inset
        width: table.width > 1100 ? 240 : 184
        height: bar.y - y - table.gap
        shown: table.shown
    }

    ActionBar {
        id: bar

        BidBar {
            anchors.fill: parent
            bidding: table.board.bidding
            challengeWidth: history.width
            gap: table.gap
        }
    }
}
