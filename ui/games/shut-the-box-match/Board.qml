import QtQuick
import "../../controls"
import "../../parts/rounds"
import "../shut-the-box" as House

RoundsTable {
    id: table

    function timing(event: var): var {
        return event.kind === "Ended" ? [box.shut ? 0 : 1700, 100] : usualTiming(event);
    }

    spotlit: box
    actions: House.Throws { x: (box.width - width) / 2 }

    House.Box {
        id: box

        readonly property bool shut: play.tiles.every(tile => !tile.open)

        x: table.area.x
        y: table.area.y
        width: scores.x - x - table.gap
        height: table.area.height
        play: table.play.box
        toRoll: table.board.toRoll
        rolling: table.rolling
        goal: table.play.toLead > 1 ? table.play.toLead : 0
        goalName: qsTr("%1 to lead").arg(goal)
        outcome: !goal ? "" : goal > play.score ? qsTr("%1 more to lead").arg(goal - play.score) : qsTr("That leads")
    }

    RoundSheet {
        id: scores

        x: table.area.right - width
        y: table.area.y
        width: 272
        height: table.foot - y
        board: table.board
    }

    Placard {
        readonly property var ended: Play.happening("Ended") ? Play.event : Play.view.trial ? table.play.ended : null

        x: box.stage.x - width / 2
        y: box.stage.y - height / 2
        shown: ended !== null && !box.shut
        headline: "+" + (ended?.points ?? 0)
        detail: qsTr("No tiles make %1").arg(table.play.box.owed)
    }
}
