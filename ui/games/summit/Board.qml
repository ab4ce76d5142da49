pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

GameBoard {
    id: table

    // Runners and markers travel to where the event will leave them.
    readonly property var ahead: Play.event && !rolling ? Play.next.board : board
    readonly property var choices: board.cards.reduce((all, card) => all.concat(card.choices), []).filter(choice => choice.target in Play.targets)
    // What a runner is being dragged to, or else what is chosen or pointed at.
    readonly property var lit: choices.find(choice => choice.target === mountain.over) ?? board.chosen ?? choices.find(choice => choice.target === Play.pointedId) ?? null

    function timing(event: var): var {
        const own = event.seat === me;
        if (event.kind === "Moved")
            return event.move.kind !== "Advance" ? [0, 0] : own ? [280, 0] : [500, 350];
        if (event.kind === "Rolled")
            return [650, own ? 0 : 600];
        return ({ Busted: [1500, 200], Stopped: [event.claimed?.length ? 1400 : 600, 250] })[event.kind] ?? usualTiming(event);
    }

    inset: Theme.compact ? 10 : 16
    gap: Theme.compact ? 8 : 12

    SeatRow {
        id: seats

        x: table.inset
        y: table.inset - 2
        width: table.width - 2 * x
        widest: mountain.width

        plate: Climber {
            required property int index

            width: seats.pitch
            seat: index
            claimed: table.board.claimed[index]
        }
    }

    Mountain {
        id: mountain

        x: table.inset
        y: seats.y + seats.height + table.gap
        width: panel.x - x - table.gap - 2
        height: table.height - y - table.inset
        board: table.ahead
        climber: table.board.seat
        lit: Play.event ? null : table.lit
        choices: table.choices
        onDropped: target => {
            if (table.board.chosen?.target !== target)
                BoardModel.tap(target);
            BoardModel.tap(target);
        }
    }

    Placard {
        readonly property var claimed: Play.happening("Stopped") ? Play.event.claimed : []

        anchors.horizontalCenter: mountain.horizontalCenter
        y: mountain.y + 0.3 * mountain.height
        bad: Play.happening("Busted")
        shown: bad || claimed.length > 0
        headline: bad ? qsTr("Bust!") : qsTr("Claimed!")
        detail: bad ? qsTr("%n steps lost", "", Play.event?.steps ?? 0) : qsTr("Closed to everyone: %1").arg(claimed.join(", "))
    }

    Item {
        id: panel

        x: table.width - width - table.inset
        y: mountain.y
        width: 292
        height: mountain.height

        Tray {
            id: dice

            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.compact ? -10 : -6
            size: Theme.compact ? 84 : 96
            opacity: table.rolling || table.board.dice.length ? 1 : 0.5
            count: 4
            faces: table.board.dice
            tumbling: table.rolling
        }

        Column {
            id: cards

            y: dice.y + dice.height + (Theme.compact ? 0 : 6)
            height: gauge.y - y - table.gap
            visible: table.board.cards.length > 0 && !table.rolling
            spacing: table.gap + 4

            Repeater {
                model: table.board.cards.length

                PairCard {
                    required property int index

                    width: panel.width
                    height: (cards.height - 2 * cards.spacing) / 3
                    card: table.board.cards[index] ?? { halves: [], choices: [] }
                    chosen: table.board.chosen?.target ?? ""
                }
            }
        }

        Turn {
            y: cards.y
            width: panel.width
            height: cards.height
            visible: !cards.visible
            board: table.board
        }

        Gauge {
            id: gauge

            y: buttons.y - height - table.gap
            width: panel.width
            reading: table.board.gauge
            foreseen: table.board.chosen !== null
        }

        Row {
            id: buttons

            anchors.bottom: parent.bottom
            height: throwing.height
            visible: !throwing.live
            spacing: 8

            TapButton {
                width: 142
                target: "roll"
                idleText: qsTr("Roll")
                glyph: "die"
                kind: "paper"

                LastMove { visible: table.board.decided === "roll" }
            }

            TapButton {
                width: 142
                target: "stop"
                idleText: qsTr("Stop")
                glyph: "check"
                kind: "brass"

                LastMove { visible: table.board.decided === "stop" }
            }
        }

        ThrowButton {
            id: throwing

            anchors.bottom: parent.bottom
            width: panel.width
        }
    }
}
