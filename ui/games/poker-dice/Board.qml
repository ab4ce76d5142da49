pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    readonly property int rivals: board.places.length - 1
    readonly property var own: board.places[me]
    readonly property var winnings: Play.happening("Won") ? Play.event.winnings : []

    readonly property bool beaten: winnings.length > 0 && !winnings[me]

    function timing(event: var): var {
        const mine = event.seat === me;
        return ({ RolledInSecret: [mine ? 650 : 400, 0], MovedInSecret: [0, mine ? 0 : 400], Moved: [0, mine ? 0 : 600], Told: [0, 800], Won: [800, 0] })[event.kind] ?? usualTiming(event);
    }

    function isRolling(seat: int): bool {
        return Play.happening("RolledInSecret") ? Play.event.seat === seat : Play.view.rolling && seat === me;
    }

    Playhead {
        id: paying

        board: table
        kind: "Won"
    }

    Art {
        id: oval

        x: table.inset - 4
        y: rivalRow.y + 22
        width: table.width - 2 * x
        height: bar.y - y - 4
        name: "poker-dice/table.svg"
    }

    Row {
        id: rivalRow

        anchors.horizontalCenter: parent.horizontalCenter
        y: table.inset - 4
        spacing: table.rivals > 3 ? 6 : 24

        Repeater {
            model: table.rivals

            Rival {
                required property int index

                width: Math.min(250, (table.width - 2 * table.inset - (table.rivals - 1) * rivalRow.spacing) / table.rivals)
                seat: (table.me + 1 + index) % table.board.places.length
                board: table.board
                rolling: table.isRolling(seat)
                won: table.winnings[seat] ?? 0
            }
        }
    }

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (rivalRow.y + rivalRow.height + hand.y - height) / 2
        spacing: Theme.compact ? 2 : 12

        Pots {
            anchors.horizontalCenter: parent.horizontalCenter
            board: table.board
            sweep: paying.during(0, 1) * (table.beaten ? -1 : 1)
        }

        Streets {
            anchors.horizontalCenter: parent.horizontalCenter
            board: table.board
            room: oval.width - 90
        }
    }

    Title {
        id: hand

        objectName: "hand"
        anchors.horizontalCenter: parent.horizontalCenter
        y: dice.y - height - 14
        height: 34
        text: !table.own.live && table.own.dealt ? qsTr("Folded") : table.own.hand ?? ""
        size: table.beaten ? 18 : 26
        color: table.beaten || !table.own.live ? Theme.cream : Theme.brassLight
    }

    Row {
        id: dice

        anchors.horizontalCenter: parent.horizontalCenter
        y: oval.y + 0.91 * oval.height - height - 8
        spacing: 12

        Repeater {
            model: 5

            PickDie {
                required property int index

                order: index
                size: Theme.compact ? 100 : 128
                face: table.own.dice[index] ?? 0
                tumbling: table.isRolling(table.me) && !face
                picked: table.board.picked.includes(index)
                dimmed: !table.own.live || table.beaten
            }
        }
    }

    Chips {
        x: dice.x - width - 24
        y: dice.y - height + 8
        visible: !Theme.compact
        count: Math.min(24, Math.ceil(table.own.chips / table.board.ante / 3))
    }

    Pill {
        x: dice.x - width - 20
        anchors.verticalCenter: dice.verticalCenter
        room: 140
        text: table.own.did ?? ""
        latest: true
    }

    Wager {
        x: dice.x + dice.width + 28
        anchors.verticalCenter: dice.verticalCenter
        amount: table.own.inFront
        won: table.winnings[table.me] ?? 0
    }

    ActionBar {
        id: bar

        Stack {
            anchors.verticalCenter: parent.verticalCenter
            width: 260
            seat: table.me
            board: table.board
        }

        Row {
            anchors.right: parent.right
            spacing: 10

            Repeater {
                model: ["fold", "check", "call", "bet", "raise", "reroll"]

                TapButton {
                    required property string modelData

                    width: target === "reroll" ? 330 : Math.min(168, (bar.width - 260) / 4 - 10)
                    target: modelData
                    visible: live
                    kind: target === "fold" ? "plain" : target === "check" || target === "call" ? "paper" : "brass"
                }
            }

            ThrowButton { width: 330 }
        }
    }
}
