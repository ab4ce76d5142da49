pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    function timing(event: var): var {
        if (event.kind === "Rolled")
            return [650, event.seat === me ? 200 : 500];
        return event.kind === "Took" ? [1000, 0] : usualTiming(event);
    }

    spotlit: farm

    Pastures {
        id: farm

        x: table.inset
        y: table.gap
        width: sheet.x - x - table.gap
        height: hands.y - y - 6
        // The cows set off while the hands that moved them are still on show.
        board: Play.happening("Took") ? Play.next.board : table.board
        near: table.firstHere
    }

    Row {
        id: hands

        x: farm.x
        y: actions.y - height - table.gap
        spacing: table.gap

        Repeater {
            model: 2

            Farmer {
                required property int index

                width: (farm.width - table.gap) / 2
                seat: index ? 1 - table.firstHere : table.firstHere
                board: table.board
                rolling: table.rolling && seat === table.board.seat
            }
        }
    }

    RankSheet {
        id: sheet

        x: table.width - width - table.inset
        y: farm.y
        width: 196
        height: hands.y + hands.height - y
        board: table.board
    }

    ActionBar {
        id: actions

        ActionNote {
            width: parent.width - 464
            text: {
                if (table.board.herd)
                    return qsTr("No rerolls until the herd is gone. The stronger hand takes from it.");
                if (table.board.seat === table.board.leader)
                    return qsTr("The leader may reroll %n more times.", "", table.board.rerollsLeft);
                return qsTr("To beat: %1.").arg(table.board.hands[table.board.leader].name) + " " + qsTr("%n rerolls owed.", "", table.board.rerollsLeft);
            }
        }

        Row {
            anchors.right: parent.right
            spacing: 10
            visible: reroll.live

            TapButton {
                id: all

                width: 160
                target: "all"
                visible: live
                kind: "brass"
            }

            TapButton {
                id: reroll

                width: all.live ? 150 : 184
                target: "reroll"
                glyph: "die"
                kind: "brass"
            }

            TapButton {
                width: all.live ? 120 : 184
                target: "stand"
                kind: "paper"
            }
        }

        ThrowButton {
            anchors.right: parent.right
            width: 378
        }
    }
}
