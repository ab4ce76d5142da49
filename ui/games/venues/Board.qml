pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    function timing(event: var): var {
        if (event.kind === "Rolled")
            return event.seat === null ? [0, 160] : [650, event.seat === me ? 0 : 600];
        return event.kind === "Settled" ? [1800, 0] : usualTiming(event);
    }

    gap: Theme.compact ? 8 : 14
    inset: Theme.compact ? 12 : 18
    spotlit: bar

    SeatRow {
        id: seats

        x: table.inset
        y: table.gap
        width: table.width - 2 * x

        plate: SeatPlate {
            id: plate

            required property int index
            readonly property var unplaced: table.board.unplaced[index]
            readonly property int taking: table.board.takings[index]

            width: seats.pitch
            seat: index
            note: [qsTr("%n dice", "", unplaced.own), unplaced.neutral ? qsTr("%1 red").arg(unplaced.neutral) : "", !taking ? "" : width < 260 ? "+" + taking + "?" : qsTr("+%1 so far").arg(taking)].filter(Boolean).join(" · ")

            PlateScore {
                text: table.board.money[plate.index]
                size: plate.tight ? 20 : 24
                lit: plate.lit
                Accessible.name: qsTr("Has %1").arg(text)
            }
        }
    }

    Framed {
        id: strip

        x: table.inset
        y: seats.y + seats.height + table.gap
        width: table.width - 2 * x
        height: bar.y - y - table.gap
        slim: true

        Art {
            anchors.fill: parent
            name: "venues/night.svg"
        }

        Row {
            x: 7
            y: 5

            Repeater {
                model: 6

                Venue {
                    required property int index

                    width: (strip.width - 36) / 6
                    height: strip.height - 36
                    face: index + 1
                    venue: table.board.venues[index]
                    selected: face === (Play.event?.move?.face ?? table.board.selected)
                }
            }
        }
    }

    ActionBar {
        id: bar

        readonly property var unplaced: table.board.unplaced[table.board.seat]
        readonly property bool airborne: Play.view.rolling || (table.rolling && Play.event?.seat !== null)

        Row {
            anchors.verticalCenter: parent.verticalCenter
            Accessible.role: Accessible.Grouping
            Accessible.name: qsTr("Own dice: %1").arg(table.board.own.join(", ")) + (table.board.neutral.length ? ". " + qsTr("Neutral dice: %1").arg(table.board.neutral.join(", ")) : "")
            Accessible.ignored: !table.board.own.length && !table.board.neutral.length

            Repeater {
                model: bar.unplaced.own + bar.unplaced.neutral

                RolledDie {
                    required property int index

                    order: index
                    neutral: index >= bar.unplaced.own
                    face: [...table.board.own, ...table.board.neutral][index] ?? 0
                    tumbling: bar.airborne
                    selected: table.board.selected
                }
            }
        }

        Caps {
            x: 48 * bar.unplaced.own + 4
            y: bar.height - 5
            visible: bar.unplaced.neutral > 0
            text: qsTr("Neutral")
            color: Theme.feltInk
            Accessible.ignored: true
        }

        TapButton {
            anchors.right: parent.right
            width: 220
            target: "place"
            visible: live
            kind: "brass"
        }

        ThrowButton {
            anchors.right: parent.right
            width: 220
        }
    }
}
