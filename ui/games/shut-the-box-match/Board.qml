import QtQuick
import "../../controls"
import "../../parts/rounds"
import "../shut-the-box" as House

RoundsTable {
    id: table

    function timing(event: var): var {
        return event.kind === "Ended" ? [1200, 100] : usualTiming(event);
    }

    actions: [
        ActionNote {
            readonly property int lacking: table.play.toLead - table.play.box.score

            width: box.width - throws.width - 12
            text: qsTr("This box scores %1.").arg(table.play.box.score) + (table.play.toLead < 2 ? "" : " " + (lacking > 0 ? qsTr("%1 more to lead.").arg(lacking) : qsTr("That leads.")))
            size: 14
        },
        House.Throws {
            id: throws

            x: box.width - width
        }
    ]

    House.Box {
        id: box

        x: table.area.x
        y: table.area.y
        width: scores.x - x - table.gap
        height: table.area.height
        play: table.play.box
        toRoll: table.board.toRoll
        rolling: table.rolling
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
        readonly property bool shut: table.play.box.tiles.every(tile => !tile.open)

        x: box.stage.x - width / 2
        y: box.stage.y - height / 2
        shown: ended !== null
        headline: "+" + (ended?.points ?? 0)
        detail: shut ? qsTr("The box is shut!") : qsTr("No tiles make %1").arg(table.play.box.owed)
    }
}
