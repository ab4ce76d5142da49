pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"
import "../../parts/house"

GameBoard {
    id: table

    function timing(event: var): var {
        if (event.kind === "Moved")
            return [0, event.seat === me ? 0 : 300];
        return ({ Rolled: [800, 0], Settled: [1300, 0], Broke: [0, 600] })[event.kind] ?? usualTiming(event);
    }

    gap: Theme.compact ? 8 : 14
    inset: Theme.compact ? 12 : 18

    Scoreboard {
        id: seats

        x: table.inset
        y: table.gap
        width: table.width - 2 * x
        standings: table.board.standings
    }

    Framed {
        x: table.inset
        y: seats.y + seats.height + table.gap
        width: table.width - 2 * x
        height: bar.y - y - table.gap
        slim: true

        Art {
            anchors.fill: parent
            name: "craps/baize.svg"
        }

        Lines {
            id: lines

            x: 9
            y: 9
            width: Math.round(0.74 * (parent.width - 2 * x))
            height: parent.height - 2 * y
            Accessible.role: Accessible.Grouping
            Accessible.name: board.layouts.join(" ") || qsTr("No chips are on the felt.")
            board: table.board
        }

        Throw {
            id: dice

            x: lines.x + lines.width + 8
            y: lines.y
            width: parent.width - x - lines.x
            height: Math.round(0.37 * lines.height)
            board: table.board
            rolling: table.rolling
        }

        Propositions {
            x: dice.x
            y: dice.y + dice.height + 6
            width: dice.width
            height: lines.height - dice.height - 6
            board: table.board
        }

        Puck {
            point: table.board.point
            x: lines.x + (point ? lines.columnOf(point) : 0) - 4
            y: lines.y + lines.strip - 22
        }

        Placard {
            readonly property int net: Play.happening("Settled") ? Play.event.net[table.board.seat] : 0

            x: lines.x + (lines.width - width) / 2
            y: lines.y + 0.52 * lines.height - height / 2
            shown: net !== 0
            bad: net < 0
            headline: App.signed(net)
            detail: table.board.call ?? ""
        }
    }

    ActionBar {
        id: bar

        TapButton {
            width: 132
            target: "finish"
            idleText: qsTr("Finish up")
        }

        Row {
            anchors.right: parent.right
            spacing: 8

            Row {
                anchors.verticalCenter: parent.verticalCenter
                spacing: 3

                Repeater {
                    model: [5, 25, 100]

                    BetChip {
                        required property int modelData

                        amount: modelData
                        chosen: table.board.field === String(amount) && !table.board.taking
                        draggable: true
                    }
                }
            }

            BetField {
                anchors.verticalCenter: parent.verticalCenter
                width: 92
                words: table.board.field
                onAccepted: forceActiveFocus()
            }

            TapButton {
                width: 108
                target: "take"
                idleText: qsTr("Take down")
                kind: table.board.taking ? "paper" : "plain"
            }

            TapButton {
                width: 100
                target: "again"
                idleText: qsTr("Again")
            }

            TapButton {
                width: 168
                target: "ready"
                idleText: qsTr("Ready")
                kind: "brass"

                ThrowButton {
                    anchors.fill: parent
                }
            }
        }
    }
}
